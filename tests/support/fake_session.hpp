// A session whose lock the test sets and reads.
#pragma once

#include <stdexcept>

#include "app/desktop/session.hpp"

namespace lull::test {

struct FakeSession final : desktop::Session {
  bool is_locked() override { return locked; }
  std::string obstacle_to_locking() override { return obstacle; }

  void lock() override {
    ++requests;
    if (!obstacle.empty()) throw std::runtime_error(obstacle);
    locked = true;
  }

  bool locked = false;
  std::string obstacle;
  int requests = 0;
};

}  // namespace lull::test
