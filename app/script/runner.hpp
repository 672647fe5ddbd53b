// The interface for running a script. A built-in script runs in this process, and a user's script
// runs in a child process.
#pragma once

#include <functional>

#include "app/script/folder.hpp"
#include "engine/scene/scene.hpp"

namespace lull::script {

/// A script and its random seed. Each line that the script prints goes to `print`, if that is set.
struct Script {
  Folder folder;
  Seed seed = 0;
  std::function<void(const std::string&)> print{};
};

/// One request to a script. Its parts are carried out in the order of these members.
struct Task {
  std::optional<SceneContext> context{};  ///< a new size or settings; the first starts the scene
  Ticks ticks = 0;
  std::optional<double> draw_at_lag{};  ///< if set, draws a frame with this `Frame::lag`
  bool report = false;
  /// True for a frame shown in real time. The slow counting of Lua's instructions is then skipped,
  /// unless the watchdog (child_main.cpp) finds that the task is taking long.
  bool live = false;
};

struct Output {
  DrawList picture;
  double rest_until_s = 0;  ///< the picture won't change until `lull.time` reaches this
  Facts facts;
};

class Runner {
 public:
  virtual ~Runner() = default;

  /// Fills in the parts of the output that the task asks for. Throws whatever goes wrong in the
  /// script, and must not be called again after that.
  virtual void carry_out(const Task& task, Output& output) = 0;

  /// Makes a task that is under way on another thread fail at once.
  virtual void abort() {}
};

}  // namespace lull::script
