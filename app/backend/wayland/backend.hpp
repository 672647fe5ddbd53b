// The backend for what SDL can't do on Wayland: covers (the saver's or kiosk's window over each
// monitor) and wallpapers, as layer-shell surfaces that can be painted without OpenGL. SDL's
// backend runs inside this one and does the rest: signals, game controllers, and an ordinary window
// with its decorations, clipboard and typing.
#pragma once

#include "app/backend/backend.hpp"
#include "app/base/warnings.hpp"
#include "engine/core/background.hpp"

namespace lull::wayland {

/// Returns null if there is no compositor. `prepare_sdl` must have been called for the role of
/// the `first` windows.
std::unique_ptr<Backend> open_backend(const WindowRequest& first, Warnings& warnings,
                                      Background& background);

}  // namespace lull::wayland
