// Implements desktop.hpp (folders, programs and preferences) and trash.hpp for Windows.
#include "app/desktop/desktop.hpp"

#include "app/desktop/trash.hpp"
#include "app/os/windows/win32.hpp"
#include "engine/core/text.hpp"

// These need windows.h before them.
#include <shellapi.h>
#include <shlobj.h>

namespace lull::desktop {

/// Lock names on Windows are already private to the session, so they need no display name.
std::string display_name() { return {}; }

std::optional<std::filesystem::path> special_folder(Media media) {
  wchar_t* path = nullptr;
  const HRESULT result = SHGetKnownFolderPath(
      media == Media::pictures ? FOLDERID_Pictures : FOLDERID_Videos, 0, nullptr, &path);
  const Handle<wchar_t, CoTaskMemFree> owned(path);
  return SUCCEEDED(result) ? std::optional<std::filesystem::path>(path) : std::nullopt;
}

Query reduced_motion_query() {
  return [] {
    BOOL animates = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    return animates == FALSE;
  };
}

void make_way_for_cover() {}

bool has_program(const std::string& name) {
  return SearchPathW(nullptr, os::wide(name).c_str(), nullptr, 0, nullptr, nullptr) != 0;
}

void start_program(std::vector<std::string> command) {
  const std::string arguments = join(std::span(command).subspan(1), " ");
  constexpr std::intptr_t highest_error = 32;
  if (reinterpret_cast<std::intptr_t>(
          ShellExecuteW(nullptr, nullptr, os::wide(command.at(0)).c_str(),
                        os::wide(arguments).c_str(), nullptr, SW_SHOWNORMAL)) <= highest_error)
    throw std::system_error(os::last_error(), "can't start " + command[0]);
}

void move_to_trash(const std::filesystem::path& path) {
  const std::wstring list = std::filesystem::path(path).make_preferred().wstring() + L'\0';
  SHFILEOPSTRUCTW operation{};
  operation.wFunc = FO_DELETE;
  operation.pFrom = list.c_str();
  // Windows asks first if it would have to delete for good, as on a network drive.
  operation.fFlags =
      FOF_ALLOWUNDO | FOF_NOCONFIRMATION | FOF_WANTNUKEWARNING | FOF_SILENT | FOF_NOERRORUI;
  if (SHFileOperationW(&operation) != 0 || operation.fAnyOperationsAborted != FALSE)
    throw std::runtime_error("the Recycle Bin did not take it");
}

std::optional<std::string> host_from_environment() { return std::nullopt; }
void restore_hosts_environment() {}

std::unique_ptr<os::Lock> become_kiosk_keeper() {
  // The kiosk inherits this. Windows' box about a crash would keep it from ending and restarting.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  return claim(kiosk_keeper_job);
}

Query desktop_runs_query() {
  return [] { return true; };  // logging out ends every program
}

bool has_handed_socket() { return false; }
void connect_to_plug_in(const std::string& /*socket*/) {}
std::unique_ptr<os::Lock> replace_plug_in_wallpaper() { return replace_wallpaper(); }

std::unique_ptr<os::Lock> replace_wallpaper() {
  throw std::runtime_error(
      "--wallpaper can't work on Windows: Lull can draw behind the windows only on Linux");
}

}  // namespace lull::desktop
