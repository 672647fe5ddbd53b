// The interface for painting draw lists and showing them in one window, with the CPU or the GPU.
#pragma once

#include <stdexcept>
#include <string_view>

#include "app/base/warnings.hpp"
#include "engine/draw/draw_list.hpp"

namespace lull {

class Output {
 public:
  virtual ~Output() = default;

  virtual bool uses_gpu() const = 0;
  /// Returns false if the frame is unchanged, so that nothing was sent. Throws std::runtime_error
  /// if the device fails.
  virtual bool present(const DrawList& list) = 0;
  /// Makes the next `present` send the whole frame.
  virtual void expose() = 0;
};

inline void warn_of_cpu_painter(Warnings& warnings, const std::runtime_error& gpu_error) {
  warnings.add(std::string(gpu_error.what()) + "; painting with the CPU instead");
}

}  // namespace lull
