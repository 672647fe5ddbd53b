#include "app/base/helper.hpp"

#include <stdexcept>

#include "engine/core/cancellation.hpp"

namespace lull {
namespace {

/// If `main` never asked whether it is a helper, each child would run the whole program again and
/// start children of its own.
bool main_has_asked = false;

}  // namespace

bool was_started_as(HelperKind kind, std::span<const std::string> command_line) {
  main_has_asked = true;
  const bool is_helper = command_line.size() == 2 && command_line[1] == kind.flag;
  if (is_helper) os::become_helper(kind.name);
  return is_helper;
}

Helper::Helper(HelperKind kind) {
  if (!main_has_asked) throw std::logic_error("this program can't start helpers");
  child_ = os::spawn_helper(kind.name, kind.flag);
}

Helper::int_type Helper::underflow() {
  const std::size_t count = wait_for_output() ? child_->read(received_) : 0;
  setg(received_.data(), received_.data(), received_.data() + count);
  return count == 0 ? traits_type::eof() : traits_type::to_int_type(received_[0]);
}

/// A long block goes straight to its place, and not through the buffer.
std::streamsize Helper::xsgetn(char* bytes, std::streamsize count) {
  if (count <= std::ssize(received_)) return std::streambuf::xsgetn(bytes, count);
  std::span<char> rest(bytes, count);
  rest = rest.subspan(std::streambuf::xsgetn(bytes, egptr() - gptr()));
  for (std::size_t got = 1; got > 0 && !rest.empty(); rest = rest.subspan(got))
    got = wait_for_output() ? child_->read(rest) : 0;
  return count - std::ssize(rest);
}

/// This counts short waits and reads no clock, so that a suspend does not use up the patience.
bool Helper::wait_for_output() {
  constexpr std::chrono::milliseconds step(50);
  for (Nanos waited{}; patience_ && !child_->wait_for_output(step);) {
    has_timed_out_ = (waited += step) >= *patience_;
    if (has_timed_out_ || is_cancelled() || os::interrupted()) return false;
  }
  return true;
}

}  // namespace lull
