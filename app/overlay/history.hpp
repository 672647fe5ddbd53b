// The overlay's undo history: what Ctrl+Z takes back, and Ctrl+Shift+Z does again.
#pragma once

#include <deque>
#include <functional>

#include "app/base/exclusive.hpp"
#include "app/config/draft.hpp"

namespace lull {

/// One call changes files, the next undoes that, and so on. A call that throws changes nothing.
using DiskChange = std::function<void()>;

class History {
 public:
  explicit History(const Draft& draft) : latest_(draft) {}

  /// Makes a step of what has changed since the last call. Changes with the same `gesture`, such as
  /// the drag of one slider, are one step.
  void note(const Draft& draft, const std::string& gesture) {
    if (gesture != gesture_) gesture_.clear();
    if (!draft.has_values_of(latest_)) {
      if (gesture_.empty()) add({latest_});
      gesture_ = gesture;
    }
    latest_ = draft;
  }

  /// Makes a step of a change on the disk, together with any change to the draft.
  void note_disk_change(const Draft& draft, DiskChange change) {
    add({latest_, std::move(change)});
    gesture_.clear();
    latest_ = draft;
  }

  /// Takes note of a change that the user did not make, and so can't undo.
  void note_without_step(const Draft& draft) { latest_ = draft; }

  bool can_undo() const { return !done_.empty(); }
  bool can_redo() const { return !undone_.empty(); }
  void undo(Draft& draft) { move_step(draft, done_, undone_); }
  void redo(Draft& draft) { move_step(draft, undone_, done_); }

 private:
  struct Step {
    Draft other_side;  ///< the draft to which undoing or redoing the step leads
    DiskChange disk{};
  };

  void add(Step step) {
    constexpr std::size_t most_steps = 200;
    if (done_.size() == most_steps) done_.pop_front();
    done_.push_back(std::move(step));
    undone_.clear();
  }

  void move_step(Draft& draft, std::deque<Step>& from, std::deque<Step>& to) {
    if (from.empty()) return;
    // The step is removed first, since one that keeps failing would block all the steps before it.
    const Step step = std::move(from.back());
    from.pop_back();
    const Draft left = draft;
    try {
      if (step.disk) step.disk();
    } catch (const InUse&) {
      from.push_back(step);  // the lock will soon be free, so the user can try again
      throw;
    }
    to.push_back({left, step.disk});
    draft.restore(step.other_side);
    gesture_.clear();
    latest_ = draft;
  }

  Draft latest_;
  std::string gesture_;
  std::deque<Step> done_;
  std::deque<Step> undone_;
};

}  // namespace lull
