// Edits that name files, and wait until the background has found those to be good.
#pragma once

#include <list>
#include <optional>

#include "app/art/assets.hpp"
#include "app/config/schema.hpp"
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
    std::optional<Error> error;
  };

  WaitingEdits(Assets& assets, Background& background)
      : assets_(&assets), background_(&background) {}

  /// False if they name no file, and need not wait. Either way they overtake the earlier edits of
  /// their settings.
  bool add(const Settings& edits, const Schema& schema);
  std::optional<Checked> take_checked();
  /// The value that waits for the setting of that name, if one does.
  std::optional<std::string> value_for(const std::string& name) const;
  bool empty() const { return checks_.empty(); }
  void clear() { checks_.clear(); }

 private:
  struct Check {
    Settings edits;
    Job<std::optional<Error>> error;
  };

  Assets* assets_;
  Background* background_;
  std::list<Check> checks_;
};

}  // namespace lull
