#include "app/backend/wayland/monitor.hpp"

namespace lull::wayland {
namespace {

Monitor& monitor_at(void* data) { return *static_cast<Monitor*>(data); }

void release(wl_output* output) {
  wl_output_get_version(output) >= WL_OUTPUT_RELEASE_SINCE_VERSION ? wl_output_release(output)
                                                                   : wl_output_destroy(output);
}

}  // namespace

Monitor::Monitor(const Registry& registry, const Global& global, zxdg_output_manager_v1* layout)
    : name_(global.name),
      output_(registry.bind<wl_output>(global, wl_output_interface, 3), release) {
  listen_to_output();
  if (layout == nullptr) return;
  layout_ = {zxdg_output_manager_v1_get_xdg_output(layout, output()), zxdg_output_v1_destroy};
  listen_to_layout();
}

std::uint32_t Monitor::name_of(wl_output* output) {
  return output == nullptr ? 0 : monitor_at(wl_output_get_user_data(output)).name();
}

MonitorFacts Monitor::facts() const {
  const Size pixels = is_rotated_ ? Size{mode_.height, mode_.width} : mode_;
  const Size whole_units{pixels.width / whole_scale_, pixels.height / whole_scale_};
  const Rect bounds = layout_ ? laid_out_ : rect_at(corner_, whole_units);
  if (bounds.empty() || pixels.width <= 0) return {};
  // GNOME may lay out its desktop in pixels, while surfaces still count in larger units.
  if (bounds.size() == pixels) return {bounds, whole_units, 1.0 * whole_scale_, whole_scale_, hz_};
  const double scale = std::round(scale_steps * pixels.width / bounds.width) / scale_steps;
  return {bounds, bounds.size(), scale, whole_scale_, hz_};
}

void Monitor::listen_to_output() {
  static constexpr wl_output_listener listener{
      .geometry =
          [](void* data, wl_output*, int x, int y, int, int, int, const char*, const char*,
             int transform) {
            monitor_at(data).corner_ = {x, y};
            monitor_at(data).is_rotated_ = (transform & WL_OUTPUT_TRANSFORM_90) != 0;
          },
      .mode =
          [](void* data, wl_output*, std::uint32_t flags, int width, int height, int millihertz) {
            if ((flags & WL_OUTPUT_MODE_CURRENT) == 0) return;
            monitor_at(data).mode_ = {width, height};
            monitor_at(data).hz_ = millihertz / 1000.0;
          },
      .done = ignore,
      .scale = [](void* data, wl_output*,
                  int scale) { monitor_at(data).whole_scale_ = std::max(1, scale); },
  };
  wl_output_add_listener(output(), &listener, this);
}

void Monitor::listen_to_layout() {
  static constexpr zxdg_output_v1_listener listener{
      .logical_position =
          [](void* data, zxdg_output_v1*, int x, int y) {
            monitor_at(data).laid_out_ = rect_at({x, y}, monitor_at(data).laid_out_.size());
          },
      .logical_size =
          [](void* data, zxdg_output_v1*, int width, int height) {
            monitor_at(data).laid_out_ =
                rect_at(monitor_at(data).laid_out_.corner(), {width, height});
          },
      .done = ignore,
      .name = [](void* data, zxdg_output_v1*,
                 const char* name) { monitor_at(data).connector_ = name; },
      .description = ignore,
  };
  zxdg_output_v1_add_listener(layout_.get(), &listener, this);
}

}  // namespace lull::wayland
