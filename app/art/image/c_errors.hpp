// Turns the errors of libpng and libjpeg into exceptions. Their callbacks must leave by a long
// jump, since an exception can't pass through C on every processor.
#pragma once

#include <csetjmp>
#include <exception>

namespace lull {

class CErrors {
 public:
  /// `call` goes into the library, and must hold nothing with a destructor.
  template <typename Call>
  void guard(Call call) {
    if (setjmp(place_) != 0) std::rethrow_exception(failure_);
    call();
  }

  /// From a callback. The `guard` throws what `fail` does.
  template <typename Fail>
  [[noreturn]] void leave(Fail fail) {
    try {
      fail();
    } catch (...) {
      failure_ = std::current_exception();
    }
    std::longjmp(place_, 1);
  }

 private:
  std::jmp_buf place_{};
  std::exception_ptr failure_;
};

}  // namespace lull
