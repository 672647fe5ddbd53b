// Implements `Window` with an SDL window and the output that paints it.
#pragma once

#include <vector>

#include "app/backend/sdl/output.hpp"
#include "app/backend/window.hpp"
#include "app/base/warnings.hpp"
#include "app/desktop/window_system.hpp"

namespace lull {

class SdlWindow;

/// What the backend shares with its windows.
struct SdlDesktop {
  Warnings& warnings;
  Background& background = inline_background();
  OpenCpuOutput open_cpu_output = nullptr;
  std::unique_ptr<desktop::WindowSystem> system = std::make_unique<desktop::WindowSystem>();
  std::vector<SdlWindow*> windows{};  ///< each window adds and removes itself
  bool display_is_off = false;
};

class SdlWindow final : public Window {
 public:
  /// With `vsync`, presenting may wait for the display, and so hold up any other window.
  SdlWindow(const WindowRequest& request, Rect monitor, bool vsync, SdlDesktop& desktop);
  ~SdlWindow() override;

  Size size() const override { return output_->size(); }
  double scale() const override { return std::min(3.0, desktop_scale_ * density()); }
  bool can_be_seen() const override;
  Refresh refresh() const override { return watch_->refresh(); }
  bool takes_frame() const override { return !waits_to_show_ && watch_->takes_frame(); }
  void present(const DrawList& list) override;
  bool uses_gpu() const override { return output_->uses_gpu(); }
  std::optional<Point> centre() const override;
  void conceal() override;

  bool is_fullscreen() const override {
    return is_fullscreen_ || (SDL_GetWindowFlags(&handle()) & SDL_WINDOW_FULLSCREEN) != 0;
  }
  void set_fullscreen(bool fullscreen) override;
  void set_title(const std::string& title) override {
    SDL_SetWindowTitle(&handle(), title.c_str());
  }
  void raise() override { SDL_RaiseWindow(&handle()); }
  std::optional<std::uint64_t> system_id() const override {
    return desktop_->system->system_id(handle());
  }

  SDL_Window& handle() const { return foreign_ ? foreign_->window() : *window_; }
  /// True for a cover (a saver's or kiosk's window over a whole monitor) until `conceal` is called.
  bool is_cover() const { return is_cover_; }
  Uint32 id() const { return SDL_GetWindowID(&handle()); }
  /// The top left corner of the monitor for which the window was opened.
  Point corner() const { return corner_; }
  /// Device pixels for each of the units that SDL's events use.
  double density() const;

  /// Shows the window if it is a new cover. Covers open hidden, so their scene can be made first.
  void finish_opening(bool takes_keyboard);
  void on_event(const SDL_WindowEvent& event);
  void on_device_reset() { output_->reset(); }
  /// Looks for changes that send no event. Returns false if the window belongs to another program
  /// and has gone.
  bool poll();

 private:
  void show(bool fullscreen);
  void fall_back_to_cpu(const sdl::Error& error);
  void learn_scale();

  SdlDesktop* desktop_;
  Point corner_;
  bool is_cover_;
  std::unique_ptr<desktop::ForeignWindow> foreign_;
  sdl::Window window_;
  std::unique_ptr<SdlOutput> output_;
  std::unique_ptr<desktop::WindowWatch> watch_;
  std::shared_ptr<void> concealment_;
  double desktop_scale_ = 1;
  bool waits_to_show_ = false;
  bool is_fullscreen_ = false;
  bool shown_ = true;
};

/// False while SDL knows of no display, as can happen on Wayland: closing a window would crash it.
bool can_close_windows();

/// The position and size of one of SDL's displays on the desktop, in SDL's units.
Rect display_bounds(int display);

}  // namespace lull
