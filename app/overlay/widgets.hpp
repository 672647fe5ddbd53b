// The controls of the settings panel and the dialogs. Each function draws one, and returns what the
// user has just done to it: false or nothing if the user did nothing.
#pragma once

#include <optional>
#include <span>

#include "app/overlay/overlay_host.hpp"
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

bool button(Ui& ui, Rect area, const Button& spec);
/// Draws an on/off switch at the right of the area. Returns true if the user flipped it.
bool toggle(Ui& ui, const std::string& id, Rect area, bool on);
/// Stops count from 0 to `last`. Returns the stop to which the user moved the knob.
std::optional<int> slider(Ui& ui, const std::string& id, Rect area, int stop, int last,
                          bool has_value);
/// A row of choices. Returns the index that the user picked. `chosen` may be out of range.
std::optional<int> segments(Ui& ui, const std::string& id, Rect area,
                            std::span<const std::string> labels, int chosen);
/// The same for the pages of the panel. The chosen one is underlined.
std::optional<int> tabs(Ui& ui, const std::string& id, Rect area,
                        std::span<const std::string> labels, int chosen);
bool swatch(Ui& ui, const std::string& id, Rect area, Color color, bool chosen);
/// A picture with any caption under it, which takes `caption_height` of the area's height.
bool tile(Ui& ui, const std::string& id, Rect area, const Sprite& picture, std::string_view caption,
          bool chosen);
/// A long caption gets two lines.
int caption_height(Ui& ui, std::string_view caption, int tile_width);

/// Offers nine places on a little screen, numbered row by row. `chosen` may be out of range.
std::optional<int> position_grid(Ui& ui, const std::string& id, Rect area, int chosen);
inline constexpr int position_grid_height = 132;

struct Field {
  std::string id;
  std::string_view text{};
  std::string_view placeholder{};
  std::string_view unit{};
  bool shows_end = false;  ///< cuts long text at its start, as suits a path
  bool eager = false;      ///< reports every keystroke, and not only Enter and leaving the field
  bool breaks = false;     ///< Shift+Enter starts a new line
  bool has_error = false;
};

/// A text field. Returns the text when the user has changed it. `host` provides the clipboard.
std::optional<std::string> field(Ui& ui, OverlayHost& host, Rect area, const Field& spec);

/// A heading that opens and closes what follows it. True while it is open.
bool fold(Ui& ui, Rect& page, std::string_view title);

/// These three cut the room that they need off the top of the page.
void divider(Ui& ui, Rect& page);
void heading(Ui& ui, Rect& page, std::string_view title);
void note(Ui& ui, Rect& page, std::string_view text, Color color);

/// A note with a button at its right. Returns true if that is pressed.
bool note_with_button(Ui& ui, Rect& page, std::string_view text, Color color, const Button& spec);
/// A card with a title, some detail and a button. Returns true if that is pressed.
bool offer(Ui& ui, Rect& page, std::string_view title, std::string_view detail, const Button& spec);

/// Gives a word its capitals: "Amber" for "amber", and "GPU" for "gpu".
std::string as_label(std::string_view word);

}  // namespace lull
