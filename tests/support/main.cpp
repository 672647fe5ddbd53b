#include <gmock/gmock.h>

#ifdef LULL_VERSION
#include "app/cli/helpers.hpp"
#include "app/os/system.hpp"
#endif

int main(int argc, char** argv) {
#ifdef LULL_VERSION
  if (lull::serve_if_helper(lull::os::start_process(argc, argv))) return 0;
#endif
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
