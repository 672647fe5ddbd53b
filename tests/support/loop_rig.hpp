// The real loop and modes on the fake backend, with two scenes more than Lull has.
#pragma once

#include <gmock/gmock.h>

#include "app/run/kiosk_mode.hpp"
#include "app/run/saver_mode.hpp"
#include "app/run/window_mode.hpp"
#include "engine/core/text.hpp"
#include "scenes/built_in.hpp"
#include "tests/support/fake_backend.hpp"
#include "tests/support/fake_session.hpp"
#include "tests/support/scratch_folder.hpp"

namespace lull::test {

using namespace std::chrono_literals;

/// Shows the moment that it is asked to draw, as the colour of its background.
class Stopwatch : public Scene {
 public:
  static constexpr double steps_a_second = 1e5;

  Stopwatch(Seed /*seed*/, const SceneContext& /*context*/, const Toolbox& /*tools*/) {}

  void adapt(const SceneContext& /*context*/) override {}
  void tick() override { ++ticks_; }
  void skip(Ticks ticks) override { ticks_ += ticks; }
  void draw(DrawList& list, const Frame& frame) const override {
    const double seconds = to_seconds(ticks_) - frame.lag * tick_seconds;
    list.set_background(rgb(1 + round_to_int(seconds * steps_a_second)));
  }
  Facts describe(const Frame& /*frame*/) const override { return {}; }

  /// Negative for a black frame.
  static double reading(const FakeWindow::Presented& frame) {
    const Pixel p = frame.background;
    return ((p.r << 16 | p.g << 8 | p.b) - 1) / steps_a_second;
  }

 private:
  Ticks ticks_ = 0;
};

/// Throws from the call that its setting names.
class Faulty final : public Stopwatch {
 public:
  Faulty(Seed seed, const SceneContext& context, const Toolbox& tools)
      : Stopwatch(seed, context, tools), fault_(context.settings.at("faulty.in")) {
    fail_in("create");
  }

  void adapt(const SceneContext& /*context*/) override { fail_in("adapt"); }
  void tick() override { fail_in("tick"); }
  void skip(Ticks ticks) override { fail_in(ticks > 0 ? "skip" : ""); }
  void steer(const std::optional<Controls>& /*controls*/) override { fail_in("steer"); }
  void draw(DrawList& list, const Frame& /*frame*/) const override {
    list.set_background(white);
    list.draw(*sprite_, {});
    fail_in("draw");
  }

  Facts describe(const Frame& /*frame*/) const override {
    fail_in("describe");
    return {};
  }

 private:
  void fail_in(std::string_view call) const {
    if (call == fault_) throw std::runtime_error("no " + fault_);
  }

  std::string fault_;
  std::unique_ptr<Sprite> sprite_ = std::make_unique<Sprite>(disc(4));
};

class LoopRig : public testing::Test {
 protected:
  static Catalog scenes() {
    Catalog catalog;
    catalog.add({"Stopwatch", "", Section("stopwatch"), create_scene<Stopwatch>});
    catalog.add({"Faulty", "", Section("faulty"), create_scene<Faulty>});
    const Catalog built_in = built_in_scenes();
    for (const SceneType& type : built_in.types()) catalog.add(type);
    return catalog;
  }

  template <typename SomeMode>
  lull::Run& start(const Settings& settings = {}, WindowRole role = WindowRole::cover) {
    return *(
        run_ = &new_loop().enter<SomeMode>({role}, {.given = layered({{"seed", "a"}}, settings)}));
  }

  /// As `lull --saver --lock-after` would.
  void start_locking_saver(double after_s, const Settings& settings = {}) {
    duty_ = std::make_shared<SaverDuty>(
        SaverDuty{session_, {after_s, backend_.now(), backend_.calendar_time()}});
    run_ = &new_loop().enter<SaverMode>({WindowRole::cover},
                                        {.given = layered({{"seed", "a"}}, settings)}, duty_);
  }

  /// As `lull --kiosk --config FILE` would, or with that as the usual file.
  lull::Run& start_kiosk(const fs::path& file, bool is_named = true, const Settings& flags = {}) {
    const LoadRequest request{.file = file,
                              .names_file = is_named,
                              .flags = {flags, {}, {}},
                              .spare_seed = "a",
                              .where = {Place::kiosk}};
    const Loaded loaded = load_configuration(library_.schema(), request);
    return *(run_ = &new_loop().enter<KioskMode>({.role = WindowRole::cover, .is_kiosk = true},
                                                 loaded.configuration, request, loaded));
  }

