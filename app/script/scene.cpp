#include "app/script/scene.hpp"

#include <deque>
#include <utility>

#include "app/base/progress.hpp"
#include "app/script/script_thread.hpp"
#include "engine/core/text.hpp"

namespace lull::script {
namespace {

/// The longest that a script holds up the loop.
constexpr Nanos loop_patience = std::chrono::milliseconds(100);

Program& wait_until_done(ScriptThread& thread, bool interruptible) {
  for (;;) {
    if (Program* program = thread.wait(loop_patience)) return *program;
    if (interruptible) stop_if_interrupted();
  }
}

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
  /// the last order is still under way.
  void carry_out(Order order) {
    const bool live = order.live;
    try {
      if (!thread_ || !collect(live, {})) return;
      order.ticks = std::exchange(owed_ticks_, 0);
      awaits_picture_ = order.draw_at_lag.has_value();
      awaits_facts_ = order.report;
      thread_->start(std::move(order));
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
  double rest_s() const { return !thread_ ? unbounded : awaits_picture_ ? 0 : rest_s_; }
  const std::string& mistake() const { return mistake_; }

 private:
  bool collect(bool live, Nanos patience) {
    Program* program = live ? thread_->wait(patience)
                            : &wait_until_done(*thread_, context_.launch_time_s.has_value());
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

/// Until each is done or has failed. They are looked at in turn, so that their time runs together.
void wait_for_all(std::deque<ScriptThread>& threads) {
  for (bool is_any_busy = true; std::exchange(is_any_busy, false);) {
    for (ScriptThread& thread : threads) {
      if (thread.is_busy(is_any_busy ? Nanos() : loop_patience)) is_any_busy = true;
    }
  }
}

SceneType type_of(const Folder& folder, ScriptThread& thread) {
  SceneType type{label_for(folder.name()), "", Section(std::string(script_heading) + folder.name()),
                 [script = Script{folder, std::make_shared<Console>()}](
                     Seed seed, const SceneContext& context, Art& /*art*/) {
                   return std::make_unique<ScriptScene>(script, seed, context);
                 }};
  try {
    const Manifest& manifest = wait_until_done(thread, false).manifest();
    type.title = manifest.title;
    // Lull's own have no full stop, and get one where they are a sentence.
    type.summary = manifest.summary.substr(0, manifest.summary.find_last_not_of('.') + 1);
    for (const ScriptSetting& setting : manifest.settings) type.settings.add(setting.row, "Look");
  } catch (const std::exception& error) {
    type.problem = printable(error.what());
  }
  return type;
}

}  // namespace

std::vector<Reading> read_scenes(std::span<const Folder> folders) {
  std::vector<std::uint64_t> stamps;
  std::deque<ScriptThread> threads;
  for (const Folder& folder : folders) {
    stamps.push_back(folder.stamp());  // first, so that no later change is missed
    threads.emplace_back(Script{folder}, 0, SceneContext());
  }
  wait_for_all(threads);
  std::vector<Reading> readings;
  for (std::size_t i = 0; i < folders.size(); ++i)
    readings.push_back({folders[i], stamps[i], type_of(folders[i], threads[i])});
  return readings;
}

}  // namespace lull::script
