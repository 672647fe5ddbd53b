#include "app/run/run.hpp"

#include <utility>

#include "app/os/system.hpp"

namespace lull {
namespace {

RunKind kind_of(WindowRole role) {
  if (role == WindowRole::window) return RunKind::window;
  return role == WindowRole::wallpaper ? RunKind::wallpaper : RunKind::unattended;
}

}  // namespace

Run::Run(const Services& services, const WindowRequest& request, const Configuration& configuration)
    : services_(services),
      configuration_(for_run(kind_of(request.role), services.schema(), configuration)),
      time_(services.backend.calendar_time() + configuration.clock_shift_s),
      hours_(hours_now()),
      settings_(settings_now(request.role, configuration_,
                             {.unattended = request.role != WindowRole::window,
                              .shows_errors = request.role == WindowRole::window})),
      windows_(services.backend, request, general(),
               std::bind_front(&Run::choose_monitors, this, request)),
      time_limit_s_(general().exit_after_s) {
  settings_.context.reduced_motion = general().reduced_motion == Preference::on;
  adapt_screens();
}

bool Run::any_composition(const std::function<bool(Composition&)>& test) const {
  return std::ranges::any_of(playbacks_, [&](Playback* one) { return test(one->composition); });
}

bool Run::is_off() const {
  return !playbacks_.empty() && std::ranges::all_of(playbacks_, [](const Playback* playback) {
    return playback->composition.settings().off;
  });
}

void Run::apply(const Configuration& configuration) {
  configuration_ = for_run(kind_of(windows_.role()), services_.schema(), configuration);
  time_ = services_.backend.calendar_time() + configuration_.clock_shift_s;
  refresh();
}

void Run::confine(std::optional<Rect> room, std::optional<Vec2> size) {
  if (room == room_ && size == size_in_room_) return;
  room_ = room;
  size_in_room_ = size;
  adapt_screens();
}

void Run::reload() {
  for (Settings* layer : {&configuration_.saved, &configuration_.given})
    drop_invalid_settings(services_.schema(), *layer);
  drop_invalid_settings(services_.schema(), configuration_.parts);
  for (const auto& playback : playbacks_) playback->composition.reload(services_.schema());
  refresh();
}

void Run::follow_time() {
  const std::time_t time = services_.backend.calendar_time() + configuration_.clock_shift_s;
  if (std::exchange(time_, time) == time) return;
  if (hours_now() != hours_) refresh();
  if (windows_.is_kiosk() && windows_.follow_choice()) adapt_screens();
  if (windows_.role() == WindowRole::cover) claim_covered_monitors();
}

/// A claim fails while a wallpaper is testing it, so it is tried again at the next call.
void Run::claim_covered_monitors() {
  auto old = std::exchange(claims_, {});
  for (std::size_t i = 0; i < windows_.size(); ++i) {
    const std::string monitor = windows_.monitor_name(i);
    claims_[monitor] =
        old[monitor] ? std::move(old[monitor]) : services_.claim(desktop::job_of_cover_on(monitor));
  }
}

void Run::restart() {
  clock_ = {};
  for (const auto& playback : playbacks_) {
    playback->composition.restart();
    playback->clock_ticks = 0;
  }
  for (Screen& screen : screens_) screen.restart();
}

void Run::follow(const DesktopState& desktop_state) {
  desktop_ = desktop_state;
  const bool reduced = general().reduced_motion == Preference::automatic
                           ? desktop_state.prefers_reduced_motion
                           : general().reduced_motion == Preference::on;
  const bool has_changed = std::exchange(settings_.context.reduced_motion, reduced) != reduced;
  follow_reduced_motion();
  if (has_changed) adapt_screens();
}

/// A window stays paused when the user switches reduced motion off, until they ask it to play.
void Run::follow_reduced_motion() {
  const SceneContext& context = settings_.context;
  const auto moves = [](Composition& composition) {
    return !std::ranges::all_of(composition.settings().looks,
                                [](const Look& look) { return look.type->calms_itself; });
  };
  const bool pauses = context.reduced_motion && any_composition(moves);
  if (std::exchange(pauses_for_reduced_motion_, pauses) != pauses &&
      (context.reduced_motion || context.unattended))
    paused_ = pauses;
}

void Run::drop_time_limit() {
  time_limit_s_.reset();
  end_time_ = Nanos::max();
}

void Run::conceal_until(Nanos time) {
  end_time_ = time;
  if (concealed_) return;
  concealed_ = true;
  for (std::size_t i = 0; i < windows_.size(); ++i) windows_[i].conceal();
}

bool Run::follow_monitors() {
  if (concealed_ || !windows_.follow_monitors()) return false;
  adapt_screens();
  return true;
}

void Run::invalidate() {
  for (Screen& screen : screens_) screen.invalidate();
}

void Run::suspend() {
  clock_.suspend();
  for (Screen& screen : screens_) screen.suspend();
}

Nanos Run::show_frame(Mode& mode) {
  if (concealed_) return end_time_;
  const Nanos now = services_.backend.now();
  follow_loading();
  follow_window_sizes();
  if (!is_loading_ && collect(now) && time_limit_s_)
    end_time_ = now + to_nanos(*std::exchange(time_limit_s_, {}));
  if (!is_playing()) suspend();

  if (const auto [index, due] = first_due(); due <= now) {
    Screen& screen = screens_[index];
    screen.draw(list_, windows_[index], rate_wish(), paused_ ? nullptr : &clock_, now, time_);
    mode.draw_over(list_, monitors_[index].scale, now);
    screen.present(list_, windows_[index]);
    mode.presented(services_.backend.now());
  }
  return std::min(first_due().second, end_time_);
}

RunSettings Run::settings_now(WindowRole role, const Configuration& configuration,
                              const SceneContext& context) const {
  RunSettings settings = run_settings_at(services_.schema(), configuration, time_, context);
  if (role == WindowRole::wallpaper && !settings.general.fps) settings.general.fps = wallpaper_fps;
  return settings;
}

std::vector<std::string> Run::hours_now() const {
  std::vector<std::string> sections;
  const std::tm time = configuration_.parts.empty() ? std::tm{} : os::local_time(time_);
  for (const Part& part : configuration_.parts) {
    if (part.kind() == PartKind::hours && part.scope().covers(time))
      sections.push_back(part.section());
  }
  return sections;
}

/// A saver or kiosk hides even monitors that show no scene. A wallpaper leaves those alone,
/// except on a lock screen, where no monitor is in use and a locker waits for a picture on each.
WindowSet::Monitors Run::choose_monitors(const WindowRequest& request,
                                         const WindowSet::Monitors& all) {
  if (request.is_for_lock_screen) return all;
  WindowSet::Monitors chosen;
  makes_way_ = false;
  for (const MonitorInfo& monitor : all) {
    const bool is_black = general().displays == Arrangement::primary && !chosen.empty() &&
                          configuration_.look_alike(monitor.name, "");
    if (configuration_.leaves_alone(monitor.name) ||
        (is_black && request.role == WindowRole::wallpaper))
      continue;
    const bool is_claimed =
        request.is_kiosk && !services_.claim(desktop::job_of_window_on(monitor.name));
    if (!is_claimed) chosen.push_back(monitor);
    makes_way_ = makes_way_ || is_claimed;
  }
  // A saver that covered nothing would hide nothing, and could not hear its user return.
  const bool is_saver = request.role == WindowRole::cover && !request.is_kiosk;
  return chosen.empty() && is_saver ? all : chosen;
}

void Run::refresh() {
  hours_ = hours_now();
  const General old =
      std::exchange(settings_, settings_now(windows_.role(), configuration_, settings_.context))
          .general;
  if (general().exit_after_s != old.exit_after_s && !concealed_) {
    time_limit_s_ = general().exit_after_s;
    end_time_ = Nanos::max();
  }
  if (general().displays != old.displays && is_for_each_monitor(windows_.role())) clear_screens();
  windows_.adapt(general());
  adapt_screens();
  follow(desktop_);
}

void Run::clear_screens() {
  screens_.clear();
  playbacks_.clear();
  channels_.clear();
  seek(start_ticks_);
}

void Run::adapt_screens() {
  // An ordinary window is told which monitor to preview.
  const bool is_window = windows_.role() == WindowRole::window;
  std::vector<std::string> names;
  std::vector<Rotation> rotations;
  monitors_.clear();
  for (std::size_t i = 0; i < windows_.size(); ++i) {
    monitors_.push_back(windows_.monitor(i));
    names.push_back(is_window ? configuration_.where.monitor : windows_.monitor_name(i));
    const Settings own = configuration_.on_monitor(names[i]).settings();
    rotations.push_back(is_window || windows_.is_little(i)
                            ? Rotation::none
                            : services_.schema().general().read(own).rotation);
  }
  screens_.resize(windows_.size());
  const std::vector<Monitor> turned = rotated(monitors_, rotations);
  const auto groups = groups_of(names, general().displays, configuration_);
  playbacks_.clear();
  channels_ = regrouped(std::move(channels_), names, groups);
  for (std::size_t i = 0; i < screens_.size(); ++i) {
    screens_[i].set_rotation(rotations[i]);
    const auto has_it = [&](const auto& group) { return std::ranges::count(group, i) > 0; };
    if (is_loading_ || std::ranges::none_of(groups, has_it))
      screens_[i].show(nullptr, {view_of(turned[i].pixels, turned[i].scale)}, 0, false);
  }
  for (Channel& channel : channels_) {
    if (!is_loading_) adapt_channel(channel, turned);
  }
  follow_reduced_motion();
}

void Run::adapt_channel(Channel& channel, std::span<const Monitor> monitors) {
  std::vector<Monitor> own;
  for (const std::size_t index : channel.screens) own.push_back(monitors[index]);
  std::vector<Placement> placements = arrange(own, general().displays);
  if (room_) placements[0] = fitted({size_in_room_.value_or(placements[0].view.size)}, *room_);

  RunSettings settings = settings_now(
      windows_.role(), configuration_.on_monitor(channel.monitors[0]), settings_.context);
  settings.context.view = placements[0].view;
  settings.context.monitor = channel.variation;
  const std::vector<double>& other_scales = settings.context.other_scales =
      other_scales_of(placements);
  // A running scene can't change how many monitor scales it draws at, so it has to start again.
  std::unique_ptr<Playback>& playback = channel.playback;
  if (playback && playback->composition.context().other_scales.size() != other_scales.size()) {
    playback.reset();
    for (const std::size_t index : channel.screens) screens_[index].forget_scene();
    if (channels_.size() == 1) seek(start_ticks_);
  }
  if (playback) {
    playback->composition.adapt(settings);
  } else {
    const SceneServices services{
        services_.schema().catalog(), services_.assets.tools(services_.background),
        services_.background,
        [&warnings = services_.warnings](const std::string& message) { warnings.add(message); }};
    playback = std::make_unique<Playback>(services_.schema(), settings, services, channel.variation,
                                          clock_.latest().ticks);
  }
  playbacks_.push_back(playback.get());
  for (std::size_t i = 0; i < placements.size(); ++i) {
    const auto other = std::ranges::find(other_scales, placements[i].view.scale);
    screens_[channel.screens[i]].show(
        playback.get(), placements[i],
        other == other_scales.end() ? 0 : other - other_scales.begin() + 1, playbacks_.size() == 1);
  }
}

void Run::follow_loading() {
  if (!is_loading_ || !services_.loading->is_done()) return;
  services_.loading->take();
  is_loading_ = false;
  adapt_screens();
}

/// Wayland sends no event for a new size or scale, so this polls the windows.
void Run::follow_window_sizes() {
  for (std::size_t i = 0; i < windows_.size(); ++i) {
    if (windows_.monitor(i) != monitors_[i]) adapt_screens();
    if (!windows_[i].can_be_seen()) screens_[i].suspend();
  }
}

/// Takes over the scenes that the background has loaded, and continues any jump ahead (`seek`).
/// Returns true once every screen is ready to draw.
bool Run::collect(Nanos now) {
  const auto is_loaded = [](const auto& playback) {
    return playback->composition.scenes().collect();
  };
  while (seek_ && !playbacks_.empty() && std::ranges::all_of(playbacks_, is_loaded)) {
    invalidate();
    if (seek_->left() == 0) {
      seek_.reset();
      break;
    }
    Ticks passed_over = seek_->left();
    for (Playback* playback : playbacks_) {
      passed_over =
          std::min(passed_over, playback->composition.scenes().ticks_passed_over(seek_->left()));
    }
    const Ticks stride = seek_->next_stride(passed_over, seek_->left());
    for (const auto& playback : playbacks_) playback->composition.scenes().skip(stride);
  }
  // Screens can share a scene, so none may send it away once another has found it ready.
  for (Screen& screen : screens_) screen.start_urgent_work(seek_.has_value());
  bool all_ready = !seek_ || screens_.empty();
  for (Screen& screen : screens_)
    all_ready = screen.collect(now, time_, seek_.has_value()) && all_ready;
  return all_ready;
}

RateWish Run::rate_wish() const {
  return {general().fps, general().save_battery && desktop_.on_battery};
}

std::pair<std::size_t, Nanos> Run::first_due() const {
  std::pair<std::size_t, Nanos> first{0, Nanos::max()};
  for (std::size_t i = 0; i < screens_.size(); ++i) {
    const Nanos due = screens_[i].due(windows_[i], rate_wish(), !paused_);
    if (due < first.second) first = {i, due};
  }
  return first;
}

}  // namespace lull
