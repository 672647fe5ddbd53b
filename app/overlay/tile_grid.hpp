// Thumbnails with captions, row by row.
#pragma once

#include "app/overlay/rows.hpp"
#include "app/overlay/widgets.hpp"

namespace lull {

/// The thumbnail of that look, for that area. The `key` tells it from others.
inline const Sprite& thumbnail_for(Form& form, const std::string& key, Rect area,
                                   const Settings& look) {
  return form.thumbnails.get(key, round_to_size(to_vec2(area.size()) * form.ui.brush.scale()),
                             look);
}

class TileGrid {
 public:
  TileGrid(Form& form, int columns) : form_(form), columns_(columns) {}

  /// True if it is pressed.
  bool add(const std::string& id, std::string_view caption, const Settings& look, bool chosen) {
    constexpr int spacing = 12;
    const int column = count_++ % columns_;
    const int width = column_of(form_.page, 0, columns_, spacing).width;
    if (column == 0) row_ = cut_top(form_.page, width * 5 / 8 + tile_caption);
    const Rect place = column_of(row_, column, columns_, spacing);
    const Rect picture{place.x, place.y, place.width, place.height - tile_caption};
    return tile(form_.ui, id, place, thumbnail_for(form_, id, picture, look), caption, chosen);
  }

 private:
  Form& form_;
  int columns_;
  Rect row_;
  int count_ = 0;
};

}  // namespace lull
