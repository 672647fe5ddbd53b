// One window, and the painter that fills it.
#pragma once

#include "app/base/warnings.hpp"
#include "app/desktop/desktop.hpp"
#include "app/paint/output.hpp"
#include "app/run/arrangement.hpp"

namespace lull {

/// Where Lull appears.
struct Venue {
  enum class Kind { window, monitors, hosted };

  Kind kind = Kind::window;
  bool fullscreen = false;                 ///< for a window
  std::optional<std::uint64_t> host_id{};  ///< none for the desktop's root
};

class Screen {
 public:
  /// `display` is the monitor to cover, or to open on.
  Screen(const Venue& venue, int display, const General& general, desktop::Desktop& desktop,
         Warnings& warnings);

  SDL_Window& window() const { return host_ ? host_->window() : *window_; }
  Output& output() const { return *output_; }

  /// As it is now.
  Monitor monitor(std::optional<double> chosen_scale) const;
  /// Device pixels to one of the units that SDL's events use.
  double density() const;

  /// As high as can be where the system does not say.
  int refresh_hz() const { return refresh_hz_; }

  /// False once the window's host has gone.
  bool follow_host() const { return !host_ || host_->follow(); }

  void on_event(const SDL_WindowEvent& event);
  bool visible() const { return visible_; }

  void present(const DrawList& list);

 private:
  void fall_back_to_cpu(const sdl::Error& error);
  void learn_display();

  desktop::Desktop* desktop_;
  Warnings* warnings_;
  std::unique_ptr<desktop::Host> host_;
  sdl::Window window_;
  std::unique_ptr<Output> output_;
  Rect bounds_;
  double desktop_scale_ = 1;
  int refresh_hz_ = 0;
  bool visible_ = true;
};

/// SDL's list of monitors.
std::vector<Rect> display_bounds();

}  // namespace lull
