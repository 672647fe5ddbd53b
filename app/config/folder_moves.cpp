#include "app/config/folder_moves.hpp"

#include "app/config/bin.hpp"
#include "app/config/lineup.hpp"
#include "app/config/presets.hpp"
#include "app/config/saving.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

using Move = FolderMoves::Move;

/// Whether a list's entry refers to what is being moved. An equal name is not enough, since a
/// settings file in another folder may have its own scene or preset of that name.
bool names_it(const Move& move, const std::string& entry, const fs::path& base) {
  if (lower_case(entry) != lower_case(move.from.name))
    return path_within(resolve(entry, base), move.from.path).has_value();
  std::error_code unknown;
  const fs::path home = move.from.path.parent_path();
  if (move.is_of_scene) return fs::equivalent(base / "scenes", home, unknown);
  const auto found = find_preset(entry, base);
  return !found || fs::equivalent(found->parent_path(), home, unknown);
}

/// Renames or removes the moved item in a list of presets or scenes from a file in `base`.
std::string list_after(const Move& move, const std::string& list, const fs::path& base) {
  std::vector<std::string> entries;
  for (const std::string& entry : items_of(list)) {
    const bool is_it = names_it(move, entry, base);
    if (!is_it || !move.to.name.empty()) entries.push_back(is_it ? move.to.name : entry);
  }
  return list_of(entries);
}

std::string path_after(const Move& move, const std::string& path) {
  const auto within = path_within(to_path(path), move.from.path);
  if (!within) return path;
  if (Bin::holds(move.to.path)) return "";
  return to_text(*within == "." ? move.to.path : move.to.path / *within);
}

/// Makes the moves and then calls `rest`. If any step throws, the moves are undone.
void move_all(std::span<const Move> moves, const std::function<void()>& rest) {
  if (moves.empty()) return rest();
  const fs::path& from = moves.front().from.path;
  const fs::path& to = moves.front().to.path;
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

FolderMoves::FolderMoves(std::vector<Move> moves, std::span<const fs::path> settings_files)
    : moves_(std::move(moves)) {
  for (const fs::path& path : settings_files) files_.push_back({path});
}

Settings FolderMoves::mending_of(const Schema& schema, const Settings& settings) const {
  const fs::path file = files_.empty() ? fs::path() : files_.front().path;
  Settings changes;
  for (const auto& [name, value] : settings) {
    if (std::string other = mended(schema.named(name), value, file); other != value)
      changes[name] = std::move(other);
  }
  return changes;
}

Settings FolderMoves::make_or_take_back(const Schema& schema) {
  Settings changes;
  move_all(moves_, [&] {
    if (!files_.empty()) changes = mend(schema, files_.front());
  });
  for (std::size_t i = 1; i < files_.size(); ++i) {
    try {
      mend(schema, files_[i]);
    } catch (const std::exception&) {
      continue;  // this window does not use the file; a Lull that does will warn of the old name
    }
  }
  std::ranges::reverse(moves_);
  for (Move& move : moves_) std::swap(move.from, move.to);
  return changes;
}

std::string FolderMoves::mended(const Setting& setting, std::string value,
                                const fs::path& file) const {
  for (const Move& move : moves_) {
    const auto takes_its_place = [&](const Move& other) { return other.to.path == move.from.path; };
    if (std::ranges::any_of(moves_, takes_its_place)) continue;
    const bool may_list_it =
        setting.kind == Kind::presets || (setting.name() == scene_key && move.is_of_scene);
    if (may_list_it && !move.from.name.empty()) value = list_after(move, value, file.parent_path());
    value =
        with_paths(setting, value, [&](const std::string& path) { return path_after(move, path); });
  }
  return value.empty() && setting.kind == Kind::choices ? setting.default_value : value;
}

/// Rewrites the file's settings that name what has moved. A value that the previous call changed is
/// put back exactly, unless the user has edited it since.
Settings FolderMoves::mend(const Schema& schema, MendedFile& file) const {
  const SettingsSource source = read_settings(schema, file.path);
  std::map<std::string, Change> changes;
  const auto changes_of = [&](const std::string& prefix, const Settings& settings) {
    Settings values;
    for (const auto& [name, value] : settings) {
      const auto last = file.last_changes.find(prefix + name);
      const bool goes_back = last != file.last_changes.end() && last->second.after == value;
      const std::string other =
          goes_back ? last->second.before : mended(schema.named(name), value, file.path);
      if (other != value) changes[prefix + name] = {value, values[name] = other};
    }
    return values;
  };
  Settings values = changes_of("", source.settings);
  PartChanges parts{source.parts};
  for (const Part& part : source.parts) {
    const Settings edits = changes_of(part.section() + ".", part.values());
    const Settings mended = layered(part.values(), edits);
    const bool has_lost_playlist = edits.contains(playlist_key) && edits.at(playlist_key).empty();
    parts.after.emplace_back(part.section(), has_lost_playlist && part.kind() != PartKind::hours
                                                 ? with_safe_scene(schema, mended)
                                                 : mended);
  }
  if (!changes.empty()) save_settings(schema, file.path, values, parts, short_lock_timeout);
  file.last_changes = std::move(changes);
  return values;
}

}  // namespace lull
