// The overlay's view of a switch, which makes Lull the screensaver, wallpaper or kiosk. Changes
// are made in the background, one job at a time. Those that are asked for meanwhile are merged.
#pragma once

#include "app/switches/switch.hpp"
#include "engine/core/background.hpp"
#include "engine/core/time.hpp"

namespace lull {

class SwitchState {
 public:
  /// A change that the user asks for. Fields that are left empty change nothing.
  struct Wish {
    std::optional<bool> on{};
    std::optional<double> idle_s{};
    LaterLock later_lock = LaterLock::refused;
    std::optional<std::optional<double>> lock_after_s{};
    bool opens_settings = false;
  };

  /// An idle time that would delay the desktop's own screen lock, and so needs the user's consent.
  struct Question {
    std::string warning;
    std::optional<double> idle_s;
  };

  SwitchState(std::shared_ptr<Switch> which, Background& background)
      : switch_(std::move(which)), background_(&background) {}

  bool exists() const { return switch_ != nullptr; }
  /// Nothing until the background has read the status for the first time.
  const std::optional<SwitchStatus>& status() const { return status_; }
  /// Whether a wish is waiting, or is being carried out.
  bool is_busy() const { return waiting_ || under_way_; }
  /// Why the last wish failed, if it did.
  const std::string& error() const { return error_; }

  // These three give the values that will hold once all wishes have been carried out.
  bool shows_on() const;
  std::optional<double> idle_s() const;
  std::optional<double> lock_after_s() const;

  void make_wish(const Wish& wish);
  const std::optional<Question>& question() const { return question_; }
  void answer_question(bool agrees);
  /// Collects the finished job, and starts the next. While the switch is shown, this also polls its
  /// status, since the desktop does not announce changes.
  void update(bool is_shown, Nanos now);

 private:
  struct Answer {
    SwitchStatus status;
    std::string error;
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
  std::string error_;
  std::optional<Question> question_;
  Nanos next_poll_{};
};

}  // namespace lull
