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
  if (setting.kind != Kind::palette && setting.kind != Kind::presets) return toml_string(value);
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

}  // namespace

std::string with_settings(const Schema& schema, std::string text, const Settings& changes,
                          const fs::path& file) {
  const TomlDocument document = parse_toml(text);
  // After a bad line it is unclear which section each key is in, so such a file is not edited.
  if (!document.errors.empty()) {
    const TomlError& first = *std::ranges::min_element(document.errors, {}, &TomlError::line);
    throw BadInput("first mend {}, line {}: {}", shown(file), first.line, first.message);
  }
  const auto set = [&](const std::string& section, const std::string& key,
                       const std::string& value) {
    const auto edited = with_toml_value(text, section, key, value);
    if (!edited)
      throw BadInput("{} can't be set in {} without disturbing the rest; set it by hand", key,
                     shown(file));
    text = *edited;
  };
  const auto is_version = [](const TomlEntry& entry) {
    return entry.section.empty() && entry.key == "version";
  };
  if (std::ranges::none_of(document.entries, is_version))
    set("", "version", std::to_string(settings_version));
  for (const Setting* setting : schema.settings()) {
    const auto change = changes.find(setting->name());
    if (change != changes.end())
      set(setting->section, setting->key, toml_value(*setting, change->second, file));
  }
  for (const TomlHeading& heading : document.headings) {
    for (const Setting& setting : schema.general().rows()) {
      const auto change = changes.find(heading.section + "." + setting.key);
      if (change != changes.end() && array_of_section(heading.section))
        set(heading.section, setting.key, toml_value(setting, change->second, file));
    }
  }
  if (text.size() > std::size_t{largest_settings_mb} << 20)
    throw BadInput("{} would be over the limit of {} MB", shown(file), largest_settings_mb);
  return text;
}

std::optional<fs::path> save_settings(const Schema& schema, const fs::path& file,
                                      const Settings& changes, Nanos lock_timeout) {
  const auto lock = exclusive_use_of("settings", lock_timeout);
  make_folders(fs::absolute(file).parent_path());
  PendingFile pending(file);

  const std::string old = fs::exists(file) ? read_file(file, largest_settings_mb) : "";
  const std::string written = old.substr(0, old.find_last_not_of('\0') + 1);
  pending.write(with_settings(schema, written, changes, file));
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
