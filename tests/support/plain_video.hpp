// A clip without a file. It has ten frames a second, and each is as red as its number.
#pragma once

#include "engine/core/math.hpp"
#include "engine/scene/video.hpp"

namespace lull::test {

class PlainVideo final : public Video {
 public:
  /// A damaged one fails after a second.
  PlainVideo(const VideoRequest& request, double length_s, bool is_damaged)
      : request_(request), length_s_(length_s), now_s_(request.start_s), is_damaged_(is_damaged) {}

  void move_to(double seconds, bool /*waits*/) override { now_s_ = seconds; }
  void repeat() override { request_.repeats = true; }

  const Sprite& picture() override {
    const int count = round_to_int(10 * length_s_);
    const int number = request_.repeats ? frames() % count : std::min(frames(), count - 1);
    return picture_ = Sprite(generate(request_.size, [&](int, int) {
             return Pixel{0, 0, to_byte(number), 255};
           }));
  }
  double rest_s() const override { return (frames() + 1) / 10.0 - now_s_; }
  bool has_failed() const override { return is_damaged_ && now_s_ >= 1; }
  std::shared_ptr<Soundtrack> soundtrack() const override {
    return request_.has_sound ? std::make_shared<Silence>() : nullptr;
  }

 private:
  struct Silence final : Soundtrack {
    void add_to(std::span<float> /*samples*/, double /*seconds*/) override {}
  };

  int frames() const { return floor_to_int(10 * now_s_ + 1e-6); }

  VideoRequest request_;
  double length_s_;
  double now_s_;
  bool is_damaged_;
  Sprite picture_;
};

}  // namespace lull::test
