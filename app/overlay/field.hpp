// A field of text on one line, where a line break shows as "¶".
#pragma once

#include <optional>

#include "app/overlay/overlay_host.hpp"
#include "app/overlay/ui.hpp"

namespace lull {

struct Field {
  std::string id;
  std::string_view text{};
  std::string_view placeholder{};
  std::string_view unit{};
  bool shows_end = false;  ///< of text that is too long, as suits a path
  bool eager = false;      ///< reports every keystroke, and not only Enter and leaving the field
  bool breaks = false;     ///< Shift+Enter starts a new line
  bool faulty = false;
};

/// Returns the text when the user has changed it. The host lends its clipboard.
std::optional<std::string> field(Ui& ui, OverlayHost& host, Rect area, const Field& look);

}  // namespace lull
