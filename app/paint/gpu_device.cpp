#include "app/paint/gpu_device.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace lull {

bool is_emulated_gpu(const char* name) {
  const std::string lower = lower_case(name == nullptr ? "" : name);
  constexpr std::array emulators{"llvmpipe", "softpipe", "software", "swiftshader", "gdi generic"};
  return std::ranges::any_of(
      emulators, [&](const char* word) { return lower.find(word) != std::string::npos; });
}

}  // namespace lull
