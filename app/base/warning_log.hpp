// Logs the warnings and any fatal error from the last time Lull ran as a screensaver, kiosk or
// wallpaper, or on a lock screen. Strangers can see those screens, and often nobody reads standard
// error, so the owner is shown the messages later: in Lull's ordinary window and by `lull status`.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "app/os/path.hpp"

namespace lull {

/// The log for one of the `modes` (ways of running Lull), kept as a file in the user's state
/// folder. A file that can't be read counts as empty.
class WarningLog {
 public:
  /// The ordinary window shows warnings on screen, and logs only those that arise as it closes.
  static constexpr std::string_view window_mode = "window";
  static constexpr std::string_view lock_screen_mode = "lock-screen";
  static constexpr std::array<std::string_view, 5> modes{"saver", "kiosk", "wallpaper",
                                                         lock_screen_mode, window_mode};

  struct Entry {
    std::string time;  ///< local, as "2024-03-09 15:05:00"
    std::string message;
  };

  explicit WarningLog(std::string_view mode);

  void clear() const;
  /// Appends the message with the time. Only the latest few entries are kept.
  void add(std::string_view message) const;
  /// Returns the entries, oldest first.
  std::vector<Entry> entries() const;
  /// Returns all entries if one was added since any process last called this; otherwise none.
  std::vector<Entry> take_unseen() const;

 private:
  fs::path unseen_mark() const { return fs::path(file_).replace_extension("unseen"); }

  fs::path file_;  ///< empty if the user has no home
};

}  // namespace lull
