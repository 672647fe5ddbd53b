#include "app/config/settings_file.hpp"

#include <array>
#include <set>

#include "app/config/paths.hpp"
#include "app/config/toml.hpp"
#include "app/os/system.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

constexpr std::size_t most_errors = 20;
constexpr std::array<std::string_view, 4> schedule_keys{"days", "from", "to", "off"};

struct UnknownKey : BadInput {
  using BadInput::BadInput;
};

bool is_of_schedule(const std::string& section) {
  return array_of_section(section) == schedule_heading;
}

std::string place_of(const fs::path& file, int line, std::string_view what) {
  return formatted("{}, line {}: {}", shown(file), line, what);
}

std::string unknown_key(const Schema& schema, const Section& section, const std::string& key) {
  std::vector<std::string> keys;
  std::vector<std::string> homes;
  for (const Setting* setting : schema.settings()) {
    if (setting->section == section.name()) keys.emplace_back(setting->key);
    if (setting->key == key || setting->flag() == "--" + key) {
      homes.push_back(setting->section.empty()
                          ? "at the top, above every [heading]"
                          : formatted("under [{}] as {}", setting->section, setting->key));
    }
  }
  if (section.name().empty() && key == schedule_heading)
    return "each entry of a schedule needs its own [[schedule]] heading";
  if (std::ranges::count(schedule_keys, key) > 0) homes.emplace_back("under [[schedule]]");
  if (!homes.empty()) return formatted("{} belongs {}", in_quotes(key), either_of(homes));
  if (keys.empty()) return formatted("unknown key {}; this scene has no settings", in_quotes(key));
  return formatted("unknown key {}; did you mean {}?", in_quotes(key), nearest(key, keys));
}

std::string unknown_section(const Schema& schema, const std::string& heading) {
  const std::string name(array_of_section(heading).value_or(heading));
  std::vector<std::string> names{formatted("[{}]", schedule_heading)};
  for (const Section* section : schema.sections().subspan(1)) names.emplace_back(section->name());
  if (const SceneType* scene = schema.catalog().find(scene_of_heading(name)))
    names = {scene->settings.name()};
  return formatted("unknown heading {}; did you mean [{}]?", in_quotes(name), nearest(name, names));
}

void check_version(const TomlEntry& entry) {
  if (parse_number(entry.value.value_or("")) == settings_version) return;
  throw BadInput("version: this Lull reads version {}, not {}; is the file from a newer Lull?",
                 settings_version, in_quotes(entry.value.value_or("")));
}

std::string value_from(const Setting& setting, const TomlEntry& entry, const fs::path& file) {
  // These kinds are read as typed, since TOML would turn 0x0000ff into 255. A seed keeps TOML's
  // reading, because changing its text would change the runs that users have saved.
  constexpr std::array spelled_kinds{Kind::color, Kind::palette, Kind::line, Kind::lines};
  const auto& text =
      std::ranges::count(spelled_kinds, setting.kind) > 0 ? entry.as_typed : entry.value;
  if (!text) throw BadInput("use {}", allowed_values(setting));
  std::string list = *text;
  // Here a string is one path, whatever commas it has, since several would be an array.
  if (setting.kind == Kind::pictures) list = list_of(entry.items.value_or(std::vector{*text}));
  if (setting.kind == Kind::presets && entry.items) list = list_of(*entry.items);
  return with_absolute_paths(setting, validate(setting, list), file.parent_path());
}

/// Besides days, from, to and off, an entry takes the general settings that affect what is shown.
void read_schedule_key(const Schema& schema, const TomlEntry& entry, ScheduleEntry& hours) {
  const std::string text = entry.as_typed.value_or("");
  const Setting* setting = schema.general().find(entry.key);
  if (entry.key == "days") {
    hours.days = parse_weekdays(text);
  } else if (entry.key == "from") {
    hours.from_s = parse_time_of_day(text);
  } else if (entry.key == "to") {
    hours.to_s = parse_time_of_day(text);
  } else if (entry.key == "off") {
    hours.off = validate({.kind = Kind::toggle}, text) == "true";
  } else if (setting != nullptr && setting->is_part_of_look()) {
    hours.settings[entry.key] = value_from(*setting, entry, {});
  } else if (setting != nullptr || entry.key == "version") {
    throw BadInput("it can't follow a schedule; move it to the top, above every [heading]");
  } else {
    std::vector<std::string> keys(schedule_keys.begin(), schedule_keys.end());
    for (const Setting& row : schema.general().rows()) keys.push_back(row.key);
    throw BadInput("[[schedule]] has no such key; did you mean {}?", nearest(entry.key, keys));
  }
}

