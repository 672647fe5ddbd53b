// What the overlay's pages and commands work on.
#pragma once

#include "app/overlay/editor.hpp"
#include "app/overlay/question.hpp"

namespace lull {

struct Workbench {
  OverlayHost& host;
  Background& background;
  UserFiles& files;
  Editor& editor;
  /// The overlay asks it as soon as no other dialog is open.
  std::optional<Question> question{};
};

}  // namespace lull
