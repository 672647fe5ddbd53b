// The GPU by way of OpenGL ES 2, whose functions are found at run time.
#pragma once

#include "app/paint/gpu_device.hpp"

namespace lull::wayland {

/// Finds an OpenGL or EGL function by name. The result converts to any function pointer type.
struct FunctionFinder {
  using Any = void (*)();

  struct Found {
    Any function;
    template <typename Function>
    operator Function() const {
      return reinterpret_cast<Function>(function);
    }
  };

  /// Throws if there is no such function.
  Found operator()(const char* name) const;

  Any (*find)(const char* name);
};

/// Draws in the current context. The same context must be current whenever the device or its
/// textures are used or destroyed. Throws if the context is not suitable.
std::unique_ptr<GpuDevice> open_gles_device(FunctionFinder find);

/// Whether the current context renders on the CPU.
bool gles_is_emulated(FunctionFinder find);

}  // namespace lull::wayland
