// A helper is a child process that runs this same executable, for work that may crash or never end.
// Lull and its helper exchange messages (wire.hpp) over the child's standard input and output.
#pragma once

#include <span>
#include <streambuf>

#include "app/os/system.hpp"
#include "engine/core/time.hpp"

namespace lull {

struct HelperKind {
  const char* name;  ///< in the system's list of processes
  const char* flag;  ///< the one argument with which it is started
};

/// Whether this process is a helper of that kind. `main` must ask this first, for every kind.
bool was_started_as(HelperKind kind, std::span<const std::string> command_line);

/// The parent's end of the connection, from which an istream reads. Destroying it kills the child.
class Helper final : public std::streambuf {
 public:
  explicit Helper(HelperKind kind);
  /// Reads from a child that runs another program.
  explicit Helper(std::unique_ptr<os::Process> child) : child_(std::move(child)) {}

  os::Process& process() { return *child_; }

  void write(std::string_view bytes) { child_->write(bytes); }
  /// Any thread may call this.
  void kill() { child_->kill(); }

  /// From now on the stream ends if the job is cancelled, or if the child is silent for that long.
  void set_patience(Nanos patience) { patience_ = patience; }
  bool has_timed_out() const { return has_timed_out_; }

 private:
  int_type underflow() override;
  std::streamsize xsgetn(char* bytes, std::streamsize count) override;
  bool wait_for_output();

  std::unique_ptr<os::Process> child_;
  std::vector<char> received_ = std::vector<char>(1 << 17);
  std::optional<Nanos> patience_;
  bool has_timed_out_ = false;
};

}  // namespace lull
