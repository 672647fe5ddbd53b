// The error for anything that the user gave and can correct: a flag, a value or a file.
#pragma once

#include <stdexcept>
#include <utility>

#include "engine/core/formatted.hpp"

namespace lull {

/// The message is one line that names the cause and what is allowed. If nothing handles this error,
/// Lull exits with status 2. Any other exception means that Lull could not run: status 1.
class BadInput : public std::runtime_error {
 public:
  template <typename... Args>
  explicit BadInput(fmt::format_string<const Args&...> pattern, const Args&... args)
      : std::runtime_error(formatted(pattern, args...)) {}
};

}  // namespace lull
