// Builds the text of `lull --help`. The generator of the man pages uses the same wording.
#include "app/cli/commands.hpp"
#include "app/overlay/keys.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wrapping.hpp"

namespace lull {
namespace {

constexpr int page_width = 100;
constexpr int flag_column = 33;

std::string_view placeholder(const Setting& setting) {
  switch (setting.kind) {
    case Kind::toggle: return "";
    case Kind::integer:
    case Kind::number: return "N";
    case Kind::time_of_day:
    case Kind::duration: return "TIME";
    case Kind::weekdays: return "DAYS";
    case Kind::deadline: return "WHEN";
    case Kind::choice:
    case Kind::position: return "NAME";
    case Kind::names:
    case Kind::presets:
    case Kind::choices: return "NAME[,NAME...]";
    case Kind::line:
    case Kind::seed:
    case Kind::lines: return is_request(setting) ? std::string_view(setting.label) : "TEXT";
    case Kind::image:
    case Kind::font: return "FILE";
    case Kind::pictures: return "PATH[,PATH...]";
    case Kind::color: return "COLOR";
    case Kind::palette: return "COLOR[,COLOR...]";
    case Kind::point: return "X,Y";
    case Kind::size: return "WxH";
  }
  return "";
}

std::string two_columns(std::string_view left, std::string_view right, int indent) {
  std::string text = "  " + std::string(left);
  // If the left text is too wide for its column, the right text starts on the next line.
  text += std::ssize(text) < indent ? std::string(indent - text.size(), ' ')
                                    : "\n" + std::string(indent, ' ');
  return formatted("{}{}\n", text,
                   join(wrap(right, page_width - indent), "\n" + std::string(indent, ' ')));
}

std::string own_flags(const Schema& schema, const Command& command) {
  std::string text;
  for (const FlagGroup& group : flag_groups(schema)) {
    for (const Setting* flag : group.flags) {
      if (flag->section.empty() && is_own(command, *flag))
        text += two_columns(flag_usage(*flag), flag_description(*flag), flag_column);
    }
  }
  return text.empty() ? text : "\nFlags\n" + text;
}

}  // namespace

std::span<const Example> examples() {
  static constexpr std::array<Example, 10> all{{
      {"lull", "A window with the settings open"},
      {"lull enable --idle 3m", "Your screensaver, from now on"},
      {"lull enable --wallpaper --scene ribbons", "A wallpaper with a look of its own"},
      {"lull enable --lock-screen", "The screensaver's look on the lock screen too"},
      {"lull --saver --scene all --cycle 5m", "A screensaver that changes scene"},
      {"lull --scene photos --photos-from ~/Holidays", "Your own photos"},
      {"lull --scene bounce --bounce-image logo.png", "Bounce your own logo"},
      {"lull --matrix-theme amber --seed friday", "The same amber rain every time"},
      {"lull --scene ./fireflies", "A scene from a folder; lull new makes one"},
      {"lull render --duration 30s --loop -o clip.mp4", "A clip that loops"},
  }};
  return all;
}

std::vector<FlagGroup> flag_groups(const Schema& schema) {
  std::vector<FlagGroup> groups;
  for (const Section* section :
       std::array<const Section*, 2>{&request_flags(), &schema.general()}) {
    for (const Setting& flag : section->rows()) {
      if (groups.empty() || groups.back().title != flag.group) groups.push_back({flag.group, {}});
      groups.back().flags.push_back(&flag);
    }
  }
  for (const SceneType& type : schema.catalog().types()) {
    groups.push_back({formatted("The {} scene", type.name()), {}});
    for (const Setting& flag : type.settings.rows()) {
      if (flag.has_flag) groups.back().flags.push_back(&flag);
    }
    if (groups.back().flags.empty()) groups.pop_back();
  }
  return groups;
}

std::string flag_usage(const Setting& setting) {
  std::string usage = setting.flag();
  if (setting.kind == Kind::toggle && !is_request(setting)) usage.insert(2, "[no-]");
  if (!setting.short_flag.empty()) usage = formatted("{}, {}", setting.short_flag, usage);
  return std::string(trim(formatted("{} {}", usage, placeholder(setting))));
}

std::string flag_description(const Setting& setting) {
  std::string text = setting.help.empty() ? setting.label + "." : setting.help;
  if (setting.kind == Kind::toggle) {
    return is_request(setting)
               ? text
               : text + (setting.default_value == "true" ? " Default: on." : " Default: off.");
  }
  if (setting.is_number() || setting.is_file() || !setting.choices.empty() ||
      setting.kind == Kind::lines || setting.kind == Kind::duration ||
      setting.kind == Kind::deadline) {
    text += formatted(" Use {}.", allowed_values(setting));
  }
  return setting.default_value.empty() ? text
                                       : text + formatted(" Default: {}.", setting.default_value);
}

std::string command_usage(const Command& command) {
  return std::string(
      trim(replace_all(formatted("lull {} {}", command.name, command.usage), "  ", " ")));
}

std::string help_text(const Schema& schema, const Command& command) {
  constexpr int command_column = 50;

  std::string text = "Lull: a screensaver and ambient display.\n\nUsage\n";
  for (const Command& listed : commands()) {
    if (command.name.empty() || &listed == &command)
      text += two_columns(command_usage(listed), listed.summary, command_column);
  }
  if (command.name.empty()) {
    text += "\nExamples\n";
    for (const Example& example : examples())
      text += two_columns(example.command, example.effect, command_column);
    text += formatted("\nIn a window: {}.\n", key_summary());
  }
  if (!command.uses_settings) return text + own_flags(schema, command);
  for (FlagGroup& group : flag_groups(schema)) {
    std::erase_if(group.flags, [&](const Setting* flag) {
      return !command.name.empty() && !takes(command, *flag);
    });
    if (group.flags.empty()) continue;
    text += "\n" + group.title + "\n";
    for (const Setting* flag : group.flags)
      text += two_columns(flag_usage(*flag), flag_description(*flag), flag_column);
  }
  const auto folder = settings_folder();
  return text + formatted(
                    "\n{}\n--bounce-speed 300 is speed = 300 under [bounce] in {}\n"
                    "Exit status: 0 done, 1 could not run, 2 bad input.\n",
                    time_rule, shown(folder.value_or("lull") / "lull.toml"));
}

}  // namespace lull
