// Changes the desktop's settings, and keeps their old values in a file for undoing that.
#pragma once

#include <nlohmann/json.hpp>

#include "app/base/files.hpp"
#include "app/desktop/methods.hpp"
#include "app/os/path.hpp"
#include "engine/core/formatted.hpp"

namespace lull {

class UndoRecord {
 public:
  /// The record is empty if the file does not exist. Throws if the file is damaged.
  explicit UndoRecord(fs::path file) : file_(std::move(file)) {
    if (!fs::exists(file_)) return;
    try {
      const auto json = nlohmann::json::parse(read_file(file_, 4));
      json.at("method").get_to(method_);
      json.at("folders").get_to(folders_);
      for (const auto& step : json.at("steps")) {
        const auto& before = step.at("before");
        steps_.push_back(
            {{step.at("store"), step.at("key")},
             before.is_null() ? std::nullopt : std::optional(before.get<std::string>()),
             step.at("after")});
      }
    } catch (const nlohmann::json::exception&) {
      throw std::runtime_error(formatted(
          "{} is damaged; delete it, and Lull will do without knowing what was set before",
          shown(file_)));
    }
  }

  /// The name of the method whose changes are recorded, or "" if there are none.
  const std::string& method() const { return method_; }

  /// The value that a desktop setting would have without the recorded changes.
  desktop::EntryValue users_value(const desktop::Entry& entry) const {
    const auto step = std::ranges::find(steps_, entry, &Step::entry);
    return step == steps_.end() ? desktop::read_entry(entry)
                                : desktop::without_lull(entry, step->before, step->after);
  }

  /// Makes the changes. Each is saved to the record first, so that a crash loses nothing.
  void make(const std::string& method, const std::vector<desktop::Change>& changes) {
    method_ = method;
    for (const auto& [entry, value] : changes) {
      const desktop::EntryValue now = desktop::read_entry(entry);
      if (now == value) continue;
      auto step = std::ranges::find(steps_, entry, &Step::entry);
      if (step == steps_.end()) {
        steps_.push_back({entry, now, value});
      } else {
        *step = {entry, users_value(entry), value};
      }
      if (entry.store == desktop::file_store || entry.store == desktop::link_store)
        make_folders_for(to_path(entry.key));
      save();
      desktop::write_entry(entry, value);
    }
    save();
  }

  /// Undoes the changes in reverse order, except where someone else has changed an entry since.
  /// Then it deletes the record, and any empty folders that it had created.
  void undo() {
    std::for_each(steps_.rbegin(), steps_.rend(), [](const Step& step) {
      const desktop::EntryValue value = desktop::without_lull(step.entry, step.before, step.after);
      if (value != desktop::read_entry(step.entry)) desktop::write_entry(step.entry, value);
    });
    fs::remove(file_);
    std::error_code not_empty;
    for (const std::string& folder : folders_) fs::remove(to_path(folder), not_empty);
    *this = UndoRecord(file_);
  }

 private:
  struct Step {
    desktop::Entry entry;
    desktop::EntryValue before;
    std::string after;
  };

  void make_folders_for(const fs::path& file) {
    std::vector<std::string> missing;
    for (fs::path folder = file.parent_path();
         folder.has_relative_path() && !fs::exists(fs::symlink_status(folder));
         folder = folder.parent_path())
      missing.push_back(to_text(folder));
    folders_.insert(folders_.begin(), missing.begin(), missing.end());
    make_folders(file.parent_path());
  }

  void save() {
    make_folders_for(file_);
    nlohmann::ordered_json json{
        {"method", method_}, {"folders", folders_}, {"steps", nlohmann::json::array()}};
    for (const auto& [entry, before, after] : steps_) {
      json["steps"].push_back({{"store", entry.store},
                               {"key", entry.key},
                               {"before", before ? nlohmann::ordered_json(*before) : nullptr},
                               {"after", after}});
    }
    write_file(file_, json.dump(2) + "\n");
  }

  fs::path file_;
  std::string method_;
  std::vector<Step> steps_;
  std::vector<std::string> folders_;  ///< the folders that were created, innermost first
};

}  // namespace lull
