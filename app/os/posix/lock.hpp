// Locks whose holder other processes of this user can find, signal and end.
#pragma once

#include "app/os/system.hpp"

namespace lull::os {

std::filesystem::path lock_folder();

/// A lock that a new process can take over by ending the process that holds it.
class PublicLock : public Lock {
 public:
  /// Replaces the text that other processes get from `holder_note`.
  virtual void post(std::string_view note) = 0;
};

/// Takes the lock. A process that holds it is asked to end, and is killed if it does not.
std::unique_ptr<PublicLock> take_over_lock(std::string_view name);

/// Returns the names of the matching locks that have a file, whether or not they are held now.
std::vector<std::string> locks_starting_with(std::string_view start);

// A lock's holder must not call the functions below on it: they open and close the lock's file,
// which would release the lock.

/// Returns the note that the holder has posted, or nothing if no process holds the lock.
std::optional<std::string> holder_note(std::string_view name);
/// Tells the lock's holder that something has changed, by sending it `nudge_signal` (signals.hpp).
void nudge_holder(std::string_view name);
/// Ends the lock's holder as `take_over_lock` does, without taking the lock.
void end_holder(std::string_view name);

}  // namespace lull::os
