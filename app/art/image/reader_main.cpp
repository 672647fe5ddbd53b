// The code of the helper process that decodes pictures.
#include <iostream>
#include <thread>

#include "app/art/image/decoder.hpp"
#include "app/art/image/reader_messages.hpp"
#include "app/base/files.hpp"
#include "app/base/work_pool.hpp"
#include "engine/core/bad_input.hpp"

namespace lull {
namespace {

using Stage = ImageAnswer::Stage;
using Wish = ImageQuestion::Wish;

/// About this much of a file is in the helper's memory at a time.
constexpr std::size_t bytes_at_a_time = 2 << 20;

void answer_with(const ImageAnswer& answer) {
  if (!send_to(std::cout, answer)) os::end_at_once(0);
}

/// Has the system read the first `count` bytes, which it then keeps in its cache.
void read_ahead(const os::MappedFile& file, std::size_t count) {
  constexpr std::size_t page = 4096;
  const std::string_view bytes = file.bytes().substr(0, count);
  for (std::size_t at = 0; at < bytes.size(); at += page) {
    [[maybe_unused]] const volatile char byte = bytes[at];
    if ((at + page) % bytes_at_a_time != 0) continue;
    file.release_memory();
    answer_with({Stage::reading});
  }
}

std::chrono::system_clock::time_point time_modified(const std::string& file) {
  std::error_code gone;
  const fs::file_time_type time = fs::last_write_time(to_path(file), gone);
  if (gone) return {};
  return std::chrono::time_point_cast<std::chrono::system_clock::duration>(
      std::chrono::file_clock::to_sys(time));
}

ImageFacts facts_from_the_disk(const std::string& file) {
  return {{},
          date_of(os::local_time(std::chrono::system_clock::to_time_t(time_modified(file)))),
          stamp_of(to_path(file))};
}

ImageFacts facts_of_file(const ImageQuestion& question, std::string_view bytes) {
  using Clock = std::chrono::system_clock;
  const Clock::time_point modified = time_modified(question.request.file);
  // A file that is being copied can have its full size from the start, with zeros for the rest.
  if (question.wish == Wish::facts && bytes.ends_with(std::string(4096, '\0')) &&
      std::chrono::abs(Clock::now() - modified) < std::chrono::seconds(3) &&
      open_image(bytes)->header().bytes_a_pixel == 0)
    throw_incomplete();
  const ImageFacts inside = facts_of_image(bytes, question.wish == Wish::facts);
  const ImageFacts outside = facts_from_the_disk(question.request.file);
  return {inside.size, inside.date == 0 ? outside.date : inside.date, outside.stamp};
}

ImageAnswer decode(const ImageQuestion& question, std::string_view bytes) try {
  Warnings warnings(nullptr);
  ImageAnswer answer{Stage::done};
  switch (question.wish) {
    case Wish::picture: answer.picture = decode_image(bytes, question.request, warnings); break;
    case Wish::size: answer.picture.size = measure_image(bytes, question.request, warnings); break;
    case Wish::facts:
    case Wish::date: answer.facts = facts_of_file(question, bytes); break;
    case Wish::file: break;
    case Wish::cutout:
      cut_out_of_image(bytes, question.cutout, [](Bitmap strip, Point corner) {
        answer_with({.stage = Stage::decoding, .strip = std::move(strip), .corner = corner});
      });
  }
  answer.warnings = warnings.take();
  return answer;
} catch (const std::bad_alloc&) {
  throw_too_large();
}

ImageAnswer answer_to(const ImageQuestion& question, Background& background) {
  std::shared_ptr<const os::MappedFile> file;
  try {
    if (question.wish == Wish::file) {
      check_readable(to_path(question.request.file), std::numeric_limits<int>::max());
      return {.stage = Stage::done, .facts = facts_from_the_disk(question.request.file)};
    }
    file = map_image(question.request.file);
    const std::size_t length = file->bytes().size();
    const bool reads_all =
        question.reads_first || (length < short_file && question.wish != Wish::date);
    read_ahead(*file, reads_all ? length : 1);
    answer_with(
        {.stage = Stage::decoding, .bytes_read = reads_all ? std::optional(length) : std::nullopt});
    Job<void> releasing;
    if (reads_all && length > bytes_at_a_time) {
      releasing = background.run([file] {
        for (; !is_cancelled(); std::this_thread::sleep_for(std::chrono::milliseconds(20)))
          file->release_memory();
      });
    }
    return decode(question, file->bytes());
  } catch (const BadInput& error) {
    if (file) return {Stage::refused, error.what()};
    return {is_taken(to_path(question.request.file)) ? Stage::unreadable : Stage::gone,
            error.what()};
  } catch (const std::exception& error) {
    return {Stage::refused, formatted("can't be decoded: {}", error.what())};
  }
}

}  // namespace

void serve_pictures() {
  os::become_modest();
  os::limit_own_memory(most_picture_memory());
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  // This thread only listens, so that the helper ends with its parent even while a decoder hangs.
  WorkPool pool;
  Job<void> answering;
  for (ImageQuestion question; receive_from(std::cin, question);) {
    if (answering.is_active()) answering.take();
    answering = pool.run([question, &pool] { answer_with(answer_to(question, pool)); });
  }
  os::end_at_once(0);
}

}  // namespace lull
