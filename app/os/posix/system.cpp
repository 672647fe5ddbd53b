// Implements system.hpp for Linux and macOS.
#include "app/os/system.hpp"

#include <SDL.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <spawn.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <mutex>
#include <tuple>

#include "app/os/path.hpp"
#include "app/os/posix/descriptor.hpp"
#include "app/os/posix/lock.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wrapping.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
extern char** environ;
#endif

namespace lull::os {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

/// Returns the folder that an environment variable names. XDG says to ignore a relative path.
std::optional<fs::path> folder_from(const char* variable) {
  const char* value = std::getenv(variable);
  if (value == nullptr || value[0] != '/') return std::nullopt;
  return value;
}

std::optional<fs::path> xdg_folder(const char* variable, const char* within_home) {
  if (auto folder = folder_from(variable)) return folder;
  const auto home = home_folder();
  return home ? std::optional(*home / within_home) : std::nullopt;
}

/// This is locked while a child is being started, so that no other child inherits its pipes.
std::mutex spawning;

class Child final : public Process {
 public:
  enum class Kind { program, helper, decoder };

  Child(const std::string& program, std::vector<std::string> command, Errors errors, Kind kind)
      : output_(kind == Kind::decoder ? Pipe::for_bulk() : Pipe()),
        is_decoder_(kind == Kind::decoder) {
    std::vector<char*> words(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) words[i] = command[i].data();

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input_.reader.number(), STDIN_FILENO);
    if (errors == Errors::kept) {
      posix_spawn_file_actions_adddup2(&actions, errors_.writer.number(), STDERR_FILENO);
    }
    if (kind != Kind::program)
      posix_spawn_file_actions_adddup2(&actions, output_.writer.number(), STDOUT_FILENO);
    // Ctrl+C and a logout signal the children too. If one ended by that, its file would be blamed.
    sigset_t blocked;
    sigemptyset(&blocked);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&blocked, signal);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &blocked);
    if (kind != Kind::program) posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    const int error =
        posix_spawnp(&id_, program.c_str(), &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error == 0 && kind == Kind::decoder) confine();
    input_.reader.close();
    output_.writer.close();
    if (error != 0) throw std::system_error(error, std::generic_category());
  }

  ~Child() override {
    if (id_ == 0) return;
    Child::kill();
    waitpid(id_, nullptr, 0);
  }

  void kill() override {
    if (id_ != 0) ::kill(id_, SIGKILL);
  }

  void ask_to_end() override {
    if (id_ != 0) ::kill(id_, SIGTERM);
  }

  std::size_t read(std::span<char> buffer) override {
    while (!interrupted()) {
      const ssize_t count = ::read(output_.reader.number(), buffer.data(), buffer.size());
      // A frame comes in a hundred small writes. To be woken by each costs more than to give the
      // pipe a moment to fill.
      if (is_decoder_ && count > 0 && buffer.size() - count > 1 << 17) usleep(100);
      if (count >= 0 || errno != EINTR) return std::max<ssize_t>(count, 0);
    }
    return 0;
  }

  bool wait_for_output(std::chrono::milliseconds timeout) override {
    pollfd output{output_.reader.number(), POLLIN, 0};
    return poll(&output, 1, static_cast<int>(timeout.count())) > 0;
  }

  bool write(std::string_view bytes) override {
    while (!bytes.empty() && !interrupted()) {
      const ssize_t written = ::write(input_.writer.number(), bytes.data(), bytes.size());
      if (written < 0 && errno != EINTR) return false;
      if (written > 0) bytes.remove_prefix(written);
    }
    return bytes.empty();
  }

  bool finish() override {
    input_.writer.close();
    int status = 0;
    while (!interrupted()) {
      if (waitpid(id_, &status, 0) == id_) {
        id_ = 0;
        return WIFEXITED(status) && WEXITSTATUS(status) == 0;
      }
      if (errno != EINTR) break;
    }
    return false;
  }

  std::optional<std::string> outcome() override {
    int status = 0;
    if (waitpid(id_, &status, WNOHANG) != id_) return std::nullopt;
    id_ = 0;
    if (WIFSIGNALED(status)) return strsignal(WTERMSIG(status));
    return WEXITSTATUS(status) == 0 ? "" : "Status " + std::to_string(WEXITSTATUS(status));
  }

  std::string errors() override {
    std::array<char, 4096> text{};
    const ssize_t size = ::read(errors_.reader.number(), text.data(), text.size());
    return {text.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
  }

 private:
  /// See `spawn_decoder`.
  void confine() {
#ifdef __linux__
    const rlimit memory{machine_memory() / 2, machine_memory() / 2};
    const rlimit none{};
    prlimit(id_, RLIMIT_DATA, &memory, nullptr);
    prlimit(id_, RLIMIT_CORE, &none, nullptr);
    // Nothing is written to the child's input. So this signal comes only when Lull's end closes.
    fcntl(input_.reader.number(), F_SETOWN, id_);
    fcntl(input_.reader.number(), F_SETSIG, SIGKILL);
    fcntl(input_.reader.number(), F_SETFL, O_ASYNC);
#endif
  }

  Pipe input_;
  Pipe output_;
  /// This pipe does not block, so a child that writes many errors loses some instead of hanging.
  Pipe errors_{O_NONBLOCK};
  pid_t id_ = 0;
  bool is_decoder_;
};

}  // namespace

