#include "app/backend/sdl/window.hpp"

#include <SDL_image.h>

#include <tuple>
#include <utility>

#include "app/base/embedded.hpp"

namespace lull {
namespace {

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

std::unique_ptr<desktop::ForeignWindow> open_foreign_window(const WindowRequest& request,
                                                            Rect monitor,
                                                            desktop::WindowSystem& system) {
  const bool wants_gl = request.painter == PainterChoice::gpu ||
                        (request.painter == PainterChoice::automatic && desktop::may_have_gpu());
  SDL_SetHint(SDL_HINT_VIDEO_FOREIGN_WINDOW_OPENGL, wants_gl ? "1" : "0");
  return request.role == WindowRole::wallpaper ? system.open_wallpaper(monitor)
                                               : desktop::open_host(request.host_id);
}

}  // namespace

SdlWindow::SdlWindow(const WindowRequest& request, Rect monitor, bool vsync, SdlDesktop& desktop)
    : desktop_(&desktop), corner_(monitor.corner()) {
  const bool covers = request.role == WindowRole::cover;
  const bool fills = covers || request.fullscreen;
  const bool fills_later = fills && desktop.system->shows_before_fullscreen();
  const Uint32 filling = fills && !fills_later ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
  if (request.role == WindowRole::hosted || request.role == WindowRole::wallpaper) {
    foreign_ = open_foreign_window(request, monitor, *desktop.system);
  } else if (covers) {
    // At the monitor's size, it covers it even where there is no fullscreen.
    window_ =
        create_window(monitor.corner(), {monitor.width, monitor.height - (fills_later ? 1 : 0)},
                      filling | SDL_WINDOW_BORDERLESS | SDL_WINDOW_ALWAYS_ON_TOP);
  } else {
    const double scale = automatic_scale(desktop.system->scale(0), monitor.size());
    const int centred = SDL_WINDOWPOS_CENTERED;
    window_ = create_window({centred, centred},
                            request.size.value_or(usual_window_size(monitor.size(), scale)),
                            filling | SDL_WINDOW_RESIZABLE);
  }
  // Before it shows, since starting a GPU may have to make the window anew.
  try {
    output_ = open_output(handle(), request.painter, vsync, desktop.open_cpu_output);
    watch_ = desktop.system->watch(handle());
  } catch (const sdl::Error& error) {
    fall_back_to_cpu(error);
  }
  if (covers && fills_later) {
    size_once_shown_ = monitor.size();
  } else if (window_) {
    show(covers, fills_later);
  }
  // A size counts device pixels, but Wayland and macOS measure windows in larger units.
  if (request.role == WindowRole::window && request.size && !request.fullscreen && density() != 1) {
    const Size units = round_to_size(to_vec2(*request.size) / density());
    SDL_SetWindowSize(&handle(), units.width, units.height);
  }
  // Takes in what the window system has already said, so that the run starts at its real size.
  SDL_PumpEvents();
  learn_scale();
  watch_->survey();
  desktop.windows.push_back(this);
}

SdlWindow::~SdlWindow() {
  std::erase(desktop_->windows, this);
  if (!can_close_windows()) std::ignore = window_.release();  // a fresh start of the video will
}

void SdlWindow::finish_opening() {
  if (std::exchange(size_once_shown_, std::nullopt)) show(true, true);
}

bool SdlWindow::can_be_seen() const {
  return shown_ && !watch_->is_covered() && !(foreign_ && foreign_->is_covered()) &&
         !desktop_->display_is_off;
}

void SdlWindow::present(const DrawList& list) {
  try {
    watch_->present([&] { return output_->present(list); });
  } catch (const sdl::Error& error) {
    if (foreign_ && !foreign_->follow()) return;  // the run is about to end
    if (!output_->uses_gpu()) throw;
    fall_back_to_cpu(error);
  }
}

bool SdlWindow::is_fullscreen() const {
  return (SDL_GetWindowFlags(&handle()) & SDL_WINDOW_FULLSCREEN) != 0;
}

void SdlWindow::set_fullscreen(bool fullscreen) {
  sdl::check(SDL_SetWindowFullscreen(&handle(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0),
             "go fullscreen");
}

double SdlWindow::density() const {
  int width = 1;
  SDL_GetWindowSize(&handle(), &width, nullptr);
  return static_cast<double>(size().width) / std::max(1, width);
}

void SdlWindow::on_event(const SDL_WindowEvent& event) {
  switch (event.event) {
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_MINIMIZED: shown_ = false; break;
    case SDL_WINDOWEVENT_SHOWN:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED: shown_ = true; [[fallthrough]];
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
      output_->expose();
      watch_->expose();
      if (foreign_) foreign_->expose();
      break;
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
      learn_scale();
      watch_->survey();
      break;
    default: break;
  }
}

bool SdlWindow::survey() {
  if (foreign_ && !foreign_->follow()) return false;
  if (!foreign_ || !foreign_->is_covered()) watch_->survey();
  return true;
}

void SdlWindow::show(bool covers, bool then_fill) {
  // A cover needs the keyboard. It never grabs it, since that would keep a screen locker from
  // starting.
  SDL_SetHint(SDL_HINT_FORCE_RAISEWINDOW, covers ? "1" : "0");
  SDL_ShowWindow(window_.get());
  if (then_fill) SDL_SetWindowFullscreen(window_.get(), SDL_WINDOW_FULLSCREEN_DESKTOP);
  SDL_RaiseWindow(window_.get());
  if (covers) desktop_->system->keep_on_top(*window_);
}

void SdlWindow::fall_back_to_cpu(const sdl::Error& error) {
  watch_.reset();
  output_.reset();
  output_ = open_output(handle(), PainterChoice::cpu, false, desktop_->open_cpu_output);
  watch_ = desktop_->system->watch(handle());
  warn_of_cpu_painter(desktop_->warnings, error);
}

void SdlWindow::learn_scale() {
  const int display = std::max(0, SDL_GetWindowDisplayIndex(&handle()));
  desktop_scale_ =
      automatic_scale(desktop_->system->scale(display), display_bounds(display).size());
}

bool can_close_windows() { return SDL_GetNumVideoDisplays() > 0; }

Rect display_bounds(int display) {
  SDL_Rect bounds{0, 0, 1, 1};
  SDL_GetDisplayBounds(display, &bounds);
  return {bounds.x, bounds.y, bounds.w, bounds.h};
}

}  // namespace lull
