// A slide is what the screen shows at one time: a photo, a pair, a clip, or a notice that there are
// none.
#pragma once

#include "engine/scene/scene.hpp"
#include "scenes/photos/clip_pane.hpp"
#include "scenes/photos/layout.hpp"

namespace lull::photos {

/// What a slide is to show.
struct Spread {
  std::vector<Photo> photos{};  ///< none for a notice
  bool is_searching = false;    ///< the notice is that photos may yet be found
  std::int64_t number = 0;      ///< differs for each spread of a run
  bool repeats = false;         ///< it is a clip, and nothing else is known to follow
  std::int64_t plays = 1;       ///< how many times a clip plays before the album is asked again

  const Photo* clip() const {
    return !photos.empty() && photos[0].is_clip() ? photos.data() : nullptr;
  }
};

/// Everything else that decides how a slide looks.
struct Style {
  Options options{};
  std::vector<Size> screens{};  ///< in device pixels, for each `Frame::scale_index`
  double seconds = 0;           ///< from the start of one fade to the end of the next
  Seed seed = 0;
  bool plays_clips = true;  ///< if not, a clip is a photo of one of its frames
  bool operator==(const Style&) const = default;
};

/// A spread, ready to draw on a screen of one size.
class Slide {
 public:
  /// Reads the photos, which is slow. Throws `Unreadable` if that fails. For a spread with a clip,
  /// `clip` is what `start_clip` has returned.
  Slide(const Spread& spread, const Style& style, Size screen, Album& album, const Toolbox& tools,
        std::shared_ptr<ClipPane> clip);

  /// Starts the clip at the size that the style's screens need, and waits for its frame at the
  /// request's time. Throws `Unreadable`.
  static std::shared_ptr<ClipPane> start_clip(const Photo& clip, const Style& style, Album& album,
                                              VideoRequest request);

  struct Unreadable {
    std::string path;
  };

  /// `progress` goes from 0 to 1 over the style's `seconds`. `drift` is a point in the unit square,
  /// which moves words so that they don't burn in. On a screen of another size, the slide is
  /// scaled.
  void draw(DrawList& list, Size screen, double progress, Vec2 drift) const;

  /// How far the point that moves furthest goes, in pixels.
  double travel_px() const;

 private:
  struct Pane {
    Sprite sprite;
    Path path;
  };
  /// A sprite that lies at `corner`, plus `leeway` times the drift.
  struct Sign {
    Sprite sprite;
    Vec2 corner;
    Vec2 leeway;
    Color tint;
  };

  void add_photos(const Spread& spread, const Style& style, Album& album, Fonts& fonts);
  void add_clip(const Photo& clip, const Style& style, Fonts& fonts);
  void add_label(const Photo& photo, Label label, Rect room, bool is_at_right, Fonts& fonts);
  void add_notice(bool is_searching, const Toolbox& tools);

  Size screen_;
  Sprite border_;
  std::vector<Pane> panes_;
  std::shared_ptr<ClipPane> clip_;  ///< null unless a clip plays
  Area clip_area_;
  bool clip_has_border_ = false;
  std::vector<Sign> signs_;
};

}  // namespace lull::photos
