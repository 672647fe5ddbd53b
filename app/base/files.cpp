#include "app/base/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <random>

#include "app/os/system.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

std::error_code last_error() { return {errno, std::generic_category()}; }

[[noreturn]] void fail_to_write(const fs::path& file, const std::string& reason) {
  throw std::runtime_error(fmt::format("can't write {}: {}", shown(file), reason));
}

}  // namespace

std::string shown(const fs::path& path) { return printable(to_text(path)); }

fs::path resolve(std::string_view text, const fs::path& relative_to) {
  if (text == "~" || text.starts_with("~/") || text.starts_with("~\\")) {
    const auto home = os::home_folder();
    if (home) return *home / to_path(text.substr(std::min<std::size_t>(2, text.size())));
  }
  return fs::absolute(relative_to / to_path(text));
}

std::string read_file(const fs::path& file, int limit_mb) {
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (error) throw BadInput("can't read {}: {}", shown(file), error.message());
  if (fs::is_directory(status) || fs::is_fifo(status)) {
    throw BadInput("{} is a {}, not a file", shown(file), fs::is_fifo(status) ? "pipe" : "folder");
  }
  std::ifstream stream(file, std::ios::binary);
  const std::size_t limit = static_cast<std::size_t>(limit_mb) << 20;
  const bool too_large = fs::is_regular_file(status) && fs::file_size(file) > limit;
  std::string bytes;
  for (std::array<char, 16384> chunk{}; stream && !too_large && bytes.size() <= limit;) {
    stream.read(chunk.data(), chunk.size());
    bytes.append(chunk.data(), static_cast<std::size_t>(stream.gcount()));
  }
  if (too_large || bytes.size() > limit) {
    throw BadInput("{} is over the limit of {} MB", shown(file), limit_mb);
  }
  if (!stream.eof()) throw BadInput("can't read {}: {}", shown(file), last_error().message());
  return bytes;
}

void make_folders(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) fail_to_write(folder, error.message());
}

std::string temporary_name() { return fmt::format(".lull-{:08x}.part", std::random_device()()); }

PendingFile::PendingFile(const fs::path& target) {
  // Through any link, so that the link survives and its target is what changes.
  std::error_code error;
  target_ = fs::weakly_canonical(fs::absolute(target), error);
  if (error) fail_to_write(target, error.message());
  const fs::file_status status = fs::status(target_, error);
  if (fs::exists(status) && !fs::is_regular_file(status)) fail_to_write(target, "not a plain file");

  temporary_ = target_.parent_path() / temporary_name();
  if (!std::ofstream(temporary_)) fail_to_write(target, last_error().message());
}

PendingFile::~PendingFile() {
  std::error_code ignored;
  fs::remove(temporary_, ignored);
}

void PendingFile::write(std::string_view bytes) const {
  std::ofstream stream(temporary_, std::ios::binary);
  stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  stream.close();
  if (!stream) fail_to_write(target_, last_error().message());
}

void PendingFile::commit() {
  std::error_code error = os::flush_to_disk(temporary_);
  if (!error && fs::exists(target_)) {
    fs::permissions(temporary_, fs::status(target_).permissions(), error);
  }
  if (!error) fs::rename(temporary_, target_, error);
  if (error) fail_to_write(target_, error.message());
}

void write_file(const fs::path& file, std::string_view bytes) {
  PendingFile pending(file);
  pending.write(bytes);
  pending.commit();
}

}  // namespace lull
