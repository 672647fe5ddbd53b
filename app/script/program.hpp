// One run of a script: its Lua state, and the calls that Lull makes into it. It lives on one
// thread. Whatever the script gets wrong is thrown as BadInput, and ends the run.
#pragma once

#include "app/script/api.hpp"
#include "app/script/manifest.hpp"
#include "app/script/sandbox.hpp"

namespace lull::script {

/// What to do next, in this order.
struct Task {
  std::optional<SceneContext> context{};  ///< the first starts the scene
  Ticks ticks = 0;
  std::optional<double> draw_at_lag{};
  bool report = false;
  bool live = false;  ///< its instructions are counted only once it has kept the loop waiting
};

class Program {
 public:
  /// Runs scene.lua, and reads the table that it returns.
  Program(ThreadStatus& status, const Script& script, Seed seed, const SceneContext& context);

  void carry_out(const Task& task);

  const Manifest& manifest() const { return manifest_; }
  /// These are of the last task that asked for them, and may be swapped out.
  Recording& recording() { return api_.recording; }
  Facts& facts() { return facts_; }
  double rest_s() const { return std::max(0.0, api_.rest_until_s - to_seconds(api_.ticks)); }

 private:
  void adapt(const SceneContext& context);
  void tick(Ticks ticks);
  void draw(double lag);
  void report();

  void publish_context();
  void publish_time();
  /// False, with nothing pushed, if the scene has no such function.
  bool push_function(const char* name);
  void call(int arguments);

  ApiState api_;
  Sandbox sandbox_;
  Manifest manifest_;
  Facts facts_;
  bool has_started_ = false;
  std::uint64_t frames_ = 0;
};

}  // namespace lull::script
