// Makes the frames of an HDR clip fit an ordinary screen, as `ToneMap` does a photo's pixels.
//
// That would take several times too long for video, so its results are put in two tables. One has
// the brightness of every grey, for each pixel. The other has what a colour changes about that,
// and is looked up only once for each square of four pixels, which share their colour anyway.
#pragma once

#include "app/art/video/frame.hpp"
#include "app/art/video/probe.hpp"

namespace lull::video {

class HdrTable {
 public:
  explicit HdrTable(const Clip& clip);

  /// `hdr` has 10 bits a sample, and the size of the frame's planes.
  void convert(const YuvPlanes<std::uint16_t>& hdr, VideoFrame& frame) const;

 private:
  static constexpr int levels = 1024;
  /// How far apart the colours in the table are. Those between them are interpolated.
  static constexpr int luma_step = 32;
  static constexpr int chroma_step = 16;
  static constexpr int lumas = levels / luma_step + 1;
  static constexpr int chromas = levels / chroma_step + 1;

  /// The change of luma and the two kinds of chroma, each as a byte around 128 in 16 bits of its
  /// own. So one multiplication weighs all three.
  using Entry = std::uint64_t;

  Entry look_up(unsigned luma, unsigned blue, unsigned red) const;

  std::array<std::uint8_t, levels> greys_{};
  std::vector<Entry> colors_;
};

}  // namespace lull::video
