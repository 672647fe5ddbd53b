#include "app/cli/commands.hpp"
#include "app/os/system.hpp"
#include "app/script/child_runner.hpp"

int main(int argc, char** argv) {
  const std::vector<std::string> words = lull::os::start_process(argc, argv);
  if (lull::script::serve_if_child(words)) return 0;
  return lull::os::finish_process(lull::run_command_line(words));
}
