#include "app/run/best_scores.hpp"

#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

fs::path score_file(const fs::path& folder, const std::string& scene) {
  return folder / to_path(scene + "-best-score.txt");
}

std::int64_t read_score(const fs::path& file, Warnings& warnings) {
  std::error_code unknown;
  if (!fs::exists(file, unknown)) return 0;
  try {
    const std::optional<double> score = parse_number(trim(read_file(file, 1)));
    if (!score || *score < 0 || *score > 1e15) throw BadInput("{} holds no score", shown(file));
    return static_cast<std::int64_t>(*score);
  } catch (const BadInput& refusal) {
    warnings.add(fmt::format("{}; the best score starts again from 0", refusal.what()));
    return 0;
  }
}

}  // namespace

BestScores::BestScores(const Services& services) : services_(&services) {
  for (const SceneType& type : services.schema.catalog().types()) {
    if (type.playable && services.scores_folder)
      scores_[type.name()] = read_score(score_file(*services.scores_folder, type.name()), services.warnings);
  }
}

BestScores::~BestScores() {
  if (writing_.valid()) writing_.wait();
}

bool BestScores::offer(const std::string& scene, std::int64_t score) {
  if (score <= of(scene)) return false;
  scores_[scene] = score;
  if (!services_->scores_folder) return true;
  writing_ = services_->background.run([before = std::move(writing_), score, &warnings = services_->warnings,
                                        file = score_file(*services_->scores_folder, scene)] {
    if (before.valid()) before.wait();
    try {
      // Another window may have done better since.
      if (score <= read_score(file, warnings)) return;
      make_folders(file.parent_path());
      write_file(file, fmt::format("{}\n", score));
    } catch (const std::exception& error) {
      warnings.add(fmt::format("the best score is not kept: {}", error.what()));
    }
  });
  return true;
}

}  // namespace lull
