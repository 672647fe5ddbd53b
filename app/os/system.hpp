// What Lull needs of the operating system, apart from its desktop.
#pragma once

#include <chrono>
#include <cstdint>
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

/// Sets up the process, and returns the command line in UTF-8 with the program first.
std::vector<std::string> start_process(int argc, char** argv);
/// Call this just before the program ends. It returns `status`, but may wait first: if Windows'
/// screensaver ended by itself within the first seconds, Windows would ask for no password.
int finish_process(int status);
/// Ends the process without unwinding, for when one of its threads can't be stopped.
[[noreturn]] inline void end_at_once(int status) { std::_Exit(status); }
/// Records that the user has ended the saver, so that `finish_process` need not wait.
void note_users_return();
/// Returns the gaps in the heap to the system, where its allocator would otherwise keep them.
void give_back_free_memory();

std::optional<std::filesystem::path> home_folder();
/// The folder for all programs' settings.
std::optional<std::filesystem::path> config_folder();
/// The folder for what programs remember, such as their logs.
std::optional<std::filesystem::path> state_folder();
/// The folder for what is installed for this user alone.
std::optional<std::filesystem::path> data_folder();
/// Where this program's file was when it started. An upgrade may have put another in its place.
std::filesystem::path own_file();

/// Waits until the file's contents are on the disk. Fails if this user may not write to the file.
std::error_code flush_to_disk(const std::filesystem::path& file);
/// Gives `to` the owner and permissions of `from`, as far as this user and the disk allow.
void copy_access(const std::filesystem::path& from, const std::filesystem::path& to);

/// Differs at each call, in every process. Use it in place of std::random_device, which would tie a
/// release to glibc 2.36.
std::uint64_t random_number();

/// Converts to the local time. Unlike std::localtime, any thread may call this.
std::tm local_time(std::time_t time);

bool output_goes_to_terminal();
bool errors_go_to_terminal();
/// False when Lull was started from a launcher, so that nobody would read standard error.
bool errors_are_read();
/// Shows an error in a window of its own.
void show_error(const std::string& message);

/// Quotes the text as one word for this system's shell, for commands that the user will paste.
std::string shell_word(std::string_view text);

/// From now on, a signal to end only sets the flag that `interrupted` reads.
void catch_interrupts();
bool interrupted();
/// From now on SIGHUP acts as SIGTERM, unless SIGHUP is being ignored. Does nothing on Windows.
void treat_hangup_as_request_to_end();
/// From now on SIGHUP only sets a flag, which `take_reload_request` returns and clears.
void catch_reload_requests();
bool take_reload_request();

/// Rounds a sleep up to the resolution of this system's timers. Some systems round down instead,
/// which would make a loop spin for the remainder.
std::chrono::nanoseconds sleepable(std::chrono::nanoseconds time);

/// Returns the processor time that this process has used so far.
std::chrono::nanoseconds processor_time();
/// How many of the processor's cores this process may run on.
int usable_cores();

/// The size of the machine's memory, in bytes.
std::uint64_t machine_memory();
/// From now on this process can allocate only about that many bytes more. Not so on macOS.
void limit_own_memory(std::uint64_t bytes);
/// From now on this process gives way to others, and ends without a report or a dump if it crashes.
void become_modest();

/// A lock between processes. It is held until it is destroyed or the process ends, even by a crash.
class Lock {
 public:
  virtual ~Lock() = default;
};

/// Takes this user's lock of that name. Returns null if any process, even this one, holds it.
std::unique_ptr<Lock> try_lock(std::string_view name);

/// The same, for names that come and go without end: it leaves no file behind. In return, two
/// processes may get it at once if a third is just letting go.
std::unique_ptr<Lock> try_passing_lock(std::string_view name);

/// A child process, started without a shell. Destroying this object kills it.
class Process {
 public:
  virtual ~Process() = default;
  /// Writes to the child's standard input. Returns false once the child has stopped reading.
  virtual bool write(std::string_view bytes) = 0;
  /// Waits for output of a helper or a decoder, and returns how many bytes it put in the buffer.
  /// Returns 0 at the end of the output.
  virtual std::size_t read(std::span<char> buffer) = 0;
  /// Waits until `read` would not have to. Returns false at the timeout.
  virtual bool wait_for_output(std::chrono::milliseconds timeout) = 0;
  /// Kills the child. Any thread may call this, as long as none calls `finish` or `outcome`.
  virtual void kill() = 0;
  /// Sends SIGTERM, so that the child can tidy up. On Windows it is killed.
  virtual void ask_to_end() = 0;
  /// Closes the child's standard input and waits for the child to exit. Returns true if its exit
  /// status is 0. Stops waiting and returns false if Lull is interrupted (see `interrupted`).
  virtual bool finish() = 0;
  /// Returns nothing while the child runs. After it has ended, returns "" for success or else how
  /// it failed, such as "Status 1". Don't call this again after that.
  virtual std::optional<std::string> outcome() = 0;
  /// Takes the next few kilobytes of the child's standard error, if that is kept. It never waits.
  virtual std::string errors() = 0;
};

/// Whether a child's standard error is shared with Lull's, or kept in memory for `errors`.
enum class Errors { shown, kept };

/// Starts the command, whose first word is looked up in the PATH. Throws std::system_error if the
/// program can't be started.
std::unique_ptr<Process> spawn(const std::vector<std::string>& command, Errors errors);

/// Starts a program that reads a stranger's file, with a pipe for its output and with its errors
/// kept. On Linux and Windows it can take at most half of the machine's memory, and it ends with
/// Lull however that ends. Throws like `spawn`.
std::unique_ptr<Process> spawn_decoder(const std::vector<std::string>& command);

/// Says how this system's users get ffmpeg, in words that follow "install".
std::string_view ffmpeg_to_install();

/// Starts this very program with one argument, and with pipes for its standard input and output.
/// Where the system allows, its list of processes shows the child under that name.
std::unique_ptr<Process> spawn_helper(const std::string& name, const std::string& argument);
/// The child of `spawn_helper` calls this first. On POSIX the child then ignores Ctrl+C and other
/// requests to end, and leaves it to the parent to end it.
void become_helper(const std::string& name);

}  // namespace lull::os
