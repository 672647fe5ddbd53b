// Lull's locks are per user. With a folder of its own for them, a test process waits neither for
// the ones that run beside it nor for the user's Lull. On Windows all tests share one process.
#ifndef _WIN32
#include <cstdlib>
#include <optional>

#include "tests/support/scratch_folder.hpp"

namespace lull::test {
namespace {

class OwnLockFolder : public testing::Environment {
  void SetUp() override { setenv("XDG_RUNTIME_DIR", folder_.emplace().path.c_str(), 1); }
  void TearDown() override { folder_.reset(); }

  std::optional<ScratchFolder> folder_;
};

[[maybe_unused]] const auto* const own_lock_folder =
    testing::AddGlobalTestEnvironment(new OwnLockFolder);

}  // namespace
}  // namespace lull::test
#endif
