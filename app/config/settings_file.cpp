#include "app/config/settings_file.hpp"

#include <array>
#include <set>

#include "app/config/lineup.hpp"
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

struct UnknownKey : BadInput {
  using BadInput::BadInput;
};

std::string origin_of(const fs::path& file, int line, std::string_view what) {
  return formatted("{}, line {}: {}", shown(file), line, what);
}

/// `part` is the kind of part that the key is in, if any.
std::string unknown_key(const Schema& schema, std::optional<PartKind> part, const Section& section,
                        const std::string& key) {
  if (section.name().empty() && (key == schedule_heading || key == monitor_heading))
    return formatted("each entry needs its own [[{}]] heading", key);
  std::vector<std::string> keys;
  std::vector<std::string> homes;
  for (const Setting* setting : schema.settings()) {
    if (setting->section == section.name()) keys.emplace_back(setting->key);
    if (setting->key != key && setting->flag() != "--" + key) continue;
    homes.push_back(setting->section.empty() ? "at the top, above every [heading]"
                    : part                   ? "here as " + setting->name()
                           : formatted("under [{}] as {}", setting->section, setting->key));
  }
  for (const Setting& row : entry_settings().rows()) {
    if (part && section.name().empty() && fits_in(*part, row)) keys.push_back(row.key);
    if (row.key == key) homes.push_back("under " + row.group);
  }
  if (key == "version") homes.emplace_back("at the top, above every [heading]");
  if (!homes.empty()) return formatted("{} belongs {}", in_quotes(key), either_of(homes));
  if (keys.empty()) return formatted("unknown key {}; this scene has no settings", in_quotes(key));
  return formatted("unknown key {}; did you mean {}?", in_quotes(key), nearest(key, keys));
}

std::string unknown_section(const Schema& schema, const std::string& heading) {
  const auto [part, inner] = split_section(heading);
  const std::string name(array_of_section(inner).value_or(inner));
  std::vector<std::string> names;
  if (part.empty()) {
    names = place_names();
    for (const auto array : {schedule_heading, monitor_heading})
      names.push_back(formatted("[{}]", array));
  }
  for (const Section* section : schema.sections().subspan(1)) names.emplace_back(section->name());
  if (const SceneType* scene = schema.catalog().find(scene_of_heading(name)))
    names = {scene->settings.name()};
  if (name == title_of(Place::saver)) names = {name_of(Place::saver)};
  const std::string start =
      part.empty() ? "" : formatted("{}.", array_of_section(part).value_or(part));
  return formatted("unknown heading {}; did you mean [{}{}]?", in_quotes(start + name), start,
                   nearest(name, names));
}

void check_version(const TomlEntry& entry) {
  if (parse_number(entry.value.value_or("")) == settings_version) return;
  throw BadInput("version: this Lull reads version {}, not {}; is the file from a newer Lull?",
                 settings_version, in_quotes(entry.value.value_or("")));
}

std::string value_from(const Setting& setting, const TomlEntry& entry, const fs::path& file) {
  // These kinds are read as typed, since TOML would turn 0x0000ff into 255. A seed keeps TOML's
  // reading, because changing its text would change the runs that users have saved.
  constexpr std::array spelled_kinds{Kind::color, Kind::palette,     Kind::line,
                                     Kind::lines, Kind::time_of_day, Kind::deadline};
  const auto& text =
      std::ranges::count(spelled_kinds, setting.kind) > 0 ? entry.as_typed : entry.value;
  if (!text) throw BadInput("use {}", allowed_values(setting));
  std::string list = *text;
  // Here a string is one path, whatever commas it has, since several would be an array.
  if (setting.kind == Kind::pictures) list = list_of(entry.items.value_or(std::vector{*text}));
  if ((setting.kind == Kind::presets || setting.kind == Kind::names) && entry.items)
    list = list_of(*entry.items);
  return with_absolute_paths(setting, validate(setting, list), file.parent_path());
}

class SettingsReader {
 public:
  SettingsReader(const Schema& schema, std::string_view text, const fs::path& file)
      : schema_(schema), file_(file), document_(parse_toml(text)) {}

  SettingsSource read(UnknownKeys unknown) {
    note_parts_with_bad_lines();
    for (const TomlHeading& heading : document_.headings) check(heading);
    for (const TomlEntry& entry : document_.entries) {
      const bool has_many_errors = document_.errors.size() >= 3 * most_errors;
      if (has_many_errors && unknown == UnknownKeys::errors) {
        bad_parts_.insert(split_section(entry.section).first);
        continue;
      }
      try {
        read(entry, has_many_errors);
      } catch (const UnknownKey& error) {
        fail(entry.section, {.line = entry.line, .message = error.what(), .is_unknown_name = true});
      } catch (const BadInput& error) {
        fail(entry.section, {entry.line, error.what()});
        if (has_many_errors) break;
      }
    }
    for (const TomlHeading& heading : document_.headings) collect_part(heading);
    std::ranges::stable_sort(document_.errors, {}, &TomlError::line);
    for (const TomlError& error : document_.errors) {
      const bool is_warning = error.is_unknown_name && unknown == UnknownKeys::warnings;
      (is_warning ? source_.warnings : source_.errors)
          .push_back(origin_of(file_, error.line, error.message));
    }
    return source_;
  }

