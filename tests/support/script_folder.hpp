// Scenes in Lua, written for a test.
#pragma once

#include "app/script/scene.hpp"
#include "tests/support/scratch_folder.hpp"

namespace lull::test {

/// The body has a `scene` that draws nothing yet, and starts on line 2.
inline script::Folder write_scene(const fs::path& folder, std::string_view body) {
  make_folders(folder);
  write_file(
      folder / script::main_file,
      fmt::format("local scene = {{ api = 1, draw = function() end }}\n{}\nreturn scene\n", body));
  return script::Folder(folder);
}

inline script::Reading read_scene(const script::Folder& folder) {
  return script::read_scenes({&folder, 1}).front();
}

}  // namespace lull::test
