// Gets a draw list onto one of SDL's windows, by whichever painter suits the machine.
#pragma once

#include <memory>

#include "app/backend/output.hpp"
#include "app/base/sdl.hpp"
#include "app/config/general.hpp"

namespace lull {

/// The methods throw sdl::Error if the device fails.
class SdlOutput : public Output {
 public:
  /// The window's present size in device pixels. The list to present must have this canvas.
  virtual Size size() = 0;
  /// Called after the device has lost its textures.
  virtual void reset() { expose(); }
};

/// An alternative output for the CPU painter, for windows that have no surface. It may return null.
using OpenCpuOutput = std::unique_ptr<SdlOutput> (*)(SDL_Window& window);

/// Throws sdl::Error if the chosen painter can't work here. With `vsync`, presenting may wait for
/// the display.
std::unique_ptr<SdlOutput> open_output(SDL_Window& window, PainterChoice choice, bool vsync,
                                       OpenCpuOutput open_cpu_output);

}  // namespace lull
