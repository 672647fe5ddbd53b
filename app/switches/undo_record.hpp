// Changes the desktop's settings, and keeps their old values in a file for undoing that.
#pragma once

#include "app/desktop/methods.hpp"
#include "app/os/path.hpp"

namespace lull {

class UndoRecord {
 public:
  /// The record is empty if the file does not exist. Throws if the file is damaged.
  explicit UndoRecord(fs::path file);

  /// The name of the method whose changes are recorded, or "" if there are none.
  const std::string& method() const { return method_; }

  /// What the entry would hold without these changes.
  desktop::EntryValue users_value(const desktop::Entry& entry) const;

  /// Makes the changes. Each is saved to the record first, so that a crash loses nothing.
  void make(const std::string& method, const std::vector<desktop::Change>& changes);
  /// Undoes the changes in reverse order, except where someone else has changed an entry since.
  /// Then it deletes the record, and any empty folders that it had created.
  void undo();

 private:
  struct Step {
    desktop::Entry entry;
    desktop::EntryValue before;
    std::string after;
  };

  void make_folders_for(const fs::path& file);
  void save();

  fs::path file_;
  std::string method_;
  std::vector<Step> steps_;
  std::vector<std::string> folders_;  ///< the folders that were created, innermost first
};

}  // namespace lull
