// The two cards that appear over everything else.
#pragma once

#include "app/overlay/ui.hpp"

namespace lull {

/// True when it is closed.
bool help_dialog(Ui& ui, Rect window);

enum class QuitAnswer { none, save, discard, cancel };
QuitAnswer quit_dialog(Ui& ui, Rect window);

}  // namespace lull
