// Keeps a kiosk or a wallpaper in step with its settings file and its presets.
//
// It reads them all again once a second, in the background. That works on every system and every
// kind of disk, whichever way a file was replaced.
#pragma once

#include "app/config/loading.hpp"
#include "app/run/run.hpp"

namespace lull {

class SettingsWatch {
 public:
  SettingsWatch(Run& run, LoadRequest request, const Loaded& at_start);

  /// Once in each turn of the loop.
  void update(Nanos now);
  /// When to call that again, if that is before the loop's next second.
  Nanos next_look() const { return is_settling_ && !looking_.valid() ? next_look_ : Nanos::max(); }

 private:
  struct Findings {
    Loaded loaded;
    std::vector<script::Snapshot> new_scenes{};
    std::string refusal{};  ///< of an image or a font
  };

  void start_look();
  void take(Findings found, Nanos now);
  std::string fault_in(const Findings& found) const;

  Run* run_;
  LoadRequest request_;
  Loaded shown_;
  Loaded judged_;  ///< shown, or warned of
  Loaded seen_;    ///< by the last look
  std::future<Findings> looking_;
  Nanos next_look_{};
  bool is_settling_ = false;
  bool is_asked_ = false;  ///< by a signal, so that it answers even if nothing has changed
};

}  // namespace lull