void give_back_free_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

std::vector<std::string> start_process(int argc, char** argv) {
#ifdef __GLIBC__
  // Use one heap. Several threads make pictures, and with a heap each, none could reuse the memory
  // that another has freed.
  mallopt(M_ARENA_MAX, 1);
  // Turn off glibc's "fast bins". They collect the many small blocks that Lua frees, and then merge
  // them all at once, which stalls a frame.
  mallopt(M_MXFAST, 0);
  // Give a picture's memory back as soon as it is freed. Left to itself, glibc raises these limits
  // to the largest block so far, and photos of different sizes then leave gaps in the heap.
  mallopt(M_MMAP_THRESHOLD, 4 << 20);
  mallopt(M_TRIM_THRESHOLD, 4 << 20);
#endif
  // A closed pipe or a file size limit should be an error to report, not a sudden end.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // A shell starts background jobs with SIGINT ignored, and SDL doesn't handle an ignored signal.
  std::signal(SIGINT, SIG_DFL);
  return {argv, argv + argc};
}

int finish_process(int status) { return status; }
void note_users_return() {}

std::optional<fs::path> home_folder() { return folder_from("HOME"); }

std::optional<fs::path> config_folder() {
#ifdef __APPLE__
  return xdg_folder("XDG_CONFIG_HOME", "Library/Application Support");
#else
  return xdg_folder("XDG_CONFIG_HOME", ".config");
#endif
}

std::optional<fs::path> state_folder() { return xdg_folder("XDG_STATE_HOME", ".local/state"); }
std::optional<fs::path> data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }
fs::path lock_folder() { return folder_from("XDG_RUNTIME_DIR").value_or("/tmp"); }

fs::path own_file() {
#ifdef __APPLE__
  std::array<char, PATH_MAX> path{};
  auto room = static_cast<std::uint32_t>(path.size());
  _NSGetExecutablePath(path.data(), &room);
  return path.data();
#else
  // The kernel appends " (deleted)" once an upgrade has replaced the file.
  return replace_all(fs::read_symlink("/proc/self/exe").native(), " (deleted)", "");
#endif
}

std::error_code flush_to_disk(const fs::path& file) {
  const Descriptor descriptor(open(file.c_str(), O_WRONLY | O_CLOEXEC));
  return descriptor.number() >= 0 && fsync(descriptor.number()) == 0 ? std::error_code()
                                                                     : last_error();
}

void copy_access(const fs::path& from, const fs::path& to) {
  struct stat status {};
  if (stat(from.c_str(), &status) != 0) return;
  // Only root may change a file's owner. If that fails, still try to copy the group.
  for (const uid_t owner : {status.st_uid, geteuid()}) {
    if (chown(to.c_str(), owner, status.st_gid) == 0) break;
  }
  chmod(to.c_str(), status.st_mode & 0777);
}

