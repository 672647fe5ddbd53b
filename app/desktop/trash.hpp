// The system's trash, from which the user can still get a file back.
#pragma once

#include <filesystem>
#include <functional>

namespace lull::desktop {

/// A file or a folder. Throws with the reason, and then leaves it where it is.
void move_to_trash(const std::filesystem::path& path);

using Trash = std::function<decltype(move_to_trash)>;

}  // namespace lull::desktop
