// A row of controls for any setting, made from its declaration alone.
#pragma once

#include "app/overlay/editor.hpp"
#include "app/overlay/ui.hpp"

namespace lull {

/// What a page is built with.
struct Form {
  Ui& ui;
  Editor& editor;
  Desk& desk;
  Rect page;  ///< what is left of it; it goes on below for as long as needed
};

void setting_row(Form& form, const Setting& setting, bool applies = true);
/// All of a section's rows under their headings, but for the seed.
void section_rows(Form& form, const Section& section);

}  // namespace lull
