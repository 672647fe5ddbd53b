// An album without files. Its photos are named "0", "1" and so on, and come in that order.
#pragma once

#include <map>
#include <set>

#include "engine/scene/picture_library.hpp"
#include "tests/support/plain_video.hpp"

namespace lull::test {

class PlainAlbum final : public Album {
 public:
  std::int64_t count() const override { return std::ssize(sizes); }
  bool is_searching() const override { return false; }

  std::optional<Photo> next() override {
    for (std::size_t tried = 0; tried < sizes.size(); ++tried) {
      Photo photo = photo_at(next_++ % sizes.size());
      if (!failed_.contains(photo.path)) return photo;
    }
    return std::nullopt;
  }
  std::optional<Photo> next_that(const std::function<bool(const Photo&)>& suits) override {
    const std::size_t index = next_ % sizes.size();
    return index > 0 && suits(photo_at(index)) ? next() : std::nullopt;
  }

  std::optional<Bitmap> read(const Photo& photo, const Cutout& cutout) override {
    ++reads;
    if (damaged.contains(photo.path)) {
      failed_.insert(photo.path);
      return std::nullopt;
    }
    const Vec2 step = cutout.part.size / to_vec2(cutout.size);
    Bitmap bitmap(cutout.size);
    for (int y = 0; y < bitmap.height(); ++y) {
      if (bitmap.height() > 1000 && y > 0) {  // to be quick
        std::ranges::copy(bitmap.row(0), bitmap.row(y).begin());
        continue;
      }
      for (int x = 0; x < bitmap.width(); ++x) {
        const Vec2 at = cutout.part.corner + step * Vec2{x + 0.5, y + 0.5};
        bitmap.at(x, y) = {static_cast<std::uint8_t>(40 * photo.id), to_byte(255 * at.y),
                           to_byte(255 * at.x), 255};
      }
    }
    return cropped(bitmap, {-1, -1, bitmap.width() + 2, bitmap.height() + 2});
  }
  std::unique_ptr<Video> play(const Photo& clip, const VideoRequest& wanted) override {
    videos.push_back(wanted);
    const bool is_damaged = damaged.contains(clip.path);
    if (is_damaged) failed_.insert(clip.path);
    return std::make_unique<PlainVideo>(wanted, clip.seconds, is_damaged);
  }
  void note_shown(const Photo& photo) override { shown.push_back(photo.path); }

  /// A photo's red rises from its left to its right, and its green from its top to its bottom.
  std::vector<Size> sizes{{4000, 3000}, {3000, 4000}, {3000, 4000}, {9000, 2000}, {2000, 2000}};
  std::set<std::string> damaged;
  std::map<std::size_t, double> clip_lengths;  ///< of those that are clips
  AlbumRequest request;
  std::vector<VideoRequest> videos;
  std::vector<std::string> shown;
  int reads = 0;

 private:
  Photo photo_at(std::size_t index) const {
    return {std::to_string(index),
            sizes[index],
            "5 March 2019",
            "Holiday",
            index,
            0,
            nullptr,
            clip_lengths.contains(index) ? clip_lengths.at(index) : 0};
  }

  std::size_t next_ = 0;
  std::set<std::string> failed_;
};

}  // namespace lull::test
