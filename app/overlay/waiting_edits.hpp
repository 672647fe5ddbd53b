// Holds back edits that name an image or a font, until the background has loaded those files.
#pragma once

#include <list>
#include <optional>

#include "app/art/assets.hpp"
#include "app/config/part_draft.hpp"
#include "engine/core/background.hpp"

namespace lull {

class WaitingEdits {
 public:
  struct Error {
    std::string setting;
    std::string reason;
  };
  /// Edits that were made together.
  struct Checked {
    Settings edits;
    Selection selection;  ///< as it was when they were made
    std::optional<Error> error;
  };

  WaitingEdits(Assets& assets, Background& background)
      : assets_(&assets), background_(&background) {}

  /// Returns false if the edits name no file, and so need not wait. Either way, they replace any
  /// waiting edits of the same settings.
  bool add(const Settings& edits, const Selection& selection, const Schema& schema) {
    for (Check& earlier : checks_) {
      if (earlier.selection != selection) continue;
      std::erase_if(earlier.edits, [&](const auto& edit) { return edits.contains(edit.first); });
    }
    checks_.remove_if([](const Check& earlier) { return earlier.edits.empty(); });

    Settings files = edits;
    std::erase_if(files, [&](const auto& edit) {
      return !schema.named(edit.first).is_file() || edit.second.empty();
    });
    if (files.empty()) return false;
    auto check = background_->run([files, &schema, assets = assets_]() -> std::optional<Error> {
      for (const auto& [name, path] : files) {
        try {
          assets->load(schema.named(name), path);
        } catch (const std::exception& error) {
          return Error{name, error.what()};
        }
      }
      return std::nullopt;
    });
    checks_.push_back({edits, selection, std::move(check)});
    return true;
  }

  std::optional<Checked> take_checked() {
    const auto done =
        std::ranges::find_if(checks_, [](const Check& check) { return check.error.is_done(); });
    if (done == checks_.end()) return std::nullopt;
    Checked checked{std::move(done->edits), done->selection, done->error.take()};
    checks_.erase(done);
    return checked;
  }

  /// The value of the named setting in an edit that is still held back, if there is one.
  std::optional<std::string> value_for(const std::string& name) const {
    for (const Check& check : checks_) {
      if (const auto edit = check.edits.find(name); edit != check.edits.end()) return edit->second;
    }
    return std::nullopt;
  }

  bool empty() const { return checks_.empty(); }
  void clear() { checks_.clear(); }

 private:
  struct Check {
    Settings edits;
    Selection selection;
    Job<std::optional<Error>> error;
  };

  Assets* assets_;
  Background* background_;
  std::list<Check> checks_;
};

}  // namespace lull
