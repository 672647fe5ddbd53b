// Reads scenes' folders in the background for a window: those that its settings will list, one that
// was dropped on it, and the one on show whenever a file in it changes.
#pragma once

#include "app/script/snapshot.hpp"
#include "engine/core/background.hpp"

namespace lull {

class ScriptWatch {
 public:
  ScriptWatch(Background& background, std::vector<script::Folder> unread);

  /// Empty until all the scripts that were unread at the start have been read, and after that call.
  std::vector<script::Snapshot> take_first_reading();

  void open(const script::Folder& dropped);
  std::optional<script::Snapshot> take_opened();

  /// `shown` is the last snapshot of the scene on show, if that is a user's script.
  std::optional<script::Snapshot> take_changed(const script::Snapshot* shown, Nanos now);
  /// When to call that again, unless the background calls first.
  Nanos next_poll() const { return is_watching_ && !poll_.is_active() ? next_poll_ : Nanos::max(); }

 private:
  Background* background_;
  Job<std::vector<script::Snapshot>> first_reading_;
  Job<script::Snapshot> opening_;
  Job<std::optional<script::Snapshot>> poll_;
  Nanos next_poll_{};
  bool is_watching_ = false;
};

}  // namespace lull
