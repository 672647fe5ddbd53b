#include "engine/scene/scene_slot.hpp"

#include <utility>

#include "engine/scene/scaled_copies.hpp"

namespace lull {

SceneSlot::SceneSlot(Look look, Seed seed, const SceneContext& context, Rounds rounds,
                     const Toolbox& tools, Background& background)
    : look_(std::move(look)),
      rounds_(rounds),
      background_(&background),
      job_(background.run([&type = type(), seed, context = own_version_of(context), tools] {
        return make_for_all_scales(type, seed, context, tools);
      })) {}

void SceneSlot::collect() {
  if (!job_.is_done()) return;
  catching([&] { scene_ = job_.take(); });
  if (!missed_context_) skip(0);
}

void SceneSlot::catch_up() {
  collect();
  if (!scene_ || (!missed_context_ && missed_ticks_ == 0)) return;
  job_ = background_->run([scene = std::move(scene_), context = std::exchange(missed_context_, {}),
                           ticks = std::exchange(missed_ticks_, 0)]() mutable {
    if (context) scene->adapt(*context);
    scene->skip(ticks);
    return std::move(scene);
  });
  collect();
}

void SceneSlot::adapt(const SceneContext& context) { missed_context_ = own_version_of(context); }

void SceneSlot::adapt(const SceneContext& context, const Look& look) {
  const bool has_changed = look.settings != look_.settings;
  look_ = look;
  if (has_changed) adapt(context);
}

void SceneSlot::skip(Ticks ticks) {
  missed_ticks_ += ticks;
  if (missed_ticks_ > Scene::most_ticks_in_the_loop) return;
  use([&](Scene& scene) { scene.skip(std::exchange(missed_ticks_, 0)); });
}

void SceneSlot::tick() {
  if (missed_ticks_ > 0 || !use([](Scene& scene) { scene.tick(); })) skip(1);
}

SceneContext SceneSlot::own_version_of(SceneContext context) const {
  context.settings = layered(std::move(context.settings), look_.settings);
  context.rounds = rounds_;
  return context;
}

}  // namespace lull
