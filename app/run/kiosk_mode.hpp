// How Lull behaves as a kiosk. It ends only at Ctrl+Alt+Q, and holds off the desktop's own saver.
#pragma once

#include "app/overlay/notices.hpp"
#include "app/run/poll.hpp"
#include "app/run/unattended_mode.hpp"

namespace lull {

class KioskMode final : public UnattendedMode {
 public:
  using UnattendedMode::UnattendedMode;

  void handle(const Input& input, Nanos now) override;
  void close_requested() override {}
  bool update(Nanos now) override;
  Needs needs() const override { return needs_; }
  void draw_over(DrawList& list, double scale, Nanos now) override;

 private:
  desktop::Query tend_session_query() const;

  Poll may_wake_{tend_session_query(), std::chrono::seconds(5)};
  Notices hint_{run().services().assets.tools()};
  std::optional<Nanos> last_press_;
  std::unique_ptr<os::Lock> showing_;  ///< holds off `lull watch`
  Needs needs_;
};

}  // namespace lull
