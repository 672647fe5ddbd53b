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
      time_(services.backend.calendar_time()),
      schedule_entry_(entry_at(configuration_.schedule, os::local_time(time_))),
      settings_(settings_now(request.role, {.unattended = request.role != WindowRole::window,
                                            .shows_errors = request.role == WindowRole::window})),
      windows_(services.backend, request, general()),
      time_limit_s_(general().exit_after_s) {
  settings_.context.reduced_motion = general().reduced_motion == Preference::on;
  follow_reduced_motion();
  adapt_screens();
}

void Run::apply(const Configuration& configuration) {
  configuration_ = for_run(kind_of(windows_.role()), services_.schema(), configuration);
  refresh();
}

void Run::confine(std::optional<Rect> room) {
  if (room == room_) return;
  room_ = room;
  adapt_screens();
}

void Run::reload() {
  for (Settings* layer : {&configuration_.saved, &configuration_.given})
    drop_invalid_settings(services_.schema(), *layer);
  for (const auto& playback : playbacks_) playback->composition.reload(services_.schema());
  refresh();
}

void Run::follow_schedule() {
  const std::time_t time = services_.backend.calendar_time();
  const bool is_new_second = time != time_;
  time_ = time;
  if (!is_new_second || configuration_.schedule.empty()) return;
  if (entry_at(configuration_.schedule, os::local_time(time)) != schedule_entry_) refresh();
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
  const bool pauses =
      context.reduced_motion && !std::ranges::all_of(settings_.looks, [](const Look& look) {
        return look.type->calms_itself;
      });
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
    if (index == 0) mode.draw_over(list_, now);
    windows_[index].present(list_);
    screen.finish_frame();
    mode.presented(services_.backend.now());
  }
  return std::min(first_due().second, end_time_);
}

RunSettings Run::settings_now(WindowRole role, const SceneContext& context) const {
  RunSettings settings = run_settings_at(services_.schema(), configuration_, time_, context);
  if (role == WindowRole::wallpaper && !settings.general.fps) settings.general.fps = wallpaper_fps;
  return settings;
}

void Run::refresh() {
  schedule_entry_ = entry_at(configuration_.schedule, os::local_time(time_));
  const General old =
      std::exchange(settings_, settings_now(windows_.role(), settings_.context)).general;
  if (general().exit_after_s != old.exit_after_s && !concealed_) {
    time_limit_s_ = general().exit_after_s;
    end_time_ = Nanos::max();
  }
  if (general().displays != old.displays && is_for_each_monitor(windows_.role())) clear_screens();
  windows_.adapt(general());
  follow(desktop_);
  adapt_screens();
}

bool Run::shares_playback() const {
  return general().displays == Arrangement::mirror || general().displays == Arrangement::span;
}

void Run::clear_screens() {
  screens_.clear();
  playbacks_.clear();
  seek(start_ticks_);
}

void Run::adapt_screens() {
  monitors_.clear();
  for (std::size_t i = 0; i < windows_.size(); ++i) monitors_.push_back(windows_.monitor(i));
  std::vector<Placement> placements = arrange(monitors_, general().displays);
  if (room_) placements[0] = fitted(placements[0].view, *room_);

  RunSettings settings = settings_;
  std::vector<double>& other_scales = settings.context.other_scales;
  if (shares_playback()) other_scales = other_scales_of(placements);
  // A running scene can't change how many monitor scales it draws at, so it has to start again.
  if (!playbacks_.empty() &&
      first_composition().context().other_scales.size() != other_scales.size())
    clear_screens();

  const SceneServices services{
      services_.schema().catalog(), services_.assets.tools(services_.background),
      services_.background,
      [&warnings = services_.warnings](const std::string& message) { warnings.add(message); }};
  const bool each_has_own = general().displays == Arrangement::each;
  playbacks_.resize(is_loading_ ? 0 : each_has_own ? placements.size() : 1);
  for (std::size_t i = 0; i < playbacks_.size(); ++i) {
    settings.context.view = placements[i].view;
    settings.context.monitor = static_cast<int>(i);
    if (playbacks_[i]) {
      playbacks_[i]->composition.adapt(settings);
    } else {
      playbacks_[i] = std::make_unique<Playback>(services_.schema(), settings, services,
                                                 static_cast<int>(i), clock_.latest().ticks);
    }
  }

  screens_.resize(placements.size());
  for (std::size_t i = 0; i < screens_.size(); ++i) {
    const std::size_t own = shares_playback() ? 0 : i;
    const auto other = std::ranges::find(other_scales, placements[i].view.scale);
    screens_[i].show(own < playbacks_.size() ? playbacks_[own].get() : nullptr, placements[i],
                     other == other_scales.end() ? 0 : other - other_scales.begin() + 1, own == 0);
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
  while (seek_ && std::ranges::all_of(playbacks_, is_loaded)) {
    invalidate();
    if (seek_->left() == 0) {
      seek_.reset();
      break;
    }
    const Ticks stride = seek_->next_stride(
        first_composition().scenes().ticks_passed_over(seek_->left()), seek_->left());
    for (const auto& playback : playbacks_) playback->composition.scenes().skip(stride);
  }
  // Screens can share a scene, so none may send it away once another has found it ready.
  for (Screen& screen : screens_) screen.start_urgent_work(seek_.has_value());
  bool all_ready = !seek_;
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
