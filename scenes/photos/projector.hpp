// Decides which slide is on screen, and gets the next one ready in time.
//
// The tray says what should be on screen. Whenever the slide there differs from it, after a key or
// a change of size, the right one is made and takes its place. Otherwise the projector works ahead,
// and fades to the next slide when that is due.
#pragma once

#include <variant>

#include "scenes/photos/tray.hpp"

namespace lull::photos {

/// A spread with its slides, one for each of the style's screens.
struct Prepared {
  Spread spread;
  Style style;
  std::vector<Slide> slides;
  Ticks age = 0;                     ///< since it began to fade in
  std::shared_ptr<ClipPane> clip{};  ///< null unless a clip plays; the slides share it
};

/// How long a fade takes, when the photos change after that many seconds.
Ticks fade_ticks(double every_s);

class Projector {
 public:
  /// Waits for the first slide. A live projector waits for nothing after that.
  Projector(const AlbumRequest& request, Style style, const Toolbox& tools);

  void set_style(Style style);
  /// Moves time on. Unless `may_change`, no fade begins.
  void advance(Ticks ticks, bool may_change);
  /// Takes the results of jobs, and starts those that are needed.
  void update() { work(0, false, !is_live_); }

  const Prepared& shown() const { return shown_; }
  /// The slide before, until the shown one has faded in.
  const std::optional<Prepared>& fading() const { return fading_; }
  /// Whether the shown slide is the one that the tray and the style ask for.
  bool is_up_to_date() const { return is_for(shown_, tray_.ahead(0)); }
  Ticks ticks_until_change() const { return stay() - shown_.age; }
  /// How long the shown slide takes to fade in.
  Ticks fade() const { return fade_into(shown_.spread); }
  /// The same for a photo, and for the slide after the shown one.
  Ticks usual_fade() const { return fade_ticks(style_.options.every_s); }
  Ticks next_fade() const {
    return tray_.ahead(1) == nullptr ? usual_fade() : fade_into(*tray_.ahead(1));
  }

  /// Lets the user change the tray. A slide that this brings on screen gets all its time.
  template <typename Change>
  void change_tray(Change change) {
    change(tray_);
    time_starts_again_ = true;
    update();
  }
  const Album& album() const { return *album_; }

 private:
  using Result = std::variant<Prepared, Slide::Unreadable>;

  /// Null unless the spread is a clip that is to play.
  const Photo* clip_in(const Spread& spread) const {
    return style_.plays_clips ? spread.clip() : nullptr;
  }
  Ticks fade_into(const Spread& spread) const;
  Ticks age_without_fade(const Spread& spread) const;
  Ticks stay() const;
  std::optional<Size> screen_for_pairs() const;
  bool is_for(const Prepared& prepared, const Spread* spread) const;
  void pass_over_unseen_slides();
  void work(Ticks new_ticks, bool may_change, bool waits);
  void change_slides(Ticks new_ticks, bool may_change, bool waits);
  bool play_clips(bool waits);
  Job<Result> prepare(const Spread& spread, Ticks age, bool waits);
  bool make_ready(std::size_t ahead, bool waits);
  bool pick(bool waits);
  void show_ready_slide(Ticks age, bool fades);
  void note_shown();

  Toolbox tools_;
  bool is_live_;
  std::shared_ptr<Album> album_;
  Style style_;
  Tray tray_;
  Prepared shown_;
  bool time_starts_again_ = false;
  std::optional<Prepared> fading_;
  std::optional<Prepared> ready_;
  Job<Spread> picking_;
  Job<Result> preparing_;
  Prepared being_prepared_;  ///< it has no slides
  Job<void> noting_;
  std::int64_t noted_number_ = 0;
};

}  // namespace lull::photos
