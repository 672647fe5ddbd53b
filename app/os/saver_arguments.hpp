// The arguments that Windows gives a screensaver, as Lull's own flags.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace lull::os {

/// `words` starts with the program. "/s", "/p N" and "/c[:N]" are understood in any letter case,
/// after "/" or "-", with a colon or a space. Other words pass unchanged. Returns nothing for "/a",
/// which asks for a password dialog that Lull does not have.
std::optional<std::vector<std::string>> translate_saver_arguments(std::vector<std::string> words);

}  // namespace lull::os
