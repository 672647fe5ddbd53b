// The files in tests/inputs, and the refusal of bad ones.
#pragma once

#include <gmock/gmock.h>

#include "app/os/path.hpp"
#include "engine/core/bad_input.hpp"

namespace lull::test {

/// Under Wine, a path of the machine that built the tests is not absolute until it has a drive.
inline fs::path input_file(std::string_view name) {
  return fs::absolute(fs::path(LULL_INPUTS) / name);
}

inline auto is_refused_with(const std::string& words) {
  return testing::ThrowsMessage<BadInput>(testing::HasSubstr(words));
}

}  // namespace lull::test
