// Tracks which of the overlay's controls has the pointer or the keyboard focus, and the scrolling.
//
// The overlay keeps no tree of widgets. It lays itself out afresh in a *pass*, once for every input
// and once for every frame, and each control learns at once what happened to it.
#pragma once

#include <set>

#include "app/overlay/brush.hpp"
#include "app/overlay/text_edit.hpp"

namespace lull {

/// What happened to a control.
struct Interaction {
  bool hovered = false;
  bool focused = false;
  bool pressed = false;    ///< the pointer went down on it in this pass
  bool dragged = false;    ///< the pointer is pulling it sideways
  bool clicked = false;    ///< the pointer went down and up on it
  bool activated = false;  ///< by a click, Enter or Space
};

class Ui {
 public:
  struct Control {
    std::string id;
    Rect area;
    bool scrolls = false;
    std::vector<std::string> parts{};  ///< the labels of its equal columns, if it has any
  };

  /// The text field that has, or just had, the keyboard.
  struct Typing {
    std::string id;
    TextEdit edit{};
    std::string first_text{};  ///< the field's text when it got the focus
    int offset = 0;            ///< how far the text is scrolled left, in logical pixels
    bool changed = false;
  };

  explicit Ui(const Toolbox& tools) : brush(tools) {}

  void begin(DrawList& list, double scale, const Input* input);
  /// Ends the pass. Returns true if the input was used.
  bool end();

  /// Adds a control to this pass. The Tab key visits controls in the order of these calls.
  Interaction control(const std::string& id, Rect area, std::span<const std::string> parts = {});
  /// The input of this pass, if it has this type and no control has used it.
  const Input* input(Input::Type type) const;
  void use_input() { input_ = nullptr; }
  bool take_key(Key key);
  /// Gives the drag that may follow this press to the control, even if it starts vertically.
  void claim_drag() { drag_may_scroll_ = false; }

  /// Controls added between these two calls scroll in the viewport. Returns the content's top y.
  int begin_scroll(Rect viewport);
  void end_scroll(int content_bottom);
  void scroll_to_top() { scroll_ = 0; }
  /// Call this when the page grows or shrinks above the control in use. The page then scrolls by as
  /// much, so that the control stays in place.
  void keep_place_below(int growth);
  /// Scrolls, for the next pass, so that what follows the area can be seen.
  void make_room_below(Rect area);

  /// Scrolls just far enough for the whole area to be seen.
  void reveal(Rect area);

  void focus(const std::string& id);
  const std::string& focused() const { return focus_; }
  /// The focus ring is drawn only once the keyboard has been used.
  bool focus_is_shown() const { return keyboard_used_; }
  /// The id of the control that the pointer is held down on. Empty if there is none.
  const std::string& held() const { return held_; }
  Point pointer() const { return pointer_; }
  /// The controls of the last pass.
  const std::vector<Control>& controls() const { return controls_; }

  Brush brush;
  Typing typing;
  std::set<std::string> unfolded;  ///< the ids of the collapsible sections that are open
  bool enabled = true;             ///< while false, controls are drawn but take no input

 private:
  enum class Drag { none, undecided, control, content, scrollbar };

  void follow_pointer(const Input& input);
  void navigate();
  int index_after(int index, int way) const;
  int index_in_next_row(int way) const;
  void move_focus(int index);
  void scroll_by(int distance);

  const Input* input_ = nullptr;
  bool had_input_ = false;
  std::vector<Control> controls_;

  Point pointer_{-1, -1};
  Point pressed_at_;
  Drag drag_ = Drag::none;
  bool drag_may_scroll_ = true;
  std::string held_;

  std::string focus_;
  int focus_index_ = -1;  ///< the focused control's index; if it vanishes, the next takes over
  bool keyboard_used_ = false;

  Rect viewport_;
  bool in_viewport_ = false;
  int scroll_ = 0;
  int content_height_ = 0;
  int growth_ = 0;       ///< is added to the content's height at the next `begin_scroll`
  int owed_scroll_ = 0;  ///< the distance to scroll at the next `begin_scroll`
};

}  // namespace lull
