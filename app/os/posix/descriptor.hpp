// Wrappers that close a POSIX file descriptor or pipe when they are destroyed.
#pragma once

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace lull::os {

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  ~Descriptor() { close(); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  int number() const { return number_; }
  void close() {
    if (number_ >= 0) ::close(number_);
    number_ = -1;
  }

 private:
  int number_;
};

struct Pipe {
  /// `flags`, such as O_NONBLOCK, are set on both ends.
  explicit Pipe(int flags = 0) : Pipe(open_ends(flags, false)) {}
  /// A pair of local sockets, which on Linux pass on megabytes for a third less than a true pipe.
  static Pipe for_bulk() {
    const std::array ends = open_ends(0, true);
    const int bytes = 1 << 19;
    setsockopt(ends[1], SOL_SOCKET, SO_SNDBUF, &bytes, sizeof(bytes));
    return Pipe(ends);
  }

  Descriptor reader;
  Descriptor writer;

 private:
  explicit Pipe(std::array<int, 2> ends) : reader(ends[0]), writer(ends[1]) {}

  static std::array<int, 2> open_ends(int flags, bool are_sockets) {
    std::array<int, 2> ends{};
    if ((are_sockets ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) : pipe(ends.data())) != 0)
      throw std::system_error(errno, std::generic_category());
    for (const int end : ends) {
      fcntl(end, F_SETFD, FD_CLOEXEC);
      fcntl(end, F_SETFL, flags);
    }
    return ends;
  }
};

}  // namespace lull::os
