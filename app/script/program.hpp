// One run of a script: its Lua state, and the calls that Lull makes into it. One thread at a time
// may use it. An error in the script is thrown as BadInput, and ends the run.
#pragma once

#include "app/script/api.hpp"
#include "app/script/manifest.hpp"
#include "app/script/sandbox.hpp"

namespace lull::script {

class Program final : public Runner {
 public:
  /// Runs scene.lua, and reads the table that it returns.
  Program(const Script& script, const SceneContext& context,
          std::shared_ptr<WatchedState> status = std::make_shared<WatchedState>());

  void carry_out(const Task& task, Output& output) override;
  const Manifest& manifest() const { return manifest_; }

 private:
  void adapt(const SceneContext& context);
  void tick(Ticks ticks);
  void draw(double lag);
  Facts report();

  void publish_context();
  void publish_time();
  /// Pushes the scene's function of that name. Returns false, and pushes nothing, if there is none.
  bool push_function(const char* name);
  void call(int arguments);

  ApiState api_;
  Sandbox sandbox_;
  Manifest manifest_;
  bool has_started_ = false;
};

}  // namespace lull::script
