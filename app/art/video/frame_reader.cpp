#include "app/art/video/frame_reader.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"

namespace lull::video {
namespace {

std::string reading_options(const Decoding& decoding) {
  // The filters keep their count of frames if a clip changes its size on the way.
  std::string options = formatted(
      "ffmpeg -nostdin -filter_threads {0} -threads {0} -max_pixels {1} "
      "-reinit_filter 0",
      decoding.threads, most_pixels);
  // An accurate seek would drop the frame that is still showing at that time.
  if (decoding.start_s > 0) options += formatted(" -noaccurate_seek -ss {:.6f}", decoding.start_s);
  if (decoding.is_endless) options += " -stream_loop -1";
  if (decoding.tries_hardware) options += " -hwaccel auto";
  if (decoding.skips_frames) options += " -skip_frame noref";
  return options;
}

/// The pipe is most of what Lull adds to the cost of decoding, so the frames stay in YUV.
std::string writing_options(const Clip& clip, Size size) {
  const std::vector<std::string> filters{
      clip.is_interlaced ? "yadif=deint=interlaced" : "null",
      // Slow motion has more frames than are worth showing.
      "select='not(lt(abs(t-prev_selected_t),0.01))'",
      // Told nothing, some versions would change the range.
      formatted("scale={0}:{1}:in_range={2}:out_range={2}", size.width, size.height,
                clip.has_full_range ? "pc" : "tv"),
      clip.colors.is_hdr() ? "format=yuv420p10le" : "format=yuv420p",
      // Y4M has no times, so each frame's goes to standard error, in microseconds.
      R"(settb=1/1000000,metadata=add:t:1,metadata=print:t:direct=1:file='pipe\:2')",
      // At a steady rate, no version of ffmpeg drops or doubles a frame.
      "settb=1,setpts=N"};
  return formatted("-map 0:V:0 -vf {} -r 1 -strict -1 -f yuv4mpegpipe pipe:1", join(filters, ","));
}

}  // namespace

FrameReader::FrameReader(const Clip& clip, const Decoding& decoding)
    : decoding_(decoding),
      run_(reading_options(decoding), clip.file, writing_options(clip, decoding.size)) {}

std::optional<double> FrameReader::read(std::span<char> planes) {
  // A line of text comes before the first frame, and another before each.
  constexpr std::streamsize longest_line = 1000;
  if (!has_begun_) run_.output().ignore(longest_line, '\n');
  if (run_.output().ignore(longest_line, '\n').read(planes.data(), std::ssize(planes))) {
    const std::optional<double> time = take_time();
    if (!time) throw BadInput("can't be played: ffmpeg gives no times for its frames");
    has_begun_ = true;
    return decoding_.start_s + *time;
  }
  if (run_.finish() && has_begun_) return std::nullopt;
  throw BadInput("is damaged, or has a kind of video that this ffmpeg can't decode");
}

/// A frame's line, such as "frame:2 pts:66667 pts_time:0.066667", comes before its pixels.
std::optional<double> FrameReader::take_time() {
  constexpr std::string_view before = " pts:";
  std::size_t end = 0;
  while ((end = notes_.find(" pts_time:")) == std::string::npos) {
    const std::string more = run_.take_errors();
    if (more.empty()) return std::nullopt;
    notes_ += more;
  }
  const std::string line = notes_.substr(0, end);
  notes_.erase(0, end + 1);
  const std::size_t start = line.rfind(before);
  if (start == std::string::npos) return std::nullopt;
  const std::optional<double> microseconds = parse_number(trim(line.substr(start + before.size())));
  return microseconds ? std::optional(*microseconds / 1e6) : std::nullopt;
}

}  // namespace lull::video
