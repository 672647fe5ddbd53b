// Lets a `unique_ptr` own what a C library made, and release it with that library's function.
#pragma once

#include <memory>

namespace lull {

template <auto Release>
struct ReleaseWith {
  template <typename T>
  void operator()(T* handle) const {
    Release(handle);
  }
};

template <typename T, auto Release>
using Handle = std::unique_ptr<T, ReleaseWith<Release>>;

}  // namespace lull
