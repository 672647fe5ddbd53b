// Keeps the player's best score in each playable scene, in one file for each scene.
#pragma once

#include <map>
#include <mutex>

#include "app/base/files.hpp"
#include "app/config/toml.hpp"
#include "app/run/services.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"

namespace lull {

class BestScores {
 public:
  /// Reads all the scores now, so that the main loop need not wait for the disk later.
  explicit BestScores(const Services& services) : services_(&services) {
    for (const SceneType& type : services.schema().catalog().types()) {
      if (!type.playable || !services.scores_folder) continue;
      const fs::path file = *services.scores_folder / to_path(type.name() + "-best-score.txt");
      bests_[type.name()] = {read_score(file, services.warnings), file};
    }
  }

  std::int64_t of(const std::string& scene) { return bests_[scene].score; }

  /// Returns true if the score is a new best, which is then written in the background.
  bool offer(const std::string& scene, std::int64_t score) {
    Best& best = bests_[scene];
    if (score <= best.score) return false;
    best.score = score;
    if (best.file.empty()) return true;
    services_->background.run_to_end([file = best.file, score, &warnings = services_->warnings] {
      keep_score(file, score, warnings);
    });
    return true;
  }

 private:
  struct Best {
    std::int64_t score = 0;
    fs::path file{};
  };

  static std::int64_t read_score(const fs::path& file, Warnings& warnings) {
    std::error_code unknown;
    if (!fs::exists(file, unknown)) return 0;
    try {
      const std::string text = read_file(file, 1);
      const std::optional<double> score = parse_number(trim(text.substr(start_of_text(text))));
      if (!score || *score < 0 || *score > 1e15) throw BadInput("{} holds no score", shown(file));
      return static_cast<std::int64_t>(*score);
    } catch (const BadInput& error) {
      warnings.add(formatted("{}; the best score starts again from 0", error.what()));
      return 0;
    }
  }

  /// Writes the score, unless another window has meanwhile written one that is as good.
  static void keep_score(const fs::path& file, std::int64_t score, Warnings& warnings) {
    static std::mutex one_at_a_time;
    const std::lock_guard lock(one_at_a_time);
    try {
      if (score <= read_score(file, warnings)) return;
      make_folders(file.parent_path());
      write_file(file, formatted("{}\n", score));
    } catch (const std::exception& error) {
      warnings.add(formatted("the best score is not kept: {}", error.what()));
    }
  }

  const Services* services_;
  std::map<std::string, Best> bests_;
};

}  // namespace lull
