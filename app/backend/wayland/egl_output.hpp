// Paints Lull's own Wayland surfaces with the GPU. OpenGL is not loaded until an output needs it.
#pragma once

#include "app/backend/output.hpp"
#include "app/config/general.hpp"
#include "app/desktop/wayland/protocols.hpp"

namespace lull::wayland {

class Egl;

class Gpu {
 public:
  explicit Gpu(wl_display& display);
  ~Gpu();

  /// Returns null if the CPU should paint, because the user chose it or there is no real GPU.
  /// Throws if the user chose the GPU and it won't work. The output must not outlive this object or
  /// the surface.
  std::unique_ptr<Output> open_output(wl_surface& surface, Size size, PainterChoice choice);

 private:
  wl_display* display_;
  std::unique_ptr<Egl> egl_;
};

}  // namespace lull::wayland
