#include "app/run/script_watch.hpp"

namespace lull {
namespace {

/// Looking works on every system and every kind of disk, and takes some microseconds for a file.
constexpr std::chrono::milliseconds time_between_looks(150);

std::optional<script::Reading> take_reading(std::future<std::vector<script::Reading>>& pending) {
  if (!has_arrived(pending)) return std::nullopt;
  std::vector<script::Reading> readings = pending.get();
  return readings.empty() ? std::nullopt : std::optional(std::move(readings.front()));
}

}  // namespace

void ScriptWatch::open(const script::Folder& dropped) {
  opening_ = background_->run([dropped] { return script::read_scenes({&dropped, 1}); });
}

std::optional<script::Reading> ScriptWatch::take_opened() { return take_reading(opening_); }

std::optional<script::Reading> ScriptWatch::take_changed(const script::Reading* shown, Nanos now) {
  is_watching_ = shown != nullptr;
  std::optional<script::Reading> changed = take_reading(looking_);
  if (shown == nullptr) return std::nullopt;
  if (changed && changed->folder.path() == shown->folder.path()) return changed;
  if (now >= next_look()) {
    next_look_ = now + time_between_looks;
    looking_ = background_->run([folder = shown->folder, stamp = shown->stamp] {
      return script::read_scenes({&folder, folder.stamp() == stamp ? 0U : 1U});
    });
  }
  return std::nullopt;
}

}  // namespace lull
