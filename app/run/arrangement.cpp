#include "app/run/arrangement.hpp"

#include <set>

namespace lull {
namespace {

Placement spanned(const Monitor& monitor, std::span<const Monitor> all) {
  Point low = monitor.bounds.corner();
  Point high = low;
  for (const Monitor& other : all) {
    low = {std::min(low.x, other.bounds.x), std::min(low.y, other.bounds.y)};
    high = {std::max(high.x, other.bounds.right()), std::max(high.y, other.bounds.bottom())};
  }
  // A taskbar may shorten one side of a wallpaper's window, so the larger ratio is the true one.
  const auto pixels_per_unit = [](const Monitor& m) {
    return std::max(static_cast<double>(m.pixels.width) / m.bounds.width,
                    static_cast<double>(m.pixels.height) / m.bounds.height);
  };
  const double units_per_logical = all[0].scale / pixels_per_unit(all[0]);
  const View view{to_vec2(high - low) / units_per_logical,
                  units_per_logical * pixels_per_unit(monitor)};
  return {view, round_to_point(to_vec2(low - monitor.bounds.corner()) * pixels_per_unit(monitor))};
}

}  // namespace

Placement fitted(const View& view, Rect room) {
  const View scaled{view.size, std::min(room.width / view.size.x, room.height / view.size.y)};
  return {scaled,
          room.corner() + round_to_point((to_vec2(room.size()) - to_vec2(scaled.pixels())) / 2)};
}

std::vector<Monitor> rotated(std::span<const Monitor> monitors,
                             std::span<const Rotation> rotations) {
  std::vector<Monitor> turned;
  for (const Monitor& monitor : monitors) {
    const Rect own = monitor.bounds;
    Point corner = own.corner();
    for (std::size_t i = 0; i < monitors.size(); ++i) {
      const Rect other = monitors[i].bounds;
      const Size size = rotated(other.size(), rotations[i]);
      const Rect shared = intersection(own, other);
      if (other.right() <= own.x && shared.height > 0) corner.x += size.width - other.width;
      if (other.bottom() <= own.y && shared.width > 0) corner.y += size.height - other.height;
    }
    const Rotation rotation = rotations[turned.size()];
    turned.push_back({rect_at(corner, rotated(own.size(), rotation)),
                      rotated(monitor.pixels, rotation), monitor.scale});
  }
  return turned;
}

std::vector<std::vector<std::size_t>> groups_of(std::span<const std::string> names,
                                                Arrangement arrangement,
                                                const Configuration& configuration) {
  const bool shares = arrangement == Arrangement::mirror || arrangement == Arrangement::span;
  std::vector<std::vector<std::size_t>> groups;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (arrangement == Arrangement::primary && i > 0 && configuration.look_alike(names[i], ""))
      continue;
    const auto alike = std::ranges::find_if(groups, [&](const auto& group) {
      return shares && configuration.look_alike(names[group.front()], names[i]);
    });
    (alike == groups.end() ? groups.emplace_back() : *alike).push_back(i);
  }
  return groups;
}

std::vector<Placement> arrange(std::span<const Monitor> monitors, Arrangement arrangement) {
  std::vector<Placement> placements;
  for (const Monitor& monitor : monitors) {
    if (monitors.size() > 1 && arrangement == Arrangement::span) {
      placements.push_back(spanned(monitor, monitors));
    } else if (!placements.empty() && arrangement == Arrangement::mirror) {
      const bool is_twin = monitor.pixels == monitors[0].pixels;
      placements.push_back(is_twin ? placements[0]
                                   : fitted(placements[0].view, rect_at({}, monitor.pixels)));
    } else {
      placements.push_back({view_of(monitor.pixels, monitor.scale)});
    }
  }
  return placements;
}

std::vector<double> other_scales_of(std::span<const Placement> placements) {
  std::set<double> scales;
  for (const Placement& placement : placements) scales.insert(placement.view.scale);
  scales.erase(placements.front().view.scale);
  return {scales.begin(), scales.end()};
}

}  // namespace lull
