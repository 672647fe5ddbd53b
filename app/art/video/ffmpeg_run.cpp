#include "app/art/video/ffmpeg_run.hpp"

#include "app/base/progress.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"

namespace lull::video {
namespace {

constexpr std::chrono::seconds longest_silence(8);

std::unique_ptr<os::Process> start(std::string_view before, const std::string& file,
                                   std::string_view after) {
  std::vector<std::string> command;
  const auto add = [&](std::string_view words) {
    for (const std::string_view word : split(words, ' ')) {
      if (!word.empty()) command.emplace_back(word);
    }
  };
  add(before);
  add("-v quiet -protocol_whitelist file -format_whitelist mov,matroska -i");
  command.push_back("file:" + file);  // so that its name is not taken for an address
  add(after);
  try {
    return os::spawn_decoder(command);
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::no_such_file_or_directory)
      throw BadInput("is a video; to play those, install {}", os::ffmpeg_to_install());
    throw BadInput("can't be played, since {} does not start: {}", command.front(),
                   error.code().message());
  }
}

}  // namespace

FfmpegRun::FfmpegRun(std::string_view before, const std::string& file, std::string_view after)
    : child_(start(before, file, after)) {
  child_.set_patience(longest_silence);
}

bool FfmpegRun::finish() {
  stop_if_cancelled();
  stop_if_interrupted();
  std::optional<std::string> outcome;
  const auto has_ended = [&] { return (outcome = child_.process().outcome()).has_value(); };
  if (child_.has_timed_out() ||
      !wait_until(has_ended, longest_silence, std::chrono::milliseconds(1)))
    throw BadInput("stalls: ffmpeg gave nothing for {} s", longest_silence.count());
  return outcome == "";
}

bool has_ffmpeg() try {
  return os::spawn_decoder({"ffmpeg", "-version"}) != nullptr;
} catch (const std::system_error&) {
  return false;
}

}  // namespace lull::video
