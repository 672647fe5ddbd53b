// The ways in which a desktop can be made to start Lull, as its screensaver or its wallpaper. Each
// is a list of changes to the desktop's settings, so that one mechanism can make and undo them all.
#pragma once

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

/// One of the desktop's settings. Records on disk hold these names, so they must keep their
/// meaning.
struct Entry {
  std::string store;  ///< such as "gsettings"
  std::string key;
  bool operator==(const Entry&) const = default;
};

/// The store in which a key is a path, and its value all that the file holds.
inline constexpr const char* file_store = "file";

/// Nothing for an entry that is not set.
using EntryValue = std::optional<std::string>;

// Both throw with the reason.
EntryValue read_entry(const Entry& entry);
void write_entry(const Entry& entry, const EntryValue& value);

/// What an entry would hold without Lull, which changed it from `before` to `after`. What the user
/// has done to it since is kept.
EntryValue without_lull(const Entry& entry, const EntryValue& before, const std::string& after);

struct Change {
  Entry entry;
  std::string value;
};

/// How a method fares. Each may be empty.
struct Report {
  std::string problem{};      ///< why Lull will not show, to follow "On, but"
  std::string advice{};       ///< what else the user should know or do, in whole sentences
  std::string line_to_add{};  ///< to a file that the advice names
};

class Method {
 public:
  virtual ~Method() = default;

  /// For JSON and for records.
  virtual std::string name() const = 0;
  /// Why it can't be used in this session. Empty if it can.
  virtual std::string obstacle() const = 0;

  /// In the order in which to make them. With no time, the present one stays.
  virtual std::vector<Change> changes(std::optional<double> idle_s) const = 0;
  /// Brings what is running in line with the entries.
  virtual void take_effect() const {}

  /// Whether the entries choose Lull.
  virtual bool is_chosen() const = 0;
  /// The present time, or the one that it would start with. Nothing for a wallpaper.
  virtual std::optional<double> idle_s() const = 0;
  /// While it is chosen and has no obstacle.
  virtual Report report() const = 0;

  /// What else hides the screen while the user is away. A host's own lock is not among them.
  virtual IdleSteps idle_steps() const { return {}; }
  /// The command that opens the desktop's settings for blanking and locking. Empty if it has none.
  virtual std::vector<std::string> settings_command() const { return {}; }
};

/// A host counts the time until it locks from its saver's start.
struct HostTimes {
  double idle_s = 0;
  std::optional<double> lock_delay_s{};  ///< nothing if it does not lock

  std::optional<double> lock_s() const {
    return lock_delay_s ? std::optional(idle_s + *lock_delay_s) : std::nullopt;
  }
};

using EntryReader = std::function<EntryValue(const Entry&)>;

/// A screensaver of the desktop's that runs Lull, and has a lock of its own.
class Host : public Method {
 public:
  /// Such as "MATE".
  virtual std::string title() const = 0;
  /// As entries with these values would make them.
  virtual HostTimes times(const EntryReader& read) const = 0;
  /// That time, rounded up to one that the host can be set to.
  virtual double possible_idle_s(double wanted_s) const = 0;
  /// Whether its lock can come some time after its saver. `lock-after` is then left to it.
  virtual bool has_lock_delay() const { return true; }
  /// To lock no later than that, or never.
  virtual std::vector<Change> lock_changes(std::optional<double> delay_s) const = 0;

  std::optional<double> idle_s() const final { return times(read_entry).idle_s; }
};

/// The best first. None where the system has no way.
using Methods = std::vector<std::unique_ptr<Method>>;
Methods saver_methods();
Methods wallpaper_methods();

/// Whether the screensaver is switched on by way of `lull watch`, and its time if it was given one.
bool watch_is_switched_on();
std::optional<double> switched_watch_idle_s();
bool wallpaper_is_switched_on();

}  // namespace lull::desktop
