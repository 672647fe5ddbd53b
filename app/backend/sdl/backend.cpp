#include "app/backend/sdl/backend.hpp"

#include <mutex>
#include <thread>
#include <utility>

#include "app/backend/sdl/events.hpp"
#include "app/backend/sdl/window.hpp"
#include "app/base/clock.hpp"
#include "app/os/system.hpp"

namespace lull {
namespace {

using namespace std::chrono_literals;

constexpr Uint32 overheard_event = SDL_USEREVENT + 1;
constexpr Nanos window_poll_interval = 1s;
/// Events don't interrupt a wait shorter than this, since one exact sleep is cheaper and steadier.
constexpr Nanos longest_plain_sleep = 35ms;

void set_hints() {
  // SDL would otherwise keep the display awake, and send every frame through a hidden GL texture.
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");  // leaves SDL_QUIT to mean a signal
  SDL_SetHint(SDL_HINT_APP_NAME, "Lull");
  // Bypassing the compositor would make KDE stop compositing for all windows.
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
}

class SdlBackend final : public Backend {
 public:
  explicit SdlBackend(Warnings& warnings) : desktop_{warnings} {}

  SdlBackend(Warnings& warnings, Background& background, OpenCpuOutput open_cpu_output)
      : desktop_{warnings, background, open_cpu_output} {
    start_video();
    desktop_.system = desktop::open_window_system(background);
    monitors_ = SdlBackend::monitors();
  }

  ~SdlBackend() override {
    // Stopping the video would close the windows that were left open, and crash. An extra reference
    // to the subsystem keeps it running.
    if (video_ && !can_close_windows()) SDL_InitSubSystem(SDL_INIT_VIDEO);
  }

  Nanos now() const override { return steady_now(); }

  std::vector<MonitorInfo> monitors() override {
    if (auto known = desktop_.system->monitors()) return *known;
    std::vector<MonitorInfo> all;
    for (int i = 0; i < SDL_GetNumVideoDisplays(); ++i) {
      std::string name = desktop_.system->name_of_display(i);
      if (std::ranges::count(all, name, &MonitorInfo::name) > 0)
        name += "-" + std::to_string(i + 1);
      all.push_back({display_bounds(i), name});
    }
    return all;
  }

  std::unique_ptr<Window> open(const WindowRequest& request, Rect monitor) override {
    // SDL's list of monitors goes stale, and only restarting its video reads the list again.
    if (desktop_.windows.empty() && displays_are_stale_) start_video();
    keyboard_lost_at_.reset();
    const bool alone = !is_for_each_monitor(request.role) || monitors_.size() == 1;
    return std::make_unique<SdlWindow>(request, monitor, alone && desktop_.system->needs_vsync(),
                                       desktop_);
  }

  std::span<const Event> wait(Nanos deadline) override {
    events_.clear();
    for (SdlWindow* window : desktop_.windows)
      window->finish_opening(!provided_ || provided_->keyboard);
    SDL_Event event;
    if (sleep_until(std::min(deadline, next_poll_), event)) take(event);
    while (SDL_PollEvent(&event) != 0) take(event);
    if (now() >= next_poll_) poll();
    return events_;
  }

  void wake() override { push({.type = SDL_USEREVENT}); }

  void provide(const Needs& needs) override {
    if (provided_ == needs) return;
    provided_ = needs;
    SDL_ShowCursor(needs.cursor ? SDL_ENABLE : SDL_DISABLE);
    if (needs.typing != (SDL_IsTextInputActive() == SDL_TRUE)) {
      needs.typing ? SDL_StartTextInput() : SDL_StopTextInput();
    }
    desktop_.system->keep_display_awake(needs.display_awake, needs.display_off);
    desktop_.system->keep_computer_awake(needs.computer_awake);
    if (desktop_.display_is_off) next_poll_ = {};  // the display may just have woken
    if (needs.controllers && !controllers_) controllers_.emplace();
    // An open controller makes SDL poll a thousand times a second instead of sleeping.
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, needs.controllers ? "1" : "0");
    overhearing_.reset();
    if (!needs.all_input) return;
    overhearing_ = desktop_.system->overhear_input([this](Input::Type type) {
      SDL_Event event{.type = overheard_event};
      event.user.code = static_cast<Sint32>(type);
      push(event);
    });
  }

