// Makes Lull the screensaver on Windows, where the system itself is the "host" that runs Lull.
// Also starts the kiosk at login.
#include "app/desktop/methods.hpp"

#include <cmath>

#include "app/base/clock.hpp"
#include "app/base/files.hpp"
#include "app/desktop/desktop.hpp"
#include "app/os/system.hpp"
#include "app/os/windows/registry.hpp"
#include "engine/core/text.hpp"

namespace lull::desktop {
namespace {

using os::desktop_key;

// `active` and `timeout` use SystemParametersInfo, since a registry edit would not apply at once.
const Entry active{"parameter", "active"};
const Entry timeout{"parameter", "timeout"};
const Entry saver{"registry", "SCRNSAVE.EXE"};
const Entry kiosk_command{"run", "Lull kiosk"};

/// The registry key that holds the entry, or null for a system parameter.
const wchar_t* key_of(const Entry& entry) {
  if (entry == kiosk_command) return L"Software\\Microsoft\\Windows\\CurrentVersion\\Run";
  return entry == saver ? desktop_key : nullptr;
}

fs::path saver_file() { return os::own_file().replace_filename(L"lull.scr"); }

UINT number_of(const EntryValue& value) {
  return static_cast<UINT>(parse_number(value.value_or("")).value_or(0));
}

std::optional<double> policy_idle_s() {
  return parse_number(os::saver_policy("ScreenSaveTimeOut").value_or(""));
}

bool is_lull(const std::string& file) { return lower_case(file).ends_with("lull.scr"); }

class WindowsHost final : public Host {
 public:
  std::string name() const override { return "windows"; }

  std::string obstacle() const override {
    if (os::saver_policy("ScreenSaveActive") == "0" || policy_idle_s() == 0)
      return "a group policy turns the screensaver off";
    if (const auto forced = os::saver_policy(saver.key); forced && !is_lull(*forced))
      return "a group policy chooses another screensaver";
    return fs::exists(saver_file()) ? ""
                                    : shown(saver_file()) + " is missing; unpack the whole zip";
  }

  std::vector<Change> changes(std::optional<double> wanted_s) const override {
    if (policy_idle_s()) return {{saver, to_text(saver_file())}, {active, "1"}};
    const auto time_s = static_cast<int>(std::ceil(wanted_s.value_or(*idle_s())));
    return {{saver, to_text(saver_file())}, {timeout, std::to_string(time_s)}, {active, "1"}};
  }

  bool is_chosen() const override {
    return is_lull(read_entry(saver).value_or("")) && read_entry(active) == "1";
  }

  fs::path program() const override { return to_path(read_entry(saver).value_or("")); }

  Report report() const override {
    return {.advice = policy_idle_s() ? "A group policy sets when the saver starts." : ""};
  }

  IdleSteps idle_steps() const override { return desktop_idle_steps(); }

  std::string title() const override { return "Windows"; }

  HostTimes times(const EntryReader& read) const override {
    const UINT time_s = number_of(read(timeout));
    return {policy_idle_s().value_or(time_s == 0 ? usual_idle_s : time_s),
            os::saver_is_secure() ? std::optional(0.0) : std::nullopt};
  }

  double possible_idle_s(double wanted_s) const override {
    return policy_idle_s().value_or(std::ceil(wanted_s));
  }

  bool has_lock_delay() const override { return false; }
  std::vector<Change> lock_changes(std::optional<double> /*delay_s*/) const override { return {}; }

  std::vector<std::string> settings_command() const override {
    return {"control.exe", "desk.cpl,,@screensaver"};
  }
};

class KioskAtLogin final : public Method {
 public:
  std::string name() const override { return "autostart"; }
  std::string obstacle() const override { return ""; }
  std::optional<double> idle_s() const override { return std::nullopt; }
  bool is_chosen() const override { return read_entry(kiosk_command).has_value(); }

  std::vector<Change> changes(std::optional<double> /*idle_s*/) const override {
    const fs::path own = os::own_file().replace_filename(L"lull.exe");
    return {{kiosk_command, '"' + to_text(own) + "\" --kiosk --if-enabled"}};
  }

  fs::path program() const override {
    const std::string command = read_entry(kiosk_command).value_or("");
    const auto pieces = split(command, '"');
    return pieces.size() < 3 ? fs::path() : to_path(pieces[1]);
  }

  /// The kiosk's keeper notices by itself that the switch is off.
  void take_effect() const override {
    constexpr std::chrono::seconds longest_wait(10);
    if (!is_chosen()) {
      wait_until([] { return claim(kiosk_keeper_job) != nullptr; }, longest_wait);
    } else if (!kiosk_is_running()) {
      start_program({to_text(program()), "--kiosk", "--if-enabled"});
      wait_until(kiosk_is_running, longest_wait);
    }
  }

  Report report() const override {
    return {kiosk_is_running() ? "" : "it is not running now. Turn it off and on to start it"};
  }
};

}  // namespace

EntryValue read_entry(const Entry& entry) {
  if (key_of(entry) == nullptr) {
    int value = 0;
    SystemParametersInfoW(entry == active ? SPI_GETSCREENSAVEACTIVE : SPI_GETSCREENSAVETIMEOUT, 0,
                          &value, 0);
    return std::to_string(value);
  }
  return os::registry_value(HKEY_CURRENT_USER, key_of(entry), entry.key);
}

EntryValue without_lull(const Entry& entry, const EntryValue& before, const std::string& after) {
  EntryValue now = read_entry(entry);
  // Windows' own dialog writes the saver's path back in its short form, such as C:\Users\JOHNSM~1.
  const bool is_lulls = entry == saver ? is_lull(now.value_or("")) : now == after;
  return is_lulls ? before : now;
}

void write_entry(const Entry& entry, const EntryValue& value) {
  if (key_of(entry) == nullptr) {
    // A system parameter can't be unset, so a missing value changes nothing.
    if (value && SystemParametersInfoW(
                     entry == active ? SPI_SETSCREENSAVEACTIVE : SPI_SETSCREENSAVETIMEOUT,
                     number_of(value), nullptr, SPIF_UPDATEINIFILE | SPIF_SENDCHANGE) == FALSE)
      throw std::system_error(os::last_error(), "can't set the screensaver");
    return;
  }
  const std::wstring name = os::wide(entry.key);
  const std::wstring text = os::wide(value.value_or(""));
  const LSTATUS status =
      value ? RegSetKeyValueW(HKEY_CURRENT_USER, key_of(entry), name.c_str(),
                              text.starts_with(L'%') ? REG_EXPAND_SZ : REG_SZ, text.c_str(),
                              static_cast<DWORD>((text.size() + 1) * sizeof(wchar_t)))
            : RegDeleteKeyValueW(HKEY_CURRENT_USER, key_of(entry), name.c_str());
  if (status != ERROR_SUCCESS)
    throw std::system_error(status, std::system_category(), "can't change the registry");
}

Methods saver_methods() {
  Methods all;
  all.push_back(std::make_unique<WindowsHost>());
  return all;
}

Methods kiosk_methods() {
  Methods all;
  all.push_back(std::make_unique<KioskAtLogin>());
  return all;
}

Methods wallpaper_methods() { return {}; }
Methods lock_screen_methods() { return {}; }
Methods launcher_methods() { return {}; }
bool watch_is_switched_on() { return false; }
std::optional<double> switched_watch_idle_s() { return std::nullopt; }
bool wallpaper_is_switched_on() { return false; }
bool kiosk_is_switched_on() { return KioskAtLogin().is_chosen(); }

}  // namespace lull::desktop
