#include "app/backend/sdl/window.hpp"

#include <SDL_image.h>

#include <tuple>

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
    : desktop_(&desktop), corner_(monitor.corner()), is_cover_(request.role == WindowRole::cover) {
  if (request.role == WindowRole::hosted || request.role == WindowRole::wallpaper) {
    foreign_ = open_foreign_window(request, monitor, *desktop.system);
  } else if (is_cover_) {
    // With the monitor's size, the window covers it even where there is no fullscreen. It is
    // resizable, because some window managers refuse fullscreen to a window of a fixed size.
    window_ =
        create_window(monitor.corner(), monitor.size(),
                      SDL_WINDOW_BORDERLESS | SDL_WINDOW_ALWAYS_ON_TOP | SDL_WINDOW_RESIZABLE);
  } else {
    const double scale = automatic_scale(desktop.system->scale(0), monitor.size());
    const Size size = request.size.value_or(usual_window_size(monitor.size(), scale));
    window_ = create_window(centre_of(monitor) - centre_of(rect_at({}, size)), size,
                            SDL_WINDOW_RESIZABLE);
  }
  // The output opens before the window shows, because starting a GPU may recreate the window.
  try {
    output_ =
        open_output(handle(), request.painter, vsync, desktop.open_cpu_output, desktop.background);
    watch_ = desktop.system->watch(handle());
  } catch (const sdl::Error& error) {
    fall_back_to_cpu(error);
  }
  waits_to_show_ = is_cover_;
  if (request.role == WindowRole::window) show(request.fullscreen);
  // The requested size is in device pixels, but Wayland and macOS measure windows in larger units.
  if (request.role == WindowRole::window && request.size && !request.fullscreen && density() != 1) {
    const Size units = round_to_size(to_vec2(*request.size) / density());
    SDL_SetWindowSize(&handle(), units.width, units.height);
  }
  // Process the events that have already come, so that the run starts at the window's real size.
  SDL_PumpEvents();
  learn_scale();
  watch_->poll();
  desktop.windows.push_back(this);
}

SdlWindow::~SdlWindow() {
  std::erase(desktop_->windows, this);
  // If closing would crash SDL, the window is left open until SDL's video restarts and closes it.
  if (!can_close_windows()) std::ignore = window_.release();
}

void SdlWindow::finish_opening(bool takes_keyboard) {
  const bool must_show = waits_to_show_;
  waits_to_show_ = false;
  if (must_show) desktop_->system->show_cover(*window_, takes_keyboard);
}

bool SdlWindow::can_be_seen() const {
  return shown_ && !watch_->is_covered() && !(foreign_ && foreign_->is_covered()) &&
         !desktop_->display_is_off;
}

void SdlWindow::present(const DrawList& list) {
  try {
    watch_->present([&] { return output_->present(list); });
  } catch (const sdl::Error& error) {
    if (foreign_ && !foreign_->follow()) return;  // the window has gone, so we will soon stop
    if (!output_->uses_gpu()) throw;
    fall_back_to_cpu(error);
  }
}

std::optional<Point> SdlWindow::centre() const {
  if (const auto known = desktop_->system->centre_of(handle())) return known;
  return centre_of(display_bounds(std::max(0, SDL_GetWindowDisplayIndex(&handle()))));
}

void SdlWindow::conceal() {
  is_cover_ = false;
  concealment_ = desktop_->system->conceal(handle());
}

void SdlWindow::set_fullscreen(bool fullscreen) {
  desktop_->system->set_fullscreen(handle(), fullscreen);
  is_fullscreen_ = fullscreen;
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
      watch_->poll();
      break;
    default: break;
  }
}

bool SdlWindow::poll() {
  if (foreign_ && !foreign_->follow()) return false;
  if (!foreign_ || !foreign_->is_covered()) watch_->poll();
  return true;
}

void SdlWindow::show(bool fullscreen) {
  try {
    if (fullscreen) set_fullscreen(true);
  } catch (const sdl::Error& error) {
    desktop_->warnings.add(error.what());
  }
  SDL_ShowWindow(window_.get());
  SDL_RaiseWindow(window_.get());
}

void SdlWindow::fall_back_to_cpu(const sdl::Error& error) {
  watch_.reset();
  output_.reset();
  output_ = open_output(handle(), PainterChoice::cpu, false, desktop_->open_cpu_output,
                        desktop_->background);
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
