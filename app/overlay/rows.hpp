// A row of controls for any setting, made from its declaration alone.
#pragma once

#include "app/overlay/file_picker.hpp"
#include "app/overlay/settings_saver.hpp"
#include "app/overlay/thumbnails.hpp"
#include "app/overlay/ui.hpp"

namespace lull {

/// What a page is built with.
struct Form {
  Ui& ui;
  Workbench& bench;
  Editor& editor;  ///< the workbench's, and so is the host
  OverlayHost& host;
  SettingsSaver& saver;
  FilePicker& picker;
  Thumbnails& thumbnails;
  Rect page;  ///< what is left of it; it goes on below for as long as needed
};

void setting_row(Form& form, const Setting& setting);
/// Those on that topic that have a use at present. The first group leads, and each of the others is
/// in a fold.
void grouped_rows(Form& form, const Section& section, Topic topic);

}  // namespace lull
