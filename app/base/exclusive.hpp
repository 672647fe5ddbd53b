// A lock that keeps two Lull processes from changing the same thing, such as the settings, at once.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "app/base/clock.hpp"
#include "app/os/system.hpp"

namespace lull {

struct InUse : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Takes the lock named `subject`. Throws InUse if the lock is still in use after `timeout`.
inline std::unique_ptr<os::Lock> exclusive_use_of(const std::string& subject, Nanos timeout) {
  std::unique_ptr<os::Lock> lock;
  if (!wait_until([&] { return (lock = os::try_lock(subject)) != nullptr; }, timeout))
    throw InUse("another Lull is changing the " + subject + "; try again");
  return lock;
}

}  // namespace lull
