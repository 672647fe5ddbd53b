// Builds the settings panel's row of controls for any setting, from its declaration alone.
#pragma once

#include "app/overlay/file_picker.hpp"
#include "app/overlay/settings_saver.hpp"
#include "app/overlay/thumbnails.hpp"

namespace lull {

enum class Page { scene, presets, playlist, clock, schedule, more };

/// Everything that a page is built with.
struct Form : Workbench {
  Ui& ui;
  SettingsSaver& saver;
  FilePicker& picker;
  Thumbnails& thumbnails;
  Rect page;  ///< the part that is still free; it extends downwards without limit
  std::optional<Page> next_page{};  ///< set it to turn to another page
};

void setting_row(Form& form, const Setting& setting);
/// Only the row's text field.
void setting_field(Form& form, const Setting& setting, Rect area);
/// Says why the setting's last edit failed, if it did.
void error_note(Form& form, const Setting& setting);
/// Says what overrides the setting, if anything does, with a button that leads there.
void overrider_note(Form& form, const Setting& setting);
/// Adds rows for the settings on that topic that have an effect at present. The first group is
/// always open; each of the others is under a heading that opens and closes it.
void grouped_rows(Form& form, const Section& section, Topic topic);

}  // namespace lull
