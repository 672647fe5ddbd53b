// The GPU painter on a surface of our own. No OpenGL is loaded until one of these is asked for.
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

  /// Nothing if the CPU should paint: by the user's choice or, where that is automatic, for want of
  /// a real GPU. Throws if the GPU was chosen and won't work. The output must outlive neither this
  /// nor the surface.
  std::unique_ptr<Output> open_output(wl_surface& surface, Size size, PainterChoice choice);

 private:
  wl_display* display_;
  std::unique_ptr<Egl> egl_;
};

}  // namespace lull::wayland
