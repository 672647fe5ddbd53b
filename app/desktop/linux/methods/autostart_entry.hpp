// Reads and edits the text of Lull's XDG autostart entries. Lines that the user, or a desktop's
// list of startup programs, has added to an entry are never lost.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace lull::desktop::autostart {

/// This flag distinguishes Lull's entry from a user's own entry that has the same file name.
inline constexpr std::string_view flag = "--if-enabled";
inline constexpr std::array modes{"watch", "--wallpaper", "--kiosk"};
inline constexpr std::string_view idle_key = "X-Lull-Idle";

struct Fields {
  std::string name;
  std::string program;
  std::string mode;    ///< one of `modes`
  std::string idle{};  ///< empty for none
};

bool is_lulls(std::string_view text);

/// Returns the entry's text, which may start empty, with these fields set and the entry turned on.
std::string with_lull(std::string text, const Fields& fields);
/// Undoes Lull's change from `before` to `after` in an entry that now reads `text`. Returns
/// `before` plus the lines that the user has added since. If there was no `before`, returns the
/// entry turned off, or nothing (delete the file) if the user has added no lines.
std::optional<std::string> without_lull(const std::string& text,
                                        const std::optional<std::string>& before,
                                        std::string_view after);

}  // namespace lull::desktop::autostart
