// Helpers for calling the Windows API: UTF-16 strings, error codes, handles and windows.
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

inline void destroy_window(HWND window) { DestroyWindow(window); }
using OwnedWindow = Handle<std::remove_pointer_t<HWND>, destroy_window>;

/// Makes a window of a class of its own, at its parent's corner. The result is null on failure.
inline OwnedWindow new_window(const wchar_t* class_name, WNDPROC on_message, DWORD style, SIZE size,
                              HWND parent) {
  WNDCLASSW type{};
  type.lpfnWndProc = on_message;
  type.hInstance = GetModuleHandleW(nullptr);
  type.lpszClassName = class_name;
  RegisterClassW(&type);
  return OwnedWindow(CreateWindowExW(0, class_name, L"Lull", style, 0, 0, size.cx, size.cy, parent,
                                     nullptr, type.hInstance, nullptr));
}

}  // namespace lull::os
