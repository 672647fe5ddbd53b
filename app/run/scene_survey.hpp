// Finds the user's scenes that have changed on the disk, for a run that nobody attends. There a
// scene that works must not give way to one that is half copied, so each is tried out first.
#pragma once

#include <map>
#include <set>

#include "app/config/configuration.hpp"
#include "app/script/library.hpp"

namespace lull {

/// It copies what it needs of the library, so the background can use it.
class SceneSurvey {
 public:
  /// The stamp of each scene's folder.
  using Stamps = std::map<fs::path, std::uint64_t>;

  explicit SceneSurvey(const SceneLibrary& library);

  /// Those of the named scenes that are not as the library has them, or that it could not read.
  Stamps changed(const std::set<std::string>& names) const;
  /// Those among the user's scenes that the library does not have.
  Stamps added() const;

  /// Reads each, starts it with these settings and draws it once. One that fails has its `error`.
  static std::vector<script::Snapshot> try_out(const Stamps& folders, const Settings& settings,
                                               const Toolbox& tools);

 private:
  struct Known {
    script::Folder folder;
    std::optional<std::uint64_t> stamp;  ///< none if it has not been read, or could not be
  };

  std::optional<fs::path> home_;
  const Catalog* compiled_;
  std::map<std::string, Known> known_;
};

}  // namespace lull
