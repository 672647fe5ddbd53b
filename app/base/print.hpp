// Standard output, where a failure to write is an error and not a silent loss.
#pragma once

#include <cerrno>
#include <cstdio>
#include <string_view>
#include <system_error>

namespace lull {

inline void print(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() ||
      std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "can't write to standard output");
  }
}

}  // namespace lull
