#include "app/art/image/reader.hpp"

#include <sstream>

#include "app/art/library/names.hpp"
#include "app/base/files.hpp"
#include "app/base/progress.hpp"
#include "engine/core/hash.hpp"

namespace lull {
namespace {

using Cause = BadPicture::Cause;

[[noreturn]] void refuse(Cause cause, const std::string& file, const std::string& reason) {
  throw BadPicture::of(cause, file, reason);
}

/// A file that was set aside gets another try once it changes. It also gets one now and then,
/// since the decoder may have been mended, or the machine may only have been busy.
std::uint64_t version_of(const std::string& file) {
  constexpr std::time_t season = std::time_t{90} * seconds_a_day;
  return hash_of(stamp_of(to_path(file)), std::time(nullptr) / season);
}

/// How long a helper may be silent. A slow machine needs seconds to decode each megabyte of HEIC.
Nanos patience_after(const ImageAnswer& last) {
  const double megabytes = static_cast<double>(last.bytes_read.value_or(0)) / 1e6;
  return to_nanos(std::min(60.0, 8 + 6 * megabytes));
}

}  // namespace

BadPicture BadPicture::of(Cause cause, const std::string& file, const std::string& reason) {
  return {cause, formatted("{} {}", shown(to_path(file)), reason), reason};
}

Picture ImageReader::load(const PictureRequest& request) {
  return ask({ImageQuestion::Wish::picture, request, {}, true}).picture;
}

Size ImageReader::measure(const PictureRequest& request) {
  return ask({ImageQuestion::Wish::size, request, {}, true}).picture.size;
}

Bitmap ImageReader::cut_out(const std::string& file, const Cutout& cutout) {
  return ask({ImageQuestion::Wish::cutout, {file}, cutout, true}).strip;
}

ImageFacts ImageReader::facts(const std::string& file) {
  if (library::has_clip_extension(file)) return facts_of_clip(file);
  return ask({ImageQuestion::Wish::facts, {file}}).facts;
}

Date ImageReader::date(const std::string& file) {
  if (library::has_clip_extension(file)) return facts_of_clip(file).date;
  return ask({ImageQuestion::Wish::date, {file}}).facts.date;
}

video::Clip ImageReader::clip(const std::string& file) {
  return probe(file, ask({ImageQuestion::Wish::file, {file}}).facts.stamp);
}

video::Clip ImageReader::probe(const std::string& file, std::uint64_t stamp) try {
  return prober_.probe(file, stamp);
} catch (const BadInput& error) {
  refuse(Cause::content, file, error.what());
}

/// A helper looks at the file first, so that a disk which hangs is known as such.
ImageFacts ImageReader::facts_of_clip(const std::string& file) {
  const ImageFacts outside = ask({ImageQuestion::Wish::file, {file}}).facts;
  const video::Clip clip = probe(file, outside.stamp);
  return {clip.size, clip.taken == 0 ? outside.date : clip.taken, outside.stamp, clip.seconds};
}

void ImageReader::tidy(Background& background) {
  const std::lock_guard lock(mutex_);
  while (!idle_.empty() && steady_now() - idle_.front().since > std::chrono::milliseconds(500)) {
    killed_.push_back(std::move(idle_.front().helper));
    idle_.erase(idle_.begin());
  }
  for (std::unique_ptr<Helper>& helper : killed_) background.discard(std::move(helper));
  killed_.clear();
}

ImageAnswer ImageReader::ask(ImageQuestion question) {
  using enum ImageAnswer::Stage;
  const std::string& file = question.request.file;
  const std::string failure = "made its decoder crash or hang, and is set aside; export it again";
  if (const auto version = set_aside_.mark_of(file); version && version == version_of(file))
    refuse(Cause::decoder, file, failure);

  for (bool is_first_try = true;; is_first_try = false) {
    bool has_timed_out = false;
    ImageAnswer answer = ask_once(question, has_timed_out);
    for (const std::string& warning : answer.warnings) warnings_.add(warning);
    if (answer.stage == done) return answer;
    if (answer.stage == refused) refuse(Cause::content, file, answer.error);
    if (answer.stage == gone || answer.stage == unreadable)
      throw BadPicture(answer.stage == gone ? Cause::gone : Cause::file, answer.error,
                       "can't be read");
    if (answer.stage == reading && has_timed_out)
      refuse(Cause::disk, file, "is on a disk that does not answer");
    if (answer.stage == decoding && answer.bytes_read) {
      set_aside_.change(
          [&, version = version_of(file)](FileList::Marks& marks) { marks[file] = version; });
      refuse(Cause::decoder, file, failure);
    }
    // It is not yet clear what failed. The helper may even have been ended while it was idle.
    if (!is_first_try) refuse(Cause::content, file, "can't be read to its end");
    question.reads_first = true;
  }
}

/// Returns the last answer that came. Its stage is `reading` or `decoding` if the helper has
/// failed. Its `strip` is all the strips together.
ImageAnswer ImageReader::ask_once(const ImageQuestion& question, bool& has_timed_out) {
  using enum ImageAnswer::Stage;
  stop_if_cancelled();
  std::unique_ptr<Helper> helper = take_helper();
  std::ostringstream bytes;
  send_to(bytes, question);
  helper->write(bytes.str());

  ImageAnswer last;
  Bitmap bordered;
  std::istream answers(helper.get());
  for (ImageAnswer next; last.stage == reading || last.stage == decoding; last = std::move(next)) {
    helper->set_patience(patience_after(last));
    next = {};
    if (!receive_from(answers, next)) break;
    if (next.strip.empty()) continue;
    next.bytes_read = last.bytes_read;
    if (bordered.empty())
      bordered = Bitmap({question.cutout.size.width + 2, question.cutout.size.height + 2});
    paste(bordered, next.strip, next.corner + Point{1, 1});
  }
  last.strip = std::move(bordered);
  has_timed_out = helper->has_timed_out();
  const std::lock_guard lock(mutex_);
  if (last.stage != reading && last.stage != decoding) {
    idle_.push_back({std::move(helper), steady_now()});
    return last;
  }
  killed_.emplace_back(std::move(helper))->kill();
  stop_if_cancelled();
  stop_if_interrupted();
  return last;
}

std::unique_ptr<Helper> ImageReader::take_helper() {
  std::unique_lock lock(mutex_);
  if (idle_.empty()) {
    lock.unlock();
    return std::make_unique<Helper>(picture_helper);
  }
  std::unique_ptr<Helper> helper = std::move(idle_.back().helper);
  idle_.pop_back();
  return helper;
}

}  // namespace lull
