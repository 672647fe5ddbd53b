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
  // Two looks can only take turns. With more, swapping the first two never changes the last.
  const std::int64_t round = count > 2 ? turn / count : 0;
  auto order = shuffled_order(count, hash_of(seed, round));
  if (round > 0 && order[0] == shuffled_order(count, hash_of(seed, round - 1)).back()) {
    std::swap(order[0], order[1]);
  }
  return playlist.looks[order[turn % count]];
}

}  // namespace lull
