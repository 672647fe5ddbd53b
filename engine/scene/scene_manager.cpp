#include "engine/scene/scene_manager.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/math.hpp"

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

SceneManager::SceneManager(Playlist playlist, Seed seed, SceneContext context, Art& art)
    : playlist_(std::move(playlist)), seed_(seed), context_(std::move(context)), art_(&art) {
  begin_turn(0);
}

void SceneManager::adapt(const SceneContext& context) {
  if (context == context_) return;
  context_ = context;
  scene_->adapt(context_);
  if (fading_) fading_->adapt(context_);
}

void SceneManager::set_playlist(const Playlist& playlist) {
  if (playlist == playlist_) return;
  playlist_ = playlist;
  fading_.reset();
  turn_ticks_ = 0;
  for (turn_ = 0; turn_ < std::ssize(playlist_.scenes); ++turn_) {
    if (&scene_of_turn(playlist_, seed_, turn_) == type_) return;
  }
  ticks_ = 0;
  begin_turn(0);
}

void SceneManager::next() {
  fading_.reset();
  begin_turn(turn_ + 1);
}

void SceneManager::hold(bool held) {
  held_ = held;
  if (cycles()) turn_ticks_ = std::min(turn_ticks_, playlist_.turn_length - 1);
}

void SceneManager::tick() {
  scene_->tick();
  if (fading_) fading_->skip(1);
  count(1);
}

void SceneManager::skip(Ticks ticks) {
  if (cycles()) {
    // Turns don't depend on each other, so all but the last two need not be played.
    const std::int64_t passed = (turn_ticks_ + ticks) / playlist_.turn_length - 1;
    if (passed > 0) {
      const Ticks saved = passed * playlist_.turn_length - turn_ticks_;
      ticks_ += saved;
      ticks -= saved;
      fading_.reset();
      begin_turn(turn_ + passed);
    }
  }
  while (ticks > 0) {
    const Ticks span = cycles() ? std::min(ticks, playlist_.turn_length - turn_ticks_) : ticks;
    scene_->skip(span);
    if (fading_) fading_->skip(std::min(span, fade_length));
    count(span);
    ticks -= span;
  }
}

void SceneManager::draw(DrawList& list, const Frame& frame) const {
  double share = 1;
  if (fading_) {
    share = smoothstep(0, fade_length, static_cast<double>(turn_ticks_) - frame.lag);
    const DrawList::Layer layer(list, 1 - share);
    fading_->draw(list, frame);
  }
  const DrawList::Layer layer(list, share);
  scene_->draw(list, frame);
}

void SceneManager::begin_turn(std::int64_t turn) {
  turn_ = turn;
  turn_ticks_ = 0;
  type_ = &scene_of_turn(playlist_, seed_, turn);
  const auto round = static_cast<Seed>(turn / std::ssize(playlist_.scenes));
  scene_ = type_->create(seed_ + round, context_, *art_);
}

void SceneManager::count(Ticks ticks) {
  ticks_ += ticks;
  turn_ticks_ += ticks;
  if (turn_ticks_ >= fade_length) fading_.reset();
  if (cycles() && turn_ticks_ >= playlist_.turn_length) {
    fading_ = std::move(scene_);
    begin_turn(turn_ + 1);
  }
}

}  // namespace lull
