#include "engine/scene/scene_slot.hpp"

#include <utility>

namespace lull {

SceneSlot::SceneSlot(Look look, Seed seed, const SceneContext& context, Rounds rounds, Art& art,
                     Background& background)
    : look_(std::move(look)),
      rounds_(rounds),
      background_(&background),
      away_(background.run([&type = type(), seed, context = own_version_of(context), &art] {
        return type.create(seed, context, art);
      })) {}

SceneSlot::~SceneSlot() = default;

void SceneSlot::collect() {
  if (!away_.is_done()) return;
  scene_ = away_.take();
  if (!missed_context_) skip(0);
}

void SceneSlot::catch_up() {
  collect();
  if (!scene_ || (!missed_context_ && missed_ticks_ == 0)) return;
  away_ = background_->run([scene = std::move(scene_), context = std::exchange(missed_context_, {}),
                            ticks = std::exchange(missed_ticks_, 0)]() mutable {
    if (context) scene->adapt(*context);
    scene->skip(ticks);
    return std::move(scene);
  });
  collect();
}

void SceneSlot::adapt(const SceneContext& context) { missed_context_ = own_version_of(context); }

void SceneSlot::adapt(const SceneContext& context, const Look& look) {
  if (std::exchange(look_, look).settings != look.settings) adapt(context);
}

void SceneSlot::skip(Ticks ticks) {
  missed_ticks_ += ticks;
  if (scene_ && missed_ticks_ <= Scene::most_ticks_in_the_loop) {
    scene_->skip(std::exchange(missed_ticks_, 0));
  }
}

void SceneSlot::tick() {
  if (scene_ && missed_ticks_ == 0) return scene_->tick();
  skip(1);
}

SceneContext SceneSlot::own_version_of(SceneContext context) const {
  context.settings = layered(std::move(context.settings), look_.settings);
  context.rounds = rounds_;
  return context;
}

}  // namespace lull
