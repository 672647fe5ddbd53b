// Puts a question to the desktop again and again, in the background, and keeps its last answer.
#pragma once

#include "app/desktop/desktop.hpp"
#include "engine/core/background.hpp"
#include "engine/core/time.hpp"

namespace lull {

class Poll {
 public:
  Poll(desktop::Query question, Nanos interval)
      : question_(std::move(question)), interval_(interval) {}

  /// False until the first answer has come.
  bool answer(Nanos now, Background& background) {
    if (pending_.is_done()) answer_ = pending_.take();
    if (now >= next_ && !pending_.is_active()) {
      next_ = now + interval_;
      pending_ = background.run(question_);
    }
    return answer_;
  }

 private:
  desktop::Query question_;
  Nanos interval_;
  Nanos next_{};
  Job<bool> pending_;
  bool answer_ = false;
};

}  // namespace lull
