// The files in tests/inputs, and the refusal of bad ones.
#pragma once

#include <gmock/gmock.h>

#include "app/os/path.hpp"
#include "engine/core/bad_input.hpp"

namespace lull::test {

inline fs::path input_file(std::string_view name) { return fs::path(LULL_INPUTS) / name; }

inline auto is_refused_with(const std::string& words) {
  return testing::ThrowsMessage<BadInput>(testing::HasSubstr(words));
}

}  // namespace lull::test
