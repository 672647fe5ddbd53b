#include "engine/scene/failed_scenes.hpp"

#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

class Black final : public Scene {
 public:
  Black(Seed /*seed*/, const SceneContext& /*context*/, const Toolbox& /*tools*/) {}

  void adapt(const SceneContext& /*context*/) override {}
  void tick() override {}
  void skip(Ticks /*ticks*/) override {}
  void draw(DrawList& list, const Frame& /*frame*/) const override { list.set_background(black); }
  Facts describe(const Frame& /*frame*/) const override { return {}; }
  double rest_s() const override { return std::numeric_limits<double>::infinity(); }
};

}  // namespace

const SceneType& no_scene() {
  static const SceneType type{"Off", "", Section("off"), create_scene<Black>};
  return type;
}

void FailedScenes::add(const SceneType& type, const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const std::exception& error) {
    if (!warn_) throw;
    names_.insert(type.settings.name());
    warn_(formatted("the {} scene failed: {}; carrying on without it", type.name(),
                    printable(error.what())));
  }
}

Look FailedScenes::working_look(const Look& wanted, const Playlist& playlist,
                                const Catalog& catalog) const {
  if (!contains(*wanted.type)) return wanted;
  for (const Look& look : playlist.looks) {
    if (!contains(*look.type)) return look;
  }
  for (const SceneType& type : catalog.types()) {
    if (!contains(type)) return {&type};
  }
  return {&no_scene()};
}

}  // namespace lull
