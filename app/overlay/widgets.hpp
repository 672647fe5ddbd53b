// The overlay's controls. Each draws itself and returns what the user did to it in this pass.
#pragma once

#include <optional>
#include <span>

#include "app/overlay/ui.hpp"

namespace lull {

enum class Emphasis { flat, normal, strong };

struct Button {
  std::string id;
  std::string_view label{};
  std::string_view icon{};  ///< above the label, if there are both
  Emphasis emphasis = Emphasis::normal;
  bool enabled = true;
};

bool button(Ui& ui, Rect area, const Button& look);
/// The switch stands at the right of its area.
bool toggle(Ui& ui, const std::string& id, Rect area, bool on);
/// Stops count from 0 to `last`.
std::optional<int> slider(Ui& ui, const std::string& id, Rect area, int stop, int last,
                          bool has_value);
/// `chosen` may be none of them.
std::optional<int> segments(Ui& ui, const std::string& id, Rect area,
                            std::span<const std::string> labels, int chosen);
bool swatch(Ui& ui, const std::string& id, Rect area, Color color, bool chosen);
/// A picture with any caption under it, which takes `tile_caption` of the area's height.
bool tile(Ui& ui, const std::string& id, Rect area, const Sprite& picture, std::string_view caption,
          bool chosen);
inline constexpr int tile_caption = 30;

/// Nine places on a little screen, row by row. `chosen` may be none of them.
std::optional<int> position_grid(Ui& ui, const std::string& id, Rect area, int chosen);
inline constexpr int position_grid_height = 132;
/// A heading that opens and closes what follows it. True while it is open.
bool fold(Ui& ui, Rect& page, std::string_view title);

void focus_ring(Ui& ui, const Interaction& interaction, Rect area, int radius);
/// These take their room off the top of the page.
void divider(Ui& ui, Rect& page);
void heading(Ui& ui, Rect& page, std::string_view title);
void note(Ui& ui, Rect& page, std::string_view text, Color color);

/// "Amber" for "amber".
std::string as_label(std::string_view word);

}  // namespace lull
