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

/// Returns what the script prints.
std::string evaluate(const std::string& script) {
  const auto reply = Bus().call(shell, "evaluateScript", {script}, std::chrono::seconds(20));
  if (!reply) throw std::runtime_error("Plasma's settings are locked, or Plasma does not answer");
  return std::string(reply->texts().at(0));
}

std::string as_script_text(const std::string& text) { return nlohmann::json(text).dump(); }

/// A script that does the action with `desktop`, unless that has gone.
std::string with_desktop(const std::string& number, const std::string& action) {
  return formatted("for (const desktop of desktops()) if (desktop.id == {}) {}",
                   as_script_text(number), action);
}

}  // namespace

bool shell_is_running() { return Bus().owner_of(shell.service).has_value(); }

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
  const bool is_running = shell_is_running();
  const std::string text =
      is_running ? evaluate("print(desktops().map(desktop => desktop.id).join('\\n'))")
                 : config_text(desktops_file);
  constexpr std::string_view heading = "[Containments][";
  std::vector<std::string> numbers;
  for (std::string_view line : split(text, '\n')) {
    if (is_running) {
      if (!line.empty()) numbers.emplace_back(line);
    } else if (line.starts_with(heading) && std::ranges::count(line, '[') == 2) {
      line = line.substr(heading.size(), line.rfind(']') - heading.size());
      if (config_value(key_in_file(line)) == plug_in_id) numbers.emplace_back(line);
    }
  }
  return numbers;
}

EntryValue wallpaper_of(const std::string& desktop) {
  if (!shell_is_running()) return config_value(key_in_file(desktop));
  const std::string id = evaluate(with_desktop(desktop, "print(desktop.wallpaperPlugin)"));
  return id.empty() ? EntryValue() : id;
}

void set_wallpaper(const std::string& desktop, const EntryValue& plug_in) {
  const std::string id = plug_in.value_or("org.kde.image");
  if (!shell_is_running()) return set_config_value(key_in_file(desktop), id);
  evaluate(with_desktop(desktop, "desktop.wallpaperPlugin = " + as_script_text(id)));
}

}  // namespace lull::desktop::plasma
