#include "app/cli/commands.hpp"
#include "app/platform/system.hpp"

int main(int argc, char** argv) {
  return lull::run_command_line(lull::platform::start_process(argc, argv));
}
