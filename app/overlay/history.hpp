// What Ctrl+Z takes back, and Ctrl+Shift+Z does again.
#pragma once

#include <deque>
#include <functional>

#include "app/config/draft.hpp"

namespace lull {

/// Takes back a step's work on the disk, or does it again, by turns. If it throws, it has changed
/// nothing.
using DiskChange = std::function<void()>;

class History {
 public:
  explicit History(const Draft& draft) : latest_(draft), values_(draft.values()) {}

  /// Makes a step of what has changed since the last call. Changes with the same `gesture`, such as
  /// the drag of one slider, are one step.
  void note(const Draft& draft, const std::string& gesture);
  /// The same for a step that has changed the disk, and perhaps the draft.
  void note(const Draft& draft, DiskChange change);

  bool can_undo() const { return !done_.empty(); }
  bool can_redo() const { return !undone_.empty(); }
  void undo(Draft& draft) { move_step(draft, done_, undone_); }
  void redo(Draft& draft) { move_step(draft, undone_, done_); }

 private:
  struct Step {
    Draft other_side;
    DiskChange disk{};
  };

  void add(Step step);
  void move_step(Draft& draft, std::deque<Step>& from, std::deque<Step>& to);
  void rest_at(const Draft& draft);

  Draft latest_;
  Settings values_;
  std::string gesture_;
  std::deque<Step> done_;
  std::deque<Step> undone_;
};

}  // namespace lull
