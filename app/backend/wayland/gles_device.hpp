// The GPU by way of OpenGL ES 2, whose functions are found at run time.
#pragma once

#include "app/paint/gpu_device.hpp"

namespace lull::wayland {

/// Finds a function of OpenGL's or EGL's by name, as whatever type is asked for.
struct FunctionFinder {
  using Any = void (*)();

  struct Found {
    Any function;
    template <typename Function>
    operator Function() const {
      return reinterpret_cast<Function>(function);
    }
  };

  /// Throws if there is none.
  Found operator()(const char* name) const;

  Any (*find)(const char* name);
};

/// Draws in the context that is current, which must be the same at every use of the device and of
/// its textures, their end included. Throws if the context won't do.
std::unique_ptr<GpuDevice> open_gles_device(FunctionFinder find);

/// Of the context that is current.
bool gles_is_emulated(FunctionFinder find);

}  // namespace lull::wayland
