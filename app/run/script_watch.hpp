// Reads the folders of Lua scenes in the background: those that the settings panel will list, one
// that was dropped on the window, and the scene on show whenever one of its files changes.
#pragma once

#include "app/script/snapshot.hpp"
#include "engine/core/background.hpp"

namespace lull {

class ScriptWatch {
 public:
  ScriptWatch(Background& background, std::vector<script::Folder> unread)
      : background_(&background) {
    if (unread.empty()) return;
    first_reading_ =
        background.run([folders = std::move(unread)] { return script::read_scenes(folders); });
  }

  /// Returns the `unread` scenes once all have been read. Earlier and later calls return none.
  std::vector<script::Snapshot> take_first_reading() {
    return first_reading_.is_done() ? first_reading_.take() : std::vector<script::Snapshot>();
  }

  void open(const script::Folder& dropped) {
    opening_ = background_->run([dropped] { return script::read_scene(dropped); });
  }

  std::optional<script::Snapshot> take_opened() {
    return opening_.is_done() ? std::optional(opening_.take()) : std::nullopt;
  }

  /// Returns the scene on show, read anew, if its files have changed since the snapshot `shown`.
  /// Pass null if that scene is not a user's script.
  std::optional<script::Snapshot> take_changed(const script::Snapshot* shown, Nanos now) {
    is_watching_ = shown != nullptr;
    std::optional<script::Snapshot> changed = poll_.is_done() ? poll_.take() : std::nullopt;
    if (shown == nullptr) return std::nullopt;
    if (changed && changed->folder.path() == shown->folder.path()) return changed;
    if (now >= next_poll()) {
      // Polling works on every system and kind of disk, and takes only microseconds for a file.
      next_poll_ = now + std::chrono::milliseconds(150);
      poll_ = background_->run([folder = shown->folder, stamp = shown->stamp] {
        return folder.stamp() == stamp ? std::nullopt : std::optional(script::read_scene(folder));
      });
    }
    return std::nullopt;
  }

  /// When to call `take_changed` again. It is `Nanos::max()` if nothing is watched, and while a
  /// poll is running, since the poll wakes the main loop when it ends.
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
