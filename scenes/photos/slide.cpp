#include "scenes/photos/slide.hpp"

#include "engine/core/math.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "scenes/photos/border.hpp"

namespace lull::photos {
namespace {

/// Puts a picture with transparent parts on white if its ink is dark, and otherwise on black.
void make_opaque(Bitmap& bordered) {
  const auto inner_row = [&](int y) {
    return bordered.row(y + 1).subspan(1, bordered.width() - 2);
  };
  std::int64_t ink = 0;
  std::int64_t cover = 0;
  for (const Pixel pixel : bordered.cells()) cover += pixel.a;
  if (cover == std::int64_t{255} * (bordered.width() - 2) * (bordered.height() - 2)) return;
  for (const Pixel pixel : bordered.cells()) ink += std::max({pixel.r, pixel.g, pixel.b});
  const Pixel paper = premultiplied(5 * ink < 2 * cover ? white : black);
  for (int y = 0; y < bordered.height() - 2; ++y) {
    for (Pixel& pixel : inner_row(y)) pixel = over(pixel, paper);
  }
}

std::string shortened(const std::string& text) {
  constexpr std::size_t most_characters = 36;
  const std::vector<std::string_view> characters = characters_of(text);
  if (characters.size() <= most_characters) return text;
  return join(std::span(characters).first(most_characters - 1), "") + "…";
}

Rect rounded(Area area) { return rect_at(round_to_point(area.corner), round_to_size(area.size)); }

int text_px(Size screen, double share) {
  return std::max(6, round_to_int(share * std::min(screen.width, screen.height)));
}

/// A clip has motion of its own, so it lies still.
Layout layout_of(const Photo& clip, Options options, Size screen) {
  options.motion = 0;
  return lay_out({&clip.size, 1}, screen, options, clip.seconds, 0);
}

}  // namespace

Slide::Slide(const Spread& spread, const Style& style, Size screen, Album& album,
             const Toolbox& tools, std::shared_ptr<ClipPane> clip)
    : screen_(screen), clip_(std::move(clip)) {
  if (spread.photos.empty()) {
    add_notice(spread.is_searching, tools);
  } else if (clip_) {
    add_clip(spread.photos[0], style, *tools.fonts);
  } else {
    add_photos(spread, style, album, *tools.fonts);
  }
}

std::shared_ptr<ClipPane> Slide::start_clip(const Photo& clip, const Style& style, Album& album,
                                            VideoRequest request) {
  for (const Size screen : style.screens) {
    const Size size = round_to_size(layout_of(clip, style.options, screen).paths[0].from.size);
    if (size.width > request.size.width) request.size = size;
  }
  // Many a clip begins in black, which would make a poor still.
  if (!style.plays_clips) request = {request.size, std::min(3.0, clip.seconds / 3)};
  std::unique_ptr<Video> video = album.play(clip, request);
  if (!video) throw Unreadable{clip.path};
  return std::make_shared<ClipPane>(std::move(video));
}

void Slide::draw(DrawList& list, Size screen, double progress, Vec2 drift) const {
  const Vec2 ratio = to_vec2(screen) / to_vec2(screen_);
  const double scale = std::min(ratio.x, ratio.y);
  const Vec2 origin = (to_vec2(screen) - to_vec2(screen_) * scale) / 2;
  const auto scaled = [&](Area area) {
    return Area{origin + area.corner * scale, area.size * scale};
  };
  const auto draw_at_rest = [&](const Sprite& sprite, Area area, Color tint) {
    screen == screen_&& round_to_size(area.size) == sprite.size()
        ? list.draw(sprite, round_to_point(area.corner), tint)
        : list.stretch_as_it_is(sprite, scaled(area), tint);
  };

  list.set_background(black);
  list.stretch_as_it_is(border_, {{}, to_vec2(screen)});
  if (clip_) {
    if (clip_has_border_) list.stretch_as_it_is(clip_->border(screen_), {{}, to_vec2(screen)});
    draw_at_rest(clip_->video().picture(), clip_area_, white);
  }
  for (const auto& [sprite, path] : panes_) {
    const Area window = scaled(to_area(path.window));
    const DrawList::Layer clip(list, rounded(window), {});
    path.from == path.to ? draw_at_rest(sprite, path.from, white)
                         : list.stretch_as_it_is(sprite, scaled(path.at(clamp01(progress))));
  }
  for (const Sign& sign : signs_)
    draw_at_rest(sign.sprite, {sign.corner + sign.leeway * drift, to_vec2(sign.sprite.size())},
                 sign.tint);
}

double Slide::travel_px() const {
  double most = 0;
  for (const Pane& pane : panes_) most = std::max(most, pane.path.length());
  return most;
}

void Slide::add_photos(const Spread& spread, const Style& style, Album& album, Fonts& fonts) {
  const Options& options = style.options;
  std::vector<Size> sizes;
  sizes.reserve(spread.photos.size());
  for (const Photo& photo : spread.photos) sizes.push_back(photo.size);
  const Layout layout =
      lay_out(sizes, screen_, options, style.seconds, hash_of(style.seed, spread.number));

  for (std::size_t i = 0; i < sizes.size(); ++i) {
    const Area part = layout.paths[i].seen_part();
    const Path path = layout.paths[i].of_part(part);
    const Motion motion{path.from.corner.x != path.to.corner.x || path.from.size != path.to.size,
                        path.from.corner.y != path.to.corner.y || path.from.size != path.to.size};
    const Vec2 largest = path.from.size.x > path.to.size.x ? path.from.size : path.to.size;
    std::optional<Bitmap> pixels =
        album.read(spread.photos[i], {part, round_to_size(largest * motion.density()), motion});
    if (!pixels) throw Unreadable{spread.photos[i].path};
    make_opaque(*pixels);
    panes_.push_back({Sprite::from_bordered(std::move(*pixels)), path});

    // In a column, the corners of the screen would not tell which photo a label is for.
    Rect room = rect_at({}, screen_);
    if (stacks(screen_) && sizes.size() > 1)
      room = intersection(path.window, intersection(rounded(path.from), rounded(path.to)));
    add_label(spread.photos[i], options.label, room, i == 1 && !stacks(screen_), fonts);
  }
  if (!layout.has_border || options.border == Border::black) return;
  std::vector<Sprite> sprites;
  sprites.reserve(panes_.size());
  for (const Pane& pane : panes_) sprites.push_back(pane.sprite);
  border_ = Sprite::alone(blurred_border(sprites, screen_));
}

void Slide::add_clip(const Photo& clip, const Style& style, Fonts& fonts) {
  const Layout layout = layout_of(clip, style.options, screen_);
  const Path& path = layout.paths[0];
  clip_area_ = path.from;
  clip_has_border_ = layout.has_border && style.options.border == Border::blur &&
                     !contains(rounded(clip_area_), path.window);
  add_label(clip, style.options.label, path.window, false, fonts);
  if (style.plays_clips) return;
  panes_.push_back({clip_->video().picture(), path});
  if (clip_has_border_) border_ = clip_->border(screen_);
  clip_.reset();
}

/// Adds the words in a bottom corner of `room`, from the last line up.
void Slide::add_label(const Photo& photo, Label label, Rect room, bool is_at_right, Fonts& fonts) {
  const int px = text_px(screen_, 0.024);
  const Vec2 leeway{is_at_right ? -0.5 * px : 0.5 * px, -0.5 * px};
  std::vector<Sign> letters;
  double baseline = room.bottom() - 1.3 * px;
  const auto add_line = [&](const std::string& words, Weight weight) {
    const TextLayers ink = fonts.text(
        fonts.drawable(shortened(words), "", "the label leaves that out"), px, weight, "");
    if (ink.letters.empty()) return;
    const Vec2 corner = to_vec2(round_to_point(
        {is_at_right ? room.right() - 1.3 * px - ink.letters.width() : room.x + 1.3 * px,
         baseline - ink.baseline}));
    const int reach = px * 2 / 3;
    signs_.push_back({Sprite(shadow_of(ink.letters, reach)), corner - to_vec2(Point{reach, reach}),
                      leeway, faded(black, 0.45)});
    letters.push_back({Sprite(ink.letters), corner, leeway, white});
    letters.push_back({Sprite(ink.emoji), corner, leeway, white});
    baseline -= 1.4 * px;
  };
  if (label == Label::date || label == Label::both) add_line(photo.date, Weight::regular);
  if (label == Label::folder || label == Label::both) add_line(photo.folder, Weight::bold);
  signs_.insert(signs_.end(), letters.begin(), letters.end());
}

/// Strangers may see the notice, so it names no folder.
void Slide::add_notice(bool is_searching, const Toolbox& tools) {
  const int px = text_px(screen_, 0.04);
  const Vec2 leeway = to_vec2(screen_) * 0.1;
  double y = 0.5 * screen_.height - 4.5 * px;
  const auto add_centred = [&](const Bitmap& bitmap, Color tint, double space_below) {
    signs_.push_back(
        {Sprite(bitmap), {(screen_.width - bitmap.width() - leeway.x) / 2, y}, leeway, tint});
    y += bitmap.height() + space_below * px;
  };
  const auto words = [&](std::string_view text, int size, Weight weight) {
    return tools.fonts->text(text, std::max(6, size), weight, "").letters;
  };
  add_centred(tools.pictures->drawing("art/photos.svg", 7 * px), white, 1.1);
  add_centred(words(is_searching ? "Looking for photos…" : "No photos to show", px, Weight::bold),
              faded(white, 0.85), 0.55);
  if (is_searching) return;
  add_centred(words("Choose a folder in Lull's settings", px * 2 / 3, Weight::regular),
              faded(white, 0.6), 0);
}

}  // namespace lull::photos
