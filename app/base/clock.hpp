// The system's steady clock, which a change of the wall clock does not disturb.
#pragma once

#include <chrono>

#include "engine/core/time.hpp"

namespace lull {

inline Nanos steady_now() { return std::chrono::steady_clock::now().time_since_epoch(); }

}  // namespace lull
