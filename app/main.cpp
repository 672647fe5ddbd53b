#include "app/cli/commands.hpp"
#include "app/os/system.hpp"

int main(int argc, char** argv) {
  return lull::os::finish_process(lull::run_command_line(lull::os::start_process(argc, argv)));
}
