// A thread that sleeps until a connection has something to read.
#pragma once

#include <SDL.h>
#include <poll.h>

#include <array>
#include <functional>
#include <thread>

#include "app/os/posix/descriptor.hpp"

namespace lull::desktop {

class ListeningThread {
 public:
  /// Calls `read` at once, and then whenever the file is readable, until `read` returns false.
  ListeningThread(int file, std::function<bool()> read)
      : thread_([this, file, read = std::move(read)] {
          std::array<pollfd, 2> files{{{file, POLLIN, 0}, {stop_.reader.number(), POLLIN, 0}}};
          while (files[1].revents == 0 && read()) poll(files.data(), files.size(), -1);
          SDL_TLSCleanup();  // SDL frees what it keeps for a thread only if it started that thread
        }) {}

  ~ListeningThread() {
    stop_.writer.close();
    thread_.join();
  }

 private:
  os::Pipe stop_;
  std::thread thread_;
};

}  // namespace lull::desktop
