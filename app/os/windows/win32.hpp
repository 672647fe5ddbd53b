// Helpers for calling the Windows API: UTF-16 strings, error codes and handles.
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

/// Takes ownership of a handle from CreateFileW. The result is null if that call failed.
inline OwnedHandle own_file(HANDLE file) {
  return OwnedHandle(file == INVALID_HANDLE_VALUE ? nullptr : file);
}

}  // namespace lull::os
