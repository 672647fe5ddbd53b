#include "app/art/library/dates.hpp"

#include <charconv>

#include "app/base/files.hpp"
#include "app/base/state_files.hpp"

namespace lull::library {
namespace {

constexpr std::size_t key_digits = 16;
constexpr std::size_t date_digits = 14;

std::string line_of(std::uint64_t key, Date date) {
  return formatted("{:016x} {:014}\n", key, date);
}

}  // namespace

Dates::Dates(const std::string& root, ImageReader& reader, bool remembers)
    : file_(state_file(formatted("photo-dates-{:016x}.txt", hash_text(root)))),
      reader_(reader),
      remembers_(remembers) {
  std::ifstream lines(file_, std::ios::binary);
  for (std::string line; std::getline(lines, line);) {
    if (line.size() != key_digits + 1 + date_digits) continue;
    Record& record = known_.emplace_back();
    std::from_chars(line.data(), &line[key_digits], record.key, 16);
    std::from_chars(&line[key_digits + 1], &line[line.size()], record.date);
  }
  std::ranges::sort(known_, {}, &Record::key);
}

Date Dates::of(const Folder& folder, std::size_t file) {
  const std::string path = folder.path_of(file);
  const std::uint64_t key = hash_of(folder.files[file].id, stamp_of(to_path(path)));
  if (const auto found = std::ranges::lower_bound(known_, key, {}, &Record::key);
      found != known_.end() && found->key == key) {
    found->is_used = true;
    return found->date;
  }
  try {
    learnt_.push_back({key, reader_.date(path), true});
  } catch (const BadPicture& error) {
    if (error.cause == BadPicture::Cause::disk) throw;
    return 0;
  }
  if (learnt_.size() - written_ == 200) write_down();  // the saver may end at any time
  return learnt_.back().date;
}

void Dates::forget_the_rest() {
  const auto unused = static_cast<std::size_t>(std::ranges::count(known_, false, &Record::is_used));
  if (!remembers_ || unused <= known_.size() / 2) return;
  std::error_code ignored;
  fs::remove(file_, ignored);
  std::ranges::copy_if(known_, std::back_inserter(learnt_), &Record::is_used);
  written_ = 0;
}

void Dates::write_down() {
  std::string text;
  for (; remembers_ && written_ < learnt_.size(); ++written_)
    text += line_of(learnt_[written_].key, learnt_[written_].date);
  if (!text.empty()) append_to_state(file_, text);
}

}  // namespace lull::library
