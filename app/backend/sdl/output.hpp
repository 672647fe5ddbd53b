// Gets a draw list onto a window, by whichever painter suits the machine.
#pragma once

#include <memory>
#include <string_view>

#include "app/base/sdl.hpp"
#include "app/config/general.hpp"
#include "engine/draw/draw_list.hpp"

namespace lull {

class Output {
 public:
  virtual ~Output() = default;

  /// "gpu" or "cpu"
  virtual std::string_view painter() const = 0;

  /// The window's size in device pixels, now. The list to present must have this canvas.
  virtual Size size() = 0;

  /// False if the frame is unchanged, and nothing was sent. Throws sdl::Error if the device fails.
  virtual bool present(const DrawList& list) = 0;

  /// The window must be painted afresh.
  virtual void expose() = 0;
  /// The device lost its textures.
  virtual void reset() = 0;
};

/// Throws sdl::Error if the chosen painter can't work here. With `vsync`, presenting may wait for
/// the display.
std::unique_ptr<Output> open_output(SDL_Window& window, PainterChoice choice, bool vsync);

}  // namespace lull