 private:
  void fail(const std::string& section, TomlError error) {
    bad_parts_.insert(split_section(section).first);
    document_.errors.push_back(std::move(error));
  }

  /// A line that is not TOML belongs to the heading above it.
  void note_parts_with_bad_lines() {
    std::map<int, std::string> sections{{0, ""}};
    for (const TomlHeading& heading : document_.headings) sections[heading.line] = heading.section;
    for (const TomlError& error : document_.errors) {
      if (error.is_of_heading) sections[error.line] = "";
    }
    for (const TomlError& error : document_.errors)
      bad_parts_.insert(split_section(std::prev(sections.upper_bound(error.line))->second).first);
  }

  void check(const TomlHeading& heading) {
    const std::string inner = split_section(heading.section).second;
    if (schema_.find_section(inner) != nullptr || inner + "." == script_heading) return;
    const bool has_many = document_.errors.size() + source_.warnings.size() >= most_errors;
    if (inner.starts_with(script_heading) && !schema_.catalog().find(scene_of_heading(inner))) {
      // This is only a warning, since the scene may be in a folder that --scene sometimes names.
      const std::string message = "no scene here is named " + in_quotes(scene_of_heading(inner));
      if (!has_many) source_.warnings.push_back(origin_of(file_, heading.line, message));
    } else if (!has_many) {
      fail(heading.section, {.line = heading.line,
                             .message = unknown_section(schema_, heading.section),
                             .is_unknown_name = true});
    }
  }

  void read(const TomlEntry& entry, bool skips_unknown_keys) {
    const auto [part, inner] = split_section(entry.section);
    const Section* section = schema_.find_section(inner);
    if (inner + "." == script_heading) {
      throw BadInput("{} needs a heading that names its scene, such as [scenes.snow]",
                     in_quotes(entry.key));
    }
    if (section == nullptr) return;  // the unknown heading is reported instead
    const SceneType* scene = schema_.catalog().find(scene_of_heading(inner));
    if (scene != nullptr && scene->is_unread) source_.unread_scripts.insert(scene->name());
    if (scene != nullptr && (scene->is_unread || !scene->error.empty())) return;
    if (entry.section.empty() && entry.key == "version") return check_version(entry);

    const std::optional<PartKind> kind = kind_of_section(part);
    const Setting* setting = section->find(entry.key);
    if (const Setting* own = kind && inner.empty() ? entry_settings().find(entry.key) : nullptr)
      setting = fits_in(*kind, *own) ? own : nullptr;
    if (setting == nullptr && skips_unknown_keys) return;
    if (setting == nullptr) throw UnknownKey("{}", unknown_key(schema_, kind, *section, entry.key));
    if (kind && !fits_in(*kind, *setting)) {
      throw BadInput("{} can't differ from {}; move it to the top, above every [heading]",
                     setting->name(),
                     kind == PartKind::place     ? "place to place"
                     : kind == PartKind::monitor ? "monitor to monitor"
                                                 : "hour to hour");
    }
    read_value(*setting, entry, part);
  }

  void read_value(const Setting& setting, const TomlEntry& entry, const std::string& part) {
    const std::string name = setting.name();
    Settings& settings = part.empty() ? source_.settings : values_of_parts_[part];
    if (settings.contains(name)) throw BadInput("{} is set twice; keep one", name);
    try {
      settings[name] = value_from(setting, entry, file_);
      source_.origins[part.empty() ? name : part + "." + name] = origin_of(file_, entry.line, name);
    } catch (const BadInput& error) {
      throw BadInput("{}: {}", name, error.what());
    }
  }

  /// An entry with any error is left out, since without the bad line it could apply too widely.
  void collect_part(const TomlHeading& heading) {
    const bool is_place = kind_of_section(heading.section) == PartKind::place;
    if (is_place && bad_parts_.extract(heading.section)) {
      Settings& own = values_of_parts_[heading.section];
      if (!own.contains(playlist_key)) own = with_safe_scene(schema_, own);
    }
    auto values = values_of_parts_.extract(heading.section);
    if (!values) return;
    const Part part(heading.section, std::move(values.mapped()));
    if (!is_place && bad_parts_.contains(heading.section)) return;
    if (part.kind() != PartKind::monitor || !trim(part.scope().name).empty())
      return source_.parts.push_back(part);
    document_.errors.push_back(
        {.line = heading.line,
         .message = R"([[monitor]] needs a name, such as name = "HDMI-2"; lull list names them)",
         .is_unknown_name = true});
  }

  const Schema& schema_;
  const fs::path& file_;
  TomlDocument document_;
  SettingsSource source_;
  std::map<std::string, Settings> values_of_parts_;
  std::set<std::string> bad_parts_;
};

}  // namespace

SettingsSource parse_settings(const Schema& schema, std::string_view text, const fs::path& file,
                              UnknownKeys unknown) {
  return SettingsReader(schema, text, file).read(unknown);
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
