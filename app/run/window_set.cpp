#include "app/run/window_set.hpp"

namespace lull {

WindowSet::WindowSet(const Venue& venue, SceneContext context, Services services)
    : venue_(venue),
      context_(std::move(context)),
      general_(general_settings().read(context_.settings)),
      services_(services) {
  // SDL would otherwise keep the display awake, and send every frame through a hidden GL texture.
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");  // leaves SDL_QUIT to mean a signal
  SDL_SetHint(SDL_HINT_APP_NAME, "Lull");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR,
              "0");  // or KDE stops compositing for all
  // A saver needs the keyboard. It never grabs it, since that would keep a screen locker from
  // starting.
  SDL_SetHint(SDL_HINT_FORCE_RAISEWINDOW, venue.kind == Venue::Kind::monitors ? "1" : "0");
  desktop::prepare_video(venue.kind == Venue::Kind::hosted);
  start_video();
  desktop_ = desktop::open_desktop();
  open_screens();
}

void WindowSet::adapt(const SceneContext& context) {
  const PainterChoice old_painter = general_.painter;
  context_ = context;
  general_ = general_settings().read(context_.settings);
  if (general_.painter == old_painter) return place_shows();

  // A window can't change between a surface and a renderer.
  SDL_Window& window = screens_.front().window();
  venue_.fullscreen = (SDL_GetWindowFlags(&window) & SDL_WINDOW_FULLSCREEN) != 0;
  if (!venue_.fullscreen) general_.size = monitors_.front().pixels;
  screens_.clear();
  open_screens();
}

bool WindowSet::follow_monitors() {
  if (venue_.kind != Venue::Kind::monitors || !monitors_changed()) return false;
  // SDL can't start with no monitor at all, so wait for one to come back.
  if (desktop_->monitor_layout().empty() && SDL_GetNumVideoDisplays() < 1) return false;
  // SDL's list of X11 monitors goes stale, and only a fresh start reads it again.
  screens_.clear();
  start_video();
  // Shows that must agree start again together.
  if (general_.displays == Arrangement::mirror || general_.displays == Arrangement::span)
    shows_.clear();
  open_screens();
  return true;
}

void WindowSet::advance(Ticks ticks) {
  for (Ticks i = 0; i < ticks; ++i) first_show().scenes().tick();
  for (const auto& composition : std::span(shows_).subspan(1)) {
    if (composition) composition->scenes().skip(ticks);
  }
}

void WindowSet::skip(Ticks ticks) {
  for (const auto& composition : shows_) {
    if (composition) composition->scenes().skip(ticks);
  }
}

void WindowSet::present(const Frame& frame, const std::function<void(DrawList&)>& draw_over) {
  // Wayland tells of a new size or scale by no event, so ask.
  for (std::size_t i = 0; i < screens_.size(); ++i) {
    if (screens_[i].monitor(general_.scale) != monitors_[i]) place_shows();
  }
  const std::time_t now = std::time(nullptr);
  // Backwards, so that the first screen, which waits for vsync, does not hold up the others.
  for (std::size_t i = screens_.size(); i-- > 0;) {
    if (!screens_[i].visible()) continue;
    list_.clear(monitors_[i].pixels);
    if (shows_[i]) {
      const Placement& placement = placements_[i];
      const DrawList::Layer layer(list_, rect_at(placement.origin, placement.view.pixels()),
                                  placement.origin);
      shows_[i]->draw(list_, frame, now);
    } else {
      list_.add_background(black);
    }
    if (i == 0) draw_over(list_);
    screens_[i].present(list_);
  }
}

Screen* WindowSet::find(Uint32 window_id) {
  const auto found = std::ranges::find(
      screens_, window_id, [](const Screen& s) { return SDL_GetWindowID(&s.window()); });
  return found == screens_.end() ? nullptr : &*found;
}

Vec2 WindowSet::to_logical(const Screen& screen, Vec2 position) const {
  if (venue_.kind == Venue::Kind::monitors) {
    position = position + to_vec2(monitors_[&screen - screens_.data()].bounds.corner());
  }
  return position * (screens_.front().density() / monitors_.front().scale);
}

std::optional<Vec2> WindowSet::pointer() const {
  if (!desktop_->knows_pointer()) return std::nullopt;
  Point position;
  SDL_GetGlobalMouseState(&position.x, &position.y);
  return to_logical(screens_.front(), to_vec2(position - monitors_.front().bounds.corner()));
}

void WindowSet::start_video() {
  video_.reset();
  if (!video_.emplace(SDL_INIT_VIDEO).running()) throw sdl::Error("open a display");
}

void WindowSet::open_screens() {
  layout_ = layout();
  const std::size_t count = venue_.kind == Venue::Kind::monitors ? display_bounds().size() : 1;
  for (std::size_t i = 0; i < count; ++i) {
    screens_.emplace_back(venue_, static_cast<int>(i), general_, *desktop_, services_.warnings);
  }
  // Takes in what the window system has already said, so that the run starts at its real size.
  SDL_PumpEvents();
  place_shows();
}

std::vector<Rect> WindowSet::layout() const {
  std::vector<Rect> monitors = desktop_->monitor_layout();
  return monitors.empty() ? display_bounds() : monitors;
}

void WindowSet::place_shows() {
  monitors_.clear();
  for (const Screen& screen : screens_) monitors_.push_back(screen.monitor(general_.scale));
  placements_ = arrange(monitors_, general_.displays);
  shows_.resize(screens_.size());
  for (std::size_t i = 0; i < shows_.size(); ++i) {
    context_.view = placements_[i].view;
    if (shows_[i]) {
      shows_[i]->adapt(context_);
    } else if (placements_[i].lit) {
      shows_[i] = std::make_unique<Composition>(context_, services_.art, placements_[i].variation);
    }
  }
}

}  // namespace lull
