#include "app/art/library/shown_log.hpp"

#include <charconv>

#include "app/base/files.hpp"
#include "app/base/state_files.hpp"
#include "app/os/system.hpp"
#include "engine/core/formatted.hpp"

namespace lull::library {
namespace {

constexpr std::size_t id_digits = 16;
constexpr std::size_t most_latest = 100;

void sort_and_thin(std::vector<std::uint64_t>& ids) {
  std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
}

}  // namespace

ShownLog::ShownLog(std::uint64_t key)
    : file_(state_file(formatted("photos-shown-{:016x}.txt", key))) {}

ShownLog::Round ShownLog::catch_up() {
  const std::lock_guard lock(mutex_);
  std::ifstream lines(file_, std::ios::binary);
  std::string line;
  if (!std::getline(lines, line)) return round_;
  if (line != first_line_) {
    first_line_ = line;
    read_up_to_ = 0;
    round_ = {round_.number + 1, {}};
    shown_.clear();
    latest_.clear();
  }
  std::vector<std::uint64_t> added;
  // A line without its end is still being written.
  for (lines.seekg(read_up_to_); std::getline(lines, line) && !lines.eof();) {
    read_up_to_ += std::ssize(line) + 1;
    std::uint64_t id = 0;
    if (line.size() < id_digits || line.starts_with('#')) continue;
    std::from_chars(&line[line.size() - id_digits], &line[line.size()], id, 16);
    if (line.starts_with('-')) {
      round_.lately.push_back(id);
    } else if (!std::ranges::binary_search(shown_, id)) {
      added.push_back(id);
      note_latest(id);
    }
  }
  sort_and_thin(round_.lately);
  sort_and_thin(added);
  const auto middle = shown_.insert(shown_.end(), added.begin(), added.end());
  std::inplace_merge(shown_.begin(), middle, shown_.end());
  return round_;
}

bool ShownLog::contains(std::uint64_t id) const {
  const std::lock_guard lock(mutex_);
  return std::ranges::binary_search(shown_, id);
}

void ShownLog::add(std::uint64_t id) {
  const std::lock_guard lock(mutex_);
  const auto place = std::ranges::lower_bound(shown_, id);
  if (place != shown_.end() && *place == id) return;
  shown_.insert(place, id);
  note_latest(id);
  append_to_state(file_, formatted("{:016x}\n", id));
}

void ShownLog::begin_round(const std::vector<std::uint64_t>& ids) {
  const std::lock_guard lock(mutex_);
  // If more than half came last, the rounds of a small library would hardly differ.
  const std::size_t count = std::min(latest_.size(), (shown_.size() + 1) / 2);
  round_ = {round_.number + 1, {latest_.end() - static_cast<std::ptrdiff_t>(count), latest_.end()}};
  sort_and_thin(round_.lately);
  latest_.clear();
  std::erase_if(
      shown_, [&](std::uint64_t id) { return ids.empty() || std::ranges::binary_search(ids, id); });

  const std::string heading = formatted("# round {:08x}", os::random_number() >> 32);
  std::string text = heading + "\n";
  for (const std::uint64_t id : round_.lately) text += formatted("-{:016x}\n", id);
  for (const std::uint64_t id : shown_) text += formatted("{:016x}\n", id);
  try {
    make_folder_for_state(file_);
    write_file(file_, text);
    first_line_ = heading;
    read_up_to_ = std::ssize(text);
  } catch (const std::exception&) {
    return;  // then only this process knows of the round
  }
}

void ShownLog::note_latest(std::uint64_t id) {
  if (latest_.size() == most_latest) latest_.erase(latest_.begin());
  latest_.push_back(id);
}

}  // namespace lull::library