  std::optional<Vec2> pointer() override {
    const std::optional<Point> position = desktop_.system->pointer();
    return position ? std::optional(to_vec2(*position)) : std::nullopt;
  }

  HeldKeys held_keys() override { return desktop_.system->held_keys(); }

  bool covers_hide_keyboard() override {
    constexpr Nanos keyboard_timeout = 1500ms;
    return keyboard_lost_at_ && keyboard_checked_at_ - *keyboard_lost_at_ > keyboard_timeout;
  }

  Controls controls() override {
    return controllers_ ? controllers_->added_to(keyboard_controls()) : keyboard_controls();
  }

  void copy(const std::string& text) override { SDL_SetClipboardText(text.c_str()); }

  std::string paste() override {
    const Handle<char, SDL_free> text(SDL_GetClipboardText());
    return text ? text.get() : "";
  }

 private:
  void push(SDL_Event event) {
    const std::lock_guard lock(event_mutex_);
    SDL_PushEvent(&event);
  }

  void start_video() {
    const std::lock_guard lock(event_mutex_);  // pushing an event reaches into the video driver
    displays_are_stale_ = false;
    video_.reset();
    if (!video_.emplace(SDL_INIT_VIDEO).running()) throw sdl::Error("open a display");
    provided_.reset();
  }

  /// Returns true if an event ended the sleep early, and stores that event.
  bool sleep_until(Nanos deadline, SDL_Event& event) {
    const Nanos left = deadline - now();
    const bool awaits_window = !std::ranges::all_of(desktop_.windows, &Window::takes_frame);
    // SDL counts whole milliseconds, so wake 1 ms early. The next call sleeps the rest precisely.
    if (left > (awaits_window ? 2ms : longest_plain_sleep)) {
      return SDL_WaitEventTimeout(&event, static_cast<int>((left - 1ms) / 1ms)) != 0;
    }
    std::this_thread::sleep_for(os::sleepable(left));
    return false;
  }

  SdlWindow* find(Uint32 id) const {
    const auto found = std::ranges::find(desktop_.windows, id, &SdlWindow::id);
    return found == desktop_.windows.end() ? nullptr : *found;
  }

  void take(const SDL_Event& event) {
    if (shortcuts_.drops(event)) return;
    if (controllers_) controllers_->on_event(event);
    if (event.type == overheard_event)
      return take_overheard(static_cast<Input::Type>(event.user.code));
    if (std::optional<Input> input = to_input(event)) return take_input(*input, event);
    Event& taken = events_.emplace_back();
    if (event.type == SDL_QUIT) taken.type = meaning_of_quit();
    if (event.type == SDL_SYSWMEVENT) next_poll_ = std::min(next_poll_, now());
    if (event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET) {
      for (SdlWindow* window : desktop_.windows) window->on_device_reset();
    }
    SdlWindow* window = event.type == SDL_WINDOWEVENT ? find(event.window.windowID) : nullptr;
    if (window == nullptr) return;
    window->on_event(event.window);
    // Check the focus soon, but not at once: it may be moving to our window on another monitor.
    if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST && window->is_cover())
      next_poll_ = std::min(next_poll_, now() + 50ms);
    if (event.window.event == SDL_WINDOWEVENT_CLOSE) taken = {Event::Type::close_requested, window};
  }

