// The core of the overlay's controls: who has the pointer, who has the keyboard, and scrolling.
//
// Nothing is retained but those. The overlay describes itself afresh in a pass, once for every
// input and once for every frame, and each control learns on the spot what happened to it.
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
    std::string first_text{};  ///< what the field held as it got the keyboard
    int offset = 0;            ///< how far the text has slid to the left
    bool changed = false;
  };

  explicit Ui(const Toolbox& tools) : brush(tools) {}

  void begin(DrawList& list, double scale, const Input* input);
  /// True if the input was used.
  bool end();

  /// Controls follow each other in the order of these calls.
  Interaction control(const std::string& id, Rect area, std::span<const std::string> parts = {});
  /// The input of this pass, if it has this type and no control has used it.
  const Input* input(Input::Type type) const;
  void use_input() { input_ = nullptr; }
  bool take_key(Key key);

  /// Controls between these two scroll within the viewport. Returns where the content starts.
  int begin_scroll(Rect viewport);
  void end_scroll(int content_bottom);
  void scroll_to_top() { scroll_ = 0; }
  /// The content is about to grow, or shrink, above what the user is working on, which should stay
  /// put.
  void keep_place_below(int growth);
  /// Scrolls, for the next pass, so that what follows the area can be seen.
  void make_room_below(Rect area);

  void focus(const std::string& id);
  const std::string& focused() const { return focus_; }
  /// The ring shows only once the keyboard has been used.
  bool focus_is_shown() const { return keyboard_used_; }
  /// The control that the pointer went down on, until it comes up.
  const std::string& held() const { return held_; }
  Point pointer() const { return pointer_; }
  /// Those of the last pass.
  const std::vector<Control>& controls() const { return controls_; }

  Brush brush;
  Typing typing;
  std::set<std::string> unfolded;  ///< the ids of the folds that are open
  bool enabled = true;             ///< while off, controls are drawn but are not there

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
  std::string held_;

  std::string focus_;
  int focus_index_ = -1;  ///< where to go on from, should the focused control vanish
  bool keyboard_used_ = false;

  Rect viewport_;
  bool in_viewport_ = false;
  int scroll_ = 0;
  int content_height_ = 0;
  int growth_ = 0;
  int owed_scroll_ = 0;
};

constexpr bool contains(Rect area, Point p) {
  return p.x >= area.x && p.x < area.right() && p.y >= area.y && p.y < area.bottom();
}

// These take a strip off the area, and return it.
Rect cut_top(Rect& area, int height);
Rect cut_bottom(Rect& area, int height);
Rect cut_right(Rect& area, int width);
Rect cut_left(Rect& area, int width);
/// One of `count` equal columns.
Rect column_of(Rect area, int index, int count, int gap = 0);

}  // namespace lull
