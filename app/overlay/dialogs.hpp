// The cards that appear over everything else.
#pragma once

#include "app/overlay/ui.hpp"

namespace lull {

/// Darkens the window, and returns the room under the title, which has that height.
Rect open_card(Ui& ui, Rect window, std::string_view title, int height);

/// True when it is closed.
bool help_dialog(Ui& ui, Rect window);

enum class QuitAnswer { none, save, discard, cancel };
QuitAnswer quit_dialog(Ui& ui, Rect window);

}  // namespace lull