std::uint64_t random_number() {
  std::uint64_t number = 0;
  if (getentropy(&number, sizeof(number)) != 0) throw std::system_error(last_error());
  return number;
}

std::tm local_time(std::time_t time) {
  std::tm local{};
  tzset();  // the zone may have changed
  localtime_r(&time, &local);
  return local;
}

bool output_goes_to_terminal() { return isatty(STDOUT_FILENO) != 0; }
bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

bool errors_are_read() {
  struct stat status {};
  const bool piped = fstat(STDERR_FILENO, &status) == 0 && S_ISFIFO(status.st_mode);
  return piped || errors_go_to_terminal() || isatty(STDIN_FILENO) != 0;
}

void show_error(const std::string& message) {
#ifdef __APPLE__
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Lull", message.c_str(), nullptr);
#else
  // A child shows the box for up to 30 seconds, so whatever started Lull gets its status at once.
  if (fork() != 0) return;
  const int nowhere = open("/dev/null", O_RDWR);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, stream);
  // SDL shows the box from a child of its own, which must end too.
  setpgid(0, 0);
  std::signal(SIGALRM, [](int /*signal*/) { kill(0, SIGKILL); });
  alarm(30);
  const std::string lines = join(wrap(message, 70), "\n");
  if (const auto only_one = try_lock("error-box"))
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Lull", lines.c_str(), nullptr);
  _exit(0);
#endif
}

std::string shell_word(std::string_view text) {
  const bool plain = !text.empty() && std::ranges::all_of(text, [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view("+,-./:_").find(static_cast<char>(c)) != std::string_view::npos;
  });
  return plain ? std::string(text) : "'" + replace_all(text, "'", "'\\''") + "'";
}

std::chrono::nanoseconds sleepable(std::chrono::nanoseconds time) { return time; }

std::unique_ptr<Process> spawn(const std::vector<std::string>& command, Errors errors) {
  const std::lock_guard lock(spawning);
  return std::make_unique<Child>(command.at(0), command, errors, Child::Kind::program);
}

std::unique_ptr<Process> spawn_decoder(const std::vector<std::string>& command) {
  const std::lock_guard lock(spawning);
  return std::make_unique<Child>(command.at(0), command, Errors::kept, Child::Kind::decoder);
}

std::string_view ffmpeg_to_install() {
#ifdef __APPLE__
  return "ffmpeg (brew install ffmpeg)";
#else
  return "the package ffmpeg";
#endif
}

std::unique_ptr<Process> spawn_helper(const std::string& name, const std::string& argument) {
#ifdef __APPLE__
  const std::string program = own_file();
#else
  // This path works even after an upgrade has replaced the file.
  const std::string program = "/proc/self/exe";
#endif
  const std::lock_guard lock(spawning);
  return std::make_unique<Child>(program, std::vector<std::string>{name, argument}, Errors::shown,
                                 Child::Kind::helper);
}

void become_helper([[maybe_unused]] const std::string& name) {
#ifdef __linux__
  pthread_setname_np(pthread_self(), name.c_str());
  fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20);  // so that a frame's draw list fits in the pipe
#endif
}

std::uint64_t machine_memory() {
  return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
}

void limit_own_memory(std::uint64_t bytes) {
  // The sixth figure is the pages of data and stack, which is what the limit counts.
  std::ifstream figures("/proc/self/statm");
  std::uint64_t pages = 0;
  for (int i = 0; i < 6; ++i) figures >> pages;
  const std::uint64_t used = pages * sysconf(_SC_PAGESIZE);
  // A sanitizer reserves terabytes at the start, and holds on to what is freed.
  rlimit limit{};
  if (!figures || used > machine_memory() || getrlimit(RLIMIT_DATA, &limit) != 0) return;
  limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, used + bytes);
  setrlimit(RLIMIT_DATA, &limit);
}

void become_modest() {
  std::ignore = nice(5);
  const rlimit none{};
  setrlimit(RLIMIT_CORE, &none);
}

int usable_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof(allowed), &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(sysconf(_SC_NPROCESSORS_ONLN)));
}

std::chrono::nanoseconds processor_time() {
  timespec used{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
  return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

}  // namespace lull::os
