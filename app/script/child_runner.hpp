// Runs a user's script in a child process. Limits inside Lua can't stop everything: matching one
// string pattern can take hours. A process can be killed at any point, which frees its memory too.
#pragma once

#include <unordered_map>

#include "app/script/messages.hpp"

namespace lull::script {

/// The child's main loop, which answers the requests on standard input until that ends.
void serve_parent();

/// The parent's end of the connection. Destroying it kills the child.
class ChildRunner final : public Runner {
 public:
  /// Runs scene.lua, in place of any earlier script. Throws if the script or the child fails.
  Manifest open(const Script& script, const SceneContext& context);
  void carry_out(const Task& task, Output& output) override;
  void abort() override { child_.kill(); }

 private:
  Reply ask(const Request& request);

  Helper child_{script_helper};
  std::function<void(const std::string&)> print_;
  std::string label_;
  std::unordered_map<std::uint64_t, Sprite> sprites_;
};

}  // namespace lull::script
