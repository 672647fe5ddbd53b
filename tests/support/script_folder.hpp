// Scenes in Lua, written for a test.
#pragma once

#include "app/script/snapshot.hpp"
#include "engine/core/formatted.hpp"
#include "tests/support/scratch_folder.hpp"

namespace lull::test {

/// The body has a `scene` that draws nothing yet, and starts on line 2.
inline script::Folder write_scene(const fs::path& folder, std::string_view body) {
  make_folders(folder);
  write_file(
      folder / script::main_file,
      formatted("local scene = {{ api = 1, draw = function() end }}\n{}\nreturn scene\n", body));
  return script::Folder(folder);
}

}  // namespace lull::test
