// The lock that a later process takes from an earlier one.
#pragma once

#include "app/os/system.hpp"

namespace lull::os {

/// One of this user's locks. A process that holds it is asked to end, and is killed if it does not.
std::unique_ptr<Lock> take_over_lock(std::string_view name);

}  // namespace lull::os
