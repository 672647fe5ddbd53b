#include "app/desktop/linux/processes.hpp"

#include <fcntl.h>
#include <sys/auxv.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>

#include "app/desktop/linux/environment.hpp"
#include "app/os/system.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"

namespace lull::desktop {
namespace {

/// Splits a file in /proc. The result is empty if the process has gone or the file is private.
std::vector<std::string> split_proc_file(pid_t process, std::string_view file, char separator) {
  std::ifstream stream(formatted("/proc/{}/{}", process, file));
  std::vector<std::string> pieces;
  for (std::string piece; std::getline(stream, piece, separator);) pieces.push_back(piece);
  return pieces;
}

bool is_of_this_session(pid_t process) {
  return std::ranges::all_of(std::array{"WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"},
                             [&](const char* name) {
                               const auto value = variable_of(process, name);
                               return !value || *value == variable(name);
                             });
}

}  // namespace

std::optional<pid_t> find_process(const std::vector<std::string_view>& names) {
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator("/proc", unreadable)) {
    const pid_t process = std::atoi(entry.path().filename().c_str());
    struct stat status {};
    if (process == 0 || stat(entry.path().c_str(), &status) != 0 || status.st_uid != getuid())
      continue;
    const std::vector<std::string> name = split_proc_file(process, "comm", '\n');
    // A zombie process keeps its name, but has no command line.
    if (!name.empty() && std::ranges::count(names, name[0]) > 0 && !command_of(process).empty() &&
        is_of_this_session(process))
      return process;
  }
  return std::nullopt;
}

std::vector<std::string> command_of(pid_t process) {
  return split_proc_file(process, "cmdline", '\0');
}

std::optional<std::string> variable_of(pid_t process, std::string_view name) {
  const std::string start = std::string(name) + "=";
  for (const std::string& entry : split_proc_file(process, "environ", '\0')) {
    if (entry.starts_with(start)) return entry.substr(start.size());
  }
  return std::nullopt;
}

std::vector<fs::path> programs_named(std::string_view name) {
  std::vector<fs::path> found;
  for (const std::string_view folder : split(variable("PATH"), ':')) {
    const fs::path file = fs::path(folder) / name;
    if (file.is_absolute() && access(file.c_str(), X_OK) == 0) found.push_back(file);
  }
  return found;
}

fs::path own_program() {
  fs::path file = os::own_file();
  std::vector<fs::path> links = programs_named("lull");
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the system gives the text's address as a number
  links.push_back(fs::absolute(reinterpret_cast<const char*>(getauxval(AT_EXECFN))));
  for (const fs::path& link : links) {
    std::error_code broken;
    // A link named like "lull-space" would choose a scene, so the name must be "lull". Only the
    // target's folder must match, because Nix puts a wrapper beside the program.
    if (link.filename() == "lull" &&
        fs::canonical(link, broken).parent_path() == file.parent_path())
      return link;
  }
  return file;
}

void close_inherited_files() {
#ifdef __GLIBC__
  closefrom(STDERR_FILENO + 1);
#else
  syscall(SYS_close_range, STDERR_FILENO + 1, ~0U, 0);
#endif
}

void start_detached(std::vector<std::string> command) {
  std::vector<char*> words(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) words[i] = command[i].data();
  const pid_t child = fork();
  if (child < 0)
    throw std::system_error(errno, std::generic_category(), "can't start " + command[0]);
  if (child == 0) {
    // The program runs in a grandchild, so that Lull need not wait for it.
    if (setsid() < 0 || chdir("/") != 0 || fork() != 0) _exit(0);
    const int nowhere = open("/dev/null", O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, stream);
    close_inherited_files();
    execv(words[0], words.data());
    _exit(1);
  }
  waitpid(child, nullptr, 0);
}

}  // namespace lull::desktop
