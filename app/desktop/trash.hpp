// The system's trash, from which the user can restore a file.
#pragma once

#include <filesystem>
#include <functional>

namespace lull::desktop {

/// Moves a file or folder to the trash. On failure, throws and leaves the file where it is.
void move_to_trash(const std::filesystem::path& path);

using Trash = std::function<decltype(move_to_trash)>;

}  // namespace lull::desktop
