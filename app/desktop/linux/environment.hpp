// Lull's name in a Linux session, and the variables that say what kind of session it is.
#pragma once

#include <cstdlib>
#include <string_view>

namespace lull::desktop {

/// The desktop finds the icon and the name by this.
inline constexpr const char* app_id = "org.lull.Lull";

/// Empty if it is not set.
inline std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace lull::desktop
