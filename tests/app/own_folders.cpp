// With folders of its own, a test process sees neither the locks nor the presets of the user, or of
// the tests beside it.
#include <memory>

#include "tests/support/own_home.hpp"
#include "tests/support/scratch_folder.hpp"

namespace lull::test {
namespace {

class OwnFolders : public testing::Environment {
  struct Folders {
    ScratchFolder folder;
    OwnHome home{folder.path};
    OwnVariable locks{"XDG_RUNTIME_DIR", to_text(folder.path)};
  };

  void SetUp() override { folders_ = std::make_unique<Folders>(); }
  void TearDown() override { folders_.reset(); }

  std::unique_ptr<Folders> folders_;
};

[[maybe_unused]] const auto* const own_folders = testing::AddGlobalTestEnvironment(new OwnFolders);

}  // namespace
}  // namespace lull::test