  /// Quit on macOS is like closing the window: it asks about unsaved edits, and a kiosk ignores it.
  /// But a cover hides the menu, so there a Quit without Cmd+Q is a logout, which must not wait.
  Event::Type meaning_of_quit() const {
    const bool is_logout =
        std::ranges::any_of(desktop_.windows, &SdlWindow::is_cover) && !shortcuts_.is_in_command();
    return desktop_.system->quit_came_from_menu() && !is_logout ? Event::Type::close_requested
                                                                : Event::Type::stop;
  }

  void take_input(Input& input, const SDL_Event& event) {
    const SdlWindow* window = nullptr;
    if (input.is_of_pointer()) {
      window = find(event.type == SDL_MOUSEMOTION ? event.motion.windowID : event.button.windowID);
      if (window == nullptr) return;
      input.position = input.position * window->density();
    }
    events_.push_back({Event::Type::input, window, std::move(input)});
  }

  void take_overheard(Input::Type type) {
    if (!overhearing_ || desktop_.windows.empty()) return;
    const SdlWindow* const window = desktop_.windows.back();
    const Vec2 position = pointer().value_or(Vec2{}) - to_vec2(window->corner());
    events_.push_back({Event::Type::input, window, {.type = type, .position = position}});
  }

  /// Takes the keyboard back from a window that has opened beneath the saver.
  void keep_keyboard() {
    std::vector<SDL_Window*> covers;
    for (const SdlWindow* window : desktop_.windows) {
      if (window->is_cover()) covers.push_back(&window->handle());
    }
    keyboard_checked_at_ = now();
    // Waits while any key is held, since the shortcut that started the saver grabs the keyboard
    // until its keys are released.
    if (covers.empty() || !provided_ || !provided_->all_input || held_keys().any() ||
        !desktop_.system->keyboard_is_beneath(covers))
      return keyboard_lost_at_.reset();
    if (!keyboard_lost_at_) keyboard_lost_at_ = now();
    desktop_.system->take_keyboard(*covers.front());
  }

  /// Looks for changes that send no event, such as in the monitors or the display's power.
  void poll() {
    next_poll_ = now() + window_poll_interval;
    for (SdlWindow* window : desktop_.windows) {
      if (!window->poll()) events_.push_back({Event::Type::stop});
    }
    take_overheard(Input::Type::pointer_moved);  // a program can move the pointer without an event
    const std::vector<MonitorInfo> before = std::exchange(monitors_, monitors());
    if (before != monitors_) {
      displays_are_stale_ = true;
      events_.push_back({Event::Type::monitors_changed});
    }
    keep_keyboard();
    if (provided_)
      desktop_.system->keep_display_awake(provided_->display_awake, provided_->display_off);
    desktop_.display_is_off = monitors_.empty() || desktop_.system->display_is_off();
  }

  sdl::Subsystem event_queue_{SDL_INIT_EVENTS};  // keeps the queue while the video restarts
  std::optional<sdl::Subsystem> video_;
  std::optional<Controllers> controllers_;
  ShortcutFilter shortcuts_;
  SdlDesktop desktop_;
  std::vector<MonitorInfo> monitors_;
  bool displays_are_stale_ = false;
  std::optional<Needs> provided_;
  std::vector<Event> events_;
  Nanos next_poll_{};
  Nanos keyboard_checked_at_{};
  std::optional<Nanos> keyboard_lost_at_;
  std::mutex event_mutex_;
  std::shared_ptr<void> overhearing_;  ///< declared last, because its thread uses the other members
};

}  // namespace

void prepare_sdl(WindowRole role) {
  set_hints();
  desktop::prepare_video(role == WindowRole::hosted);
}

std::unique_ptr<Backend> open_sdl_backend(Warnings& warnings, Background& background,
                                          OpenCpuOutput open_cpu_output) {
  return std::make_unique<SdlBackend>(warnings, background, open_cpu_output);
}

std::unique_ptr<Backend> open_sdl_backend_without_video(Warnings& warnings) {
  return std::make_unique<SdlBackend>(warnings);
}

}  // namespace lull
