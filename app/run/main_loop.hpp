// The program's main loop. It shows each frame when due, waits for events, and hands them to a
// `Mode`, which decides what input means (in a window, the screensaver, a kiosk). It waits only on
// the window system; all slow work is done in the background.
#pragma once

#include "app/run/poll.hpp"
#include "app/run/run.hpp"

namespace lull {

struct DesktopQueries {
  desktop::Query prefers_reduced_motion;
  desktop::Query on_battery;
};

class MainLoop {
 public:
  MainLoop(const Services& services, DesktopQueries queries);

  /// Opens a `Run` (scenes playing in a set of windows) in front of the present one, which stands
  /// still until the new one has ended. Its mode is constructed as `SomeMode(run, arguments...)`.
  template <typename SomeMode, typename... Arguments>
  Run& enter(const WindowRequest& request, const Configuration& configuration,
             Arguments&&... arguments) {
    auto run = std::make_unique<Run>(services_, request, configuration);
    auto mode = std::make_unique<SomeMode>(*run, std::forward<Arguments>(arguments)...);
    if (!entries_.empty()) entries_.back().run->suspend();
    const Entry& front = entries_.emplace_back(Entry{std::move(run), std::move(mode)});
    front.mode->begin(services_.backend.now());
    return *front.run;
  }

  /// Iterates until every run has ended, or the backend says to stop.
  void run() {
    while (iterate()) {
    }
  }

  /// Shows at most one frame, then waits for events. Returns false once the loop should end.
  bool iterate();
  /// Whether a signal ended the loop, or the loss of a window that another program lent to Lull.
  bool was_stopped() const { return stopped_; }

 private:
  struct Entry {
    std::unique_ptr<Run> run;
    std::unique_ptr<Mode> mode;  ///< refers to the run, so it must be destroyed first
  };

  void leave_ended_runs();
  DesktopState desktop_state(bool ask_motion, bool ask_battery);
  void dispatch(const Event& event);

  Services services_;
  Poll reduced_motion_;
  Poll battery_;
  std::vector<Entry> entries_;  ///< the last is the active one; the others wait for it to end
  Nanos next_second_{};
  bool stopped_ = false;
};

}  // namespace lull
