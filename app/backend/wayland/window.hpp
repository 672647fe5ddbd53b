// Implements `Window` with a Wayland surface that fills one monitor: either a cover, which lies
// above all windows for the saver or a kiosk, or a wallpaper.
#pragma once

#include <optional>

#include "app/backend/backend.hpp"
#include "app/backend/wayland/egl_output.hpp"
#include "app/backend/wayland/monitor.hpp"
#include "app/backend/wayland/other_windows.hpp"
#include "app/backend/wayland/out_of_sight.hpp"
#include "app/backend/wayland/shell.hpp"
#include "app/base/warnings.hpp"
#include "app/desktop/linux/frame_callbacks.hpp"

namespace lull::wayland {

class MonitorWindow;

/// What the backend shares with its windows. A protocol that the compositor lacks is null here.
struct Desktop {
  wl_display& display;
  Warnings& warnings;
  Background& background;
  Registry registry{display};
  Owned<wl_compositor> compositor =
      registry.bind(wl_compositor_interface, 4, wl_compositor_destroy);
  Owned<wl_shm> shm = registry.bind(wl_shm_interface, 1, wl_shm_destroy);
  Owned<wp_viewporter> viewporter =
      registry.bind(wp_viewporter_interface, 1, wp_viewporter_destroy);
  Owned<wp_fractional_scale_manager_v1> fractional_scales = registry.bind(
      wp_fractional_scale_manager_v1_interface, 1, wp_fractional_scale_manager_v1_destroy);
  Owned<zwp_idle_inhibit_manager_v1> idle_inhibitors =
      registry.bind(zwp_idle_inhibit_manager_v1_interface, 1, zwp_idle_inhibit_manager_v1_destroy);
  Shell shell{registry, compositor.get(), shm.get()};
  Gpu gpu{display};
  std::optional<OtherWindows> other_windows{};  ///< tracked only for a wallpaper
  std::optional<OutOfSight> out_of_sight{};     ///< tracked only under a plug-in
  std::vector<MonitorWindow*> windows{};        ///< each window adds and removes itself
  std::vector<Event> events{};
};

class MonitorWindow final : public Window {
 public:
  MonitorWindow(const WindowRequest& request, const Monitor& monitor, Desktop& desktop);
  ~MonitorWindow() override;

  Size size() const override { return round_to_size(to_vec2(units()) * density()); }
  double scale() const override { return automatic_scale(density(), size()); }
  bool can_be_seen() const override;
  Refresh refresh() const override { return frames_.refresh(); }
  bool takes_frame() const override { return is_configured_ && !frames_.is_waiting(); }
  void present(const DrawList& list) override;
  bool uses_gpu() const override { return output_->uses_gpu(); }
  void conceal() override;

  // A cover or a wallpaper has no title, and always fills its monitor.
  bool is_fullscreen() const override { return true; }
  void set_fullscreen(bool /*fullscreen*/) override {}
  void set_title(const std::string& /*title*/) override {}
  void raise() override {}

  wl_surface* surface() const { return surface_.get(); }
  Place& place() const { return *place_; }
  std::uint32_t monitor_name() const { return monitor_name_; }
  /// Turns a position on the desktop into this window's device pixels.
  Vec2 from_desktop(Vec2 position) const;
  /// Whether the compositor has taken this window off the screen for good.
  bool is_closed() const { return is_closed_; }
  /// Device pixels for each of the surface's units.
  double density() const;

  /// Whether the compositor has shown at least one of this window's frames.
  bool has_been_painted() const { return has_been_shown_; }
  void claim_keyboard();

  /// Adopts the monitor's present size and scale. `monitor` is null once it has gone.
  void follow(const Monitor* monitor);
  void keep_display_awake(bool awake);

 private:
  Size units() const;
  void on_configured(Size units);
  void listen_for_scale();
  void declare_shape();
  void show_nothing();
  void expose();
  void fall_back_to_cpu(const std::runtime_error& error);

  Desktop* desktop_;
  std::uint32_t monitor_name_;
  std::string connector_;
  MonitorFacts monitor_;
  Size configured_units_;  ///< a side of 0 is the monitor's
  std::optional<double> preferred_scale_;
  bool is_configured_ = false;
  bool has_sent_frame_ = false;
  bool has_been_shown_ = false;
  bool is_closed_ = false;
  bool is_concealed_ = false;
  bool shape_is_declared_ = false;

  Owned<wl_surface> surface_;
  std::unique_ptr<Place> place_;
  Owned<wp_viewport> viewport_;
  Owned<wp_fractional_scale_v1> fractional_scale_;
  Owned<zwp_idle_inhibitor_v1> idle_inhibitor_;
  desktop::FrameCallbacks frames_;
  std::unique_ptr<Output> output_;
  Owned<wl_buffer> clear_buffer_;
};

}  // namespace lull::wayland
