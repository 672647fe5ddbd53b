// Implements locks between processes with files. If a lock's file can't be made, the lock counts as
// ours, so that Lull still starts.
#include "app/os/posix/lock.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <csignal>
#include <thread>

#include "app/os/posix/descriptor.hpp"
#include "app/os/posix/signals.hpp"
#include "engine/core/formatted.hpp"

namespace lull::os {
namespace {

using namespace std::chrono_literals;

std::string own_prefix() { return formatted("lull-{}-", getuid()); }

std::filesystem::path file_of_lock(std::string_view name) {
  return lock_folder() / formatted("{}{}.lock", own_prefix(), name);
}

struct FileLock final : PublicLock {
  explicit FileLock(std::string_view name, int creation = O_CREAT)
      : file(open(file_of_lock(name).c_str(), O_RDWR | O_CLOEXEC | O_NOFOLLOW | creation, 0600)) {}

  void post(std::string_view note) override {
    if (ftruncate(file.number(), 0) == 0)
      std::ignore = pwrite(file.number(), note.data(), note.size(), 0);
  }

  /// Returns the id of the process that holds the lock, or nothing if none does. The id is 0 for a
  /// process in another container. This uses fcntl, because flock can't name the holder.
  std::optional<pid_t> holder() const {
    struct flock whole = whole_file();
    if (fcntl(file.number(), F_GETLK, &whole) != 0 || whole.l_type == F_UNLCK) return std::nullopt;
    return whole.l_pid;
  }

  /// Takes the lock. Returns false if another process holds it.
  bool take() const {
    struct flock whole = whole_file();
    return fcntl(file.number(), F_SETLK, &whole) == 0 || (errno != EAGAIN && errno != EACCES);
  }

  void end_holder() const {
    const std::optional<pid_t> id = holder();
    if (!id) return;
    // SIGCONT wakes a holder that Ctrl+Z has stopped. It is sent first, because after SIGTERM it
    // could hang the leak check that AddressSanitizer runs as the holder exits.
    for (const int signal : {SIGCONT, SIGTERM}) {
      if (*id <= 0 || (kill(*id, signal) != 0 && errno != ESRCH))
        throw std::runtime_error("another Lull is running here, and this one may not end it");
    }
    const auto last_chance = std::chrono::steady_clock::now() + 5s;
    while (holder() == id) {
      if (std::chrono::steady_clock::now() > last_chance) kill(*id, SIGKILL);
      std::this_thread::sleep_for(10ms);
    }
  }

  static struct flock whole_file() {
    struct flock whole {};
    whole.l_type = F_WRLCK;
    return whole;
  }

  Descriptor file;
};

struct PassingLock final : Lock {
  ~PassingLock() override { unlink(file.c_str()); }

  std::unique_ptr<Lock> lock;
  std::filesystem::path file;
};

}  // namespace

std::unique_ptr<Lock> try_lock(std::string_view name) {
  auto lock = std::make_unique<FileLock>(name);
  const bool is_held_elsewhere =
      flock(lock->file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  return is_held_elsewhere ? nullptr : std::move(lock);
}

std::unique_ptr<Lock> try_passing_lock(std::string_view name) {
  std::unique_ptr<Lock> lock = try_lock(name);
  if (!lock) return nullptr;
  auto passing = std::make_unique<PassingLock>();
  passing->lock = std::move(lock);
  passing->file = file_of_lock(name);
  return passing;
}

std::unique_ptr<PublicLock> take_over_lock(std::string_view name) {
  auto lock = std::make_unique<FileLock>(name);
  while (!lock->take()) lock->end_holder();
  lock->post("");
  return lock;
}

std::vector<std::string> locks_starting_with(std::string_view start) {
  std::vector<std::string> names;
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator(lock_folder(), unreadable)) {
    const std::string name = entry.path().stem();
    if (name.starts_with(own_prefix().append(start)))
      names.push_back(name.substr(own_prefix().size()));
  }
  return names;
}

std::optional<std::string> holder_note(std::string_view name) {
  const FileLock lock(name, 0);
  if (!lock.holder()) return std::nullopt;
  std::string note(1000, '\0');
  note.resize(std::max<ssize_t>(0, read(lock.file.number(), note.data(), note.size())));
  return note;
}

void nudge_holder(std::string_view name) {
  const pid_t holder = FileLock(name, 0).holder().value_or(0);
  if (holder > 0) kill(holder, nudge_signal);
}

void end_holder(std::string_view name) { FileLock(name, 0).end_holder(); }

}  // namespace lull::os
