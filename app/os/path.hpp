// Lull's strings are UTF-8 on every system; its paths are whatever the system takes.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace lull {

namespace fs = std::filesystem;

inline fs::path to_path(std::string_view text) { return std::u8string(text.begin(), text.end()); }

inline std::string to_text(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

}  // namespace lull
