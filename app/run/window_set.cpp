#include "app/run/window_set.hpp"

#include <stdexcept>
#include <utility>

namespace lull {

WindowSet::WindowSet(Backend& backend, const WindowRequest& request, const General& general)
    : backend_(&backend),
      request_(request),
      chosen_scale_(general.scale),
      arrangement_(general.displays) {
  request_.size = general.size;
  request_.painter = general.painter;
  std::vector<Rect> bounds = wanted_monitors();
  if (bounds.empty()) throw std::runtime_error("can't open a display: there is no monitor");
  open(std::move(bounds));
}

bool WindowSet::can_be_seen() const { return std::ranges::any_of(windows_, &Window::can_be_seen); }

Monitor WindowSet::monitor(std::size_t index) const {
  const Size pixels = windows_[index]->size();
  // A small preview in another program's window should look like a screen seen from afar.
  constexpr double smallest_real_screen_px = 400;
  const double share = std::min(pixels.width, pixels.height) / smallest_real_screen_px;
  const bool is_little = role() == WindowRole::hosted && share < 1;
  return {bounds_[index], pixels,
          chosen_scale_.value_or(is_little ? std::max(0.4, share) : windows_[index]->scale())};
}

void WindowSet::adapt(const General& general) {
  chosen_scale_ = general.scale;
  const bool is_rearranged = general.displays != arrangement_;
  arrangement_ = general.displays;
  if (is_rearranged && monitors_have_changed()) follow_monitors();
  if (general.painter == request_.painter) return;
  request_.painter = general.painter;
  // An open window can't change its painter, so the windows are opened anew.
  request_.fullscreen = windows_.front()->is_fullscreen();
  if (!request_.fullscreen) request_.size = windows_.front()->size();
  open(bounds_);
}

bool WindowSet::monitors_have_changed() const {
  return is_for_each_monitor(role()) && wanted_monitors() != bounds_;
}

bool WindowSet::follow_monitors() {
  std::vector<Rect> bounds = wanted_monitors();
  if (!is_for_each_monitor(role()) || bounds.empty()) return false;
  open(std::move(bounds));
  return true;
}

Vec2 WindowSet::to_logical(const Window* window, Vec2 position) const {
  if (role() != WindowRole::cover) return position / monitor(0).scale;
  const Rect bounds = bounds_[index_of(window)];
  return from_desktop_units(to_vec2(bounds.corner()) +
                            position * bounds.width / window->size().width);
}

std::optional<Vec2> WindowSet::pointer() const {
  const std::optional<Vec2> position = backend_->pointer();
  return position ? std::optional(from_desktop_units(*position)) : std::nullopt;
}

/// A saver or kiosk must hide even monitors that show no scene. A wallpaper leaves those alone.
std::vector<Rect> WindowSet::wanted_monitors() const {
  std::vector<Rect> all = backend_->monitors();
  const bool only_first = !is_for_each_monitor(role()) ||
                          (role() == WindowRole::wallpaper && arrangement_ == Arrangement::primary);
  if (only_first && !all.empty()) all.resize(1);
  return all;
}

std::size_t WindowSet::index_of(const Window* window) const {
  return std::ranges::find(windows_, window, [](const auto& own) { return own.get(); }) -
         windows_.begin();
}

void WindowSet::open(std::vector<Rect> bounds) {
  windows_.clear();
  bounds_ = std::move(bounds);
  for (const Rect monitor : bounds_) windows_.push_back(backend_->open(request_, monitor));
}

Vec2 WindowSet::from_desktop_units(Vec2 position) const {
  const Monitor first = monitor(0);
  return position * (first.pixels.width / (first.bounds.width * first.scale));
}

}  // namespace lull
