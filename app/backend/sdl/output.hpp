// Shows draw lists in one of SDL's windows, painted by the CPU or the GPU as suits the machine.
#pragma once

#include <memory>

#include "app/backend/output.hpp"
#include "app/base/sdl.hpp"
#include "app/config/general.hpp"
#include "engine/core/background.hpp"

namespace lull {

/// The methods throw sdl::Error if the device fails.
class SdlOutput : public Output {
 public:
  /// The window's present size in device pixels. The list to present must have this canvas.
  virtual Size size() = 0;
  /// Called after the device has lost its textures.
  virtual void reset() { expose(); }
};

/// Opens an output that paints with the CPU, for a window to which SDL gives no surface. If it
/// returns null, the picture goes through an SDL texture instead.
using OpenCpuOutput = std::unique_ptr<SdlOutput> (*)(SDL_Window& window, Background& background);

/// Throws sdl::Error if the chosen painter can't work here. With `vsync`, presenting may wait for
/// the display. The `background` helps the CPU painter.
std::unique_ptr<SdlOutput> open_output(SDL_Window& window, PainterChoice choice, bool vsync,
                                       OpenCpuOutput open_cpu_output, Background& background);

}  // namespace lull
