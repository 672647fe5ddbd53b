// Gets a draw list onto one of SDL's windows, by whichever painter suits the machine.
#pragma once

#include <memory>

#include "app/backend/output.hpp"
#include "app/base/sdl.hpp"
#include "app/config/general.hpp"

namespace lull {

/// A device's failure is an sdl::Error.
class SdlOutput : public Output {
 public:
  /// The window's size in device pixels, now. The list to present must have this canvas.
  virtual Size size() = 0;
  /// The device lost its textures.
  virtual void reset() { expose(); }
};

/// Another way for the CPU painter into a window that has no surface. It may give nothing.
using OpenCpuOutput = std::unique_ptr<SdlOutput> (*)(SDL_Window& window);

/// Throws sdl::Error if the chosen painter can't work here. With `vsync`, presenting may wait for
/// the display.
std::unique_ptr<SdlOutput> open_output(SDL_Window& window, PainterChoice choice, bool vsync,
                                       OpenCpuOutput other_way);

}  // namespace lull
