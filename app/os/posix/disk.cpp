// Implements disk.hpp for Linux and macOS.
#include "app/os/disk.hpp"

#include <dirent.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "app/os/posix/descriptor.hpp"
#include "engine/core/handle.hpp"

namespace lull::os {

bool for_each_visible_entry(const fs::path& folder,
                            const std::function<void(std::string_view, EntryType)>& visit) {
  const Handle<DIR, closedir> entries(opendir(folder.c_str()));
  if (!entries) return false;
  while (const dirent* entry = readdir(entries.get())) {
    if (entry->d_name[0] == '.') continue;
    auto type = static_cast<mode_t>(DTTOIF(entry->d_type));
    // Some disks don't give the type with the name.
    if (struct stat status{};
        entry->d_type == DT_UNKNOWN &&
        fstatat(dirfd(entries.get()), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0)
      type = status.st_mode;
    if (S_ISREG(type)) visit(entry->d_name, EntryType::file);
    if (S_ISDIR(type)) visit(entry->d_name, EntryType::folder);
    if (S_ISLNK(type)) visit(entry->d_name, EntryType::link);
  }
  return true;
}

std::optional<fs::path> real_path(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  return error ? std::nullopt : std::optional(real);
}

MappedFile::MappedFile(const fs::path& file) {
  const Descriptor descriptor(open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  struct stat status {};
  if (descriptor.number() < 0 || fstat(descriptor.number(), &status) != 0)
    throw std::system_error(errno, std::generic_category());
  const auto size = static_cast<std::size_t>(status.st_size);
  if (size == 0) return;
  const void* const start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor.number(), 0);
  if (start == MAP_FAILED) throw std::system_error(errno, std::generic_category());
  bytes_ = {static_cast<const char*>(start), size};
}

MappedFile::~MappedFile() {
  if (!bytes_.empty()) munmap(const_cast<char*>(bytes_.data()), bytes_.size());
}

void MappedFile::release_memory() const {
  if (!bytes_.empty()) madvise(const_cast<char*>(bytes_.data()), bytes_.size(), MADV_DONTNEED);
}

}  // namespace lull::os
