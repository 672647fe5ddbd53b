// The system's own dialog for choosing a file.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace lull::desktop {

struct FileRequest {
  std::string title;
  std::string kind{};                     ///< such as "Pictures"
  std::vector<std::string> extensions{};  ///< in lower case, without dots; none asks for a folder
  std::string start_folder{};
  std::optional<std::uint64_t> parent{};  ///< the owning window, from `Window::system_id`
};

/// Blocks until the user chooses, so run it as a background job. Returns nothing if the user
/// cancels, and closes the dialog if the job is cancelled. Throws if the system has no dialog.
std::optional<std::string> choose_file(const FileRequest& question);

using FileDialog = std::function<decltype(choose_file)>;

}  // namespace lull::desktop
