// What Lull needs of the operating system, apart from its desktop.
#pragma once

#include <chrono>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace lull::os {

/// Readies the process, and returns the command line in UTF-8 with the program first.
std::vector<std::string> start_process(int argc, char** argv);
/// Call it just before the program ends. It returns the status, and may first wait, because Windows
/// asks for no password if its screensaver ends within the first seconds.
int finish_process(int status);
/// Ends the process without unwinding, for when one of its threads can't be stopped.
[[noreturn]] inline void end_at_once(int status) { std::_Exit(status); }
/// The user has ended the saver, so `finish_process` need not wait.
void note_users_return();

std::optional<std::filesystem::path> home_folder();
/// The folder for all programs' settings.
std::optional<std::filesystem::path> config_folder();
/// The folder for what programs remember, such as their logs.
std::optional<std::filesystem::path> state_folder();

/// Fails if this user may not write to it.
std::error_code flush_to_disk(const std::filesystem::path& file);
/// Gives a file another's owner and permissions, as far as this user and the disk allow.
void copy_access(const std::filesystem::path& from, const std::filesystem::path& to);

/// Unlike std::localtime, any thread may call it.
std::tm local_time(std::time_t time);

bool output_goes_to_terminal();
bool errors_go_to_terminal();
/// False when Lull was started from a launcher, so that nobody would read standard error.
bool errors_are_read();
/// Shows an error in a window of its own.
void show_error(const std::string& message);

/// Text that this system's shell reads back as one word, for commands that the user will paste.
std::string shell_word(std::string_view text);

/// From now on, a signal to end only sets the flag that `interrupted` reads.
void catch_interrupts();
bool interrupted();
/// From now on SIGHUP, where there is one, does what SIGTERM does, unless it is being ignored.
void treat_hangup_as_request_to_end();
/// From now on SIGHUP only sets the flag that `take_reload_request` clears.
void catch_reload_requests();
bool take_reload_request();

/// A time to sleep, rounded up to what this system's timers count. Some round down instead, and a
/// loop would spin for the rest.
std::chrono::nanoseconds sleepable(std::chrono::nanoseconds time);

/// All that this process has used so far.
std::chrono::nanoseconds processor_time();

/// Held until it is destroyed or the process ends, however it ends.
class Lock {
 public:
  virtual ~Lock() = default;
};

/// One of this user's locks; nothing if another process holds it.
std::unique_ptr<Lock> try_lock(std::string_view name);

/// Another program, started without a shell. Destroying it ends it.
class Process {
 public:
  virtual ~Process() = default;
  /// To its standard input. False once it has stopped reading.
  virtual bool write(std::string_view bytes) = 0;
  /// Fills the bytes from a helper's standard output. False once that has ended.
  virtual bool read(std::span<char> bytes) = 0;
  /// Any thread may call it, as long as none calls `finish` or `outcome`.
  virtual void kill() = 0;
  /// Closes its input and waits. True if it ended with status 0; false too if we were interrupted.
  virtual bool finish() = 0;
  /// Does not wait. Nothing while it runs; then, once, how it failed, or empty if it ended well.
  virtual std::optional<std::string> outcome() = 0;
  /// The start of what it wrote to standard error, if that was kept. Call it after `finish`.
  virtual std::string errors() = 0;
};

/// Kept errors stay in memory, so that a full disk can't lose them.
enum class Errors { shown, kept };

/// Searches the PATH for the first word. Throws std::system_error if it can't be started.
std::unique_ptr<Process> spawn(const std::vector<std::string>& command, Errors errors);

/// Starts this very program with one argument, and with pipes for its standard input and output.
std::unique_ptr<Process> spawn_helper(const std::string& argument);
/// The helper calls this first. It leaves signals to its parent, which will end it.
void become_helper();

}  // namespace lull::os
