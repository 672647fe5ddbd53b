#include "app/composition/report.hpp"

#include <nlohmann/json.hpp>

#include "app/os/system.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

using Json = nlohmann::ordered_json;

struct AsJson {
  Json operator()(Fact::Group group) const {
    return group == Fact::Group::list ? Json::array() : Json::object();
  }
  template <typename Value>
  Json operator()(const Value& value) const {
    return value;
  }
};

void add_setting(Facts& facts, const Setting& setting, const std::string& value) {
  const std::string path = formatted("settings/{}", setting.key);
  if (setting.kind == Kind::toggle) {
    facts.push_back({path, value == "true"});
  } else if (setting.kind == Kind::palette || setting.kind == Kind::pictures) {
    facts.push_back({path, Fact::Group::list});
    int index = 0;
    for (const std::string& item : items_of(value))
      facts.push_back({formatted("{}/{}", path, index++), item});
  } else if (setting.is_number() && value != setting.unset) {
    const double number = parse_number(value).value();
    facts.push_back({path, number == std::floor(number)
                               ? Fact::Value(static_cast<std::int64_t>(number))
                               : number});
  } else {
    facts.push_back({path, value});
  }
}

}  // namespace

std::string to_json(const Facts& facts, std::initializer_list<const char*> lists) {
  Json json = Json::object();
  for (const Fact& fact : facts) {
    json[Json::json_pointer("/" + fact.path)] = std::visit(AsJson(), fact.value);
  }
  for (const char* key : lists) json.emplace(key, Json::array());
  return json.dump(2, ' ', false, Json::error_handler_t::replace);
}

Facts inspection(Composition& composition, const View& view, const Frame& frame) {
  const Look& look = composition.scenes().shown_look();
  const SceneType& type = *look.type;
  const Settings settings = layered(composition.context().settings, look.settings);
  const Size pixels = view.pixels();
  Facts facts{{"scene", type.name()},
              {"preset", look.preset.empty() ? Fact::Value() : look.preset},
              {"off", composition.settings().off},
              {"seed", composition.general().seed},
              {"width", std::int64_t{pixels.width}},
              {"height", std::int64_t{pixels.height}},
              {"scale", view.scale},
              {"time_s", to_seconds(composition.scenes().ticks())}};
  facts.push_back({"settings", Fact::Group::record});
  for (const Setting& setting : type.settings.rows()) {
    add_setting(facts, setting, value_of(setting, settings));
  }
  facts.push_back({"state", Fact::Group::record});
  for (Fact& fact : composition.scenes().describe(frame)) {
    facts.push_back({"state/" + fact.path, std::move(fact.value)});
  }
  return facts;
}

std::string command_line(const Schema& schema, const RunSettings& run) {
  const Table<General>& general = schema.general();
  const View& view = run.context.view;
  Settings settings = run.context.settings;
  settings[general.row(&General::size).name()] =
      formatted("{}x{}", view.pixels().width, view.pixels().height);
  settings[general.row(&General::scale).name()] = formatted("{}", view.scale);

  // A flag outranks every preset, so the command leaves out the settings that a preset gives.
  std::vector<std::string> scenes;
  for (const Look& look : run.looks) {
    scenes.push_back(look.type->name());
    for (const auto& [name, value] : look.settings) settings.erase(name);
  }

  std::string command = "lull --no-config";
  for (const Setting* setting : schema.settings_in_use(scenes)) {
    const std::string value = schema.spelled_for_flag(*setting, value_of(*setting, settings));
    if (!setting->has_flag || (value == setting->default_value && !setting->always_spelled))
      continue;
    if (setting->kind == Kind::toggle) {
      command += " " + (value == "true" ? setting->flag() : setting->off_flag());
    } else {
      // A value that starts with a dash is joined with "=", or it could be taken for a flag.
      command += formatted(" {}{}{}", setting->flag(), value.starts_with('-') ? '=' : ' ',
                           os::shell_word(value));
    }
  }
  return command;
}

}  // namespace lull
