#include "app/script/folder.hpp"

#include <algorithm>

#include "app/base/embedded.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/hash.hpp"
#include "engine/core/unicode.hpp"
#include "engine/core/wording.hpp"

namespace lull::script {
namespace {

constexpr std::size_t most_files = 2000;
constexpr std::uintmax_t most_copied_mb = 512;

/// Lists the folder recursively, skipping hidden entries such as .git and editors' swap files. It
/// stops after one more than `most_files`, so the caller can tell that there are too many.
std::vector<fs::path> entries_in(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  fs::recursive_directory_iterator at(folder, fs::directory_options::skip_permission_denied, error);
  for (; !error && at != end(at) && entries.size() <= most_files; at.increment(error)) {
    if (to_text(at->path().filename()).starts_with('.')) {
      at.disable_recursion_pending();
    } else {
      entries.push_back(at->path());
    }
  }
  return entries;
}

}  // namespace

Folder::Folder(const fs::path& path) : path_(fs::absolute(path).lexically_normal()) {
  if (!path_.has_filename()) path_ = path_.parent_path();
  name_ = slug(to_text(path_.filename()));
}

Folder Folder::built_in(std::string name) {
  Folder folder;
  folder.name_ = std::move(name);
  return folder;
}

std::string Folder::label(std::string_view file) const {
  return formatted("{}/{}", path_.empty() ? name_ : shown(path_.filename()), printable(file));
}

fs::path Folder::file(std::string_view name) const {
  constexpr std::size_t longest_name = 1000;
  if (name.size() > longest_name || printable(name) != name)
    throw BadInput("{} is no file's name", in_quotes(name.substr(0, longest_name)));
  fs::path file = path_ / to_path(name);
  if (path_.empty() || !is_inside(file, path_))
    throw BadInput("{} is outside the scene's folder", in_quotes(name));
  std::error_code unknown;
  if (!fs::is_regular_file(file, unknown)) throw BadInput("there is no file {}", label(name));
  return file;
}

std::string Folder::source(std::string_view name) const {
  if (path_.empty()) return std::string(embedded_file(formatted("scenes/{}/{}", name_, name)));
  return read_file(file(name), most_source_mb);
}

std::uint64_t Folder::stamp() const {
  std::uint64_t sum = 0;
  for (const fs::path& entry : entries_in(path_)) {
    std::error_code unknown;
    if (fs::is_directory(entry, unknown)) continue;
    sum += hash_of(hash_text(to_text(entry)), stamp_of(entry));
  }
  return sum;
}

void Folder::copy_to(const fs::path& target) const {
  if (fs::exists(fs::symlink_status(target))) throw BadInput("{} is in the way", shown(target));
  std::vector<fs::path> files = entries_in(path_);
  if (files.size() > most_files) throw BadInput("it has over {} files", most_files);
  std::erase_if(files, [&](const fs::path& entry) {
    return !fs::is_regular_file(entry) || !is_inside(entry, path_);
  });
  std::uintmax_t bytes = 0;
  for (const fs::path& entry : files) bytes += fs::file_size(entry);
  if (bytes > most_copied_mb << 20) throw BadInput("it has over {} MB of files", most_copied_mb);

  deleting_on_failure(target, [&] {
    for (const fs::path& entry : files) make_copy(entry, target / entry.lexically_relative(path_));
  });
}

std::optional<Folder> folder_at(const fs::path& path) {
  std::error_code unknown;
  const fs::path folder = path.filename() == main_file ? path.parent_path() : path;
  if (!fs::exists(fs::symlink_status(folder / main_file, unknown))) return std::nullopt;
  return Folder(folder);
}

std::vector<Folder> folders_in(const fs::path& parent) {
  std::vector<Folder> folders;
  std::error_code none;
  for (const fs::directory_entry& found : fs::directory_iterator(parent, none)) {
    const fs::path& entry = found.path();
    if (to_text(entry.filename()).starts_with('.') || !fs::is_directory(entry, none)) continue;
    if (const auto folder = folder_at(entry)) folders.push_back(*folder);
  }
  std::ranges::sort(folders, {}, &Folder::path);
  return folders;
}

}  // namespace lull::script
