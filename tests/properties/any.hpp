// Random choices for the property tests.
#pragma once

#include <rapidcheck.h>

#include <vector>

namespace lull {

/// From `low` to just under `high`, from the first trial on.
inline int any(int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high)); }

template <typename T>
T one_of(const std::vector<T>& choices) {
  return choices[any(0, static_cast<int>(choices.size()))];
}

}  // namespace lull
