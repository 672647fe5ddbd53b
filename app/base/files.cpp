#include "app/base/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>

#include "app/os/locale.hpp"
#include "app/os/system.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/hash.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

[[noreturn]] void fail_to_write(const fs::path& file, const std::string& reason) {
  throw std::runtime_error(formatted("can't write {}: {}", shown(file), reason));
}

[[noreturn]] void fail_as_too_large(const fs::path& file, int limit_mb) {
  throw BadInput("{} is over the limit of {} MB", shown(file), limit_mb);
}

/// Returns why an existing file must not be replaced, or nothing if it may be. Lull replaces a file
/// by renaming another over it, which the system allows even if the file is read-only.
std::optional<std::string> why_not_replaceable(const fs::path& file) {
  if (!fs::is_regular_file(file)) return "not a plain file";
  constexpr auto writable =
      fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
  if ((fs::status(file).permissions() & writable) == fs::perms::none) return "it is read-only";
  if (const std::error_code error = os::flush_to_disk(file)) return error.message();
  if (fs::hard_link_count(file) > 1) {
    return "it is a hard link, and would part from its other names; make it a symbolic link or a "
           "copy";
  }
  return std::nullopt;
}

}  // namespace

std::string shown(const fs::path& path) { return printable(to_text(path)); }

std::string extension_of(const fs::path& file) {
  const std::string extension = lower_case(to_text(file.extension()));
  return extension.empty() ? extension : extension.substr(1);
}

fs::path resolve(std::string_view text, const fs::path& relative_to) {
  if (text == "~" || text.starts_with("~/") || text.starts_with("~\\")) {
    const auto home = os::home_folder();
    if (home) return *home / to_path(text.substr(std::min<std::size_t>(2, text.size())));
  }
  // The separators are made uniform, so that a saved path compares equal when it is read back.
  return fs::absolute(relative_to / to_path(text)).make_preferred();
}

bool is_inside(const fs::path& file, const fs::path& folder) {
  std::error_code error;
  const fs::path real_folder = fs::weakly_canonical(folder, error);
  if (error) return false;
  const fs::path real_file = fs::weakly_canonical(file, error);
  return !error && path_within(real_file, real_folder);
}

std::optional<fs::path> path_within(const fs::path& path, const fs::path& folder) {
  const fs::path within = path.lexically_normal().lexically_relative(folder.lexically_normal());
  return within.empty() || *within.begin() == ".." ? std::nullopt : std::optional(within);
}

void check_that_paths_exist(const std::vector<std::string>& paths) {
  for (const std::string& path : paths) {
    std::error_code error;
    if (!fs::exists(fs::status(to_path(path), error)))
      throw BadInput("can't read {}: {}", shown(to_path(path)), error.message());
  }
}

std::uintmax_t check_readable(const fs::path& file, int limit_mb) {
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (error) throw BadInput("can't read {}: {}", shown(file), error.message());
  if (fs::is_directory(status) || fs::is_fifo(status)) {
    throw BadInput("{} is a {}, not a file", shown(file), fs::is_fifo(status) ? "pipe" : "folder");
  }
  const std::uintmax_t size = fs::is_regular_file(status) ? fs::file_size(file) : 0;
  if (size > static_cast<std::uintmax_t>(limit_mb) << 20) fail_as_too_large(file, limit_mb);
  return size;
}

std::string read_file(const fs::path& file, int limit_mb) {
  std::string bytes;
  bytes.reserve(check_readable(file, limit_mb));
  std::ifstream stream(file, std::ios::binary);
  const std::size_t limit = static_cast<std::size_t>(limit_mb) << 20;
  for (std::array<char, 16384> chunk{}; stream && bytes.size() <= limit;) {
    stream.read(chunk.data(), chunk.size());
    bytes.append(chunk.data(), static_cast<std::size_t>(stream.gcount()));
  }
  if (bytes.size() > limit) fail_as_too_large(file, limit_mb);
  if (!stream.eof()) throw BadInput("can't read {}: {}", shown(file), last_error().message());
  return bytes;
}

std::uint64_t stamp_of(const fs::path& file) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(file, error);
  return error ? 0 : hash_of(size, fs::last_write_time(file, error).time_since_epoch().count());
}

std::vector<fs::directory_entry> list_folder(const fs::path& folder) {
  std::vector<fs::directory_entry> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error))
    entries.push_back(*entry);
  return entries;
}

void make_folders(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) fail_to_write(folder, error.message());
}

void make_copy(const fs::path& original, const fs::path& copy) {
  make_folders(copy.parent_path());
  std::error_code error;
  if (fs::copy_file(original, copy, error))
    return fs::last_write_time(copy, fs::last_write_time(original, error), error);
  // The standard library may report a full disk as a general I/O error.
  throw std::runtime_error(formatted("can't copy {}: {}{}", shown(original), error.message(),
                                     error == std::errc::io_error ? "; is the disk full?" : ""));
}

fs::path link_target(const fs::path& file) {
  constexpr int most_links = 40;
  fs::path target = fs::absolute(file);
  for (int links = 0; links <= most_links; ++links) {
    std::error_code error;
    target = fs::weakly_canonical(target, error);
    if (error) fail_to_write(file, error.message());
    if (!fs::is_symlink(target, error)) return target;
    target = target.parent_path() / fs::read_symlink(target);
  }
  fail_to_write(file, "its symbolic links go round in a circle");
}

bool is_taken(const fs::path& path) {
  std::error_code unknown;
  return fs::exists(fs::symlink_status(path, unknown));
}

fs::path free_name(const fs::path& wanted, const std::function<bool(const fs::path&)>& taken) {
  fs::path path = wanted;
  for (int copy = 2; taken(path); ++copy) {
    path.replace_filename(
        to_path(formatted("{}-{}{}", to_text(wanted.stem()), copy, to_text(wanted.extension()))));
  }
  return path;
}

fs::path new_file_in(const fs::path& folder, const std::string& stem, std::string_view extension) {
  const std::string date = os::format_time("%Y%m%d-%H%M%S", os::local_time(std::time(nullptr)));
  return free_name(folder / to_path(formatted("{}-{}.{}", stem, date, extension)));
}

std::string temporary_name(std::string_view extension) {
  return formatted(".lull-{:016x}.{}", os::random_number(), extension);
}

PendingFile::PendingFile(const fs::path& target)
    : target_(link_target(target)), temporary_(target_.parent_path() / temporary_name()) {
  const bool replaces = fs::exists(target_);
  if (const auto reason = replaces ? why_not_replaceable(target_) : std::nullopt)
    fail_to_write(target, *reason);
  if (!std::ofstream(temporary_)) fail_to_write(target_, last_error().message());
  if (replaces) os::copy_access(target_, temporary_);
}

PendingFile::~PendingFile() {
  std::error_code ignored;
  fs::remove(temporary_, ignored);
}

void PendingFile::write(std::string_view bytes) const {
  std::ofstream stream(temporary_, std::ios::binary);
  stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  stream.close();
  const std::error_code error = stream ? os::flush_to_disk(temporary_) : last_error();
  if (error) fail_to_write(target_, error.message());
}

void PendingFile::commit() {
  std::error_code error = os::flush_to_disk(temporary_);
  if (!error) fs::rename(temporary_, target_, error);
  if (error) fail_to_write(target_, error.message());
}

void write_file(const fs::path& file, std::string_view bytes) {
  PendingFile pending(file);
  pending.write(bytes);
  pending.commit();
}

}  // namespace lull
