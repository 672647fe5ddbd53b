#include "scenes/photos/layout.hpp"

#include "engine/core/math.hpp"

namespace lull::photos {
namespace {

/// With `Fit::automatic`, a photo fills the screen if this much of it is left. So a phone's 4:3
/// fills 16:9, and 16:9 fills an ultrawide screen.
constexpr double least_kept = 0.74;
/// How much a photo grows in its time, at the most motion.
constexpr double most_growth = 0.25;
/// A photo that stays for less than this moves less, so that it is no faster.
constexpr double full_motion_s = 11;
constexpr double least_panorama_shape = 2.2;

double shape_of(Vec2 size) { return size.x / size.y; }

/// The smallest size of that shape that covers the room.
Vec2 covering(Vec2 photo, Vec2 room) {
  return photo * std::max(room.x / photo.x, room.y / photo.y);
}

bool fills(Size photo, Rect window, Fit fit) {
  const double ratio = shape_of(to_vec2(photo)) / shape_of(to_vec2(window.size()));
  return fit == Fit::fill || (fit == Fit::automatic && std::min(ratio, 1 / ratio) >= least_kept);
}

Area on_whole_pixels(Area area) {
  const Vec2 corner = to_vec2(round_to_point(area.corner));
  return {corner, to_vec2(round_to_size(area.corner + area.size - corner))};
}

int gap_in(Size screen) { return std::min(screen.width, screen.height) / 135; }

std::vector<Rect> windows_in(Size screen, std::size_t count) {
  const auto [width, height] = screen;
  if (count == 1) return {{0, 0, width, height}};
  const int half = std::max(1, (std::max(width, height) - gap_in(screen)) / 2);
  if (stacks(screen)) return {{0, 0, width, half}, {0, height - half, width, half}};
  return {{0, 0, half, height}, {width - half, 0, half, height}};
}

/// Zooms in or out by `growth`, while it drifts to one side. The window stays covered.
Path filling(Size size, Rect window, double growth, Random& random) {
  const Vec2 room = to_vec2(window.size());
  const Vec2 wide = covering(to_vec2(size), room);
  // Of what is cropped, this share is at the left and the top. Heads are in the upper middle.
  const Vec2 focus{0.5, size.height > size.width ? 0.25 : 0.42};
  const auto placed = [&](Vec2 photo, Vec2 shift) {
    const Vec2 spare = photo - room;
    const Vec2 hidden = spare * focus + shift;
    return Area{to_vec2(window.corner()) - Vec2{std::max(0.0, std::min(hidden.x, spare.x)),
                                                std::max(0.0, std::min(hidden.y, spare.y))},
                photo};
  };
  const Vec2 drift = heading(random.between(0, 360)) * room * (0.4 * growth);
  Path path{window, placed(wide, drift * -1), placed(wide * (1 + growth), drift)};
  if (random.chance(0.4)) std::swap(path.from, path.to);
  return path;
}

/// Pans along a wide photo, or along as much of it as can pass without hurry. Returns nothing if
/// the photo is no panorama on this screen.
std::optional<Path> panorama(Size size, Size screen, const Options& options, double seconds,
                             Random& random) {
  const double shape = shape_of(to_vec2(size));
  // On an upright screen, too little of its width would show if it filled the height.
  const int height =
      options.fit == Fit::fill ? screen.height : std::clamp(screen.width * 3 / 4, 1, screen.height);
  const double spare = shape * height - screen.width;
  if (options.fit == Fit::whole || options.motion == 0 || shape < least_panorama_shape ||
      spare < screen.width * (1 / least_kept - 1))
    return std::nullopt;
  const double screens_a_second = std::min(0.2, options.motion / 240.0);
  const double way = std::min(spare, screen.width * std::min(1.5, screens_a_second * seconds));
  const Rect window{0, (screen.height - height) / 2, screen.width, height};
  const Area from{{-random.between(0, spare - way), 1.0 * window.y},
                  {shape * height, 1.0 * height}};
  Path path{window, from, {from.corner - Vec2{way, 0}, from.size}};
  if (random.chance(0.5)) std::swap(path.from, path.to);
  return path;
}

/// Shows the photos whole, in a row or a column, which grows or shrinks about the screen's middle.
std::vector<Path> whole(std::span<const Size> photos, Size screen, double growth, Random& random) {
  // A column is worked out as a row, with the axes swapped.
  const auto turned = [is_column = stacks(screen)](Vec2 v) {
    return is_column ? Vec2{v.y, v.x} : v;
  };
  const Vec2 room = turned(to_vec2(screen));
  const double gap = photos.size() > 1 ? gap_in(screen) : 0;
  double shapes = 0;
  for (const Size photo : photos) shapes += shape_of(turned(to_vec2(photo)));
  const double height = std::min(room.y, (room.x - gap) / shapes);
  const Vec2 middle = to_vec2(screen) / 2;
  // A moving photo keeps clear of the edges, where a sliver of border would look like a mistake.
  const double most = growth > 0 ? 0.965 : 1;
  const bool shrinks = random.chance(0.3);

  std::vector<Path> paths;
  Vec2 corner = (room - Vec2{shapes * height + gap, height}) / 2;
  for (const Size photo : photos) {
    const Vec2 size{shape_of(turned(to_vec2(photo))) * height, height};
    const auto scaled = [&](double scale) {
      return Area{middle + (turned(corner) - middle) * scale, turned(size) * scale};
    };
    const Area large = scaled(most);
    const Area small = scaled(most / (1 + growth));
    paths.push_back({rect_at({}, screen), shrinks ? large : small, shrinks ? small : large});
    corner.x += size.x + gap;
  }
  return paths;
}

}  // namespace

Area Path::seen_part() const {
  const Area view = to_area(window);
  const auto share_at = [](const Area& photo, Vec2 point) {
    const Vec2 share = (point - photo.corner) / photo.size;
    return Vec2{clamp01(share.x), clamp01(share.y)};
  };
  const auto [a, b] = std::pair(share_at(from, view.corner), share_at(to, view.corner));
  const auto [c, d] =
      std::pair(share_at(from, view.corner + view.size), share_at(to, view.corner + view.size));
  const Vec2 first{std::min(a.x, b.x), std::min(a.y, b.y)};
  return {first, Vec2{std::max(c.x, d.x), std::max(c.y, d.y)} - first};
}

Path Path::of_part(Area part) const {
  const auto within = [&](const Area& photo) {
    return Area{photo.corner + part.corner * photo.size, part.size * photo.size};
  };
  return {window, within(from), within(to)};
}

Area Path::at(double progress) const {
  return {from.corner + (to.corner - from.corner) * progress,
          from.size + (to.size - from.size) * progress};
}

double Path::length() const {
  const Vec2 near = to.corner - from.corner;
  const Vec2 far = near + to.size - from.size;
  return std::sqrt(std::max(near.x * near.x, far.x * far.x) +
                   std::max(near.y * near.y, far.y * far.y));
}

bool suits_a_pair(Size photo, Size screen) {
  constexpr double clearly = 1.1;
  const double photo_shape = shape_of(to_vec2(photo));
  const double screen_shape = shape_of(to_vec2(screen));
  if (screen_shape > clearly) return photo_shape < 1 / clearly;
  return screen_shape < 1 / clearly && photo_shape > clearly && photo_shape < least_panorama_shape;
}

Layout lay_out(std::span<const Size> photos, Size screen, const Options& options, double seconds,
               Seed seed) {
  Random random(seed, "motion");
  if (const auto path =
          photos.size() == 1 ? panorama(photos[0], screen, options, seconds, random) : std::nullopt)
    return {{*path}, path->window.size() != screen};

  const double growth = most_growth * options.motion / 100 * std::min(1.0, seconds / full_motion_s);
  const std::vector<Rect> windows = windows_in(screen, photos.size());
  Layout layout;
  for (std::size_t i = 0; i < photos.size(); ++i) {
    layout.has_border = layout.has_border || !fills(photos[i], windows[i], options.fit);
    layout.paths.push_back(filling(photos[i], windows[i], growth, random));
  }
  if (layout.has_border) layout.paths = whole(photos, screen, 0.6 * growth, random);
  // A still is sharpest on whole pixels.
  for (Path& path : layout.paths) {
    if (options.motion == 0) path.from = path.to = on_whole_pixels(path.from);
  }
  return layout;
}

}  // namespace lull::photos
