// Reads and writes desktop settings (GSettings and Xfce's Xfconf) with GLib's GIO library.
// The library is loaded at the first use, since few runs need it.
//
// Values are in GVariant's text form, such as "true", "'single'" or "['a', 'b']". An empty optional
// stands for a setting that the user has not set.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace lull::desktop {

// A GSettings key is a schema and a name in it: "org.mate.session idle-delay". A key that this
// system lacks has no value.

/// The user's value, or else the default.
std::optional<std::string> gsettings_value(const std::string& key);
std::optional<std::string> gsettings_user_value(const std::string& key);
std::optional<std::string> gsettings_default_value(const std::string& key);
/// Throws if the desktop refuses the change.
void set_gsettings_value(const std::string& key, const std::optional<std::string>& value);

// An Xfconf key is a channel and a property: "xfce4-screensaver /saver/mode". Errors are thrown.

std::optional<std::string> xfconf_value(const std::string& key);
void set_xfconf_value(const std::string& key, const std::optional<std::string>& value);

/// Parses a numeric value of any type, such as "5" or "uint32 5".
std::optional<double> number_in(const std::optional<std::string>& value);

/// Parses a list of strings. It is empty if there is no value.
std::vector<std::string> texts_in(const std::optional<std::string>& value);
std::string gsettings_list_of(const std::vector<std::string>& texts);

/// Returns nothing if the URI does not name a file on this computer.
std::optional<std::string> path_of_uri(const std::string& uri);

}  // namespace lull::desktop
