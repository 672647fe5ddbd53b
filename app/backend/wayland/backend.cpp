#include "app/backend/wayland/backend.hpp"

#include <atomic>

#include "app/backend/sdl/backend.hpp"
#include "app/backend/wayland/display_power.hpp"
#include "app/backend/wayland/gnome_cover.hpp"
#include "app/backend/wayland/seat.hpp"
#include "app/backend/wayland/shm_output.hpp"
#include "app/backend/wayland/window.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/inhibit.hpp"
#include "app/desktop/session.hpp"
#include "app/desktop/wayland/connection.hpp"

namespace lull::wayland {
namespace {

class WaylandBackend final : public Backend {
 public:
  WaylandBackend(std::unique_ptr<Connection> connection, WindowRequest first, Warnings& warnings,
                 Background& background)
      : first_(std::move(first)),
        connection_(std::move(connection)),
        sdl_(first_.role == WindowRole::window
                 ? open_sdl_backend(warnings, background, open_sdl_output)
                 : open_sdl_backend_without_video(warnings)),
        desktop_{connection_->display(), warnings, background},
        layout_(desktop_.registry.bind(zxdg_output_manager_v1_interface, 2,
                                       zxdg_output_manager_v1_destroy)) {
    if (!desktop_.compositor || !desktop_.shm)
      throw std::runtime_error("can't open a display: the Wayland compositor offers no surfaces");
    follow_globals();
    if (first_.is_for_plug_in) {
      desktop_.out_of_sight.emplace(first_.is_for_lock_screen);
    } else if (first_.role == WindowRole::wallpaper) {
      desktop_.other_windows.emplace(desktop_.registry);
    }
    connection_->catch_up();
    known_monitors_ = list_monitors();
  }

  /// Not every compositor turns its monitors on again at the user's input.
  ~WaylandBackend() override {
    if (!display_is_off_) return;
    gnome_power_ = {};
    try {
      desktop::Bus session;
      desktop::set_gnomes_display_power(session, true);
      power_.set(monitors_, true);
      for (int answers = 0; answers < 2; ++answers) connection_->catch_up();
    } catch (const std::exception&) {
      return;  // the compositor has gone
    }
  }

  Nanos now() const override { return sdl_->now(); }

  std::vector<MonitorInfo> monitors() override {
    std::vector<MonitorInfo> all;
    for (const auto& [name, info] : list_monitors()) all.push_back(info);
    return all;
  }

  std::unique_ptr<Window> open(const WindowRequest& request, Rect bounds) override {
    if (request.role == WindowRole::window) return sdl_->open(request, bounds);
    focus_.cover_opened();
    // Monitors that mirror each other have the same bounds.
    for (const auto& monitor : monitors_) {
      if (monitor->facts().bounds == bounds &&
          std::ranges::count(desktop_.windows, monitor->name(), &MonitorWindow::monitor_name) == 0)
        return std::make_unique<MonitorWindow>(request, *monitor, desktop_);
    }
    throw std::runtime_error("can't open a window: its monitor has gone");
  }

  /// SDL and this class each have a connection to the compositor. This sleeps on the one whose
  /// windows are in front, and only polls the other. A signal cuts the sleep short. A controller
  /// can't, so on a still picture its input may take a second to be noticed.
  std::span<const Event> wait(Nanos deadline) override {
    const bool sdl_is_in_front = desktop_.windows.empty();
    if (sdl_is_in_front) dispatch({});  // so closed windows vanish at once
    for (const Event& event : sdl_->wait(sdl_is_in_front ? deadline : Nanos::zero())) {
      if (event.type != Event::Type::monitors_changed) desktop_.events.push_back(event);
    }
    if (!sdl_is_in_front) dispatch(desktop_.events.empty() ? deadline - now() : Nanos());
    follow_globals();
    follow_monitors();
    if (desktop_.out_of_sight) desktop_.out_of_sight->update(now(), [this] { return monitors(); });
    if (gnome_cover_) take_input_from_gnome();
    if (!wants_keyboard_ || gnome_cover_) focus_.let_go();
    focus_.keep(desktop_.windows, std::ranges::any_of(seats_, &Seat::has_keyboard), now());
    const bool has_overheard = has_overheard_.exchange(false);
    if (has_overheard) take_input(nullptr, {.type = Input::Type::activity});
    returned_events_.clear();
    std::swap(returned_events_, desktop_.events);
    return returned_events_;
  }

