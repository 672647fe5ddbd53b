// Implements system.hpp for Windows.
#include "app/os/system.hpp"

#include <fcntl.h>
#include <io.h>

#include <array>
#include <atomic>
#include <bit>
#include <cstdio>
#include <mutex>
#include <random>
#include <span>
#include <tuple>

#include "app/os/interruption.hpp"
#include "app/os/saver_arguments.hpp"
#include "app/os/windows/password_grace.hpp"
#include "engine/core/text.hpp"

// These need windows.h before them.
#include <shellapi.h>

namespace lull::os {
namespace {

std::atomic<bool> interrupt_flag = false;
/// This is set only when Windows has started lull.scr as the screensaver.
std::optional<PasswordGrace> password_grace;

std::optional<fs::path> folder_from(const wchar_t* variable) {
  const wchar_t* value = _wgetenv(variable);
  return value != nullptr && *value != 0 ? std::optional<fs::path>(value) : std::nullopt;
}

bool is_console(DWORD stream) {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

/// How many processes use this one's console. It is 0 if there is no console.
DWORD console_users() {
  std::array<DWORD, 2> users{};
  return GetConsoleProcessList(users.data(), 2);
}

/// Leaves no stream or handle that names the console. Windows would give those numbers to the next
/// files that Lull opens, and errors would then go there instead of into a box.
void close_console() {
  const std::array streams{std::pair{STD_INPUT_HANDLE, stdin}, std::pair{STD_OUTPUT_HANDLE, stdout},
                           std::pair{STD_ERROR_HANDLE, stderr}};
  for (const auto& [handle, stream] : streams) {
    if (!is_console(handle)) continue;
    std::ignore = std::freopen("NUL", stream == stdin ? "r" : "w", stream);
    SetStdHandle(handle, nullptr);
  }
  FreeConsole();
}

/// The program's file, even after an installer has moved it aside to make room for a newer one.
fs::path running_file() {
  std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
  auto size = static_cast<DWORD>(path.size());
  if (QueryFullProcessImageNameW(GetCurrentProcess(), 0, path.data(), &size) == FALSE)
    return own_file();
  return path.substr(0, size);
}

/// Quotes a word for CommandLineToArgvW, which needs backslashes doubled only before a quote.
std::string quoted_word(std::string_view text) {
  std::string word = "\"";
  std::size_t backslashes = 0;
  for (const char c : text) {
    if (c == '"') word.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    word += c;
  }
  return word.append(backslashes, '\\') + '"';
}

struct MutexLock final : Lock {
  OwnedHandle mutex;
};

struct Pipe {
  Pipe() {
    HANDLE read_end = nullptr;
    HANDLE write_end = nullptr;
    if (CreatePipe(&read_end, &write_end, nullptr, 1 << 20) == 0)
      throw std::system_error(last_error());
    reader.reset(read_end);
    writer.reset(write_end);
  }

  OwnedHandle reader;
  OwnedHandle writer;
};

HANDLE inheritable(const OwnedHandle& handle) {
  SetHandleInformation(handle.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  return handle.get();
}

/// This is locked while a child is being started, so that no other child inherits its pipes.
std::mutex spawning;

class Child final : public Process {
 public:
  enum class Kind { program, helper, decoder };

  Child(const std::vector<std::string>& command, Errors errors, Kind kind) {
    // This pipe must not block, so a child that writes many errors loses some instead of hanging.
    DWORD mode = PIPE_NOWAIT;
    for (HANDLE end : {errors_.reader.get(), errors_.writer.get()})
      SetNamedPipeHandleState(end, &mode, nullptr, nullptr);
    STARTUPINFOW start{};
    start.cb = sizeof(start);
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = inheritable(input_.reader);
    start.hStdOutput =
        kind == Kind::program ? GetStdHandle(STD_OUTPUT_HANDLE) : inheritable(output_.writer);
    start.hStdError =
        errors == Errors::kept ? inheritable(errors_.writer) : GetStdHandle(STD_ERROR_HANDLE);

    std::wstring line;
    for (const std::string& word : command) line += wide(quoted_word(word) + " ");
    PROCESS_INFORMATION started{};
    // Where Lull has no console to share, Windows would open one for a program such as ffmpeg.
    const DWORD console = kind != Kind::program  ? DETACHED_PROCESS
                          : console_users() == 0 ? CREATE_NO_WINDOW
                                                 : 0;
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, console, nullptr, nullptr,
                       &start, &started) == 0) {
      throw std::system_error(last_error());
    }
    CloseHandle(started.hThread);
    process_.reset(started.hProcess);
    if (kind == Kind::decoder) confine();
    input_.reader.reset();
    output_.writer.reset();
  }

  ~Child() override {
    Child::kill();
    WaitForSingleObject(process_.get(), INFINITE);
  }

  void kill() override { TerminateProcess(process_.get(), 1); }
  void ask_to_end() override { kill(); }

  std::size_t read(std::span<char> buffer) override {
    DWORD count = 0;
    ReadFile(output_.reader.get(), buffer.data(), static_cast<DWORD>(buffer.size()), &count,
             nullptr);
    return count;
  }

  /// Such a pipe can't be waited for. Most answers come at once, so this does not sleep at first.
  bool wait_for_output(std::chrono::milliseconds timeout) override {
    using Clock = std::chrono::steady_clock;
    for (const auto start = Clock::now(); Clock::now() < start + timeout;) {
      DWORD count = 0;
      if (PeekNamedPipe(output_.reader.get(), nullptr, 0, nullptr, &count, nullptr) == 0 ||
          count > 0)
        return true;
      Sleep(Clock::now() < start + std::chrono::milliseconds(1) ? 0 : 1);
    }
    return false;
  }

  bool write(std::string_view bytes) override {
    DWORD written = 0;
    return WriteFile(input_.writer.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written,
                     nullptr) != 0 &&
           !interrupted();
  }

  bool finish() override {
    input_.writer.reset();
    while (WaitForSingleObject(process_.get(), 250) == WAIT_TIMEOUT) {
      if (interrupted()) return false;
    }
    return outcome() == "";
  }

  std::optional<std::string> outcome() override {
    if (WaitForSingleObject(process_.get(), 0) == WAIT_TIMEOUT) return std::nullopt;
    DWORD status = 1;
    GetExitCodeProcess(process_.get(), &status);
    return status == 0 ? "" : "Status " + std::to_string(status);
  }

  std::string errors() override {
    std::array<char, 4096> text{};
    DWORD size = 0;
    ReadFile(errors_.reader.get(), text.data(), text.size(), &size, nullptr);
    return {text.data(), size};
  }

 private:
  /// See `spawn_decoder`.
  void confine() {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                              JOB_OBJECT_LIMIT_PROCESS_MEMORY |
                                              JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.ProcessMemoryLimit = machine_memory() / 2;
    job_.reset(CreateJobObjectW(nullptr, nullptr));
    SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits, sizeof(limits));
    AssignProcessToJobObject(job_.get(), process_.get());
  }

