// Holds the parts of the settings file (places, monitors and the schedule) while the user edits
// them. Each keeps its section as its name throughout, even once it has another number in the file.
#pragma once

#include "app/config/configuration.hpp"
#include "app/config/saving.hpp"

namespace lull {

/// What the user is editing: an entry of the schedule, or else a monitor, or else a place, or else
/// the top of the file.
struct Selection {
  Where where{};
  std::string hours{};  ///< the section of the schedule's entry

  /// Returns nothing for the top of the file.
  std::optional<PartKind> kind() const;
  /// Returns the selection without its narrowest item.
  Selection wider() const;
  bool operator==(const Selection&) const = default;
};

class PartDraft {
 public:
  explicit PartDraft(const Parts& saved) : saved_(saved), applied_(saved), shown_(saved) {}

  const Parts& saved() const { return saved_; }
  /// With the edits that the scene uses.
  const Parts& applied() const { return applied_; }
  /// With those that wait for Apply too.
  const Parts& shown() const { return shown_; }

  /// Returns the selected part among these, or null if they have none yet.
  static const Part* find(const Parts& parts, const Selection& selection);
  static Settings values_in(const Parts& parts, const Selection& selection);

  /// Returns the values of one of the shown parts that are not saved yet.
  Settings edits_of(const Part& part) const;

  /// Gives the selected part these keys. A place or a monitor with nothing to set is removed.
  void set(const Selection& selection, Settings values);
  /// Adds an entry at the start of the schedule, where it outranks the others. Returns its section.
  std::string add_hours(Settings values);
  /// Changes some values of the part, if it is still there.
  void mend(const std::string& section, const Settings& edits);
  /// Limits the new entries of the schedule that are for all places to that place.
  void limit_new_hours_to(Place place);
  void remove(const std::string& section);
  void swap(const std::string& section, const std::string& other);

  void apply() { applied_ = shown_; }
  void drop_pending() { shown_ = applied_; }
  void revert() { shown_ = applied_ = saved_; }
  void note_saved(const Parts& written) { saved_ = written; }
  /// Takes in the values that have changed in the file, except where the user has edited them.
  void follow_file(const Parts& in_file);
  /// Goes back to an earlier copy's parts, but for what `follow_file` has taken in since.
  void restore(const PartDraft& earlier);
  void drop_invalid(const Schema& schema);

 private:
  /// A change to one part that was not made through this draft.
  struct FileChange {
    std::string section;
    Settings before;
    Settings after;

    void make_in(Parts& parts) const;
  };

  std::string new_section(std::string_view array);

  Parts saved_;
  Parts applied_;
  Parts shown_;
  std::vector<FileChange> file_changes_;
  int added_ = 0;
};

}  // namespace lull
