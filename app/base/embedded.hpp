// The files that are built into the program: assets/ and the fonts.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace lull {

struct EmbeddedFile {
  std::string_view name;  ///< its path in assets/
  std::string_view bytes;
};

/// Defined in a file that the build generates.
std::span<const EmbeddedFile> embedded_files();

inline std::string_view embedded_file(std::string_view name) {
  for (const EmbeddedFile& candidate : embedded_files()) {
    if (candidate.name == name) return candidate.bytes;
  }
  throw std::logic_error("no asset is named " + std::string(name));
}

}  // namespace lull
