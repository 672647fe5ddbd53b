// Repeats a yes-or-no query to the desktop in the background, and keeps the last answer.
#pragma once

#include "app/desktop/desktop.hpp"
#include "engine/core/background.hpp"
#include "engine/core/time.hpp"

namespace lull {

class Poll {
 public:
  Poll(desktop::Query query, Nanos interval) : query_(std::move(query)), interval_(interval) {}

  /// Returns the last answer, or false if none has come yet. Asks again once per `interval`.
  bool answer(Nanos now, Background& background) {
    if (pending_.is_done()) answer_ = pending_.take();
    if (now >= next_ && !pending_.is_active()) {
      next_ = now + interval_;
      pending_ = background.run(query_);
    }
    return answer_;
  }

 private:
  desktop::Query query_;
  Nanos interval_;
  Nanos next_{};
  Job<bool> pending_;
  bool answer_ = false;
};

}  // namespace lull