  OwnedHandle job_;
  Pipe input_;
  Pipe output_;
  Pipe errors_;
  OwnedHandle process_;
};

}  // namespace

void give_back_free_memory() {}

std::vector<std::string> start_process(int /*argc*/, char** /*argv*/) {
  // Close a console that no other process uses: a double click or the login opened it, and it
  // would stay empty.
  const bool prints_nothing =
      __argc == 1 || std::wstring_view(GetCommandLineW()).ends_with(L"--if-enabled");
  if (console_users() == 1 && is_console(STD_ERROR_HANDLE) && prints_nothing) close_console();
  static const UINT old_code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] { SetConsoleOutputCP(old_code_page); });
  _setmode(_fileno(stdout), _O_BINARY);

  // `argv` is in the system's old code page, which loses characters.
  int count = 0;
  wchar_t** list = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> words;
  for (const wchar_t* word : std::span(list, count)) words.push_back(to_text(word));
  LocalFree(list);
  const auto translated = translate_saver_arguments(words);
  if (!translated) std::exit(0);
  if (translated->size() > 1 && (*translated)[1] == "--saver" &&
      lower_case(words[0]).ends_with(".scr"))
    password_grace.emplace();
  return *translated;
}

int finish_process(int status) {
  if (password_grace) password_grace->outlast();
  return status;
}

void note_users_return() { password_grace.reset(); }

std::optional<fs::path> home_folder() { return folder_from(L"USERPROFILE"); }
std::optional<fs::path> config_folder() { return folder_from(L"APPDATA"); }
std::optional<fs::path> state_folder() { return folder_from(L"LOCALAPPDATA"); }
std::optional<fs::path> data_folder() { return state_folder(); }

fs::path own_file() {
  std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return path;
}

std::error_code flush_to_disk(const fs::path& file) {
  const OwnedHandle handle =
      own_file(CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr, OPEN_EXISTING,
                           FILE_ATTRIBUTE_NORMAL, nullptr));
  return handle && FlushFileBuffers(handle.get()) != 0 ? std::error_code() : last_error();
}

