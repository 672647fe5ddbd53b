// The scene that a window shows for now in place of its playlist. Save never stores it.
#pragma once

#include <optional>
#include <string>
#include <utility>

namespace lull {

/// What the user is doing. Neither a schedule nor a playlist may take away what they work on.
enum class Attention { away, in_panel, on_one_look };

class StandIn {
 public:
  const std::optional<std::string>& scene() const {
    return being_edited_ ? being_edited_ : on_trial_;
  }
  Attention attention() const { return attention_; }

  /// While the user works on one look, a playlist waits at the scene `on_show`.
  void attend(Attention attention, bool has_playlist, const std::string& on_show) {
    if (std::exchange(attention_, attention) == attention) return;
    being_edited_.reset();
    if (has_playlist && attention == Attention::in_panel) on_trial_.reset();
    follow(has_playlist, on_show);
  }

  /// An edit may bring a playlist, or take it away.
  void follow(bool has_playlist, const std::string& on_show) {
    being_edited_.reset();
    if (has_playlist && attention_ == Attention::on_one_look) being_edited_ = on_show;
  }

  /// In place of the one that stands in, for as long as that would have.
  void change_to(const std::string& scene) { (being_edited_ ? being_edited_ : on_trial_) = scene; }

  void start_trial(const std::string& scene) {
    on_trial_ = scene;
    being_edited_.reset();
  }
  void end_trial() { on_trial_.reset(); }
  void forget_scene() {
    on_trial_.reset();
    being_edited_.reset();
  }

 private:
  Attention attention_ = Attention::away;
  std::optional<std::string> on_trial_;      ///< until another is chosen
  std::optional<std::string> being_edited_;  ///< while the attention is on one look
};

}  // namespace lull
