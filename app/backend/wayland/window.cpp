#include "app/backend/wayland/window.hpp"

#include "app/backend/wayland/shm_output.hpp"

namespace lull::wayland {

MonitorWindow::MonitorWindow(const WindowRequest& request, const Monitor& monitor, Desktop& desktop)
    : desktop_(&desktop),
      monitor_name_(monitor.name()),
      connector_(monitor.connector()),
      monitor_(monitor.facts()),
      surface_(wl_compositor_create_surface(desktop.compositor.get()), wl_surface_destroy),
      frames_(*surface_, [this] { has_been_shown_ = true; }) {
  const auto ask_to_close = [this] {
    desktop_->events.push_back({Event::Type::close_requested, this});
  };
  place_ = desktop.shell.place(*surface_, monitor, request,
                               {.configured = [this](Size units) { on_configured(units); },
                                .closed = [this] { is_closed_ = true; },
                                .close_requested = ask_to_close});
  if (desktop.viewporter) {
    viewport_ = {wp_viewporter_get_viewport(desktop.viewporter.get(), surface()),
                 wp_viewport_destroy};
    // A plug-in's window does not lie on the monitor that shows its picture.
    if (desktop.fractional_scales && !request.is_for_plug_in) listen_for_scale();
  }
  if (request.role == WindowRole::wallpaper)
    wl_surface_set_input_region(surface(), make_region(*desktop.compositor, {}).get());
  wl_surface_commit(surface());

  try {
    output_ = desktop.gpu.open_output(*surface_, size(), request.painter);
    if (!output_) output_ = open_shm_output(*desktop.shm, *surface_, desktop.background);
  } catch (const std::runtime_error& error) {
    fall_back_to_cpu(error);
  }
  desktop.windows.push_back(this);
}

MonitorWindow::~MonitorWindow() { std::erase(desktop_->windows, this); }

bool MonitorWindow::can_be_seen() const {
  return !is_closed_ && !frames_.is_overdue() &&
         !(desktop_->other_windows && desktop_->other_windows->cover(monitor_name_)) &&
         !(desktop_->out_of_sight && desktop_->out_of_sight->hides(connector_));
}

void MonitorWindow::present(const DrawList& list) {
  if (!shape_is_declared_) declare_shape();
  shape_is_declared_ = true;
  try {
    frames_.present([&] { return output_->present(list); });
    has_sent_frame_ = true;
  } catch (const std::runtime_error& error) {
    if (!output_->uses_gpu()) throw;
    fall_back_to_cpu(error);
    expose();
  }
}

void MonitorWindow::claim_keyboard() {
  if (has_been_shown_ && !is_concealed_) place_->claim_keyboard();
}

void MonitorWindow::conceal() {
  is_concealed_ = true;
  if (place_->uncover() && is_configured_) show_nothing();
}

/// Without a viewport, a compositor takes only integer scales, and shrinks the picture to fit.
double MonitorWindow::density() const {
  return viewport_ ? preferred_scale_.value_or(monitor_.scale) : monitor_.whole_scale;
}

Vec2 MonitorWindow::from_desktop(Vec2 position) const {
  return (position - to_vec2(monitor_.bounds.corner())) * size().width / monitor_.bounds.width;
}

void MonitorWindow::follow(const Monitor* monitor) {
  if (monitor == nullptr) {
    is_closed_ = true;
  } else if (const MonitorFacts facts = monitor->facts(); facts != monitor_) {
    monitor_ = facts;
    expose();
  }
}

void MonitorWindow::keep_display_awake(bool awake) {
  if (!awake || !desktop_->idle_inhibitors) return idle_inhibitor_.reset();
  // Hyprland ignores an inhibitor that is made before the first frame.
  if (idle_inhibitor_ || !has_sent_frame_) return;
  idle_inhibitor_ = {
      zwp_idle_inhibit_manager_v1_create_inhibitor(desktop_->idle_inhibitors.get(), surface()),
      zwp_idle_inhibitor_v1_destroy};
}

Size MonitorWindow::units() const {
  return {configured_units_.width > 0 ? configured_units_.width : monitor_.units.width,
          configured_units_.height > 0 ? configured_units_.height : monitor_.units.height};
}

void MonitorWindow::on_configured(Size units) {
  configured_units_ = units;
  is_configured_ = true;
  is_concealed_ ? show_nothing() : expose();
}

void MonitorWindow::listen_for_scale() {
  static constexpr wp_fractional_scale_v1_listener listener{
      .preferred_scale = [](void* data, wp_fractional_scale_v1*, std::uint32_t steps) {
        auto& self = *static_cast<MonitorWindow*>(data);
        self.preferred_scale_ = steps / scale_steps;
        self.expose();
      }};
  fractional_scale_ = {wp_fractional_scale_manager_v1_get_fractional_scale(
                           desktop_->fractional_scales.get(), surface()),
                       wp_fractional_scale_v1_destroy};
  wp_fractional_scale_v1_add_listener(fractional_scale_.get(), &listener, this);
}

/// Sets the surface's size and opaque region, which take effect with the next frame.
void MonitorWindow::declare_shape() {
  if (viewport_) {
    wp_viewport_set_destination(viewport_.get(), units().width, units().height);
  } else {
    wl_surface_set_buffer_scale(surface(), monitor_.whole_scale);
  }
  // An opaque region saves the compositor from drawing what lies beneath.
  wl_surface_set_opaque_region(surface(), make_region(*desktop_->compositor, units()).get());
}

void MonitorWindow::show_nothing() {
  // While NVIDIA's EGL holds a surface, any buffer but its own is a protocol error.
  if (output_->uses_gpu())
    output_ = open_shm_output(*desktop_->shm, *surface_, desktop_->background);
  declare_shape();
  wl_surface_set_opaque_region(surface(), nullptr);
  // The buffer gets a new size where possible. A compositor may copy one of the old size into its
  // old picture, which has no alpha, so the window would stay opaque.
  const Size pixels = viewport_ ? Size{1, 1} : size();
  const Owned<wl_buffer> before =
      std::exchange(clear_buffer_, make_clear_buffer(*desktop_->shm, pixels));
  wl_surface_attach(surface(), clear_buffer_.get(), 0, 0);
  wl_surface_damage_buffer(surface(), 0, 0, pixels.width, pixels.height);
  wl_surface_commit(surface());
}

void MonitorWindow::expose() {
  shape_is_declared_ = false;
  frames_.set_hz(monitor_.hz);
  output_->expose();
  frames_.expose();
  desktop_->events.emplace_back();
}

void MonitorWindow::fall_back_to_cpu(const std::runtime_error& error) {
  output_ = open_shm_output(*desktop_->shm, *surface_, desktop_->background);
  warn_of_cpu_painter(desktop_->warnings, error);
}

}  // namespace lull::wayland
