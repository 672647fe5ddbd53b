#include "app/script/scene.hpp"

#include <limits>
#include <utility>

#include "app/base/progress.hpp"
#include "app/script/script_thread.hpp"
#include "engine/core/wording.hpp"

namespace lull::script {
namespace {

/// The longest that a script holds up the loop.
constexpr Nanos loop_patience = std::chrono::milliseconds(100);

/// Saves up a frame's ticks, so that its thread is woken once for them and the drawing.
class Runner {
 public:
  Runner(Script script, Seed seed, const SceneContext& context)
      : script_(std::move(script)), seed_(seed) {
    adapt(context);
  }

  void adapt(const SceneContext& context) {
    context_ = context;
    if (thread_) carry_out({});  // those ticks came before the change
    if (!thread_) {
      // The change may be what mends it.
      mistake_.clear();
      owed_ticks_ = 0;
      thread_.emplace(script_, seed_, context);
    }
    // This is in the background, where a first frame may take its time to bake the sprites.
    carry_out({.context = context, .draw_at_lag = 0});
  }

  void skip(Ticks ticks) {
    owed_ticks_ += ticks;
    if (ticks > Scene::most_ticks_in_the_loop) carry_out({});
  }

  /// With the ticks that are owed. For a `live` frame it does not wait long, and does nothing while
  /// the last task is still under way.
  void carry_out(Task task) {
    const bool live = task.live;
    // This frame's list holds the sprites of the old picture, so only a later draw may replace it.
    if (live && task.report && awaits_picture_) return;
    try {
      if (!thread_ || !collect(live, {})) return;
      task.ticks = std::exchange(owed_ticks_, 0);
      awaits_picture_ = task.draw_at_lag.has_value();
      awaits_facts_ = task.report;
      thread_->start(std::move(task));
      collect(live, loop_patience);
    } catch (const std::exception& error) {
      thread_.reset();
      awaits_picture_ = awaits_facts_ = false;
      if (!context_.shows_mistakes) throw;
      mistake_ = printable(error.what());
    }
  }

  const Recording& picture() const { return picture_; }
  const Facts& facts() const { return facts_; }
  double rest_s() const {
    return !thread_ ? std::numeric_limits<double>::infinity() : awaits_picture_ ? 0 : rest_s_;
  }
  const std::string& mistake() const { return mistake_; }

 private:
  bool collect(bool live, Nanos patience) {
    Program* program = thread_->wait(patience);
    for (; !live && program == nullptr; program = thread_->wait(loop_patience)) {
      if (!context_.is_live()) stop_if_interrupted();
    }
    if (program == nullptr) return false;
    if (std::exchange(awaits_picture_, false)) {
      std::swap(picture_, program->recording());
      rest_s_ = program->rest_s();
    }
    if (std::exchange(awaits_facts_, false)) std::swap(facts_, program->facts());
    return true;
  }

  Script script_;
  Seed seed_;
  SceneContext context_;
  std::optional<ScriptThread> thread_;  ///< none after a mistake
  Ticks owed_ticks_ = 0;
  bool awaits_picture_ = false;
  bool awaits_facts_ = false;
  Recording picture_;
  Facts facts_;
  double rest_s_ = 0;
  std::string mistake_;
};

class ScriptScene final : public Scene {
 public:
  ScriptScene(const Script& script, Seed seed, const SceneContext& context)
      : runner_(script, seed, context) {}

  void adapt(const SceneContext& context) override { runner_.adapt(context); }
  void tick() override { runner_.skip(1); }
  void skip(Ticks ticks) override { runner_.skip(ticks); }
  void draw(DrawList& list, const Frame& frame) const override {
    runner_.carry_out({.draw_at_lag = frame.lag, .live = frame.live});
    runner_.picture().add_to(list);
  }
  Facts describe(const Frame& frame) const override {
    runner_.carry_out({.report = true, .live = frame.live});
    return runner_.facts();
  }
  double rest_s() const override { return runner_.rest_s(); }
  std::string mistake() const override { return runner_.mistake(); }

 private:
  mutable Runner runner_;  ///< which only catches up on what has happened already
};

}  // namespace

std::unique_ptr<Scene> make_scene(const Script& script, Seed seed, const SceneContext& context) {
  return std::make_unique<ScriptScene>(script, seed, context);
}

}  // namespace lull::script
