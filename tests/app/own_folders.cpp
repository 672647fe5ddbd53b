// With folders of its own, a test process sees neither the locks nor the presets of the user, or of
// the tests beside it. On Windows all tests share one process.
#ifndef _WIN32
#include <cstdlib>
#include <optional>

#include "tests/support/scratch_folder.hpp"

namespace lull::test {
namespace {

class OwnFolders : public testing::Environment {
  void SetUp() override {
    folder_.emplace();
    for (const char* name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_STATE_HOME"})
      setenv(name, folder_->path.c_str(), 1);
  }
  void TearDown() override { folder_.reset(); }

  std::optional<ScratchFolder> folder_;
};

[[maybe_unused]] const auto* const own_folders = testing::AddGlobalTestEnvironment(new OwnFolders);

}  // namespace
}  // namespace lull::test
#endif
