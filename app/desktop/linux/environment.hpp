// Lull's name in a Linux session, and the variables that say what kind of session it is.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <initializer_list>

#include "engine/core/text.hpp"

namespace lull::desktop {

/// The desktop finds Lull's icon and name by this id.
inline constexpr const char* app_id = "org.lull.Lull";

/// Returns an environment variable's value, or "" if it is not set.
inline std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

inline bool is_wayland_session() { return !variable("WAYLAND_DISPLAY").empty(); }

/// Whether XDG_CURRENT_DESKTOP lists one of these names, which must be in lower case.
inline bool desktop_is_one_of(std::initializer_list<std::string_view> names) {
  const std::string list = lower_case(variable("XDG_CURRENT_DESKTOP"));
  const std::vector<std::string_view> own = split(list, ':');
  return std::ranges::find_first_of(own, names) != own.end();
}

}  // namespace lull::desktop
