#include "engine/scene/playlist.hpp"

#include <utility>

namespace lull {
namespace {

std::vector<const SceneType*> shuffled(std::vector<const SceneType*> scenes, Seed seed) {
  Random random(seed, "playlist");
  for (int i = static_cast<int>(scenes.size()) - 1; i > 0; --i) {
    std::swap(scenes[i], scenes[random.below(i + 1)]);
  }
  return scenes;
}

}  // namespace

const SceneType& scene_of_turn(const Playlist& playlist, Seed seed, std::int64_t turn) {
  const auto count = static_cast<std::int64_t>(playlist.scenes.size());
  if (!playlist.shuffle) return *playlist.scenes[turn % count];
  // Two scenes can only take turns. With more, swapping the first two never changes the last.
  const std::int64_t round = count > 2 ? turn / count : 0;
  auto order = shuffled(playlist.scenes, hash_of(seed, round));
  if (round > 0 && order[0] == shuffled(playlist.scenes, hash_of(seed, round - 1)).back()) {
    std::swap(order[0], order[1]);
  }
  return *order[turn % count];
}

}  // namespace lull
