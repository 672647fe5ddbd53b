#include "app/run/main_loop.hpp"

#include <thread>

#include "app/base/progress.hpp"

namespace lull {
namespace {

using namespace std::chrono_literals;

constexpr Nanos survey_interval = 1s;
constexpr Nanos battery_interval = 20s;

/// Steady, so that a changed wall clock disturbs nothing.
Nanos time_now() { return std::chrono::steady_clock::now().time_since_epoch(); }

}  // namespace

MainLoop::MainLoop(const Venue& venue, const Settings& settings, AssetCache& assets,
                   Warnings& warnings)
    : assets_(&assets),
      context_{.settings = settings, .unattended = venue.kind != Venue::Kind::window},
      general_(general_settings().read(settings)),
      wall_(venue, context_, {assets, warnings}) {
  follow_motion_preference();
}

void MainLoop::run(Mode& mode, std::optional<double> time_limit_s) {
  const Nanos end = time_limit_s ? time_now() + to_nanos(*time_limit_s) : Nanos::max();
  mode.begin();
  while (running_) {
    const Nanos now = time_now();
    if (now >= next_survey_) survey(mode, now);
    if (now >= end) return;

    stale_ = mode.update(now) || stale_;
    const bool seen = wall_.visible() && !display_off_;
    const bool playing = seen && !paused_;
    if (std::exchange(was_playing_, playing) != playing) {
      assets_->set_audible(playing);
      // An open controller makes SDL poll a thousand times a second instead of sleeping.
      SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, playing || context_.unattended ? "1" : "0");
    }
    if (!playing) suspend_time();
    const bool wants_frame = playing || (seen && stale_);
    if (wants_frame && now >= pacer_.due()) show_frame(mode, now);

    wait_for_events(mode, std::min({wants_frame ? pacer_.due() : Nanos::max(), next_survey_, end}));
  }
}

void MainLoop::apply(const Settings& settings) {
  context_.settings = settings;
  general_ = general_settings().read(settings);
  wall_.adapt(context_);
  follow_motion_preference();
  stale_ = true;
}

void MainLoop::seek(Ticks ticks) {
  in_strides(ticks, [&](Ticks stride) {
    if (running_ && SDL_QuitRequested()) quit();
    if (running_) wall_.skip(stride);
  });
}

void MainLoop::restart() {
  wall_.first_show().restart();
  clock_ = {};
}

void MainLoop::suspend_time() {
  clock_.suspend();
  governor_.suspend();
}

void MainLoop::wait_for_events(Mode& mode, Nanos until) {
  // Within a frame's time, one exact sleep is cheaper and steadier than waking for each event.
  constexpr Nanos longest_deaf_sleep = 35ms;
  const Nanos wait = until - time_now();
  SDL_Event event;
  if (wait <= longest_deaf_sleep) {
    // Rounded up, since some systems round down to that, and the loop would spin for the rest.
    std::this_thread::sleep_for(std::chrono::ceil<std::chrono::milliseconds>(wait));
  } else if (SDL_WaitEventTimeout(&event, static_cast<int>((wait - 1ms) / 1ms)) != 0) {
    dispatch(mode, event);
  }
  while (running_ && SDL_PollEvent(&event) != 0) dispatch(mode, event);
}

void MainLoop::dispatch(Mode& mode, const SDL_Event& event) {
  stale_ = true;
  if (controllers_) controllers_->on_event(event);
  if (const auto input = to_input(event, wall_)) return mode.handle(*input, time_now());
  switch (event.type) {
    case SDL_QUIT:
      terminated_ = true;
      quit();
      break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
      for (const Screen& screen : wall_.screens()) screen.output().reset();
      break;
    case SDL_WINDOWEVENT:
      if (Screen* screen = wall_.find(event.window.windowID)) {
        screen->on_event(event.window);
        if (event.window.event == SDL_WINDOWEVENT_CLOSE) mode.close_requested();
      }
      break;
    default: break;
  }
}

void MainLoop::survey(Mode& mode, Nanos now) {
  next_survey_ = now + survey_interval;
  stale_ = true;  // a clock on a paused picture still has to keep time
  if (!wall_.follow_host()) quit();
  if (wall_.follow_monitors()) mode.begin();
  display_off_ = wall_.desktop().display_is_off();
  follow_motion_preference();
  if (general_.save_battery && now >= next_battery_check_) {
    next_battery_check_ = now + battery_interval;
    on_battery_ = SDL_GetPowerInfo(nullptr, nullptr) == SDL_POWERSTATE_ON_BATTERY;
  }
}

void MainLoop::follow_motion_preference() {
  const bool reduced = general_.reduced_motion == Preference::automatic
                           ? wall_.desktop().prefers_reduced_motion()
                           : general_.reduced_motion == Preference::on;
  if (std::exchange(context_.reduced_motion, reduced) == reduced) return;
  wall_.adapt(context_);
  if (reduced || context_.unattended) paused_ = reduced;
}

void MainLoop::show_frame(Mode& mode, Nanos now) {
  pacer_.frame_started(now, target_fps());
  stale_ = false;
  if (!paused_) {
    wall_.advance(clock_.advance(now));
    // Falling short of a rate that the monitor can't show is no reason to lower the quality.
    governor_.count_frame(now, std::min(target_fps(), wall_.screens().front().refresh_hz()));
  }
  wall_.present(frame(), [&](DrawList& list) { mode.draw_over(list, now); });
  mode.presented(time_now());
}

int MainLoop::target_fps() const {
  return general_.save_battery && on_battery_ ? (general_.fps + 1) / 2 : general_.fps;
}

}  // namespace lull
