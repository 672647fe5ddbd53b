// Takes a setting's file from the system's dialog, while the scene goes on, or from a drop.
#pragma once

#include "app/overlay/editor.hpp"

namespace lull {

class FilePicker {
 public:
  FilePicker(Editor& editor, OverlayHost& host, Background& background)
      : editor_(&editor), host_(&host), background_(&background) {}

  /// In place of one that is open, which may have been lost behind the window.
  void open(const Setting& setting, bool for_folder);
  /// Hands an answer to the editor. True if one came.
  bool update();

  /// A preset's folder, a font, an image or a folder of them.
  void take_dropped(const std::string& path);

 private:
  Editor* editor_;
  OverlayHost* host_;
  Background* background_;
  std::string setting_;
  Job<std::optional<std::string>> answer_;
};

}  // namespace lull
