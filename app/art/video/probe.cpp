#include "app/art/video/probe.hpp"

#include <nlohmann/json.hpp>

#include "app/art/video/ffmpeg_run.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/math.hpp"
#include "engine/core/text.hpp"

namespace lull::video {
namespace {

using Json = nlohmann::json;

constexpr double longest_clip_s = 1e6;

/// Returns the answer with the packets of that interval. A packet holds one frame, undecoded.
Json ask_ffprobe(const std::string& file, std::string_view entries, std::string_view interval) {
  FfmpegRun run(formatted("ffprobe -max_pixels {}", most_pixels), file,
                formatted("-of json=compact=1 -read_intervals {} -show_entries "
                          "packet=stream_index,pts_time,duration_time,flags{}",
                          interval, entries));
  constexpr std::size_t most_bytes = 16 << 20;
  std::string text;
  for (std::array<char, 4096> piece{}; run.output();
       text.append(piece.data(), run.output().gcount())) {
    if (text.size() > most_bytes) throw BadInput("has too few key frames; export it again");
    run.output().read(piece.data(), piece.size());
  }
  run.finish();
  return Json::parse(text, nullptr, false);
}

const Json& member(const Json& object, const char* key) {
  static const Json none;
  return object.contains(key) ? object[key] : none;
}

std::string text_in(const Json& object, const char* key) {
  const Json& value = member(object, key);
  return value.is_string() ? value.get<std::string>() : value.is_number() ? value.dump() : "";
}

double number_in(const Json& object, const char* key) {
  return parse_number(text_in(object, key)).value_or(0);
}

/// Reads a ratio such as "30000/1001" or "4:3". One that is unknown has a zero in it.
double ratio_in(const Json& object, const char* key, double otherwise) {
  const std::string text = replace_all(text_in(object, key), ":", "/");
  const std::vector<std::string_view> parts = split(text, '/');
  const double above = parse_number(parts.front()).value_or(0);
  const double below = parse_number(parts.back()).value_or(0);
  return above > 0 && below > 0 ? above / below : otherwise;
}

/// The first of that type. A cover picture is no video.
const Json* stream_in(const Json& answer, std::string_view type) {
  for (const Json& stream : member(answer, "streams")) {
    if (text_in(stream, "codec_type") == type &&
        number_in(member(stream, "disposition"), "attached_pic") == 0)
      return &stream;
  }
  return nullptr;
}

void read_size(Clip& clip, const Json& stream) {
  Vec2 pixels{number_in(stream, "width"), number_in(stream, "height")};
  if (pixels.x < 1 || pixels.y < 1 || pixels.x * pixels.y > most_pixels)
    throw BadInput("is damaged, or larger than 8K");
  const double pixel_shape = std::clamp(ratio_in(stream, "sample_aspect_ratio", 1), 0.1, 10.0);
  Vec2 size = pixels * Vec2{std::max(1.0, pixel_shape), std::max(1.0, 1 / pixel_shape)};
  for (const Json& side : member(stream, "side_data_list")) {
    if (std::abs(std::fmod(number_in(side, "rotation"), 180)) != 90) continue;
    std::swap(pixels.x, pixels.y);
    std::swap(size.x, size.y);
  }
  clip.pixels = round_to_size(pixels);
  clip.size = round_to_size(size);
}

void read_colors(Clip& clip, const Json& stream) {
  const std::string transfer = text_in(stream, "color_transfer");
  const std::string primaries = text_in(stream, "color_primaries");
  if (transfer == "smpte2084") clip.colors.transfer = ColorCodes::pq;
  if (transfer == "arib-std-b67") clip.colors.transfer = ColorCodes::hlg;
  clip.colors.primaries = primaries == "bt709" ? 1 : primaries.starts_with("smpte43") ? 12 : 9;
  clip.has_full_range = text_in(stream, "color_range") == "pc";

  const std::string matrix = text_in(stream, "color_space");
  // ffmpeg turns a clip that is in RGB into BT.601.
  const std::string layout = text_in(stream, "pix_fmt");
  const bool is_rgb = !layout.empty() && !layout.starts_with("yuv") && !layout.starts_with("uyv");
  if (is_rgb || matrix == "smpte170m" || matrix == "bt470bg" || matrix == "fcc") {
    clip.matrix = bt601_matrix;
  } else if (matrix == "bt709" || matrix == "smpte240m") {
    clip.matrix = bt709_matrix;
  } else if (matrix.starts_with("bt2020") || clip.colors.is_hdr()) {
    clip.matrix = bt2020_matrix;
  } else {
    // Players take an unmarked clip of television's old sizes for BT.601.
    const bool is_large = number_in(stream, "width") >= 1280 || number_in(stream, "height") > 576;
    clip.matrix = is_large ? bt709_matrix : bt601_matrix;
  }
}

/// An iPhone notes the local time. Others note only UTC, or 1970 if they don't know.
Date date_taken(const Json& tags) {
  const Date local = parse_exif_date(text_in(tags, "com.apple.quicktime.creationdate"));
  const Date utc = parse_exif_date(text_in(tags, "creation_time"));
  const std::tm day = day_of(utc);
  if (local != 0 || day.tm_year <= 70) return local;
  using namespace std::chrono;
  const auto time = sys_days(year(1900 + day.tm_year) / (1 + day.tm_mon) / day.tm_mday) +
                    hours(utc / 10'000 % 100) + minutes(utc / 100 % 100) + seconds(utc % 100);
  return date_of(os::local_time(time.time_since_epoch().count()));
}

/// The length in a file's header may be missing, or that of its sound, or that from before the file
/// was cut short. So this goes by the last packets, less those that an editor has trimmed off.
/// If that is all of them, the header has the editor's length.
double end_of(const Json& stream, const Json& packets, double fps) {
  bool has_packets = false;
  std::optional<double> end;
  for (const Json& packet : packets) {
    if (member(packet, "stream_index") != member(stream, "index")) continue;
    has_packets = true;
    if (text_in(packet, "flags").find('D') != std::string::npos) continue;
    const double length = number_in(packet, "duration_time");
    end = std::max(end.value_or(-longest_clip_s),
                   number_in(packet, "pts_time") + (length > 0 ? length : 1 / fps));
  }
  if (!has_packets)
    throw BadInput("is incomplete: the file ends before the video does; copy it again");
  return end.value_or(number_in(stream, "start_time") + number_in(stream, "duration"));
}

Clip read_clip(const std::string& file) {
  const Json answer = ask_ffprobe(
      file,
      ":stream=index,codec_type,codec_name,width,height,sample_aspect_ratio,avg_frame_rate,"
      "nb_frames,start_time,duration,pix_fmt,field_order,color_range,color_space,color_transfer,"
      "color_primaries"
      ":stream_disposition=attached_pic:stream_side_data_list"
      ":format=start_time:format_tags=creation_time,com.apple.quicktime.creationdate",
      "99999999%");  // from the last key frame on
  if (member(answer, "streams").empty())
    throw BadInput("is incomplete or damaged, or is no MP4, MOV, WebM or MKV video");
  const Json* const stream = stream_in(answer, "video");
  if (stream == nullptr) throw BadInput("has no picture");

  const Json& format = member(answer, "format");
  Clip clip{.file = file,
            .origin_s = number_in(format, "start_time"),
            .taken = date_taken(member(format, "tags")),
            .has_sound = stream_in(answer, "audio") != nullptr};
  read_size(clip, *stream);
  read_colors(clip, *stream);
  const double fps = ratio_in(*stream, "avg_frame_rate", 30);
  const double seconds = end_of(*stream, member(answer, "packets"), fps) - clip.origin_s;
  if (!(seconds > 0 && seconds < longest_clip_s)) throw BadInput("is damaged: its times are wrong");
  clip.seconds = to_seconds(std::max<Ticks>(1, to_ticks(seconds)));
  clip.is_trimmed = number_in(*stream, "nb_frames") > seconds * fps + 0.5;
  const std::string fields = text_in(*stream, "field_order");
  clip.is_interlaced = fields.starts_with('t') || fields.starts_with('b');
  const double effort = text_in(*stream, "codec_name") == "h264" ? 1 : 2;
  clip.is_light = effort * fps * clip.pixels.width * clip.pixels.height < 1920 * 1080 * 31;
  return clip;
}

}  // namespace

Clip Prober::probe(const std::string& file, std::uint64_t stamp) {
  std::unique_lock lock(mutex_);
  if (const auto found = known_.find({file, stamp}); found != known_.end()) return found->second;
  lock.unlock();
  const Clip clip = read_clip(file);
  lock.lock();
  constexpr std::size_t most_known = 1000;
  if (known_.size() == most_known) known_.clear();
  return known_[{file, stamp}] = clip;
}

double next_key_frame(const Clip& clip, double seconds) {
  constexpr double reach_s = 12;
  const double from = clip.origin_s + seconds;
  const Json answer = ask_ffprobe(clip.file, " -select_streams V:0",
                                  formatted("{:.3f}%{:.3f}", from, from + reach_s));
  for (const Json& packet : member(answer, "packets")) {
    const double time = number_in(packet, "pts_time");
    if (time > from && text_in(packet, "flags").starts_with('K')) return time - clip.origin_s;
  }
  return seconds + reach_s;
}

}  // namespace lull::video
