// Turns the errors of libpng and libjpeg into exceptions. Their callbacks must leave with
// longjmp, because an exception can't pass through C code on every processor.
#pragma once

#include <csetjmp>
#include <exception>

namespace lull {

class CErrors {
 public:
  /// `call` calls the library. It must not create objects with destructors, which longjmp would
  /// skip.
  template <typename Call>
  void guard(Call call) {
    if (setjmp(place_) != 0) std::rethrow_exception(error_);
    call();
  }

  /// Call this from a callback. It jumps back to `guard`, which throws whatever `fail` threw.
  template <typename Fail>
  [[noreturn]] void jump_out(Fail fail) {
    try {
      fail();
    } catch (...) {
      error_ = std::current_exception();
    }
    std::longjmp(place_, 1);
  }

 private:
  std::jmp_buf place_{};
  std::exception_ptr error_;
};

}  // namespace lull
