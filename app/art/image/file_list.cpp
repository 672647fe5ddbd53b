#include "app/art/image/file_list.hpp"

#include <charconv>

#include "app/base/files.hpp"
#include "app/base/state_files.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"

namespace lull {

FileList::FileList(std::string_view name) : file_(state_file(name)) {}

std::shared_ptr<const FileList::Marks> FileList::marks() {
  const std::lock_guard lock(mutex_);
  read_if_changed();
  return marks_;
}

std::optional<std::uint64_t> FileList::mark_of(const std::string& path) {
  const auto all = marks();
  const auto found = all->find(path);
  return found == all->end() ? std::nullopt : std::optional(found->second);
}

bool FileList::change(const std::function<void(Marks&)>& edit) {
  const std::lock_guard lock(mutex_);
  read_if_changed();
  Marks marks = *marks_;
  edit(marks);
  std::string text;
  // A name may hold a line break, but no path has two slashes after its start.
  for (const auto& [name, number] : marks)
    text += formatted("{:016x} {}\n", number, replace_all(name, "\n", "//n"));
  marks_ = std::make_shared<Marks>(std::move(marks));
  try {
    make_folder_for_state(file_);
    write_file(file_, text);
    stamp_ = stamp_of(file_);
    return true;
  } catch (const std::exception&) {
    return false;
  }
}

void FileList::read_if_changed() {
  const std::uint64_t stamp = stamp_of(file_);
  if (stamp == stamp_) return;
  stamp_ = stamp;
  Marks marks;
  std::ifstream lines(file_, std::ios::binary);
  for (std::string line; std::getline(lines, line);) {
    // An editor may have added a byte order mark, or its own kind of line end.
    if (line.ends_with('\r')) line.pop_back();
    const std::size_t space = line.find(' ');
    if (space == std::string::npos) continue;
    std::uint64_t mark = 0;
    std::from_chars(&line[space - std::min<std::size_t>(space, 16)], &line[space], mark, 16);
    marks[replace_all(line.substr(space + 1), "//n", "\n")] = mark;
  }
  marks_ = std::make_shared<Marks>(std::move(marks));
}

}  // namespace lull