  lull::Run& start_window(const Settings& flags = {}, const Parts& parts = {}) {
    const Configuration all{.parts = parts, .given = layered({{"seed", "a"}}, flags)};
    MainLoop& loop = new_loop();
    return *(run_ = &loop.enter<WindowMode>({}, all, loop,
                                            SettingsOrigin{{}, all, true, kiosk_runs_}, false));
  }

  /// False if the loop has ended.
  bool run_for(Nanos time) {
    backend_.allowed_time = backend_.time + time;
    int turns_left = 1000 + static_cast<int>(time / 1ms);
    while (backend_.time < backend_.allowed_time) {
      if (!loop_->iterate()) return false;
      if (--turns_left == 0) throw std::runtime_error("the loop spins");
    }
    return true;
  }

  /// False if the loop has ended within a few hundredths of a second of it.
  bool send(const Event& event) {
    backend_.queue.push_back(event);
    return run_for(40ms);
  }
  bool send(const Input& input, const Window* window = nullptr) {
    return send({Event::Type::input, window, input});
  }
  bool press(Key key) { return send(Input{.type = Input::Type::key_pressed, .key = key}); }
  bool move_to(Vec2 place, std::size_t index = 0) {
    return send({.position = place}, &window(index));
  }

  /// A window itself takes the warnings that are for the screen.
  std::vector<std::string> take_printed() {
    std::fflush(printed_.get());
    const std::string all = read_file(folder_.path / "warnings", 1);
    const std::string fresh = all.substr(std::exchange(printed_size_, all.size()));
    const auto lines = split(fresh, '\n');
    return {lines.begin(), lines.end() - 1};
  }

  FakeWindow& window(std::size_t index = 0) { return *backend_.windows.at(index); }
  double shown_time(std::size_t index = 0) {
    return Stopwatch::reading(window(index).frames.at(window(index).frames.size() - 1));
  }

  /// How many frames each window gets in that time, without the black one that it may start with.
  std::vector<int> frames_in(Nanos time) {
    for (FakeWindow* each : backend_.windows) each->frames.clear();
    run_for(time);
    std::vector<int> counts;
    counts.reserve(backend_.windows.size());
    for (FakeWindow* each : backend_.windows) {
      if (each->frames.size() > 1 && Stopwatch::reading(each->frames[0]) < 0 &&
          Stopwatch::reading(each->frames[1]) >= 0)
        each->frames.erase(each->frames.begin());
      counts.push_back(static_cast<int>(each->frames.size()));
    }
    return counts;
  }

  ScratchFolder folder_;
  std::shared_ptr<std::FILE> printed_{std::fopen(to_text(folder_.path / "warnings").c_str(), "wb"),
                                      [](std::FILE* file) { std::fclose(file); }};
  std::size_t printed_size_ = 0;
  Warnings warnings_{printed_.get()};
  SceneLibrary library_{scenes(), warnings_, folder_.path / "scenes"};
  const Schema& schema_ = library_.schema();
  Assets assets_{warnings_};
  FakeBackend backend_;
  DesktopState desktop_;
  std::shared_ptr<FakeSession> session_ = std::make_shared<FakeSession>();
  std::shared_ptr<SaverDuty> duty_;
  Job<void> loading_;
  std::optional<fs::path> scores_folder_;
  bool kiosk_runs_ = false;
  std::set<std::string> claimed_;  ///< the jobs whose locks are held
  std::optional<MainLoop> loop_;
  lull::Run* run_ = nullptr;

 private:
  std::unique_ptr<os::Lock> claim(const std::string& job) {
    struct Claim final : os::Lock {
      Claim(std::set<std::string>& set, std::string own) : all(set), name(std::move(own)) {}
      ~Claim() override { all.erase(name); }
      std::set<std::string>& all;
      std::string name;
    };
    return claimed_.insert(job).second ? std::make_unique<Claim>(claimed_, job) : nullptr;
  }

  MainLoop& new_loop() {
    return loop_.emplace(Services{backend_,
                                  backend_,
                                  library_,
                                  assets_,
                                  warnings_,
                                  [this] { return session_; },
                                  {},
                                  {},
                                  {},
                                  scores_folder_,
                                  loading_.is_active() ? &loading_ : nullptr,
                                  [this](std::string_view job) { return claim(std::string(job)); }},
                         DesktopQueries{[this] { return desktop_.prefers_reduced_motion; },
                                        [this] { return desktop_.on_battery; }});
  }
};

}  // namespace lull::test
