// Implements the `Scene` interface with a Lua script.
//
// The main loop never waits for a user's script. A live frame (one shown in real time) has the
// picture that the script drew for the frame before, and asks for the next picture, which the
// script draws while this one is painted.
#include <chrono>
#include <mutex>
#include <string>
#include <utility>

#include "app/base/print.hpp"
#include "app/script/child_runner.hpp"
#include "app/script/program.hpp"
#include "app/script/snapshot.hpp"
#include "engine/core/time.hpp"
#include "engine/core/wording.hpp"

namespace lull::script {
namespace {

/// Writes what a script prints to standard error, at a rate that can't flood a log.
/// All runs of a scene share one console, and any thread may use it.
class Console {
 public:
  static constexpr double burst_bytes = 16384;
  static constexpr double bytes_per_second = 1000;

  /// An `unattended` run (one that may go on for days) may print only `burst_bytes` in all. Its
  /// standard error may be a pipe that nobody reads, and a full pipe would block the main loop.
  void print(const std::string& line, bool unattended) {
    const std::lock_guard lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    const double passed_s = to_seconds(now - std::exchange(last_, now));
    if (!unattended) allowance_ = std::min(burst_bytes, allowance_ + passed_s * bytes_per_second);
    // Each line has a minimum cost, which limits a flood of short lines to a few dozen a second.
    const double cost = std::max(40.0, static_cast<double>(line.size()));
    if (cost <= allowance_) {
      allowance_ -= cost;
      print_error_line(line);
    } else if (!has_dropped_) {
      has_dropped_ = true;
      print_error_line("lull: warning: the scene prints over the limit, so lines are left out");
    }
  }

 private:
  std::mutex mutex_;
  double allowance_ = burst_bytes;
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
  bool has_dropped_ = false;
};

/// Drives one script. Ticks are only counted as they come; the script runs them with its next task.
class ScriptDriver {
 public:
  ScriptDriver(Script script, Background& background)
      : script_(std::move(script)), background_(&background) {}
  ~ScriptDriver() { drop_runner(); }
  ScriptDriver(const ScriptDriver&) = delete;
  ScriptDriver& operator=(const ScriptDriver&) = delete;

  void adapt(const SceneContext& context) {
    context_ = context;
    reported_at_ = -1;
    if (job_.is_active()) take_job();
    if (owed_ticks_ > 0) carry_out({});  // those ticks must run with the old context
    // A script that has failed is restarted, since the change may have fixed the error.
    if (!runner_) containing_errors([&] { start(); });
    // `adapt` runs in the background, so a frame is drawn now to make the sprites' pixels early.
    carry_out({.context = context, .draw_at_lag = 0});
  }

  void skip(Ticks ticks) {
    ticks_ += ticks;
    owed_ticks_ += ticks;
    if (ticks > Scene::most_ticks_in_the_loop) {
      carry_out({.draw_at_lag = context_.is_live() ? std::optional(0.0) : std::nullopt});
    } else if (owed_ticks_ > Scene::most_ticks_in_the_loop && context_.is_live()) {
      // The copy of a scene for a hidden monitor is never drawn, and must still keep up.
      if (is_built_in()) return carry_out({.live = true});
      collect();
      begin({.live = true});
    }
  }

  const DrawList& draw(const Frame& frame) {
    const Task task{.draw_at_lag = std::min(1.0, frame.lag), .live = frame.live};
    if (!frame.live || is_built_in()) {
      carry_out(task);
      return output_.picture;
    }
    collect();
    const bool has_moved = (owed_ticks_ > 0 || frame.lag != asked_for_.lag) && rest_s() == 0;
    // A frame is also drawn each second, since a clock must keep time while its run is paused.
    if ((has_moved || frame.wall_time_s != asked_for_.wall_time_s) && begin(task))
      asked_for_ = frame;
    return output_.picture;
  }

  const Facts& describe(const Frame& frame) {
    if (!frame.live || is_built_in()) {
      carry_out({.report = true, .live = frame.live});
    } else if (!wants_report_ && reported_at_ != ticks_) {
      wants_report_ = true;
      begin({.draw_at_lag = std::min(1.0, frame.lag), .live = true});
    }
    return output_.facts;
  }

