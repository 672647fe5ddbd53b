// The text of Lull's XDG autostart entries. The user, or a desktop's list of startup programs, may
// add lines to one, and those are never lost.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace lull::desktop::autostart {

/// This flag distinguishes Lull's entry from a user's own entry that has the same file name.
inline constexpr std::string_view flag = "--if-enabled";
inline constexpr std::string_view idle_key = "X-Lull-Idle";

struct Fields {
  std::string name;
  std::string program;
  std::string mode;    ///< "watch" or "--wallpaper"
  std::string idle{};  ///< empty for none
};

std::optional<std::string> value_in(std::string_view text, std::string_view key);
bool is_lulls(std::string_view text);
/// The path of the program that the entry starts.
std::string program_in(std::string_view text);

/// Returns the entry's text, which may start empty, with these fields set and the entry turned on.
std::string with_lull(std::string text, const Fields& fields);
/// Lull changed `before` to `after`, and the entry is `text` by now. Returns `before` with the
/// lines that the user has added since. With no `before`, those lines stay in an entry that is
/// turned off.
std::optional<std::string> without_lull(const std::string& text,
                                        const std::optional<std::string>& before,
                                        std::string_view after);

}  // namespace lull::desktop::autostart
