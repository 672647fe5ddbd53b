// A switch as the overlay knows it. It does one job at a time in the background, and of the wishes
// that come meanwhile keeps the last of each kind.
#pragma once

#include "app/switches/switch.hpp"
#include "engine/core/background.hpp"
#include "engine/core/time.hpp"

namespace lull {

class SwitchState {
 public:
  /// What it leaves empty stays as it is.
  struct Wish {
    std::optional<bool> on{};
    std::optional<double> idle_s{};
    LaterLock later_lock = LaterLock::refused;
    std::optional<std::optional<double>> lock_after_s{};
    bool opens_settings = false;
  };

  /// A time that would make the desktop lock later, and so waits for the user's consent.
  struct Question {
    std::string warning;
    std::optional<double> idle_s;
  };

  SwitchState(std::shared_ptr<Switch> which, Background& background)
      : switch_(std::move(which)), background_(&background) {}

  bool exists() const { return switch_ != nullptr; }
  /// Nothing before the first answer.
  const std::optional<SwitchStatus>& status() const { return status_; }
  /// Whether a wish has yet to come true.
  bool is_busy() const { return waiting_ || under_way_; }
  /// Why the last wish failed, if it did.
  const std::string& failure() const { return failure_; }

  // As they will be once the wishes have come true.
  bool shows_on() const;
  std::optional<double> idle_s() const;
  std::optional<double> lock_after_s() const;

  void make_wish(const Wish& wish);
  const std::optional<Question>& question() const { return question_; }
  void answer_question(bool agrees);
  /// Takes in an answer, and starts the next job. While it is shown, that is a fresh look now and
  /// then, since the desktop tells of no change.
  void update(bool is_shown, Nanos now);

 private:
  struct Answer {
    SwitchStatus status;
    std::string failure;
    std::optional<Question> question;
  };

  static Answer work(Switch& which, const Wish& wish);
  Wish all_wishes() const;
  void start_job();

  std::shared_ptr<Switch> switch_;
  Background* background_;
  Job<Answer> job_;
  std::optional<Wish> waiting_;
  std::optional<Wish> under_way_;
  std::optional<SwitchStatus> status_;
  std::string failure_;
  std::optional<Question> question_;
  Nanos next_poll_{};
};

}  // namespace lull
