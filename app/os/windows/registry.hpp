// Reads Windows' registry, and the screensaver's settings in it.
#pragma once

#include <optional>
#include <string>

#include "app/os/windows/win32.hpp"

namespace lull::os {

/// The key under HKEY_CURRENT_USER that holds the screensaver's settings.
inline constexpr const wchar_t* desktop_key = L"Control Panel\\Desktop";

/// Reads a string or a number as text, since some values may be stored as either.
inline std::optional<std::string> registry_value(HKEY root, const wchar_t* key,
                                                 std::string_view name) {
  DWORD number = 0;
  DWORD bytes = sizeof(number);
  if (RegGetValueW(root, key, wide(name).c_str(), RRF_RT_REG_DWORD, nullptr, &number, &bytes) ==
      ERROR_SUCCESS)
    return std::to_string(number);
  std::wstring text(32768, L'\0');
  bytes = static_cast<DWORD>(text.size() * sizeof(wchar_t));
  if (RegGetValueW(root, key, wide(name).c_str(),
                   RRF_RT_REG_SZ | RRF_RT_REG_EXPAND_SZ | RRF_NOEXPAND, nullptr, text.data(),
                   &bytes) != ERROR_SUCCESS)
    return std::nullopt;
  return to_text(text.c_str());
}

/// Returns the value by which a group policy overrides the user's screensaver setting, if any.
inline std::optional<std::string> saver_policy(std::string_view name) {
  return registry_value(HKEY_CURRENT_USER,
                        L"Software\\Policies\\Microsoft\\Windows\\Control Panel\\Desktop", name);
}

/// Whether Windows asks for the password when its screensaver ends.
inline bool saver_is_secure() {
  constexpr std::string_view name = "ScreenSaverIsSecure";
  const std::optional<std::string> policy = saver_policy(name);
  return (policy ? policy : registry_value(HKEY_CURRENT_USER, desktop_key, name)) == "1";
}

}  // namespace lull::os
