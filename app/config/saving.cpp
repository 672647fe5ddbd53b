#include "app/config/saving.hpp"

#include <thread>

#include "app/config/settings_file.hpp"
#include "app/config/toml.hpp"
#include "app/os/system.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

std::string toml_value(const Setting& setting, const std::string& value) {
  if (setting.kind == Kind::toggle || (setting.is_number() && value != setting.unset)) return value;
  if (setting.kind != Kind::palette) return toml_string(value);
  return "[\"" + replace_all(value, ",", "\", \"") + "\"]";
}

std::size_t end_of_line(std::string_view text, std::size_t from) {
  return std::min(text.find('\n', from), text.size() - 1) + 1;
}

/// Where a new key of the section can go: after its last key, else after its heading.
std::optional<std::size_t> place_for_key(std::string_view text, const TomlDocument& document,
                                         std::string_view section) {
  std::optional<std::size_t> place;
  for (const TomlHeading& heading : document.headings) {
    if (heading.section != section) continue;
    place = 0;
    for (int line = 0; line < heading.line; ++line) place = end_of_line(text, *place);
  }
  for (const TomlEntry& entry : document.entries) {
    if (entry.section == section) place = end_of_line(text, entry.end);
  }
  return place;
}

const TomlEntry* find_entry(const TomlDocument& document, std::string_view section,
                            std::string_view key) {
  const auto found = std::ranges::find_if(document.entries, [&](const TomlEntry& entry) {
    return entry.section == section && entry.key == key;
  });
  return found == document.entries.end() ? nullptr : &*found;
}

void set_value(std::string& text, std::string_view section, std::string_view key,
               const std::string& value) {
  const std::string_view newline = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
  if (!text.empty() && !text.ends_with('\n')) text += newline;
  const TomlDocument document = parse_toml(text);
  if (const TomlEntry* entry = find_entry(document, section, key)) {
    text.replace(entry->begin, entry->end - entry->begin, value);
    return;
  }
  const std::string line = fmt::format("{} = {}{}", key, value, newline);
  if (const auto place = place_for_key(text, document, section)) {
    text.insert(*place, line);
    // A section that was written as dotted keys takes no plain one.
    if (find_entry(parse_toml(text), section, key) == nullptr)
      text.insert(*place, fmt::format("{}.", section));
  } else if (section.empty()) {
    text.insert(text.starts_with("\xef\xbb\xbf") ? 3 : 0, line);
  } else {
    text += fmt::format("{0}[{1}]{0}{2}", newline, section, line);
  }
}

bool holds(const Schema& schema, const std::string& text, const fs::path& file,
           const Settings& wanted) {
  return parse_toml(text).problems.empty() && parse_settings(schema, text, file).settings == wanted;
}

/// With each line that is not TOML made a comment, so that the rest of the file can stay.
std::string mended(const std::string& text) {
  const auto views = split(text, '\n');
  std::vector<std::string> lines(views.begin(), views.end());
  for (const Problem& problem : parse_toml(text).problems) lines[problem.line - 1].insert(0, "# ");
  return join(lines, "\n");
}

fs::path back_up(const fs::path& file) {
  for (int number = 1;; ++number) {
    fs::path backup = file;
    backup += number == 1 ? ".bak" : fmt::format(".bak{}", number);
    if (fs::copy_file(file, backup, fs::copy_options::skip_existing)) return backup;
  }
}

/// So that two instances that save at once each keep the other's changes.
std::unique_ptr<os::Lock> wait_for_turn() {
  for (int attempt = 0; attempt < 300; ++attempt) {
    if (auto lock = os::try_lock("settings")) return lock;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  throw std::runtime_error("another Lull is saving its settings; try again");
}

std::optional<std::string> text_of(const fs::path& file) {
  try {
    return fs::exists(file) ? read_file(file, largest_settings_mb) : "";
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

}  // namespace

std::string with_settings(const Schema& schema, std::string text, const Settings& changes) {
  if (find_entry(parse_toml(text), "", "version") == nullptr) {
    set_value(text, "", "version", std::to_string(settings_version));
  }
  for (const Setting* setting : schema.settings()) {
    const auto change = changes.find(setting->name());
    if (change == changes.end()) continue;
    set_value(text, setting->section, setting->key, toml_value(*setting, change->second));
  }
  return text;
}

std::optional<fs::path> save_settings(const Schema& schema, const fs::path& file,
                                      const Settings& changes) {
  const auto lock = wait_for_turn();
  make_folders(fs::absolute(file).parent_path());
  PendingFile pending(file);

  std::optional<fs::path> backup;
  const std::optional<std::string> old = text_of(file);
  const Settings wanted = layered(parse_settings(schema, old.value_or(""), file).settings, changes);
  const std::string readable = mended(old.value_or(""));
  std::string text =
      parse_toml(readable).problems.empty() ? with_settings(schema, readable, changes) : "";
  const bool kept = !text.empty() && holds(schema, text, file, wanted);
  if (!kept) text = with_settings(schema, "", wanted);
  if (!kept || readable != old) backup = back_up(file);
  pending.write(text);
  pending.commit();
  return backup;
}

}  // namespace lull
