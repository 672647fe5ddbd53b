#include "app/overlay/overriders.hpp"

#include "engine/core/formatted.hpp"
#include "engine/core/unicode.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

bool outranks(const Part& part, const Selection& home) {
  if (!home.kind() || part.kind() != home.kind()) return part.kind() > home.kind();
  return part.kind() == PartKind::monitor && !home.where.place && !part.scope().places.empty();
}

bool sets(const Part& part, const std::string& name) {
  const bool has_playlist = !named_in(part.values()).playlist.empty();
  return overrides(part.values(), name) || (name == scene_key && has_playlist);
}

}  // namespace

std::vector<Overrider> overriders_of(const Workbench& bench, const Setting& setting) {
  const Draft& draft = bench.editor.draft();
  const Selection home = draft.home_of(setting);
  const std::string name = setting.name();
  const Part* const hours = bench.editor.applied().hours_at(bench.editor.previewed_time());
  std::vector<Overrider> all;
  for (const Part& part : draft.parts().shown()) {
    if (!outranks(part, home) || !sets(part, name) || !may_apply(part, home.where)) continue;
    const std::string title = title_of(part);
    all.push_back(
        {part.kind() == PartKind::hours     ? formatted("The schedule for {} has its own", title)
         : part.kind() == PartKind::monitor ? formatted("The monitor {} has its own", title)
                                            : with_capital(title) + " has its own",
         selection_of(part, home.where), hours != nullptr && hours->section() == part.section()});
  }
  std::stable_partition(all.begin(), all.end(), std::mem_fn(&Overrider::is_on_show));
  // A playlist waits while a scene's own settings are edited, and its page says so.
  for (const Look& look : bench.host.composition().settings().looks) {
    if (setting.topic == Topic::captions && look.settings.contains(name))
      all.push_back({formatted("The preset {} has its own", printable(look.preset))});
  }
  return all;
}

std::string overridden_edit(const Workbench& bench) {
  for (const std::string& name : bench.editor.edited()) {
    const Setting* const setting = bench.editor.schema().find(name);
    const auto all = setting == nullptr ? std::vector<Overrider>() : overriders_of(bench, *setting);
    if (all.empty()) continue;
    return formatted("{} {}, which stays as it was", all.front().who_has,
                     name == scene_key ? "scene" : formatted("“{}”", setting->label));
  }
  return {};
}

bool may_apply(const Part& part, const Where& where) {
  return (!where.place || part.scope().has(*where.place)) &&
         (where.monitor.empty() || part.scope().has_monitor(where.monitor));
}

Selection selection_of(const Part& part, const Where& present) {
  const Scope& scope = part.scope();
  Selection selection{present, part.kind() == PartKind::hours ? part.section() : ""};
  Where& where = selection.where;
  if (scope.places.empty() && part.kind() == PartKind::monitor) where.place.reset();
  for (const Place place : all_places) {
    const bool is_settled = where.place ? scope.has(*where.place) : scope.places.empty();
    if (!is_settled && scope.has(place)) where.place = place;
  }
  if (!scope.has_monitor(where.monitor)) where.monitor = scope.monitors.front();
  return selection;
}

}  // namespace lull
