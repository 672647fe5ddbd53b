// A clip on the screen, with the blurred border that follows its frames. Screens of different
// scales share one, so that the clip is decoded once.
#pragma once

#include "engine/scene/video.hpp"
#include "scenes/photos/border.hpp"

namespace lull::photos {

class ClipPane {
 public:
  explicit ClipPane(std::unique_ptr<Video> video) : video_(std::move(video)) {}

  Video& video() { return *video_; }

  /// The border around the present frame, on a screen of that shape.
  const Sprite& border(Size screen) {
    const Sprite& picture = video_->picture();
    if (std::exchange(bordered_id_, picture.id()) != picture.id())
      border_ = Sprite::alone(quick_blurred_border(picture, screen));
    return border_;
  }

 private:
  std::unique_ptr<Video> video_;
  Sprite border_;
  std::uint64_t bordered_id_ = 0;
};

}  // namespace lull::photos
