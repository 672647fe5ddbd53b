// A row of controls for any setting, made from its declaration alone.
#pragma once

#include "app/overlay/editor.hpp"
#include "app/overlay/ui.hpp"

namespace lull {

/// What a page is built with.
struct Form {
  Ui& ui;
  Editor& editor;
  OverlayHost& host;
  Rect page;  ///< what is left of it; it goes on below for as long as needed
};

/// `obstacle` is the setting that leaves this one without effect, if there is one.
void setting_row(Form& form, const Setting& setting, const Setting* obstacle = nullptr);
/// All of a section's rows under their headings, but for the seed.
void section_rows(Form& form, const Section& section);

}  // namespace lull
