// Asks the user for a file or folder with Windows's own dialog.
#include "app/desktop/file_dialog.hpp"

#include <array>

#include "app/os/windows/win32.hpp"
#include "engine/core/cancellation.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

// These need windows.h before them.
#include <shobjidl.h>
#include <wrl/client.h>

namespace lull::desktop {
namespace {

using Microsoft::WRL::ComPtr;

constexpr UINT cancellation_poll_ms = 50;
const HRESULT cancelled = HRESULT_FROM_WIN32(ERROR_CANCELLED);

void check(HRESULT result) {
  if (FAILED(result))
    throw std::runtime_error("can't open the file dialog; drop the file on the window");
}

/// Sets up COM on this thread in the mode that the dialog needs, a "single-threaded apartment".
struct Apartment {
  Apartment() { check(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE)); }
  ~Apartment() { CoUninitialize(); }
  Apartment(const Apartment&) = delete;
  Apartment& operator=(const Apartment&) = delete;
};

void set_filters(IFileDialog& dialog, const FileRequest& question) {
  const std::wstring kind =
      os::wide(question.kind.empty() ? either_of(question.extensions) : question.kind);
  const std::wstring patterns = os::wide("*." + join(question.extensions, ";*."));
  const std::array<COMDLG_FILTERSPEC, 2> filters{
      {{kind.c_str(), patterns.c_str()}, {L"All files", L"*.*"}}};
  dialog.SetFileTypes(static_cast<UINT>(filters.size()), filters.data());
}

void set_folder(IFileDialog& dialog, const std::string& folder) {
  // The shell takes neither a relative path nor forward slashes.
  std::error_code unknown;
  const fs::path path = fs::absolute(to_path(folder), unknown).make_preferred();
  ComPtr<IShellItem> item;
  if (SUCCEEDED(SHCreateItemFromParsingName(path.c_str(), nullptr, IID_PPV_ARGS(&item))))
    dialog.SetFolder(item.Get());
}

ComPtr<IFileOpenDialog> make_dialog(const FileRequest& question) {
  ComPtr<IFileOpenDialog> dialog;
  check(
      CoCreateInstance(CLSID_FileOpenDialog, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&dialog)));
  FILEOPENDIALOGOPTIONS options = 0;
  dialog->GetOptions(&options);
  options |= FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR;
  if (question.extensions.empty()) options |= FOS_PICKFOLDERS;
  check(dialog->SetOptions(options));
  dialog->SetTitle(os::wide(question.title).c_str());
  if (!question.extensions.empty()) set_filters(*dialog.Get(), question);
  if (!question.start_folder.empty()) set_folder(*dialog.Get(), question.start_folder);
  return dialog;
}

/// Only the dialog's own thread may close it, so a timer there polls for cancellation.
HRESULT show(IFileDialog& dialog, HWND owner) {
  thread_local IFileDialog* shown = nullptr;
  shown = &dialog;
  const UINT_PTR timer =
      SetTimer(nullptr, 0, cancellation_poll_ms, [](HWND, UINT, UINT_PTR, DWORD) {
        if (is_cancelled()) shown->Close(cancelled);
      });
  const HRESULT result = dialog.Show(owner);
  KillTimer(nullptr, timer);
  return result;
}

}  // namespace

std::optional<std::string> choose_file(const FileRequest& question) {
  const Apartment apartment;
  const ComPtr<IFileOpenDialog> dialog = make_dialog(question);
  const auto id = static_cast<std::uintptr_t>(question.parent.value_or(0));
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the handle comes as a number
  auto* const owner = reinterpret_cast<HWND>(id);
  const HRESULT result = show(*dialog.Get(), owner);
  if (result == cancelled) return std::nullopt;
  check(result);
  ComPtr<IShellItem> item;
  check(dialog->GetResult(&item));
  wchar_t* path = nullptr;
  check(item->GetDisplayName(SIGDN_FILESYSPATH, &path));
  const Handle<wchar_t, CoTaskMemFree> owned(path);
  return to_text(path);
}

}  // namespace lull::desktop
