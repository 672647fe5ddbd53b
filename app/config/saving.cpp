#include "app/config/saving.hpp"

#include "app/base/exclusive.hpp"
#include "app/config/settings_file.hpp"
#include "app/config/toml.hpp"
#include "app/os/system.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

/// A path inside the file's own folder is made relative, so that the folder can be moved.
std::string portable_path(const std::string& path, const fs::path& file) {
  const auto within = path_within(to_path(path), fs::absolute(file).parent_path());
  if (!within || !to_path(path).is_absolute()) return path;
  std::vector<std::string> names;
  for (const fs::path& name : *within) names.push_back(to_text(name));
  return (names.front() == "~" ? "./" : "") + join(names, "/");
}

/// Adds "./" to a folder's bare name, which a playlist would otherwise read as a preset's name.
std::string portable_entry(const std::string& entry, const fs::path& file) {
  const std::string path = portable_path(entry, file);
  return path != entry && path.find('/') == std::string::npos ? "./" + path : path;
}

std::string toml_value(const Setting& setting, const std::string& value, const fs::path& file) {
  if (setting.kind == Kind::pictures) {
    std::vector<std::string> paths = items_of(value);
    for (std::string& path : paths) path = toml_string(portable_path(path, file));
    return "[" + join(paths, ", ") + "]";
  }
  if (setting.is_file()) return toml_string(portable_path(value, file));
  if (setting.kind == Kind::toggle || (setting.is_number() && value != setting.unset)) return value;
  if (setting.name() == rotate_key) return value;
  const bool is_list = setting.kind == Kind::palette || setting.kind == Kind::presets ||
                       setting.kind == Kind::names ||
                       &setting == &entry_settings().row(&Scope::places);
  if (!is_list) return toml_string(value);
  std::vector<std::string> items = items_of(value);
  for (std::string& item : items) item = toml_string(portable_entry(item, file));
  return "[" + join(items, ", ") + "]";
}

fs::path back_up(const fs::path& file, std::string_view text) {
  fs::path backup = fs::path(file) += ".bak";
  for (int number = 2; fs::exists(fs::symlink_status(backup)); ++number)
    backup = fs::path(file) += formatted(".bak{}", number);
  write_file(backup, text);
  os::copy_access(file, backup);
  return backup;
}

/// Edits the text of a settings file. Each step throws BadInput if it would disturb the rest.
class SettingsText {
 public:
  SettingsText(const Schema& schema, std::string text, const fs::path& file)
      : schema_(schema), text_(std::move(text)), file_(file) {}

  const std::string& text() const { return text_; }

  void set(const std::string& section, const std::string& key, const std::string& value) {
    take(with_toml_value(text_, section, key, value), key);
  }

  /// `part` is the section of a part, or is empty for the top of the file.
  void change(const std::string& part, const Settings& before, const Settings& after) {
    std::vector<const Setting*> settings;
    for (const Setting& row : entry_settings().rows()) settings.push_back(&row);
    settings.insert(settings.end(), schema_.settings().begin(), schema_.settings().end());
    for (const Setting* setting : settings) {
      const std::string name = setting->name();
      const bool has_dot = !part.empty() && !setting->section.empty();
      const std::string section = part + (has_dot ? "." : "") + setting->section;
      if (!after.contains(name)) {
        if (before.contains(name)) take(without_toml_value(text_, section, setting->key), name);
      } else if (!before.contains(name) || before.at(name) != after.at(name)) {
        set(section, setting->key, toml_value(*setting, after.at(name), file_));
      }
    }
  }

  void change_parts(const PartChanges& parts) {
    if (parts.before == parts.after) return;
    const Parts in_file = parse_settings(schema_, text_, file_).parts;
    Sections kept;
    std::set<std::string> removed;
    for (const Part& old : parts.before) {
      const Part* const wanted = find_part(parts.after, old.section());
      const Part* const found = counterpart_of(old, parts.before, in_file);
      if (old.kind() == PartKind::place) {
        change(old.section(), old.values(), wanted == nullptr ? Settings() : wanted->values());
      } else if (found != nullptr && wanted == nullptr) {
        removed.insert(found->section());
      } else if (found != nullptr) {
        change(kept[old.section()] = found->section(), old.values(), wanted->values());
      } else if (wanted != nullptr && *wanted != old) {
        throw BadInput("the entry for {} has changed in {} since Lull read it; start Lull again",
                       title_of(old), shown(file_));
      }
    }
    for (const Part& part : parts.after) {
      if (find_part(parts.before, part.section()) == nullptr)
        change(kept[part.section()] = add_heading(part), {}, part.values());
    }
    for (const std::string_view array : {monitor_heading, schedule_heading})
      arrange(array, parts.after, kept, removed);
  }