  double rest_s() const {
    return runner_ ? std::max(0.0, output_.rest_until_s - to_seconds(ticks_))
                   : std::numeric_limits<double>::infinity();
  }
  const std::string& error() const { return error_; }

 private:
  bool is_built_in() const { return script_.folder.path().empty(); }

  void start() {
    error_.clear();
    ticks_ = owed_ticks_ = 0;
    if (is_built_in()) {
      runner_ = std::make_shared<Program>(script_, context_);
    } else {
      const auto child = std::make_shared<ChildRunner>();
      child->open(script_, context_);
      runner_ = child;
    }
  }

  void carry_out(Task task) {
    if (job_.is_active()) take_job();
    task.ticks = std::exchange(owed_ticks_, 0);
    if (runner_) containing_errors([&] { runner_->carry_out(task, output_); });
  }

  /// Starts the task in the background. Returns false if the last one is still under way.
  bool begin(Task task) {
    if (!runner_ || job_.is_active()) return false;
    task.ticks = std::exchange(owed_ticks_, 0);
    task.report = std::exchange(wants_report_, false);
    if (task.report) reported_at_ = ticks_;
    under_way_ = task;
    job_ = background_->run([runner = runner_, task] {
      Output output;
      runner->carry_out(task, output);
      return output;
    });
    collect();
    return true;
  }

  void collect() {
    if (job_.is_done()) take_job();
  }

  void take_job() {
    containing_errors([&] {
      Output fresh = job_.take();
      if (under_way_.report) output_.facts = std::move(fresh.facts);
      if (!under_way_.draw_at_lag) return;
      output_.picture = std::move(fresh.picture);
      output_.rest_until_s = fresh.rest_until_s;
    });
  }

  template <typename Work>
  void containing_errors(Work work) {
    try {
      work();
    } catch (const std::exception& error) {
      drop_runner();
      if (!context_.shows_errors) throw;
      error_ = printable(error.what());
    }
  }

  /// Waiting for a large process to exit takes a moment, so that is done in the background.
  void drop_runner() {
    if (!runner_) return;
    job_ = {};
    runner_->abort();
    background_->discard(std::move(runner_));
  }

  Script script_;
  Background* background_;
  SceneContext context_;
  std::shared_ptr<Runner> runner_;  ///< null after an error
  Output output_;
  std::string error_;
  Ticks ticks_ = 0;
  Ticks owed_ticks_ = 0;  ///< the ticks that the script has yet to run

  // The remaining members serve only a user's script in a live run.
  Job<Output> job_;
  Task under_way_;
  Frame asked_for_;
  bool wants_report_ = false;
  Ticks reported_at_ = -1;
};

class ScriptScene final : public Scene {
 public:
  ScriptScene(Script script, Background& background) : driver_(std::move(script), background) {}

  void adapt(const SceneContext& context) override { driver_.adapt(context); }
  void tick() override { driver_.skip(1); }
  void skip(Ticks ticks) override { driver_.skip(ticks); }
  void draw(DrawList& list, const Frame& frame) const override { list.append(driver_.draw(frame)); }
  Facts describe(const Frame& frame) const override { return driver_.describe(frame); }
  double rest_s() const override { return driver_.rest_s(); }
  std::string error() const override { return driver_.error(); }

 private:
  /// This is mutable because drawing makes the script catch up on ticks that were counted already.
  mutable ScriptDriver driver_;
};

}  // namespace

SceneMaker maker_of(const Folder& folder) {
  return [folder, console = std::make_shared<Console>()](Seed seed, const SceneContext& context,
                                                         const Toolbox& tools) {
    const auto print = [console, unattended = context.unattended](const std::string& line) {
      console->print(line, unattended);
    };
    auto scene = std::make_unique<ScriptScene>(Script{folder, seed, print}, *tools.background);
    scene->adapt(context);
    return scene;
  };
}

}  // namespace lull::script
