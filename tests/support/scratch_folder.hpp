// A folder that is gone after the test.
#pragma once

#include <gmock/gmock.h>

#include "app/base/files.hpp"
#include "engine/core/bad_input.hpp"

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
    write_file(path / to_path(name), text);
    return path / to_path(name);
  }

  const fs::path path = fs::temp_directory_path() / temporary_name();
};

inline fs::path input_file(std::string_view name) { return fs::path(LULL_INPUTS) / name; }

inline auto is_refused_with(const std::string& words) {
  return testing::ThrowsMessage<BadInput>(testing::HasSubstr(words));
}

}  // namespace lull::test
