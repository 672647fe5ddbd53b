// Implements `GpuDevice` with OpenGL ES 2, whose functions are looked up at run time.
#pragma once

#include "app/paint/gpu_device.hpp"

namespace lull::wayland {

using AnyGlFunction = void (*)();

/// Loads EGL at the first call. Throws if the library or the function is missing.
AnyGlFunction find_gl_function(const char* name);

/// A pointer to an OpenGL or EGL function. Each use of the macro looks it up only once, and throws
/// if it is missing.
#define FIND_GL(function)                                           \
  ([] {                                                             \
    static const AnyGlFunction found = find_gl_function(#function); \
    return reinterpret_cast<decltype(&(function))>(found);          \
  }())
/// Calls an OpenGL or EGL function with the remaining arguments.
#define GL(function, ...) FIND_GL(function)(__VA_ARGS__)

/// Draws in the current context. The same context must be current whenever the device or its
/// textures are used or destroyed. Throws if the context is not suitable.
std::unique_ptr<GpuDevice> open_gles_device();

/// Whether the current context renders on the CPU.
bool gles_is_emulated();

}  // namespace lull::wayland
