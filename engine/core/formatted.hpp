// Builds a string from a pattern and values, in the syntax of the fmt library.
//
// Use this in place of `fmt::format`, which adds five seconds to the compile time of each file that
// calls it. Here fmt's code is compiled once.
#pragma once

#include <fmt/core.h>

#include <string>

namespace lull {

std::string formatted_from_list(fmt::string_view pattern, fmt::format_args values);

template <typename... Values>
std::string formatted(fmt::format_string<const Values&...> pattern, const Values&... values) {
#if FMT_VERSION < 100000
  return formatted_from_list(pattern, fmt::make_format_args(values...));
#else
  return formatted_from_list(pattern.get(), fmt::make_format_args(values...));
#endif
}

}  // namespace lull
