// The folders that the environment names.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <optional>

namespace lull::os {

/// The XDG rules say to ignore a relative path.
inline std::optional<std::filesystem::path> folder_from(const char* variable) {
  const char* value = std::getenv(variable);
  if (value == nullptr || value[0] != '/') return std::nullopt;
  return value;
}

}  // namespace lull::os
