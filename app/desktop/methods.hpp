// Defines methods: the ways to make a desktop start Lull, as its screensaver, wallpaper or kiosk,
// on its lock screen, or from its launcher. A method is a list of changes to the desktop's
// settings, so one mechanism can make and undo any method.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/desktop/idle_steps.hpp"
#include "engine/core/time.hpp"

namespace lull::desktop {

inline constexpr double shortest_idle_s = 1;
inline constexpr double longest_idle_s = seconds_a_day;

/// Names one of the desktop's settings. The names are saved in undo files, so they must not change.
struct Entry {
  std::string store;  ///< such as "gsettings"
  std::string key;
  bool operator==(const Entry&) const = default;
};

/// In this store a key is a file's path, and its value is the file's contents.
inline constexpr const char* file_store = "file";
/// In this store a key is a symbolic link's path, and its value is the link's target.
inline constexpr const char* link_store = "link";

/// An entry that is not set has no value.
using EntryValue = std::optional<std::string>;

// Both throw if the store can't be read or written.
EntryValue read_entry(const Entry& entry);
void write_entry(const Entry& entry, const EntryValue& value);

/// Returns what an entry would hold if Lull had not changed it from `before` to `after`. Changes
/// that the user has made since then are kept.
EntryValue without_lull(const Entry& entry, const EntryValue& before, const std::string& after);

struct Change {
  Entry entry;
  std::string value;
};

/// What `lull status` says about a method. Each field may be empty.
struct Report {
  std::string error{};        ///< why Lull will not show; it is printed after "On, but"
  std::string advice{};       ///< what else the user should know or do, in whole sentences
  std::string line_to_add{};  ///< a line for the file that the advice names
};

class Method {
 public:
  virtual ~Method() = default;

  /// The name that appears in JSON output and in undo records.
  virtual std::string name() const = 0;
  /// Why the method can't be used in this session. Empty if it can.
  virtual std::string obstacle() const = 0;

  /// The changes that choose Lull, in order. Without `idle_s`, the present idle time is kept.
  virtual std::vector<Change> changes(std::optional<double> idle_s) const = 0;
  /// The changes that let the desktop load Lull's plug-in, if the method needs that. The
  /// wallpaper's and the lock screen's methods of one name share them, so they stay until both are
  /// off.
  virtual std::vector<Change> plug_in_changes() const { return {}; }
  /// Starts, stops or restarts programs so that they match the entries.
  virtual void take_effect() const {}
  /// Ends the Lull that the method keeps running on this display, so that `take_effect` starts it
  /// anew.
  virtual void stop() const {}

  /// Whether the desktop's settings now select Lull by this method.
  virtual bool is_chosen() const = 0;
  /// The copy of Lull that the desktop's settings name, which may have gone. Empty if they name
  /// none.
  virtual std::filesystem::path program() const = 0;
  /// The idle time that is set. Only a saver has one, and not if it is "auto".
  virtual std::optional<double> idle_s() const = 0;
  /// Call this only while the method is chosen, has no obstacle, and its program exists.
  virtual Report report() const { return {}; }

  /// What else hides the screen while the user is away, apart from the lock in `Host::times`.
  virtual IdleSteps idle_steps() const { return {}; }
  /// The command that opens the desktop's settings for blanking and locking. Empty if it has none.
  virtual std::vector<std::string> settings_command() const { return {}; }
};

/// When a desktop's screensaver starts, and how many seconds after starting it locks the screen.
struct HostTimes {
  double idle_s = 0;
  std::optional<double> lock_delay_s{};  ///< nothing if it does not lock

  std::optional<double> lock_s() const {
    return lock_delay_s ? std::optional(idle_s + *lock_delay_s) : std::nullopt;
  }
};

using EntryReader = std::function<EntryValue(const Entry&)>;

/// Another screensaver program, such as XScreenSaver, that runs Lull and has a lock of its own.
class Host : public Method {
 public:
  /// The name to show to the user, such as "MATE".
  virtual std::string title() const = 0;
  /// The times that result from the entries' values, as `read` returns them.
  virtual HostTimes times(const EntryReader& read) const = 0;
  /// Rounds an idle time up to one that the host can be set to.
  virtual double possible_idle_s(double wanted_s) const = 0;
  /// Whether the host can lock some time after its saver starts. If so, the host rather than Lull
  /// carries out the user's `lock-after` setting.
  virtual bool has_lock_delay() const { return true; }
  /// The changes that make the host lock at most `delay_s` after its saver starts (nullopt: never).
  virtual std::vector<Change> lock_changes(std::optional<double> delay_s) const = 0;

  std::optional<double> idle_s() const final { return times(read_entry).idle_s; }
};

/// Each list below has the preferred method first, and is empty on a system that has no method.
using Methods = std::vector<std::unique_ptr<Method>>;
Methods saver_methods();
Methods wallpaper_methods();
Methods lock_screen_methods();
Methods kiosk_methods();
Methods launcher_methods();

/// Whether `lull watch` is set to start at login, and the idle time that it was given, if any.
bool watch_is_switched_on();
std::optional<double> switched_watch_idle_s();
bool wallpaper_is_switched_on();
bool kiosk_is_switched_on();

}  // namespace lull::desktop
