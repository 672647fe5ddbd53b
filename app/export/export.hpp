// Writes a picture or a clip of a run, in the format that the file's name asks for.
#pragma once

#include "app/base/warnings.hpp"
#include "app/export/offline_run.hpp"

namespace lull {

struct ExportJob {
  std::string output;  ///< a file, a numbered pattern, or "-"
  double at_s = 0;
  std::optional<double> duration_s{};
  int fps = usual_fps;
  bool transparent = false;
  bool loop = false;
  /// If set, this is called with the clip's progress from 0 to 1, and no progress bar is drawn.
  std::function<void(double)> report{};
};

/// Throws BadInput, before any work, if the job's parts don't go together.
void export_run(const ExportJob& job, const OfflineSetup& setup, Warnings& warnings);

}  // namespace lull
