#include "app/config/preset_moves.hpp"

#include "app/config/saving.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

using Move = PresetMoves::Move;

bool is_deletion(const Move& move) {
  return to_text(move.to.filename()).starts_with('.') ||
         to_text(move.to.parent_path().filename()).starts_with('.');
}

std::string playlist_after(const Move& move, const std::string& playlist) {
  std::vector<std::string> entries;
  for (const std::string& entry : items_of(playlist)) {
    const bool is_it =
        lower_case(entry) == lower_case(to_text(move.from.filename())) ||
        path_within(resolve(entry, move.from.parent_path().parent_path()), move.from);
    if (!is_it || !is_deletion(move))
      entries.push_back(is_it ? to_text(move.to.filename()) : entry);
  }
  return list_of(entries);
}

/// All of them and then the rest, or nothing.
void move_all(std::span<const Move> moves, const std::function<void()>& rest) {
  if (moves.empty()) return rest();
  const auto& [from, to] = moves.front();
  std::error_code error;
  if (fs::exists(to, error) && !fs::equivalent(from, to, error))
    throw BadInput("{} is in the way", shown(to));
  fs::rename(from, to, error);
  if (error) throw BadInput("can't move {}: {}", shown(from), error.message());
  try {
    move_all(moves.subspan(1), rest);
  } catch (const std::exception&) {
    fs::rename(to, from, error);
    throw;
  }
}

}  // namespace

PresetMoves::PresetMoves(std::vector<Move> moves, std::span<const fs::path> settings_files)
    : moves_(std::move(moves)) {
  for (const fs::path& path : settings_files) files_.push_back({path});
}

Settings PresetMoves::mending_of(const Schema& schema, const Settings& settings) const {
  Settings changes;
  for (const auto& [name, value] : settings) {
    if (std::string other = mended(schema.named(name), value); other != value)
      changes[name] = std::move(other);
  }
  return changes;
}

Settings PresetMoves::make_or_take_back(const Schema& schema) {
  Settings changes;
  move_all(moves_, [&] {
    if (!files_.empty()) changes = mend(schema, files_.front());
  });
  for (std::size_t i = 1; i < files_.size(); ++i) {
    try {
      mend(schema, files_[i]);
    } catch (const std::exception&) {
      continue;  // a file that can't be mended is not this window's, and gives its own warning
    }
  }
  std::ranges::reverse(moves_);
  for (Move& move : moves_) std::swap(move.from, move.to);
  return changes;
}

std::string PresetMoves::mended(const Setting& setting, std::string value) const {
  for (const Move& move : moves_) {
    if (std::ranges::count(moves_, move.from, &Move::to) > 0) continue;  // another takes its place
    if (setting.kind == Kind::presets) value = playlist_after(move, value);
    if (const auto within =
            setting.is_file() ? path_within(to_path(value), move.from) : std::nullopt)
      value = is_deletion(move) ? "" : to_text(*within == "." ? move.to : move.to / *within);
  }
  return value;
}

/// What the last mending took out comes back, unless the user has changed that value since.
Settings PresetMoves::mend(const Schema& schema, MendedFile& file) const {
  const SettingsSource source = read_settings(schema, file.path);
  std::map<std::string, Change> changes;
  const auto look_at = [&](const std::string& prefix, const Settings& settings) {
    for (const auto& [name, value] : settings) {
      const auto last = file.last_changes.find(prefix + name);
      const bool goes_back = last != file.last_changes.end() && last->second.after == value;
      const std::string other = goes_back ? last->second.before : mended(schema.named(name), value);
      if (other != value) changes[prefix + name] = {value, other};
    }
  };
  look_at("", source.settings);
  for (const ScheduleEntry& hours : source.schedule) look_at(hours.section + ".", hours.settings);

  Settings values;
  for (const auto& [name, change] : changes) values[name] = change.after;
  if (!values.empty()) save_settings(schema, file.path, values);
  file.last_changes = std::move(changes);
  return values;
}

}  // namespace lull
