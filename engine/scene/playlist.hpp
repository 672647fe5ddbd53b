// Decides which entry of a playlist is showing. Each entry (a "look") stays for one "turn", and a
// "round" gives every look one turn.
#pragma once

#include <vector>

#include "engine/scene/catalog.hpp"

namespace lull {

/// A scene, with the settings that it has in one entry of a playlist.
struct Look {
  const SceneType* type = nullptr;
  std::string preset{};  ///< the preset (a saved look) that it comes from, if any
  Settings settings{};   ///< these override the run's settings

  bool operator==(const Look&) const = default;
};

struct Playlist {
  std::vector<Look> looks;
  Ticks turn_length = 0;  ///< how long each look stays, if there are several; 0 is for ever
  bool shuffle = false;

  bool operator==(const Playlist&) const = default;
};

/// Returns the look that has the given turn. When shuffling, each round shows every look once, and
/// never starts with the look that ended the round before.
const Look& look_of_turn(const Playlist& playlist, Seed seed, std::int64_t turn);

/// Tracks the current turn. Turns depend only on ticks, not on how long scenes take to load.
class Turns {
 public:
  static constexpr Ticks endless = std::numeric_limits<Ticks>::max();

  Turns(Playlist playlist, Seed seed) : playlist_(std::move(playlist)), seed_(seed) {}

  const Playlist& playlist() const { return playlist_; }
  std::int64_t current() const { return current_; }
  const Look& look_of(std::int64_t turn) const { return look_of_turn(playlist_, seed_, turn); }
  /// Returns the seed for that turn's scene. It differs in each round, so that scenes don't repeat.
  Seed seed_of(std::int64_t turn) const { return seed_ + static_cast<Seed>(round_of(turn)); }
  /// Returns how many rounds came before that turn, including those of earlier playlists.
  std::int64_t rounds_before(std::int64_t turn) const { return earlier_rounds_ + round_of(turn); }

  /// Returns the ticks until the current turn ends: at least 1, or `endless`.
  Ticks ticks_left() const {
    const bool ends = !is_held_ && playlist_.turn_length > 0 && playlist_.looks.size() > 1;
    return ends ? std::max<Ticks>(1, playlist_.turn_length - elapsed_) : endless;
  }

  /// While `is_held` is true, the current turn does not end.
  void hold(bool is_held) { is_held_ = is_held; }

  /// Adds the ticks to the current turn, and returns true if its time is now up.
  bool add_ticks(Ticks ticks) {
    const bool has_ended = ticks >= ticks_left();
    elapsed_ += ticks;
    return has_ended;
  }

  void begin(std::int64_t turn) {
    current_ = turn;
    elapsed_ = 0;
  }

  /// Begins the first turn of the new playlist that has the scene and the preset of `to_keep`, and
  /// returns true. If there is none, begins turn 0 and returns false.
  bool change_playlist(const Playlist& playlist, const Look& to_keep);

  /// Takes the playlist and returns true if it differs at most by pointing at another catalog.
  bool take_if_unchanged(const Playlist& playlist);

  /// Points each look at its scene's type in a newer catalog.
  void use_types_of(const Catalog& catalog) {
    for (Look& look : playlist_.looks) {
      const SceneType* type = catalog.find(look.type->name());
      if (type != nullptr && type->is_same_scene_as(*look.type)) look.type = type;
    }
  }

 private:
  std::int64_t round_of(std::int64_t turn) const { return turn / std::ssize(playlist_.looks); }

  Playlist playlist_;
  Seed seed_;
  std::int64_t current_ = 0;
  std::int64_t earlier_rounds_ = 0;
  Ticks elapsed_ = 0;
  bool is_held_ = false;
};

}  // namespace lull
