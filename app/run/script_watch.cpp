#include "app/run/script_watch.hpp"

namespace lull {
namespace {

/// Looking works on every system and every kind of disk, and takes some microseconds for a file.
constexpr std::chrono::milliseconds poll_interval(150);

}  // namespace

ScriptWatch::ScriptWatch(Background& background, std::vector<script::Folder> unread)
    : background_(&background) {
  if (unread.empty()) return;
  first_reading_ =
      background.run([folders = std::move(unread)] { return script::read_scenes(folders); });
}

std::vector<script::Snapshot> ScriptWatch::take_first_reading() {
  return first_reading_.is_done() ? first_reading_.take() : std::vector<script::Snapshot>();
}

void ScriptWatch::open(const script::Folder& dropped) {
  opening_ = background_->run([dropped] { return script::read_scene(dropped); });
}

std::optional<script::Snapshot> ScriptWatch::take_opened() {
  return opening_.is_done() ? std::optional(opening_.take()) : std::nullopt;
}

std::optional<script::Snapshot> ScriptWatch::take_changed(const script::Snapshot* shown,
                                                          Nanos now) {
  is_watching_ = shown != nullptr;
  std::optional<script::Snapshot> changed = poll_.is_done() ? poll_.take() : std::nullopt;
  if (shown == nullptr) return std::nullopt;
  if (changed && changed->folder.path() == shown->folder.path()) return changed;
  if (now >= next_poll()) {
    next_poll_ = now + poll_interval;
    poll_ = background_->run([folder = shown->folder, stamp = shown->stamp] {
      return folder.stamp() == stamp ? std::nullopt : std::optional(script::read_scene(folder));
    });
  }
  return std::nullopt;
}

}  // namespace lull
