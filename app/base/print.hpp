// Writes text to standard output and standard error.
#pragma once

#include <cerrno>
#include <cstdio>
#include <string>
#include <string_view>
#include <system_error>

namespace lull {

/// Throws if the write fails, so that output is never lost silently.
inline void print(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() ||
      std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "can't write to standard output");
  }
}

/// Writes the line in one call, so that the lines of two threads never mix.
inline void print_error_line(const std::string& line) { std::fputs((line + "\n").c_str(), stderr); }

}  // namespace lull
