// What gives a surface its place over one monitor: a layer, or else a fullscreen window.
#pragma once

#include <functional>

#include "app/backend/window.hpp"
#include "app/desktop/wayland/registry.hpp"

namespace lull::wayland {

/// What the compositor says of a surface's place.
struct PlaceEvents {
  std::function<void(Size units)> configured;  ///< a side of 0 is ours to choose
  std::function<void()> closed;                ///< it has been taken off the screen for good
  std::function<void()> close_requested;
};

/// A surface keeps its place for as long as this lives.
class Place {
 public:
  virtual ~Place() = default;

  // For a cover.
  virtual void claim_keyboard() = 0;
  /// Called once one of our surfaces has the keyboard again.
  virtual void end_claim() {}
  /// Makes a layer the latest of its layer, with no frame in between.
  virtual void restack() {}
  /// Lets what lies beneath show through a clear surface. False if that holds only once it has been
  /// configured anew.
  virtual bool uncover() { return true; }
};

class Shell {
 public:
  Shell(const Registry& registry, wl_compositor* compositor, wl_shm* shm);

  bool has_layers() const { return layers_ != nullptr; }

  /// For a cover or a wallpaper. Throws if this compositor has no such place.
  std::unique_ptr<Place> place(wl_surface& surface, wl_output* output, WindowRole role,
                               PlaceEvents events) const;

 private:
  wl_compositor* compositor_;
  wl_shm* shm_;
  Owned<zwlr_layer_shell_v1> layers_;
  Owned<xdg_wm_base> windows_;
};

}  // namespace lull::wayland
