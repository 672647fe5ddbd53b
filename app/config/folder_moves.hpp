// Moves or renames the folders of presets and scenes, or files in them, and updates ("mends") the
// settings files that refer to them.
#pragma once

#include "app/config/settings_file.hpp"

namespace lull {

class FolderMoves {
 public:
  struct Place {
    fs::path path;
    std::string name{};  ///< what settings call the preset or scene; empty if they can't name it
  };
  /// A move into a `Bin`, the holding place for removed items, drops the item from the settings.
  struct Move {
    Place from;
    Place to;
    bool is_of_scene = false;
  };

  FolderMoves(std::vector<Move> moves, std::span<const fs::path> settings_files);

  /// Returns the values in `settings` that must change to match the next `make_or_take_back`.
  /// Relative paths are read as if they were in the first settings file.
  Settings mending_of(const Schema& schema, const Settings& settings) const;

  /// Makes the moves and updates the settings files; the next call undoes that. It does everything,
  /// or throws and does nothing. Returns the values that it changed at the top of the first file.
  Settings make_or_take_back(const Schema& schema);

 private:
  struct Change {
    std::string before;
    std::string after;
  };
  struct MendedFile {
    fs::path path;
    std::map<std::string, Change> last_changes{};
  };

  std::string mended(const Setting& setting, std::string value, const fs::path& file) const;
  Settings mend(const Schema& schema, MendedFile& file) const;

  std::vector<Move> moves_;
  std::vector<MendedFile> files_;
};

}  // namespace lull
