#include "engine/scene/playlist.hpp"

#include <numeric>
#include <utility>

namespace lull {
namespace {

std::vector<int> shuffled_order(std::int64_t count, Seed seed) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  Random random(seed, "playlist");
  for (int i = static_cast<int>(count) - 1; i > 0; --i)
    std::swap(order[i], order[random.below(i + 1)]);
  return order;
}

}  // namespace

const Look& look_of_turn(const Playlist& playlist, Seed seed, std::int64_t turn) {
  const std::int64_t count = std::ssize(playlist.looks);
  if (!playlist.shuffle) return playlist.looks[turn % count];
  // Two looks can only alternate. With more, the swap below never changes a round's last look.
  const std::int64_t round = count > 2 ? turn / count : 0;
  auto order = shuffled_order(count, hash_of(seed, round));
  if (round > 0 && order[0] == shuffled_order(count, hash_of(seed, round - 1)).back()) {
    std::swap(order[0], order[1]);
  }
  return playlist.looks[order[turn % count]];
}

bool Turns::take_if_unchanged(const Playlist& playlist) {
  Playlist own = playlist_;
  for (std::size_t i = 0; i < std::min(own.looks.size(), playlist.looks.size()); ++i) {
    const SceneType* other = playlist.looks[i].type;
    if (own.looks[i].type->is_same_scene_as(*other)) own.looks[i].type = other;
  }
  if (own != playlist) return false;
  playlist_ = playlist;
  return true;
}

bool Turns::change_playlist(const Playlist& playlist, const Look& to_keep) {
  if (ticks_left() != endless) earlier_rounds_ += round_of(current_) + 1;
  playlist_ = playlist;
  for (begin(0); current_ < std::ssize(playlist_.looks); ++current_) {
    const Look& look = look_of(current_);
    if (look.type->is_same_scene_as(*to_keep.type) && look.preset == to_keep.preset) return true;
  }
  begin(0);
  return false;
}

}  // namespace lull
