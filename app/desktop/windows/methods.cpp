// methods.hpp for Windows, which is its own host.
#include "app/desktop/methods.hpp"

#include <cmath>

#include "app/base/files.hpp"
#include "app/os/windows/win32.hpp"
#include "engine/core/text.hpp"

// These need windows.h before them.
#include <powrprof.h>

namespace lull::desktop {
namespace {

constexpr const wchar_t* desktop_key = L"Control Panel\\Desktop";

// The registry has these two as well, but only a change by way of the system takes effect at once.
const Entry active{"parameter", "active"};
const Entry timeout{"parameter", "timeout"};
const Entry program{"registry", "SCRNSAVE.EXE"};

fs::path saver_file() {
  std::wstring own(32768, L'\0');
  own.resize(GetModuleFileNameW(nullptr, own.data(), static_cast<DWORD>(own.size())));
  return fs::path(own).replace_filename(L"lull.scr");
}

UINT number_of(const EntryValue& value) {
  return static_cast<UINT>(parse_number(value.value_or("")).value_or(0));
}

/// On mains power.
DWORD standby_time_s() {
  constexpr GUID video{
      0x7516b95f, 0xf776, 0x4464, {0x8c, 0x53, 0x06, 0x16, 0x7f, 0x40, 0xcc, 0x99}};
  constexpr GUID power_down{
      0x3c0bc021, 0xc8a8, 0x4e07, {0xa9, 0x73, 0x6b, 0x14, 0xcb, 0xcb, 0x2b, 0x7e}};
  GUID* scheme = nullptr;
  if (PowerGetActiveScheme(nullptr, &scheme) != ERROR_SUCCESS) return 0;
  DWORD time_s = 0;
  PowerReadACValueIndex(nullptr, scheme, &video, &power_down, &time_s);
  LocalFree(scheme);
  return time_s;
}

class WindowsHost final : public Method {
 public:
  std::string name() const override { return "windows"; }

  std::string obstacle() const override {
    return fs::exists(saver_file()) ? ""
                                    : shown(saver_file()) + " is missing; unpack the whole zip";
  }

  std::vector<Change> changes(std::optional<double> wanted_s) const override {
    const auto time_s = static_cast<int>(std::ceil(wanted_s.value_or(*idle_s())));
    return {{program, to_text(saver_file())}, {timeout, std::to_string(time_s)}, {active, "1"}};
  }

  bool is_chosen() const override {
    return lower_case(read_entry(program).value_or("")).ends_with("lull.scr") &&
           read_entry(active) == "1";
  }

  std::optional<double> idle_s() const override {
    const UINT time_s = number_of(read_entry(timeout));
    return time_s == 0 ? usual_idle_s : time_s;
  }

  Report report() const override {
    return {
        earlier_blanking({{"Windows turns the display off", 1.0 * standby_time_s()}}, *idle_s())};
  }
};

}  // namespace

EntryValue read_entry(const Entry& entry) {
  if (entry != program) {
    int value = 0;
    SystemParametersInfoW(entry == active ? SPI_GETSCREENSAVEACTIVE : SPI_GETSCREENSAVETIMEOUT, 0,
                          &value, 0);
    return std::to_string(value);
  }
  std::wstring value(32768, L'\0');
  auto bytes = static_cast<DWORD>(value.size() * sizeof(wchar_t));
  if (RegGetValueW(HKEY_CURRENT_USER, desktop_key, os::wide(entry.key).c_str(),
                   RRF_RT_REG_SZ | RRF_RT_REG_EXPAND_SZ | RRF_NOEXPAND, nullptr, value.data(),
                   &bytes) != ERROR_SUCCESS)
    return std::nullopt;
  return to_text(value.c_str());
}

void write_entry(const Entry& entry, const EntryValue& value) {
  if (entry != program) {
    // A parameter always has a value.
    if (value && SystemParametersInfoW(
                     entry == active ? SPI_SETSCREENSAVEACTIVE : SPI_SETSCREENSAVETIMEOUT,
                     number_of(value), nullptr, SPIF_UPDATEINIFILE | SPIF_SENDCHANGE) == FALSE)
      throw std::system_error(os::last_error(), "can't set the screensaver");
    return;
  }
  const std::wstring name = os::wide(entry.key);
  const std::wstring text = os::wide(value.value_or(""));
  const LSTATUS status =
      value ? RegSetKeyValueW(HKEY_CURRENT_USER, desktop_key, name.c_str(),
                              text.starts_with(L'%') ? REG_EXPAND_SZ : REG_SZ, text.c_str(),
                              static_cast<DWORD>((text.size() + 1) * sizeof(wchar_t)))
            : RegDeleteKeyValueW(HKEY_CURRENT_USER, desktop_key, name.c_str());
  if (status != ERROR_SUCCESS)
    throw std::system_error(status, std::system_category(), "can't choose the screensaver");
}

Methods saver_methods() {
  Methods all;
  all.push_back(std::make_unique<WindowsHost>());
  return all;
}

Methods wallpaper_methods() { return {}; }
std::optional<double> switched_watch_idle_s() { return std::nullopt; }
bool wallpaper_is_switched_on() { return false; }

}  // namespace lull::desktop
