// What desktops keep by way of GLib: GSettings, Xfce's Xfconf, the user's folders and the trash.
// The library is loaded at the first use, since few runs need it.
//
// Values are in GVariant's text form, such as "true", "'single'" or "['a', 'b']". Nothing stands
// for a setting that has no value of the user's.
#pragma once

#include <optional>
#include <string>

namespace lull::desktop {

// A key is a schema and a name in it: "org.mate.session idle-delay". One that this system lacks has
// no value.

/// The user's value, or else the default.
std::optional<std::string> gsettings_value(const std::string& key);
std::optional<std::string> gsettings_user_value(const std::string& key);
std::optional<std::string> gsettings_default_value(const std::string& key);
/// Throws if it is refused.
void set_gsettings_value(const std::string& key, const std::optional<std::string>& value);

// A key is a channel and a property: "xfce4-screensaver /saver/mode". Both throw if Xfconf fails.

std::optional<std::string> xfconf_value(const std::string& key);
void set_xfconf_value(const std::string& key, const std::optional<std::string>& value);

/// The number in such a value, whichever its type.
std::optional<double> number_in(const std::optional<std::string>& value);

/// Nothing if it is not on this computer.
std::optional<std::string> path_of_uri(const std::string& uri);

}  // namespace lull::desktop
