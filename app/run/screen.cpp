#include "app/run/screen.hpp"

#include <SDL_image.h>

#include "app/base/embedded.hpp"

namespace lull {
namespace {

Rect bounds_of(int display) {
  SDL_Rect bounds{0, 0, 1, 1};
  SDL_GetDisplayBounds(display, &bounds);
  return {bounds.x, bounds.y, bounds.w, bounds.h};
}

Size usual_window_size(Size screen, double scale) {
  const Vec2 wanted = Vec2{1280, 720} * scale;
  return round_to_size(
      wanted * std::min({1.0, 0.9 * screen.width / wanted.x, 0.9 * screen.height / wanted.y}));
}

sdl::Window create_window(Point corner, Size size, Uint32 flags) {
  sdl::Window window(
      sdl::check(SDL_CreateWindow("Lull", corner.x, corner.y, size.width, size.height,
                                  flags | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN),
                 "open a window"));
  const Handle<SDL_RWops, SDL_RWclose> drawing(sdl::reader(embedded_file("art/icon.svg")));
  const sdl::Surface icon(IMG_LoadSizedSVG_RW(drawing.get(), 64, 64));
  SDL_SetWindowIcon(window.get(), icon.get());
  return window;
}

}  // namespace

Screen::Screen(const Venue& venue, int display, const General& general, desktop::Desktop& desktop,
               Warnings& warnings)
    : desktop_(&desktop), warnings_(&warnings), bounds_(bounds_of(display)) {
  if (venue.kind == Venue::Kind::hosted) {
    const bool wants_gl = general.painter == PainterChoice::gpu ||
                          (general.painter == PainterChoice::automatic && desktop::may_have_gpu());
    SDL_SetHint(SDL_HINT_VIDEO_FOREIGN_WINDOW_OPENGL, wants_gl ? "1" : "0");
    host_ = desktop::open_host(venue.host_id);
  } else if (venue.kind == Venue::Kind::monitors) {
    // Made at the monitor's size, so that it covers it even if fullscreen is refused.
    window_ = create_window(
        bounds_.corner(), bounds_.size(),
        SDL_WINDOW_FULLSCREEN_DESKTOP | SDL_WINDOW_BORDERLESS | SDL_WINDOW_ALWAYS_ON_TOP);
  } else {
    const double scale = automatic_scale(desktop.scale(display), bounds_.size());
    const int centred = SDL_WINDOWPOS_CENTERED;
    window_ = create_window(
        {centred, centred}, general.size.value_or(usual_window_size(bounds_.size(), scale)),
        SDL_WINDOW_RESIZABLE | (venue.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0));
  }
  // Before it shows, since starting a GPU may have to make the window anew.
  try {
    output_ = open_output(window(), general.painter, display == 0);
  } catch (const sdl::Error& error) {
    fall_back_to_cpu(error);
  }
  if (window_) {
    SDL_ShowWindow(window_.get());
    SDL_RaiseWindow(window_.get());
  }
  // `--size` counts device pixels, but Wayland and macOS measure windows in larger units.
  if (venue.kind == Venue::Kind::window && general.size && !venue.fullscreen && density() != 1) {
    const Size units = round_to_size(to_vec2(*general.size) / density());
    SDL_SetWindowSize(&window(), units.width, units.height);
  }
  learn_display();
}

Monitor Screen::monitor(std::optional<double> chosen_scale) const {
  const Size pixels = output_->size();
  double scale = std::min(3.0, desktop_scale_ * density());
  // A host's little preview should look like a screen seen from afar.
  constexpr double smallest_real_screen_px = 400;
  const int side = std::min(pixels.width, pixels.height);
  if (host_ && side < smallest_real_screen_px)
    scale = std::max(0.4, side / smallest_real_screen_px);
  return {bounds_, pixels, chosen_scale.value_or(scale)};
}

double Screen::density() const {
  int width = 1;
  SDL_GetWindowSize(&window(), &width, nullptr);
  return static_cast<double>(output_->size().width) / std::max(1, width);
}

void Screen::on_event(const SDL_WindowEvent& event) {
  switch (event.event) {
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_MINIMIZED: visible_ = false; break;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED: visible_ = true; [[fallthrough]];
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED: output_->expose(); break;
    case SDL_WINDOWEVENT_DISPLAY_CHANGED: learn_display(); break;
    default: break;
  }
}

void Screen::present(const DrawList& list) {
  try {
    output_->present(list);
  } catch (const sdl::Error& error) {
    if (!follow_host()) return;  // the run is about to end
    if (output_->painter() == "cpu") throw;
    fall_back_to_cpu(error);
  }
}

void Screen::fall_back_to_cpu(const sdl::Error& error) {
  output_.reset();
  output_ = open_output(window(), PainterChoice::cpu, false);
  warnings_->add(std::string(error.what()) + "; painting with the CPU instead");
}

void Screen::learn_display() {
  const int display = std::max(0, SDL_GetWindowDisplayIndex(&window()));
  desktop_scale_ = automatic_scale(desktop_->scale(display), bounds_of(display).size());
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(display, &mode);
  refresh_hz_ = mode.refresh_rate > 0 ? mode.refresh_rate : std::numeric_limits<int>::max();
}

std::vector<Rect> display_bounds() {
  std::vector<Rect> all(std::max(1, SDL_GetNumVideoDisplays()));
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = bounds_of(static_cast<int>(i));
  return all;
}

}  // namespace lull
