// Finds one thing that a scene says of itself.
#pragma once

#include "engine/scene/scene.hpp"

namespace lull::test {

/// Throws if it is not there.
inline Fact fact_in(const Facts& facts, std::string_view path) {
  return facts.at(std::ranges::find(facts, path, &Fact::path) - facts.begin());
}

}  // namespace lull::test
