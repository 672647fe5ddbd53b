// This user's locks whose holder others can find, and end.
#pragma once

#include "app/os/system.hpp"

namespace lull::os {

std::filesystem::path lock_folder();

/// A lock that a later process takes from an earlier one.
class PublicLock : public Lock {
 public:
  /// Leaves a note for `holder_note`, in place of the last.
  virtual void post(std::string_view note) = 0;
};

/// A process that holds it is asked to end, and is killed if it does not.
std::unique_ptr<PublicLock> take_over_lock(std::string_view name);

/// The names of those that have ever been taken, and may be held.
std::vector<std::string> locks_starting_with(std::string_view start);

// These are for other processes: in the holder they would release the lock.

/// Nothing if no process holds it.
std::optional<std::string> holder_note(std::string_view name);
/// Sends `nudge_signal`.
void nudge_holder(std::string_view name);
/// As `take_over_lock` does.
void end_holder(std::string_view name);

}  // namespace lull::os
