// Converts between Lull's strings, which are always UTF-8, and paths in the system's own encoding.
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