 private:
  /// For the section of each wanted part, its section in the text.
  using Sections = std::map<std::string, std::string>;

  void take(const std::optional<std::string>& edited, std::string_view what) {
    if (!edited) {
      throw BadInput("{} can't be set in {} without disturbing the rest; set it by hand", what,
                     shown(file_));
    }
    text_ = *edited;
  }

  /// Returns the new part's section in the text.
  std::string add_heading(const Part& part) {
    const auto array = array_of_section(part.section());
    if (!array) return part.section();
    text_ = with_table_added(text_, *array);
    const TomlDocument document = parse_toml(text_);
    if (!document.errors.empty()) take(std::nullopt, formatted("[[{}]]", *array));
    return document.headings.back().section;
  }

  /// Puts the entries in the order of `wanted`. Those that it does not know keep their places.
  void arrange(std::string_view array, const Parts& wanted, const Sections& kept,
               const std::set<std::string>& removed) {
    std::vector<std::string> present;
    for (const TomlHeading& heading : parse_toml(text_).headings) {
      if (array_of_section(heading.section) == array) present.push_back(heading.section);
    }
    std::vector<std::size_t> known;
    for (const Part& part : wanted) {
      if (array_of_section(part.section()) == array && kept.contains(part.section()))
        known.push_back(std::ranges::find(present, kept.at(part.section())) - present.begin());
    }
    std::vector<std::size_t> order;
    for (std::size_t i = 0, next = 0; i < present.size(); ++i) {
      if (!removed.contains(present[i]))
        order.push_back(std::ranges::count(known, i) > 0 ? known[next++] : i);
    }
    if (order.size() < present.size() || !std::ranges::is_sorted(order))
      take(with_tables_in_order(text_, array, order), formatted("[[{}]]", array));
  }

  const Schema& schema_;
  std::string text_;
  const fs::path& file_;
};

}  // namespace

std::string with_settings(const Schema& schema, std::string text, const Settings& changes,
                          const fs::path& file, const PartChanges& parts) {
  const TomlDocument document = parse_toml(text);
  // After a bad line it is unclear which section each key is in, so such a file is not edited.
  if (!document.errors.empty()) {
    const TomlError& first = *std::ranges::min_element(document.errors, {}, &TomlError::line);
    throw BadInput("first mend {}, line {}: {}", shown(file), first.line, first.message);
  }
  SettingsText edited(schema, std::move(text), file);
  const auto is_version = [](const TomlEntry& entry) {
    return entry.section.empty() && entry.key == "version";
  };
  if (std::ranges::none_of(document.entries, is_version))
    edited.set("", "version", std::to_string(settings_version));
  edited.change("", {}, changes);
  edited.change_parts(parts);
  text = edited.text();
  if (text.size() > std::size_t{largest_settings_mb} << 20)
    throw BadInput("{} would be over the limit of {} MB", shown(file), largest_settings_mb);
  return text;
}

std::optional<fs::path> save_settings(const Schema& schema, const fs::path& file,
                                      const Settings& changes, const PartChanges& parts,
                                      Nanos lock_timeout) {
  const auto lock = exclusive_use_of("settings", lock_timeout);
  make_folders(fs::absolute(file).parent_path());
  PendingFile pending(file);

  const std::string old = fs::exists(file) ? read_file(file, largest_settings_mb) : "";
  const std::string written = old.substr(0, old.find_last_not_of('\0') + 1);
  pending.write(with_settings(schema, written, changes, file, parts));
  auto backup = written == old ? std::nullopt : std::optional(back_up(file, old));
  pending.commit();
  return backup;
}

void set_section_aside(const fs::path& file, const std::string& section, bool is_aside) {
  const auto lock = exclusive_use_of("settings", short_lock_timeout);
  if (!fs::exists(file)) return;
  const std::string old = read_file(file, largest_settings_mb);
  const std::string mark = formatted("# ({} was removed) ", scene_of_heading(section));
  const auto text =
      is_aside ? with_section_commented(old, section, mark) : replace_all(old, mark, "");
  if (text && *text != old && parse_toml(*text).errors.empty()) write_file(file, *text);
}

}  // namespace lull
