#include "app/script/console.hpp"

#include <utility>

#include "app/base/print.hpp"
#include "engine/core/time.hpp"

namespace lull::script {

void Console::print(const std::string& line, bool unattended) {
  const std::lock_guard lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  const double passed_s = to_seconds(now - std::exchange(last_, now));
  if (!unattended) allowance_ = std::min(burst_bytes, allowance_ + passed_s * bytes_per_second);
  // Each line has a minimum cost, which limits a flood of short lines to a few dozen a second.
  const double cost = std::max(40.0, static_cast<double>(line.size()));
  if (cost <= allowance_) {
    allowance_ -= cost;
    print_error_line(line);
  } else if (!has_dropped_) {
    has_dropped_ = true;
    print_error_line("lull: warning: the scene prints over the limit, so lines are left out");
  }
}

}  // namespace lull::script
