#include "app/cli/commands.hpp"
#include "app/cli/helpers.hpp"
#include "app/os/system.hpp"

int main(int argc, char** argv) {
  const std::vector<std::string> words = lull::os::start_process(argc, argv);
  if (lull::serve_if_helper(words)) return 0;
  return lull::os::finish_process(lull::run_command_line(words));
}
