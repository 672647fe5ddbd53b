// Reads Windows' registry, and the screensaver's settings in it.
#pragma once

#include <optional>
#include <string>

#include "app/os/windows/win32.hpp"

namespace lull::os {

/// Under HKEY_CURRENT_USER.
inline constexpr const wchar_t* desktop_key = L"Control Panel\\Desktop";

/// A number comes as text too, since some values are stored either way.
std::optional<std::string> registry_value(HKEY root, const wchar_t* key, std::string_view name);

/// What a group policy puts in the place of the user's value of that name.
std::optional<std::string> saver_policy(std::string_view name);

/// Whether Windows asks for the password when its screensaver ends.
bool saver_is_secure();

}  // namespace lull::os