/// An entry with any error is left out, since without the bad line it could apply at wrong hours.
void read_schedule(const Schema& schema, TomlDocument& document, const fs::path& file,
                   SettingsSource& source) {
  std::map<std::string, ScheduleEntry> entries;
  for (const TomlEntry& entry : document.entries) {
    if (document.errors.size() >= 3 * most_errors) return;
    if (!is_of_schedule(entry.section)) continue;
    try {
      const std::string name = entry.section + "." + entry.key;
      if (source.places.contains(name)) throw BadInput("it is set twice; keep one");
      source.places[name] = place_of(file, entry.line, entry.key);
      read_schedule_key(schema, entry, entries[entry.section]);
    } catch (const BadInput& error) {
      document.errors.push_back(
          {entry.line, formatted("{}: {}", printable(entry.key), error.what())});
    }
  }
  std::set<int> starts{0};
  for (const TomlHeading& heading : document.headings) starts.insert(heading.line);
  for (const TomlError& error : document.errors)
    starts.insert(error.is_of_heading ? error.line : 0);
  std::set<int> starts_with_errors;
  for (const TomlError& error : document.errors)
    starts_with_errors.insert(*std::prev(starts.upper_bound(error.line)));

  for (const TomlHeading& heading : document.headings) {
    const auto found = entries.find(heading.section);
    if (found != entries.end() && !starts_with_errors.contains(heading.line))
      source.schedule.emplace_back(found->second).section = heading.section;
  }
}

void read_entry(const Schema& schema, const TomlEntry& entry, const fs::path& file,
                SettingsSource& source, bool skips_unknown_keys) {
  const Section* section = schema.find_section(entry.section);
  if (entry.section + "." == script_heading) {
    throw BadInput("{} needs a heading that names its scene, such as [scenes.snow]",
                   in_quotes(entry.key));
  }
  if (section == nullptr) return;  // the unknown heading is reported instead
  const SceneType* scene = schema.catalog().find(scene_of_heading(entry.section));
  if (scene != nullptr && scene->is_unread) source.unread_scripts.insert(scene->name());
  if (scene != nullptr && (scene->is_unread || !scene->error.empty())) return;
  if (entry.section.empty() && entry.key == "version") return check_version(entry);
  const Setting* setting = section->find(entry.key);
  if (setting == nullptr && skips_unknown_keys) return;
  if (setting == nullptr) throw UnknownKey("{}", unknown_key(schema, *section, entry.key));

  const std::string name = setting->name();
  if (source.settings.contains(name)) throw BadInput("{} is set twice; keep one", name);
  try {
    source.settings[name] = value_from(*setting, entry, file);
    source.places[name] = place_of(file, entry.line, name);
  } catch (const BadInput& error) {
    throw BadInput("{}: {}", name, error.what());
  }
}

}  // namespace

SettingsSource parse_settings(const Schema& schema, std::string_view text, const fs::path& file,
                              UnknownKeys unknown) {
  TomlDocument document = parse_toml(text);
  std::vector<TomlError>& errors = document.errors;
  SettingsSource source;
  read_schedule(schema, document, file, source);
  for (const auto& [section, line, begin] : document.headings) {
    if (schema.find_section(section) != nullptr || is_of_schedule(section) ||
        section + "." == script_heading || errors.size() + source.warnings.size() >= most_errors)
      continue;
    if (section.starts_with(script_heading) && !schema.catalog().find(scene_of_heading(section))) {
      // This is only a warning, since the scene may be in a folder that --scene sometimes names.
      source.warnings.push_back(
          place_of(file, line, "no scene here is named " + in_quotes(scene_of_heading(section))));
    } else {
      errors.push_back(
          {.line = line, .message = unknown_section(schema, section), .is_unknown_name = true});
    }
  }
  for (const TomlEntry& entry : document.entries) {
    const bool has_many_errors = errors.size() >= 3 * most_errors;
    if (has_many_errors && unknown == UnknownKeys::errors) break;
    try {
      read_entry(schema, entry, file, source, has_many_errors);
    } catch (const UnknownKey& error) {
      errors.push_back({.line = entry.line, .message = error.what(), .is_unknown_name = true});
    } catch (const BadInput& error) {
      errors.push_back({entry.line, error.what()});
      if (has_many_errors) break;
    }
  }
  std::ranges::stable_sort(errors, {}, &TomlError::line);
  for (const TomlError& error : errors) {
    const bool is_warning = error.is_unknown_name && unknown == UnknownKeys::warnings;
    (is_warning ? source.warnings : source.errors)
        .push_back(place_of(file, error.line, error.message));
  }
  return source;
}

SettingsSource read_settings(const Schema& schema, const fs::path& file, UnknownKeys unknown) {
  try {
    return parse_settings(schema, read_file(file, largest_settings_mb), file, unknown);
  } catch (const BadInput& error) {
    return {{}, {}, {error.what()}};
  }
}

SettingsSource without_errors(SettingsSource source) {
  if (!source.errors.empty()) throw BadInput("{}", source.errors.front());
  return source;
}

std::optional<fs::path> usual_settings_file() {
  const auto folder = settings_folder();
  return folder ? std::optional(*folder / "lull.toml") : std::nullopt;
}

std::optional<fs::path> settings_folder() {
  const auto folder = os::config_folder();
  return folder ? std::optional(*folder / "lull") : std::nullopt;
}

}  // namespace lull
