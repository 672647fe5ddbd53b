// A folder that is gone after the test.
#pragma once

#include <gmock/gmock.h>

#include "app/base/files.hpp"

namespace lull::test {

class ScratchFolder {
 public:
  ScratchFolder() { make_folders(path); }
  ~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  fs::path write(std::string_view name, std::string_view text) const {
    make_folders((path / to_path(name)).parent_path());
    write_file(path / to_path(name), text);
    return path / to_path(name);
  }

  const fs::path path = fs::temp_directory_path() / temporary_name();
};

}  // namespace lull::test
