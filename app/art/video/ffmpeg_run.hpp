// One run of ffmpeg or ffprobe on a clip. A clip is a stranger's file, so the program gets only
// that one local file, and takes it only as MP4, MOV, WebM or MKV. A playlist or an address in it
// leads nowhere.
#pragma once

#include <istream>

#include "app/base/helper.hpp"

namespace lull::video {

/// Errors are BadInput with a message such as "is damaged", and the caller puts the name of the
/// file in front of it. Destroying the run kills the program.
class FfmpegRun {
 public:
  /// `before` is the program with its options for reading, and `after` has those for its output.
  /// Both are split at their spaces.
  FfmpegRun(std::string_view before, const std::string& file, std::string_view after);

  /// It ends early if the program stalls, or the job is cancelled.
  std::istream& output() { return output_; }
  /// What the program has written to its standard error since the last call.
  std::string take_errors() { return child_.process().errors(); }
  /// Call this once the output has ended. Returns whether the program has succeeded, and throws if
  /// it has stalled.
  bool finish();

 private:
  Helper child_;
  std::istream output_{&child_};
};

/// Finds out by starting it.
bool has_ffmpeg();

}  // namespace lull::video
