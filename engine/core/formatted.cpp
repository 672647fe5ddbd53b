#include "engine/core/formatted.hpp"

#include <fmt/format.h>

namespace lull {

std::string formatted_from_list(fmt::string_view pattern, fmt::format_args values) {
  return fmt::vformat(pattern, values);
}

}  // namespace lull
