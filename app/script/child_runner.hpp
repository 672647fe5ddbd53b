// Runs a user's script in a child process. Limits inside Lua can't stop everything: matching one
// string pattern can take hours. A process can be killed at any point, which frees its memory too.
#pragma once

#include <streambuf>
#include <unordered_map>

#include "app/os/system.hpp"
#include "app/script/messages.hpp"

namespace lull::script {

/// Call this first in `main`. If this process was started to run a script, it answers its parent's
/// requests until they end, and returns true.
bool serve_if_child(std::span<const std::string> command_line);
/// The child's main loop, which answers the requests on standard input until that ends.
void serve_parent();

/// The parent's end of the connection. Destroying it kills the child.
class ChildRunner final : public Runner, private std::streambuf {
 public:
  ChildRunner();

  /// Runs scene.lua, in place of any earlier script. Throws if the script or the child fails.
  Manifest open(const Script& script, const SceneContext& context);
  void carry_out(const Task& task, Output& output) override;
  void abort() override { child_->kill(); }

 private:
  Reply ask(const Request& request);
  /// Refills the stream buffer from the child's output, so that an istream can read the replies.
  int_type underflow() override;

  std::unique_ptr<os::Process> child_;
  std::vector<char> received_ = std::vector<char>(1 << 17);
  std::function<void(const std::string&)> print_;
  std::string label_;
  std::unordered_map<std::uint64_t, Sprite> sprites_;
};

}  // namespace lull::script
