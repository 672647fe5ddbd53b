// The variables that say what kind of session this is.
#pragma once

#include <cstdlib>
#include <string_view>

namespace lull::desktop {

/// Empty if it is not set.
inline std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace lull::desktop
