// Makes changes to the desktop's settings, and keeps in a file what it takes to undo them.
#pragma once

#include "app/desktop/methods.hpp"
#include "app/os/path.hpp"

namespace lull {

class UndoRecord {
 public:
  /// Empty if there is no such file. Throws if it is damaged.
  explicit UndoRecord(fs::path file);

  /// The one whose changes it holds, or empty.
  const std::string& method() const { return method_; }

  /// What the entry would hold without these changes.
  desktop::EntryValue users_value(const desktop::Entry& entry) const;

  /// Each change is on record before it is made.
  void make(const std::string& method, const std::vector<desktop::Change>& changes);
  /// Last first. What someone else has changed since is kept. Then the record goes,
  /// and the folders that were made for it or for the entries, if they are empty.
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
  std::vector<std::string> folders_;  ///< each before those that hold it
};

}  // namespace lull