  void wake() override {
    sdl_->wake();
    connection_->wake();
  }

  void provide(const Needs& needs) override {
    sdl_->provide(needs);
    // In a preview of the saver, SDL's window lacks the focus, so SDL would ignore the controllers.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, desktop_.windows.empty() ? "0" : "1");
    if (needs.all_input != wants_all_input_) set_overhearing(needs.all_input);
    if (!needs.display_awake) {
      inhibit_.reset();
    } else if (!inhibit_) {
      power_.wake(monitors_);
      // GNOME before version 45 ignores Wayland's inhibitors.
      inhibit_.emplace(desktop_.background);
    }
    const bool is_inhibited = inhibit_ && inhibit_->has_woken();
    for (MonitorWindow* window : desktop_.windows) {
      window->keep_display_awake(is_inhibited);
      window->place().share_keyboard(!needs.keyboard);
    }
    wants_keyboard_ = needs.keyboard;
    turn_display_off(is_inhibited && needs.display_off);
  }

  std::optional<Vec2> pointer() override { return std::nullopt; }

  /// Knows only the keys and buttons that were pressed while one of our windows had the focus.
  HeldKeys held_keys() override {
    HeldKeys held;
    for (const auto& seat : seats_) held |= seat->held();
    if (gnome_cover_ && gnome_cover_->something_is_held()) held.set(0);  // no key has that number
    return held;
  }

  bool covers_hide_keyboard() override {
    if (gnome_cover_) return false;
    if (focus_.keyboard_never_came(now())) connection_->catch_up();  // the event may be on its way
    return focus_.keyboard_never_came(now());
  }

  Controls controls() override { return sdl_->controls(); }
  void copy(const std::string& text) override { sdl_->copy(text); }
  std::string paste() override { return sdl_->paste(); }

 private:
  /// Each monitor's id is included, because a new monitor may have the bounds of one that has gone.
  using MonitorList = std::vector<std::pair<std::uint32_t, MonitorInfo>>;

  MonitorList list_monitors() const {
    MonitorList list;
    for (const auto& monitor : monitors_) {
      const std::string name = monitor->connector().empty()
                                   ? "Monitor-" + std::to_string(list.size() + 1)
                                   : monitor->connector();
      if (const Rect bounds = monitor->facts().bounds; !bounds.empty())
        list.emplace_back(monitor->name(), MonitorInfo{bounds, name});
    }
    return list;
  }

  void dispatch(Nanos timeout) try {
    const auto& out_of_sight = desktop_.out_of_sight;
    connection_->dispatch(timeout, gnome_cover_   ? gnome_cover_->descriptor()
                                   : out_of_sight ? out_of_sight->descriptor()
                                                  : -1);
  } catch (const CompositorHasGone&) {
    // A plug-in or a locker ends Lull by closing the connection, as at each unlocking.
    if (!first_.is_for_plug_in && !first_.is_for_lock_screen) throw;
    desktop_.events.push_back({Event::Type::stop});
  }

  void turn_display_off(bool is_off) {
    // Each change waits for the one before, so that GNOME gets them in order.
    if (is_off == display_is_off_ || (gnome_power_.is_active() && !gnome_power_.is_done())) return;
    display_is_off_ = is_off;
    power_.set(monitors_, !is_off);
    gnome_power_ = desktop_.background.run([is_off] {
      desktop::Bus session;
      desktop::set_gnomes_display_power(session, !is_off);
    });
  }

