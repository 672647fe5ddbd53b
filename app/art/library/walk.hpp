// Finds the pictures in a folder and its subfolders.
#pragma once

#include <functional>

#include "app/art/library/folder.hpp"
#include "app/art/library/hidden.hpp"

namespace lull::library {

/// The user's Pictures folder, which need not exist. It is never the whole home folder.
fs::path pictures_folder();

/// Returns how long a clip is, or 0 if that is unknown.
using ClipLength = std::function<double(const fs::path&)>;

/// Passes on each folder that has pictures, until `take` returns false. `root` may also be a single
/// picture. Returns false if it is missing or can't be read.
///
/// Folders come in the order of their names, but links come last: they may lead to a folder that is
/// found anyway, or to a share that hangs. Without `length_of`, clips are left out.
bool walk(const fs::path& root, const Hidden& hidden, const ClipLength& length_of,
          const std::function<bool(Folder)>& take);

}  // namespace lull::library
