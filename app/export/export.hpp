// Renders scenes to a picture or a video clip, in the format that the file's name asks for.
#pragma once

#include "app/base/warnings.hpp"
#include "app/export/offline_run.hpp"

namespace lull {

struct ExportOptions {
  std::string output{};  ///< a file, a pattern such as "%04d.png", or "-" for standard output
  double at_s = 0;
  std::optional<double> duration_s{};
  int fps = usual_fps;
  bool transparent = false;
  bool loop = false;
  /// If set, this is called with the clip's progress from 0 to 1, and no progress bar is drawn.
  std::function<void(double)> report{};
};

/// Writes the picture or clip. Throws BadInput, before any rendering, if the options conflict.
void export_run(const ExportOptions& options, const OfflineSetup& setup, Warnings& warnings);

}  // namespace lull
