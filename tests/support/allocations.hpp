// Counts calls of operator new.
#pragma once

#include <cstddef>

namespace lull::test {

std::size_t allocations();

}  // namespace lull::test