  void set_overhearing(bool wanted) {
    wants_all_input_ = wanted;
    overhearing_.reset();
    gnome_cover_.reset();
    if (!wanted) return;
    if (desktop::desktop_is_one_of({"gnome"})) gnome_cover_ = GnomeCover::open();
    overhearing_ = desktop::overhear_activity([this] {
      has_overheard_ = true;
      connection_->wake();
    });
  }

  void follow_globals() {
    if (!desktop_.registry.take_change()) return;
    desktop_.registry.keep_each(wl_output_interface, monitors_, layout_.get());
    // A wallpaper may be on a lock screen, so it never even asks for the keyboard or the pointer.
    if (first_.role == WindowRole::wallpaper) return;
    // The position at which the pointer enters a surface can be wrong: a window, unlike a layer,
    // may open with a zoom animation, and Hyprland adds the monitor's offset twice.
    const bool entry_is_exact =
        desktop_.shell.has_layers() && !desktop::desktop_is_one_of({"hyprland"});
    desktop_.registry.keep_each(wl_seat_interface, seats_,
                                std::bind_front(&WaylandBackend::take_input, this), &focus_,
                                entry_is_exact);
  }

  void follow_monitors() {
    for (MonitorWindow* window : desktop_.windows) {
      const auto found = std::ranges::find(monitors_, window->monitor_name(), &Monitor::name);
      window->follow(found == monitors_.end() ? nullptr : found->get());
    }
    // A compositor may close a layer but keep its monitor, so reopening is tried once a second.
    const bool try_again =
        now() >= next_try_ && std::ranges::any_of(desktop_.windows, &MonitorWindow::is_closed);
    if (MonitorList list = list_monitors(); list != known_monitors_ || try_again) {
      next_try_ = now() + std::chrono::seconds(1);
      known_monitors_ = std::move(list);
      desktop_.events.push_back({Event::Type::monitors_changed});
    }
  }

  void take_input(wl_surface* surface, Input input) {
    const MonitorWindow* window = nullptr;
    if (input.is_of_pointer()) {
      const auto found = std::ranges::find(desktop_.windows, surface, &MonitorWindow::surface);
      if (found == desktop_.windows.end()) return;
      window = *found;
      input.position = input.position * window->density();
    }
    desktop_.events.push_back({Event::Type::input, window, std::move(input)});
  }

  void take_input_from_gnome() {
    for (Input& input : gnome_cover_->take_input()) {
      if (desktop_.windows.empty()) continue;
      const MonitorWindow* const window = desktop_.windows.front();
      input.position = window->from_desktop(input.position);
      desktop_.events.push_back({Event::Type::input, window, std::move(input)});
    }
  }

  WindowRequest first_;
  std::unique_ptr<Connection> connection_;
  std::unique_ptr<Backend> sdl_;
  Desktop desktop_;
  Owned<zxdg_output_manager_v1> layout_;
  std::vector<std::unique_ptr<Monitor>> monitors_;
  DisplayPower power_{desktop_.registry};
  FocusKeeper focus_{!desktop_.registry.offers("ext_session_lock_manager_v1")};
  std::vector<std::unique_ptr<Seat>> seats_;
  MonitorList known_monitors_;
  Nanos next_try_{};
  std::vector<Event> returned_events_;
  std::optional<desktop::WakingInhibit> inhibit_;
  Job<void> gnome_power_;
  std::unique_ptr<GnomeCover> gnome_cover_;
  bool display_is_off_ = false;  ///< Lull has turned it off
  bool wants_keyboard_ = true;
  bool wants_all_input_ = false;
  std::atomic<bool> has_overheard_ = false;
  std::shared_ptr<void> overhearing_;  ///< declared last, because its thread uses the other members
};

}  // namespace

std::unique_ptr<Backend> open_backend(const WindowRequest& first, Warnings& warnings,
                                      Background& background) {
  auto connection = Connection::open();
  if (!connection) return nullptr;
  return std::make_unique<WaylandBackend>(std::move(connection), first, warnings, background);
}

}  // namespace lull::wayland
