#include "app/run/main_loop.hpp"

namespace lull {

using namespace std::chrono_literals;

MainLoop::MainLoop(const Services& services, DesktopQueries queries)
    : services_(services),
      reduced_motion_(std::move(queries.prefers_reduced_motion), 1s),
      battery_(std::move(queries.on_battery), 20s) {
  desktop_state(true, true);  // ask now, to have the answers by the first frame
}

bool MainLoop::iterate() {
  leave_ended_runs();
  if (stopped_ || entries_.empty()) return false;

  Backend& backend = services_.backend;
  Run& run = *entries_.back().run;
  Mode& mode = *entries_.back().mode;
  run.follow(desktop_state(run.general().reduced_motion == Preference::automatic,
                           run.general().save_battery));
  run.follow_time();
  // Draw at least once a second, so that a clock over a paused scene keeps time.
  const bool new_second = backend.now() >= next_second_;
  if (new_second) next_second_ = backend.now() + 1s;
  if (mode.update(backend.now()) || new_second) run.invalidate();
  // `mode.update` may have ended this run, or opened another in front of it.
  if (run.has_ended(backend.now()) || &run != entries_.back().run.get()) return true;

  backend.provide(mode.needs());
  services_.assets.speaker.update(run.is_playing(), services_.background);
  services_.assets.tidy(services_.background);
  const Nanos due = run.show_frame(mode);
  for (const Event& event : backend.wait(std::min({due, next_second_, mode.next_update()})))
    dispatch(event);
  return true;
}

void MainLoop::leave_ended_runs() {
  while (!entries_.empty() && entries_.back().run->has_ended(services_.backend.now())) {
    entries_.pop_back();
    if (entries_.empty()) return;
    entries_.back().run->invalidate();
    entries_.back().mode->begin(services_.backend.now());
  }
}

DesktopState MainLoop::desktop_state(bool ask_motion, bool ask_battery) {
  const Nanos now = services_.backend.now();
  return {ask_motion && reduced_motion_.answer(now, services_.background),
          ask_battery && battery_.answer(now, services_.background)};
}

void MainLoop::dispatch(const Event& event) {
  Run& run = *entries_.back().run;
  Mode& mode = *entries_.back().mode;
  const Nanos now = services_.backend.now();
  run.invalidate();
  if (event.type == Event::Type::stop) stopped_ = true;
  if (run.has_ended(now) || (event.window != nullptr && !run.windows().holds(event.window))) return;

  if (event.type == Event::Type::input) {
    Input input = event.input;
    if (input.is_of_pointer())
      input.position = run.windows().to_logical(event.window, input.position);
    mode.handle(input, now);
  } else if (event.type == Event::Type::close_requested) {
    mode.close_requested();
  } else if (event.type == Event::Type::monitors_changed && run.follow_monitors()) {
    mode.begin(services_.backend.now());
  }
}

}  // namespace lull
