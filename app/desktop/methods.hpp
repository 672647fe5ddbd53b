// The ways in which a desktop can be made to start Lull, as its screensaver or its wallpaper. Each
// is a list of changes to the desktop's settings, so that one mechanism can make and undo them all.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/time.hpp"

namespace lull::desktop {

inline constexpr double shortest_idle_s = 1;
inline constexpr double usual_idle_s = 300;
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
};

/// The best first. None where the system has no way.
using Methods = std::vector<std::unique_ptr<Method>>;
Methods saver_methods();
Methods wallpaper_methods();

/// The time of a screensaver that is switched on by way of `lull watch`.
std::optional<double> switched_watch_idle_s();
bool wallpaper_is_switched_on();

/// Something else that hides the screen when the user is away.
struct Blanking {
  std::string what;    ///< such as "GNOME blanks the screen"
  double after_s = 0;  ///< zero for never
};

/// A problem, if any of them comes no later than Lull.
std::string earlier_blanking(const std::vector<Blanking>& others, double idle_s);

}  // namespace lull::desktop
