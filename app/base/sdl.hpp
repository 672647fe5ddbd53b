// Ownership and error checks for SDL's C interface.
#pragma once

#include <SDL.h>

#include <mutex>
#include <stdexcept>
#include <string>
#include <string_view>

#include "engine/core/geometry.hpp"
#include "engine/core/handle.hpp"

namespace lull::sdl {

using Window = Handle<SDL_Window, SDL_DestroyWindow>;
using Renderer = Handle<SDL_Renderer, SDL_DestroyRenderer>;
using Texture = Handle<SDL_Texture, SDL_DestroyTexture>;
using Surface = Handle<SDL_Surface, SDL_FreeSurface>;

/// SDL's name for the byte order of our `Pixel`.
inline constexpr Uint32 pixel_format = SDL_PIXELFORMAT_BGRA32;

class Error : public std::runtime_error {
 public:
  explicit Error(std::string_view task)
      : std::runtime_error("can't " + std::string(task) + ": " + SDL_GetError()) {}
};

inline void check(int status, std::string_view task) {
  if (status < 0) throw Error(task);
}

template <typename T>
T* check(T* result, std::string_view task) {
  if (result == nullptr) throw Error(task);
  return result;
}

/// Keeps a part of SDL, such as audio, started. SDL stops it when the last such object is gone.
class Subsystem {
 public:
  explicit Subsystem(Uint32 flags) : flags_(flags) {
    const std::lock_guard lock(mutex());
    running_ = SDL_InitSubSystem(flags) == 0;
  }
  ~Subsystem() {
    const std::lock_guard lock(mutex());
    if (running_) SDL_QuitSubSystem(flags_);
  }
  Subsystem(const Subsystem&) = delete;
  Subsystem& operator=(const Subsystem&) = delete;

  bool running() const { return running_; }

 private:
  /// SDL counts a subsystem's users without a lock, and Lull starts audio on another thread.
  static std::mutex& mutex() {
    static std::mutex shared;
    return shared;
  }

  Uint32 flags_;
  bool running_ = false;
};

/// Wraps the bytes as an SDL stream. The caller must close it, or pass it to a function that does.
inline SDL_RWops* reader(std::string_view bytes) {
  return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

constexpr SDL_Rect rect(Rect r) { return {r.x, r.y, r.width, r.height}; }

}  // namespace lull::sdl
