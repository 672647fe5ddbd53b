// Something that runs a script: in this process if it is built in, or else in a child process.
#pragma once

#include <functional>

#include "app/script/folder.hpp"
#include "engine/scene/scene.hpp"

namespace lull::script {

/// A script and its seed. It prints by calling `print`, if there is one.
struct Script {
  Folder folder;
  Seed seed = 0;
  std::function<void(const std::string&)> print{};
};

/// What to do next, in this order.
struct Task {
  std::optional<SceneContext> context{};  ///< the first one starts the scene
  Ticks ticks = 0;
  std::optional<double> draw_at_lag{};
  bool report = false;
  bool live = false;  ///< to save time, its instructions are counted only once it is overdue
};

struct Output {
  DrawList picture;
  double rest_until_s = 0;  ///< the picture holds until the script's time is this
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
