// What the Windows files share: UTF-16, errors and handles.
#pragma once

#include <windows.h>

#include <string>
#include <system_error>

#include "app/os/path.hpp"
#include "engine/core/handle.hpp"

namespace lull::os {

inline std::wstring wide(std::string_view text) { return to_path(text).wstring(); }

inline std::error_code last_error() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

inline void close_handle(HANDLE handle) { CloseHandle(handle); }
using OwnedHandle = Handle<void, close_handle>;

/// Takes what CreateFileW returns, which marks failure by a value other than null.
inline OwnedHandle own_file(HANDLE file) {
  return OwnedHandle(file == INVALID_HANDLE_VALUE ? nullptr : file);
}

}  // namespace lull::os
