// A switch as the overlay knows it. It does one job at a time in the background, and of the wishes
// that come meanwhile keeps the last.
#pragma once

#include "app/switches/switch.hpp"
#include "engine/core/background.hpp"
#include "engine/core/time.hpp"

namespace lull {

class SwitchState {
 public:
  struct Wish {
    bool on = false;
    std::optional<double> idle_s{};
  };

  SwitchState(std::shared_ptr<Switch> which, Background& background)
      : switch_(std::move(which)), background_(&background) {}

  bool exists() const { return switch_ != nullptr; }
  /// Nothing before the first answer.
  const std::optional<SwitchStatus>& status() const { return status_; }
  /// The one that has yet to come true, if any.
  const std::optional<Wish>& wish() const { return waiting_ ? waiting_ : under_way_; }
  bool shows_on() const { return wish() ? wish()->on : status_ && status_->enabled; }
  /// Why the last wish failed, if it did.
  const std::string& failure() const { return failure_; }

  void make_wish(const Wish& wish);
  /// Takes in an answer, and starts the next job. While it is shown, that is a fresh look now and
  /// then, since the desktop tells of no change.
  void update(bool is_shown, Nanos now);

 private:
  struct Answer {
    SwitchStatus status;
    std::string failure;
  };

  static Answer work(Switch& which, const std::optional<Wish>& wish);
  void start_job();

  std::shared_ptr<Switch> switch_;
  Background* background_;
  std::future<Answer> job_;
  std::optional<Wish> waiting_;
  std::optional<Wish> under_way_;
  std::optional<SwitchStatus> status_;
  std::string failure_;
  Nanos next_look_{};
};

}  // namespace lull
