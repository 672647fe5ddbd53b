// A window system and a background with no screen, no threads and no real time. The clock moves
// only while the loop waits or presents, and never past the time that the test has allowed.
#pragma once

#include <map>
#include <stdexcept>
#include <utility>

#include "app/backend/backend.hpp"
#include "engine/core/background.hpp"

namespace lull::test {

struct FakeMonitor {
  Rect bounds{0, 0, 320, 200};
  Refresh refresh{60, {}};
  std::string name{};
};

class FakeWindow final : public Window {
 public:
  struct Presented {
    Nanos time;
    Pixel background;
    std::uint64_t hash;
    Size canvas;
  };

  FakeWindow(const WindowRequest& wanted, const FakeMonitor& place, Nanos& clock,
             std::vector<FakeWindow*>& all)
      : request(wanted),
        monitor(place),
        pixels(wanted.size.value_or(place.bounds.size())),
        clock_(&clock),
        all_(&all) {
    all.push_back(this);
  }
  ~FakeWindow() override { std::erase(*all_, this); }
  FakeWindow(const FakeWindow&) = delete;
  FakeWindow& operator=(const FakeWindow&) = delete;

  Size size() const override { return pixels; }
  double scale() const override { return 1; }
  bool can_be_seen() const override { return seen; }
  Refresh refresh() const override { return monitor.refresh; }
  bool takes_frame() const override { return !busy; }
  void present(const DrawList& list) override {
    frames.push_back({*clock_, list.background(), list.hash(), list.canvas()});
    *clock_ += present_time;
  }
  bool uses_gpu() const override { return false; }
  std::optional<Point> centre() const override { return centre_of(monitor.bounds); }
  void conceal() override { concealed = true; }
  bool is_fullscreen() const override { return request.fullscreen; }
  void set_fullscreen(bool fullscreen) override { request.fullscreen = fullscreen; }
  void set_title(const std::string& text) override { title = text; }
  void raise() override {}

  WindowRequest request;
  FakeMonitor monitor;
  Size pixels;
  bool seen = true;
  bool busy = false;
  bool concealed = false;
  Nanos present_time{};
  std::string title;
  std::vector<Presented> frames;

 private:
  Nanos* clock_;
  std::vector<FakeWindow*>* all_;
};

class FakeBackend final : public Backend, public Background {
 public:
  Nanos now() const override { return time; }
  std::time_t calendar_time() const override {
    return calendar_offset_s + time / std::chrono::seconds(1);
  }

  std::vector<MonitorInfo> monitors() override {
    std::vector<MonitorInfo> all(plugged_in.size());
    std::ranges::transform(plugged_in, all.begin(), [](const FakeMonitor& monitor) {
      return MonitorInfo{monitor.bounds, monitor.name};
    });
    return all;
  }

  std::unique_ptr<Window> open(const WindowRequest& request, Rect monitor) override {
    if (refuses_windows) throw std::runtime_error("can't open a window");
    const auto found = std::ranges::find(plugged_in, monitor, &FakeMonitor::bounds);
    return std::make_unique<FakeWindow>(request, plugged_in.at(found - plugged_in.begin()), time,
                                        windows);
  }

  std::span<const Event> wait(Nanos deadline) override {
    ++waits;
    if (!jobs_.empty()) deadline = std::min(deadline, jobs_.begin()->first);
    if (queue.empty()) time = std::max(time, std::min(deadline, allowed_time));
    while (!jobs_.empty() && jobs_.begin()->first <= time) {
      jobs_.extract(jobs_.begin()).mapped().run();
      wake();
    }
    return taken_ = std::exchange(queue, {});
  }

  void wake() override { queue.emplace_back(); }
  void provide(const Needs& given) override { needs = given; }
  std::optional<Vec2> pointer() override { return pointer_place; }
  HeldKeys held_keys() override { return keys_down; }
  bool covers_hide_keyboard() override { return keyboard_is_beneath; }
  Controls controls() override { return held_controls; }
  void copy(const std::string& /*text*/) override {}
  std::string paste() override { return {}; }

  /// As the program does before it ends.
  void finish_what_must() {
    for (const auto& [due, job] : std::exchange(jobs_, {})) {
      if (job.must_finish) job.run();
    }
  }

  // For the test to set.
  Nanos time = std::chrono::hours(1);
  Nanos allowed_time{};
  std::time_t calendar_offset_s = 1'700'000'000;
  Nanos job_time{};  ///< how long each job that starts from now on takes
  std::vector<FakeMonitor> plugged_in{{}};
  std::vector<Event> queue;
  std::optional<Vec2> pointer_place;
  Controls held_controls;
  HeldKeys keys_down;
  bool keyboard_is_beneath = false;
  bool refuses_windows = false;

  // For the test to read.
  std::vector<FakeWindow*> windows;
  Needs needs;
  int waits = 0;

 private:
  void start(Task task) override { jobs_.emplace(time + job_time, std::move(task)); }

  std::multimap<Nanos, Task> jobs_;
  std::vector<Event> taken_;
};

}  // namespace lull::test