/// On Windows a new file inherits its folder's permissions, which usually match the old file's.
void copy_access(const fs::path& /*from*/, const fs::path& /*to*/) {}

std::uint64_t random_number() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

std::tm local_time(std::time_t time) {
  std::tm local{};
  localtime_s(&local, &time);
  return local;
}

bool output_goes_to_terminal() { return is_console(STD_OUTPUT_HANDLE); }
bool errors_go_to_terminal() { return is_console(STD_ERROR_HANDLE); }
bool errors_are_read() { return GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN; }

void show_error(const std::string& message) {
  MessageBoxW(nullptr, wide(message).c_str(), L"Lull", MB_ICONERROR);
}

std::string shell_word(std::string_view text) {
  const bool plain =
      !text.empty() && text.find_first_of(" \t\n\"'#$%&(),;<>@^`{|}") == std::string_view::npos;
  return plain ? std::string(text) : quoted_word(text);
}

void catch_interrupts() {
  SetConsoleCtrlHandler(
      [](DWORD event) -> BOOL {
        interrupt_flag = true;
        // When the console closes, returning would end the process before it had tidied up.
        if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
        return TRUE;
      },
      TRUE);
}

bool interrupted() { return interrupt_flag; }

void treat_hangup_as_request_to_end() {}
void catch_reload_requests() {}
bool take_reload_request() { return false; }

std::chrono::nanoseconds sleepable(std::chrono::nanoseconds time) {
  return std::chrono::ceil<std::chrono::milliseconds>(time);
}

std::unique_ptr<Lock> try_lock(std::string_view name) {
  auto lock = std::make_unique<MutexLock>();
  const std::wstring full_name = L"Local\\lull-" + wide(name);
  HANDLE mutex = CreateMutexW(nullptr, FALSE, full_name.c_str());
  const bool is_held_elsewhere = GetLastError() == ERROR_ALREADY_EXISTS;
  lock->mutex.reset(mutex);
  return is_held_elsewhere ? nullptr : std::move(lock);
}

std::unique_ptr<Lock> try_passing_lock(std::string_view name) { return try_lock(name); }

std::unique_ptr<Process> spawn(const std::vector<std::string>& command, Errors errors) {
  const std::lock_guard lock(spawning);
  return std::make_unique<Child>(command, errors, Child::Kind::program);
}

std::unique_ptr<Process> spawn_decoder(const std::vector<std::string>& command) {
  const std::lock_guard lock(spawning);
  return std::make_unique<Child>(command, Errors::kept, Child::Kind::decoder);
}

std::string_view ffmpeg_to_install() { return "ffmpeg (winget install Gyan.FFmpeg)"; }

std::unique_ptr<Process> spawn_helper(const std::string& /*name*/, const std::string& argument) {
  const std::lock_guard lock(spawning);
  return std::make_unique<Child>(std::vector{to_text(running_file()), argument}, Errors::shown,
                                 Child::Kind::helper);
}

void become_helper(const std::string& /*name*/) { _setmode(_fileno(stdin), _O_BINARY); }

std::uint64_t machine_memory() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof(status);
  GlobalMemoryStatusEx(&status);
  return status.ullTotalPhys;
}

void limit_own_memory(std::uint64_t bytes) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY;
  limits.ProcessMemoryLimit = bytes;
  const OwnedHandle job(CreateJobObjectW(nullptr, nullptr));
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof(limits));
  AssignProcessToJobObject(job.get(), GetCurrentProcess());
}

void become_modest() {
  SetPriorityClass(GetCurrentProcess(), BELOW_NORMAL_PRIORITY_CLASS);
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

int usable_cores() {
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
  return std::max(1, std::popcount(allowed));
}

std::chrono::nanoseconds processor_time() {
  FILETIME unused{};
  FILETIME used{};
  GetProcessTimes(GetCurrentProcess(), &unused, &unused, &unused, &used);
  return std::chrono::nanoseconds(100 * std::bit_cast<std::int64_t>(used));
}

std::function<void()> interrupter_of_this_thread(std::function<void()> handler) {
  const std::shared_ptr<void> thread(
      OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT, FALSE, GetCurrentThreadId()),
      close_handle);
  return [thread, handler = std::move(handler)] {
    if (SuspendThread(thread.get()) == static_cast<DWORD>(-1)) return;
    CONTEXT registers{};
    registers.ContextFlags = CONTEXT_CONTROL;
    GetThreadContext(thread.get(), &registers);  // waits until the thread has really stopped
    handler();
    ResumeThread(thread.get());
  };
}

}  // namespace lull::os
