// Where no lock can be made at all, running twice is better than not running.
#include "app/os/posix/lock.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <csignal>
#include <thread>

#include "app/os/posix/descriptor.hpp"
#include "app/os/posix/folders.hpp"

namespace lull::os {
namespace {

using namespace std::chrono_literals;

struct FileLock final : Lock {
  explicit FileLock(std::string_view name)
      : file(open((folder_from("XDG_RUNTIME_DIR").value_or("/tmp") /
                   fmt::format("lull-{}-{}.lock", getuid(), name))
                      .c_str(),
                  O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600)) {}
  Descriptor file;
};

/// Takes the lock, or else gives its holder. Unlike flock's, this kind of lock has one that the
/// system vouches for. It is 0 for a process in another container.
std::optional<pid_t> lock_or_find_holder(const Descriptor& file) {
  for (;;) {
    struct flock whole {};
    whole.l_type = F_WRLCK;
    if (fcntl(file.number(), F_SETLK, &whole) == 0 || (errno != EAGAIN && errno != EACCES) ||
        fcntl(file.number(), F_GETLK, &whole) != 0)
      return std::nullopt;
    if (whole.l_type != F_UNLCK) return whole.l_pid;
  }
}

}  // namespace

std::unique_ptr<Lock> try_lock(std::string_view name) {
  auto lock = std::make_unique<FileLock>(name);
  const bool taken = flock(lock->file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  return taken ? nullptr : std::move(lock);
}

std::unique_ptr<Lock> take_over_lock(std::string_view name) {
  auto lock = std::make_unique<FileLock>(name);
  while (const std::optional<pid_t> holder = lock_or_find_holder(lock->file)) {
    if (*holder <= 0 || kill(*holder, SIGTERM) != 0) {
      if (*holder > 0 && errno == ESRCH) continue;
      throw std::runtime_error("another Lull is running here, and this one may not end it");
    }
    kill(*holder, SIGCONT);  // in case Ctrl+Z has stopped it
    const auto last_chance = std::chrono::steady_clock::now() + 5s;
    while (lock_or_find_holder(lock->file) == holder) {
      if (std::chrono::steady_clock::now() > last_chance) kill(*holder, SIGKILL);
      std::this_thread::sleep_for(10ms);
    }
  }
  return lock;
}

}  // namespace lull::os
