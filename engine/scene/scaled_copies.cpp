#include "engine/scene/scaled_copies.hpp"

namespace lull {
namespace {

SceneContext at_scale(SceneContext context, std::size_t index) {
  context.view = context.view_at(index);
  return context;
}

class ScaledCopies final : public Scene {
 public:
  ScaledCopies(const SceneType& type, Seed seed, const SceneContext& context,
               const Toolbox& tools) {
    for (std::size_t i = 0; i <= context.other_scales.size(); ++i)
      copies_.push_back(type.create(seed, at_scale(context, i), tools));
    follow_original(0);
  }

  void adapt(const SceneContext& context) override {
    for (std::size_t i = 0; i < copies_.size(); ++i) copies_[i]->adapt(at_scale(context, i));
    follow_original(0);
  }
  void tick() override {
    copies_[0]->tick();
    follow_original(1);
  }
  void skip(Ticks ticks) override {
    copies_[0]->skip(ticks);
    follow_original(ticks);
  }
  void draw(DrawList& list, const Frame& frame) const override {
    copies_.at(frame.scale_index)->draw(list, frame);
  }
  Facts describe(const Frame& frame) const override { return copies_[0]->describe(frame); }
  double rest_s() const override { return copies_[0]->rest_s(); }

 private:
  void follow_original(Ticks ticks) {
    for (const auto& copy : std::span(copies_).subspan(1)) copy->follow(*copies_[0], ticks);
  }

  std::vector<std::unique_ptr<Scene>> copies_;
};

}  // namespace

std::unique_ptr<Scene> make_for_all_scales(const SceneType& type, Seed seed,
                                           const SceneContext& context, const Toolbox& tools) {
  if (context.other_scales.empty() || type.draws_all_scales)
    return type.create(seed, context, tools);
  return std::make_unique<ScaledCopies>(type, seed, context, tools);
}

}  // namespace lull
