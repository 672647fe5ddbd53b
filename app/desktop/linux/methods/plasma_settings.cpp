// A running Plasma writes its desktops' file late, and would overwrite a change to it. So then it
// is asked, by a script, and otherwise the file is used.
#include "app/desktop/linux/methods/plasma_settings.hpp"

#include <nlohmann/json.hpp>

#include "app/desktop/linux/bus.hpp"
#include "app/desktop/linux/ini.hpp"
#include "engine/core/formatted.hpp"

namespace lull::desktop::plasma {
namespace {

constexpr BusObject shell{"org.kde.plasmashell", "/PlasmaShell", "org.kde.PlasmaShell"};
constexpr const char* desktops_file = "plasma-org.kde.plasma.desktop-appletsrc";

std::string key_in_file(std::string_view desktop) {
  return formatted("{} Containments {} wallpaperplugin", desktops_file, desktop);
}

/// Returns what the script prints, or nothing if Plasma does not run it.
std::optional<std::string> evaluate(const std::string& script) {
  const auto reply = Bus().call(shell, "evaluateScript", {script}, std::chrono::seconds(10));
  return reply ? std::optional<std::string>(reply->texts().at(0)) : std::nullopt;
}

std::string as_script_text(const std::string& text) { return nlohmann::json(text).dump(); }

/// Runs a statement about `desktop`, unless that has gone.
std::optional<std::string> evaluate_for(const std::string& number, const std::string& statement) {
  return evaluate(formatted("for (const desktop of desktops()) if (desktop.id == {}) {}",
                            as_script_text(number), statement));
}

std::vector<std::string> desktops_with_lull_in_file() {
  constexpr std::string_view heading = "[Containments][";
  const std::string text = config_text(desktops_file);
  std::vector<std::string> numbers;
  for (std::string_view line : split(text, '\n')) {
    if (!line.starts_with(heading) || std::ranges::count(line, '[') != 2) continue;
    line = line.substr(heading.size(), line.rfind(']') - heading.size());
    if (config_value(key_in_file(line)) == plug_in_id) numbers.emplace_back(line);
  }
  return numbers;
}

}  // namespace

bool shell_is_running() { return Bus().owner_of(shell.service).has_value(); }
bool shell_takes_changes() { return evaluate("").has_value(); }

EntryValue config_value(const std::string& key) {
  const std::vector<std::string_view> words = split(key, ' ');
  const std::vector<std::string_view> groups(words.begin() + 1, words.end() - 1);
  return ini_value(config_text(std::string(words.front())), "[" + join(groups, "][") + "]",
                   words.back());
}

void set_config_value(const std::string& key, const EntryValue& value) {
  const std::vector<std::string_view> words = split(key, ' ');
  std::vector<std::string> command{"kwriteconfig6"};
  for (std::size_t i = 0; i < words.size(); ++i) {
    command.emplace_back(i == 0 ? "--file" : i + 1 == words.size() ? "--key" : "--group");
    command.emplace_back(words[i]);
  }
  if (value) command.emplace_back("--");
  command.push_back(value.value_or("--delete"));
  os::spawn(command, os::Errors::kept)->finish();
  if (config_value(key) != value)
    throw std::runtime_error(formatted("KDE refused a change to {}", words.front()));
}

std::vector<std::string> desktops() {
  const auto list = evaluate("print(JSON.stringify(desktops().map(desktop => `${desktop.id}`)))");
  return list ? nlohmann::json::parse(*list).get<std::vector<std::string>>()
              : desktops_with_lull_in_file();
}

EntryValue wallpaper_of(const std::string& desktop) {
  const auto id = evaluate_for(desktop, "print(desktop.wallpaperPlugin)");
  if (!id) return config_value(key_in_file(desktop));
  return id->empty() ? std::nullopt : id;
}

void set_wallpaper(const std::string& desktop, const EntryValue& plug_in) {
  const std::string id = plug_in.value_or("org.kde.image");
  if (!shell_is_running()) return set_config_value(key_in_file(desktop), id);
  if (!evaluate_for(desktop, "desktop.wallpaperPlugin = " + as_script_text(id)))
    throw std::runtime_error("Plasma refused to change its wallpaper");
}

}  // namespace lull::desktop::plasma
