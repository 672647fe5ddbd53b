// Implements disk.hpp for Windows.
#include "app/os/disk.hpp"

#include "app/os/windows/win32.hpp"

namespace lull::os {
namespace {

void close_search(HANDLE search) { FindClose(search); }

/// Other programs may go on writing, moving or deleting the file.
OwnedHandle open_shared(const fs::path& path, DWORD access) {
  return own_file(CreateFileW(path.c_str(), access,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

}  // namespace

bool for_each_visible_entry(const fs::path& folder,
                            const std::function<void(std::string_view, EntryType)>& visit) {
  constexpr DWORD is_in_the_cloud = FILE_ATTRIBUTE_OFFLINE | 0x00400000;  // RECALL_ON_DATA_ACCESS
  WIN32_FIND_DATAW entry{};
  HANDLE first = FindFirstFileExW((folder / "*").c_str(), FindExInfoBasic, &entry,
                                  FindExSearchNameMatch, nullptr, FIND_FIRST_EX_LARGE_FETCH);
  if (first == INVALID_HANDLE_VALUE) return false;
  const Handle<void, close_search> search(first);
  for (bool has_one = true; has_one; has_one = FindNextFileW(first, &entry) != 0) {
    const auto has = [&](DWORD attributes) { return (entry.dwFileAttributes & attributes) != 0; };
    const bool is_folder = has(FILE_ATTRIBUTE_DIRECTORY);
    if (entry.cFileName[0] == L'.' || has(FILE_ATTRIBUTE_HIDDEN) ||
        (!is_folder && has(is_in_the_cloud)))
      continue;
    // Other kinds of reparse point, such as OneDrive's, stand for no other place.
    const bool is_link =
        has(FILE_ATTRIBUTE_REPARSE_POINT) && IsReparseTagNameSurrogate(entry.dwReserved0) != 0;
    std::string name;
    try {
      name = to_text(entry.cFileName);
    } catch (const fs::filesystem_error&) {
      continue;  // the name is not valid Unicode
    }
    visit(name, is_link ? EntryType::link : is_folder ? EntryType::folder : EntryType::file);
  }
  return true;
}

std::optional<fs::path> real_path(const fs::path& path) {
  const OwnedHandle file = open_shared(path, 0);
  if (!file) return std::nullopt;
  std::wstring real(UNICODE_STRING_MAX_CHARS, L'\0');
  real.resize(
      GetFinalPathNameByHandleW(file.get(), real.data(), static_cast<DWORD>(real.size()), 0));
  return real.empty() ? path : fs::path(real);  // some drivers can't tell
}

MappedFile::MappedFile(const fs::path& file) {
  const OwnedHandle handle = open_shared(file, GENERIC_READ);
  LARGE_INTEGER size{};
  if (!handle || GetFileSizeEx(handle.get(), &size) == 0) throw std::system_error(last_error());
  if (size.QuadPart == 0) return;
  const OwnedHandle mapping(
      CreateFileMappingW(handle.get(), nullptr, PAGE_READONLY, 0, 0, nullptr));
  const void* const start =
      mapping ? MapViewOfFile(mapping.get(), FILE_MAP_READ, 0, 0, 0) : nullptr;
  if (start == nullptr) throw std::system_error(last_error());
  bytes_ = {static_cast<const char*>(start), static_cast<std::size_t>(size.QuadPart)};
}

MappedFile::~MappedFile() {
  if (!bytes_.empty()) UnmapViewOfFile(bytes_.data());
}

/// Unlocking pages that are not locked takes them out of the process's working set.
void MappedFile::release_memory() const {
  if (!bytes_.empty()) VirtualUnlock(const_cast<char*>(bytes_.data()), bytes_.size());
}

}  // namespace lull::os
