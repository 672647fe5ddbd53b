// Makes a surface fill one monitor: as a layer if possible, or else as a fullscreen window. Under
// Lull's plug-in for GNOME or KDE it is a plain window, whose picture the plug-in shows.
#pragma once

#include <functional>

#include "app/backend/wayland/monitor.hpp"
#include "app/backend/window.hpp"
#include "app/desktop/wayland/registry.hpp"

namespace lull::wayland {

/// An empty size makes an empty region.
Owned<wl_region> make_region(wl_compositor& compositor, Size size);

/// Callbacks for what the compositor reports about a placed surface.
struct PlaceEvents {
  std::function<void(Size units)> configured;  ///< a width or height of 0 lets Lull choose
  std::function<void()> closed{};              ///< the surface has been removed for good
  std::function<void()> close_requested;
};

/// Keeps a surface on its monitor until it is destroyed.
class Place {
 public:
  virtual ~Place() = default;

  // The following methods are only for covers: the saver's or kiosk's window over each monitor.
  virtual void claim_keyboard() {}
  /// While `is_shared`, other windows can have the keyboard.
  virtual void share_keyboard(bool /*is_shared*/) {}
  /// Called once one of our surfaces has the keyboard again.
  virtual void end_claim() {}
  /// Makes a layer surface the newest in its layer, without showing a frame in between.
  virtual void restack() {}
  /// Lets what lies beneath show through a transparent surface. Returns true if this works at once,
  /// and false if it works only after the next configure event.
  virtual bool uncover() { return true; }
};

class Shell {
 public:
  Shell(const Registry& registry, wl_compositor* compositor, wl_shm* shm);

  bool has_layers() const { return layers_ != nullptr; }

  /// Places a cover or a wallpaper. Throws if this compositor does not support that role.
  std::unique_ptr<Place> place(wl_surface& surface, const Monitor& monitor,
                               const WindowRequest& request, PlaceEvents events) const;

 private:
  wl_compositor* compositor_;
  wl_shm* shm_;
  Owned<zwlr_layer_shell_v1> layers_;
  Owned<xdg_wm_base> windows_;
};

}  // namespace lull::wayland
