#include <gmock/gmock.h>

#ifdef LULL_VERSION
#include "app/os/system.hpp"
#include "app/script/child_runner.hpp"
#endif

int main(int argc, char** argv) {
#ifdef LULL_VERSION
  if (lull::script::serve_if_child(lull::os::start_process(argc, argv))) return 0;
#endif
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
