// Finds what would override an edit: a narrower part of the settings, or a preset in the playlist.
#pragma once

#include "app/overlay/editor.hpp"

namespace lull {

struct Overrider {
  std::string who_has;                   ///< such as "The kiosk has its own"
  std::optional<Selection> selection{};  ///< what to select to edit it; none for a preset
  bool is_on_show = false;
};

/// Returns all that override the setting somewhere within the selection, with any on show first.
std::vector<Overrider> overriders_of(const Workbench& bench, const Setting& setting);

/// Returns a sentence about one of the user's edits that is overridden, or "" if none is.
std::string overridden_edit(const Workbench& bench);

/// Whether the part counts in some of the places and on some of the monitors that `where` leaves
/// open.
bool may_apply(const Part& part, const Where& where);
/// Returns the selection that edits the part, as near to `present` as it can be.
Selection selection_of(const Part& part, const Where& present);

}  // namespace lull
