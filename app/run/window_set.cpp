#include "app/run/window_set.hpp"

#include <stdexcept>
#include <utility>

namespace lull {
namespace {

constexpr double smallest_real_screen_px = 400;

}  // namespace

WindowSet::WindowSet(Backend& backend, WindowRequest request, const General& general, Choice choice)
    : backend_(&backend),
      request_(std::move(request)),
      chosen_scale_(general.scale),
      choice_(std::move(choice)),
      all_(backend.monitors()) {
  request_.size = general.size;
  request_.painter = general.painter;
  if (all_.empty()) throw std::runtime_error("can't open a display: there is no monitor");
  reopen();
}

bool WindowSet::can_be_seen() const { return std::ranges::any_of(windows_, &Window::can_be_seen); }

bool WindowSet::is_little(std::size_t index) const {
  const Size pixels = windows_[index]->size();
  return role() == WindowRole::hosted &&
         std::min(pixels.width, pixels.height) < smallest_real_screen_px;
}

Monitor WindowSet::monitor(std::size_t index) const {
  const Size pixels = windows_[index]->size();
  // A small preview in another program's window should look like a screen seen from afar.
  const double share = std::min(pixels.width, pixels.height) / smallest_real_screen_px;
  return {
      monitors_[index].bounds, pixels,
      chosen_scale_.value_or(is_little(index) ? std::max(0.4, share) : windows_[index]->scale())};
}

std::string WindowSet::monitor_name(std::size_t index) const {
  if (is_for_each_monitor(role())) return monitors_[index].name;
  const bool is_root = role() == WindowRole::hosted && !request_.host_id;
  const std::optional<Point> centre = is_root ? std::nullopt : windows_[index]->centre();
  for (const MonitorInfo& monitor : centre ? backend_->monitors() : Monitors()) {
    if (contains(monitor.bounds, *centre)) return monitor.name;
  }
  return {};
}

void WindowSet::adapt(const General& general) {
  chosen_scale_ = general.scale;
  follow_choice();
  if (general.painter == request_.painter) return;
  request_.painter = general.painter;
  // An open window can't change its painter, so the windows are opened anew.
  if (role() == WindowRole::window) {
    request_.fullscreen = windows_.front()->is_fullscreen();
    if (!request_.fullscreen) request_.size = windows_.front()->size();
  }
  reopen();
}

bool WindowSet::follow_choice() {
  if (!is_for_each_monitor(role())) return false;
  Monitors wanted = wanted_monitors();
  // If the monitors have just changed, `follow_monitors` is about to be called.
  if (wanted == monitors_ || monitors_have_changed()) return false;
  open(std::move(wanted));
  return true;
}

bool WindowSet::monitors_have_changed() const {
  return is_for_each_monitor(role()) && backend_->monitors() != all_;
}

bool WindowSet::follow_monitors() {
  Monitors all = backend_->monitors();
  if (!is_for_each_monitor(role()) || all.empty()) return false;
  all_ = std::move(all);
  reopen();
  return true;
}

Vec2 WindowSet::to_logical(const Window* window, Vec2 position) const {
  if (role() != WindowRole::cover) return position / monitor(0).scale;
  const Rect bounds = monitors_[index_of(window)].bounds;
  return from_desktop_units(to_vec2(bounds.corner()) +
                            position * bounds.width / window->size().width);
}

std::optional<Vec2> WindowSet::pointer() const {
  const std::optional<Vec2> position = backend_->pointer();
  return position ? std::optional(from_desktop_units(*position)) : std::nullopt;
}

WindowSet::Monitors WindowSet::wanted_monitors() const {
  if (is_for_each_monitor(role())) return choice_(all_);
  const auto named = std::ranges::find(all_, request_.monitor, &MonitorInfo::name);
  return {named == all_.end() ? all_.front() : *named};
}

std::size_t WindowSet::index_of(const Window* window) const {
  return std::ranges::find(windows_, window, [](const auto& own) { return own.get(); }) -
         windows_.begin();
}

void WindowSet::open(Monitors monitors) {
  std::vector<std::unique_ptr<Window>> windows;
  for (const MonitorInfo& monitor : monitors) {
    const auto old = std::ranges::find(monitors_, monitor);
    windows.push_back(old == monitors_.end() ? backend_->open(request_, monitor.bounds)
                                             : std::move(windows_[old - monitors_.begin()]));
  }
  windows_ = std::move(windows);
  monitors_ = std::move(monitors);
}

void WindowSet::reopen() {
  windows_.clear();
  monitors_.clear();
  open(wanted_monitors());
}

Vec2 WindowSet::from_desktop_units(Vec2 position) const {
  const Monitor first = monitor(0);
  return position * (first.pixels.width / (first.bounds.width * first.scale));
}

}  // namespace lull
