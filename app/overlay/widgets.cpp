#include "app/overlay/widgets.hpp"

#include "app/overlay/theme.hpp"
#include "engine/core/math.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"

namespace lull {
namespace {

constexpr TextStyle chosen_caption{14, Weight::bold};
constexpr int caption_line = 30;

/// Returns the index to which Left, Right, Home or End moves a focused control from `at`, if any.
std::optional<int> stepped(Ui& ui, const Interaction& interaction, int at, int last) {
  const Input* press = ui.input(Input::Type::key_pressed);
  if (!interaction.focused || press == nullptr) return std::nullopt;
  const int stride = press->shift ? 10 : 1;
  if (ui.take_key(Key::left)) return std::max(0, at - stride);
  if (ui.take_key(Key::right)) return at > last ? 0 : std::min(last, at + stride);
  if (ui.take_key(Key::home)) return 0;
  if (ui.take_key(Key::end)) return last;
  return std::nullopt;
}

void focus_ring(Ui& ui, const Interaction& interaction, Rect area, int radius) {
  if (interaction.focused && ui.focus_is_shown())
    ui.brush.outline(inset(area, -4, -4), radius + 4, 2, theme::text);
}

/// `mark` draws behind the chosen label, and returns that label's colour.
std::optional<int> row_of_choices(Ui& ui, const std::string& id, Rect area,
                                  std::span<const std::string> labels, int chosen,
                                  const std::function<Color(Rect)>& mark) {
  const Interaction interaction = ui.control(id, area, labels);
  const auto count = static_cast<int>(labels.size());
  std::optional<int> wanted = stepped(ui, interaction, chosen, count - 1);
  if (interaction.activated) wanted = chosen + 1 < count ? chosen + 1 : 0;
  const bool is_tight = std::ranges::any_of(labels, [&](const std::string& label) {
    return ui.brush.width(label, {14, Weight::bold}) > area.width / count - 12;
  });
  for (int i = 0; i < count; ++i) {
    const Rect cell = column_of(area, i, count);
    const bool under = interaction.hovered && contains(cell, ui.pointer());
    if (under && interaction.clicked) wanted = i;
    if (under && i != chosen) ui.brush.box(inset(cell, 3, 3), theme::radius - 3, theme::hovered);
    const Color ink = i == chosen ? mark(cell) : theme::text;
    ui.brush.text(as_label(labels[i]), cell,
                  {is_tight ? 13 : 14, i == chosen ? Weight::bold : Weight::regular}, ink,
                  Align::centre);
  }
  focus_ring(ui, interaction, area, theme::radius);
  return wanted;
}

}  // namespace

bool button(Ui& ui, Rect area, const Button& spec) {
  // A button that was disabled by its own press keeps the focus, so a second Enter does nothing.
  const Interaction interaction =
      spec.enabled || ui.focused() == spec.id ? ui.control(spec.id, area) : Interaction{};
  constexpr double disabled_opacity = 0.4;
  const auto fading = ui.brush.fade(spec.enabled ? 1 : disabled_opacity);
  const bool strong = spec.emphasis == Emphasis::strong && spec.enabled;
  const Color ink = strong ? theme::on_accent : theme::text;
  if (strong) {
    ui.brush.box(area, theme::radius, mix(theme::accent, white, interaction.hovered ? 0.3 : 0));
  } else if (interaction.hovered || spec.emphasis != Emphasis::flat) {
    ui.brush.box(area, theme::radius, interaction.hovered ? theme::hovered : theme::control);
  }
  if (spec.icon.empty()) {
    ui.brush.text(spec.label, area, {body_text.px, strong ? Weight::bold : Weight::regular}, ink,
                  Align::centre);
  } else if (spec.label.empty()) {
    ui.brush.icon(spec.icon, centre_of(area), interaction.hovered ? ink : theme::quiet);
  } else {
    ui.brush.icon(spec.icon, centre_of(area) - Point{0, 9}, ink);
    ui.brush.text(spec.label, {area.x, centre_of(area).y + 5, area.width, 16},
                  {12, Weight::regular}, theme::quiet, Align::centre);
  }
  focus_ring(ui, interaction, inset(area, spec.icon.empty() ? 0 : 3, 0), theme::radius);
  return interaction.activated && spec.enabled;
}

bool toggle(Ui& ui, const std::string& id, Rect area, bool on) {
  const Interaction interaction = ui.control(id, area);
  const Rect track{area.right() - theme::target, centre_of(area).y - 13, theme::target, 26};
  ui.brush.box(track, 13,
               mix(on ? theme::accent : theme::track, white, interaction.hovered ? 0.15 : 0));
  ui.brush.box(square_around({on ? track.right() - 13 : track.x + 13, centre_of(track).y}, 20), 10,
               on ? theme::on_accent : theme::text);
  focus_ring(ui, interaction, track, 13);
  return interaction.activated;
}

std::optional<int> slider(Ui& ui, const std::string& id, Rect area, int stop, int last,
                          bool has_value) {
  constexpr int knob_side = 20;
  const Interaction interaction = ui.control(id, area);
  const Rect rail{area.x + knob_side / 2, centre_of(area).y - 2, area.width - knob_side, 4};
  const int filled = rail.width * stop / std::max(1, last);
  const Rect knob = square_around({rail.x + filled, centre_of(area).y}, knob_side);
  ui.brush.box(inset(rail, -knob_side / 2, 0), 2, theme::track);
  if (has_value)
    ui.brush.box({area.x, rail.y, filled + knob_side / 2, rail.height}, 2, theme::accent);
  if (interaction.hovered || interaction.dragged)
    ui.brush.box(inset(knob, -6, -6), 16, faded(theme::accent, 0.25));
  ui.brush.box(knob, knob_side / 2, has_value ? theme::text : theme::quiet);
  focus_ring(ui, interaction, knob, knob_side / 2);

  std::optional<int> wanted = stepped(ui, interaction, stop, last);
  if (interaction.clicked ||
      (interaction.dragged && ui.input(Input::Type::pointer_moved) != nullptr)) {
    wanted =
        round_to_int(last * clamp01(static_cast<double>(ui.pointer().x - rail.x) / rail.width));
  }
  return wanted == stop ? std::nullopt : wanted;
}

std::optional<int> segments(Ui& ui, const std::string& id, Rect area,
                            std::span<const std::string> labels, int chosen) {
  ui.brush.box(area, theme::radius, theme::control);
  return row_of_choices(ui, id, area, labels, chosen, [&](Rect cell) {
    ui.brush.box(inset(cell, 3, 3), theme::radius - 3, theme::accent);
    return theme::on_accent;
  });
}

std::optional<int> tabs(Ui& ui, const std::string& id, Rect area,
                        std::span<const std::string> labels, int chosen) {
  return row_of_choices(ui, id, area, labels, chosen, [&](Rect cell) {
    ui.brush.box(inset(cut_bottom(cell, 3), 4, 0), 1, theme::accent);
    return theme::accent;
  });
}

bool swatch(Ui& ui, const std::string& id, Rect area, Color color, bool chosen) {
  const Interaction interaction = ui.control(id, area);
  const Rect spot = square_around(centre_of(area), interaction.hovered ? 36 : 32);
  ui.brush.box(spot, spot.width, color);
  ui.brush.outline(spot, spot.width, 1, faded(white, 0.3));
  if (chosen) ui.brush.icon("check", centre_of(area), luminance(color) > 0.18 ? black : white);
  focus_ring(ui, interaction, spot, spot.width);
  return interaction.activated;
}

int caption_height(Ui& ui, std::string_view caption, int tile_width) {
  if (caption.empty()) return 0;
  const bool is_long = ui.brush.lines(caption, chosen_caption, tile_width).size() > 1;
  return caption_line + (is_long ? chosen_caption.line_height() : 0);
}

bool tile(Ui& ui, const std::string& id, Rect area, const Sprite& picture, std::string_view caption,
          bool chosen) {
  const Interaction interaction = ui.control(id, area);
  const Rect words = cut_bottom(area, caption_height(ui, caption, area.width));
  ui.brush.picture(picture, area, theme::radius, theme::panel);
  ui.brush.outline(area, theme::radius, chosen ? 2 : 1,
                   chosen                ? theme::accent
                   : interaction.hovered ? theme::quiet
                                         : theme::hovered);
  std::vector<std::string_view> lines = ui.brush.lines(caption, chosen_caption, area.width);
  if (lines.size() > 2) lines = {lines[0], caption.substr(lines[1].data() - caption.data())};
  Rect place{words.x, words.y, words.width, caption_line};
  for (const std::string_view line : lines) {
    ui.brush.text(in_direction_of(caption, line), place,
                  {chosen_caption.px, chosen ? Weight::bold : Weight::regular},
                  chosen ? theme::accent : theme::text, Align::centre);
    place.y += chosen_caption.line_height();
  }
  focus_ring(ui, interaction, area, theme::radius);
  return interaction.activated;
}

std::optional<int> position_grid(Ui& ui, const std::string& id, Rect area, int chosen) {
  constexpr int side = 3;
  const Interaction interaction = ui.control(id, area);
  std::optional<int> wanted = stepped(ui, interaction, chosen, side * side - 1);
  if (interaction.focused && chosen + side < side * side && ui.take_key(Key::down))
    wanted = chosen + side;
  if (interaction.focused && chosen >= side && chosen < side * side && ui.take_key(Key::up))
    wanted = chosen - side;
  if (interaction.activated) wanted = chosen + 1 < side * side ? chosen + 1 : 0;
  ui.brush.box(area, theme::radius, theme::control);
  for (int i = 0; i < side * side; ++i) {
    const Rect cell =
        column_of({area.x, area.y + i / side * area.height / side, area.width, area.height / side},
                  i % side, side);
    const bool under = interaction.hovered && contains(cell, ui.pointer());
    if (under && interaction.clicked) wanted = i;
    if (i == chosen || under)
      ui.brush.box(inset(cell, 6, 6), 6, i == chosen ? theme::accent : theme::hovered);
    ui.brush.box(inset(square_around(centre_of(cell), 4), i == chosen ? -10 : 0, 0), 2,
                 i == chosen ? theme::on_accent : theme::quiet);
  }
  focus_ring(ui, interaction, area, theme::radius);
  return wanted;
}

bool fold(Ui& ui, Rect& page, std::string_view title) {
  const std::string id = "fold:" + std::string(title);
  divider(ui, page);
  const Rect line = inset(cut_top(page, theme::target + 4), 0, 2);
  const Interaction interaction = ui.control(id, line);
  if (interaction.activated && ui.unfolded.erase(id) == 0) {
    ui.unfolded.insert(id);
    ui.make_room_below(line);
  }
  const bool is_open = ui.unfolded.contains(id);
  if (interaction.hovered) ui.brush.box(inset(line, -theme::gap, 0), theme::radius, theme::card);
  ui.brush.text(title, line, {body_text.px, Weight::bold}, is_open ? theme::accent : theme::text);
  ui.brush.icon(is_open ? "up" : "down", {line.right() - theme::target / 2, centre_of(line).y},
                theme::quiet);
  focus_ring(ui, interaction, inset(line, -4, 2), theme::radius);
  return is_open;
}

void divider(Ui& ui, Rect& page) { ui.brush.box(cut_top(page, 1), 0, theme::control); }

void heading(Ui& ui, Rect& page, std::string_view title) {
  cut_top(page, theme::margin);
  ui.brush.text(title, cut_top(page, 28), strong_text, theme::accent);
}

void note(Ui& ui, Rect& page, std::string_view text, Color color) {
  ui.brush.paragraph(text, cut_top(page, ui.brush.paragraph_height(text, small_text, page.width)),
                     small_text, color);
}

bool note_with_button(Ui& ui, Rect& page, std::string_view text, Color color, const Button& spec) {
  const int button_width = ui.brush.width(spec.label, body_text) + 2 * theme::margin;
  const int words_width = page.width - button_width - theme::gap;
  const int words_height = ui.brush.paragraph_height(text, small_text, words_width);
  Rect line = cut_top(page, std::max(theme::target, words_height));
  ui.brush.paragraph(text, inset(cut_left(line, words_width), 0, (line.height - words_height) / 2),
                     small_text, color);
  return button(ui, inset(cut_right(line, button_width), 0, (line.height - theme::target) / 2),
                spec);
}

bool offer(Ui& ui, Rect& page, std::string_view title, std::string_view detail,
           const Button& spec) {
  Brush& brush = ui.brush;
  const int button_width = brush.width(spec.label, body_text) + 2 * theme::margin;
  const int words_width = page.width - button_width - 2 * 12 - theme::gap;
  const int height =
      std::max(theme::target, 24 + brush.paragraph_height(detail, small_text, words_width));
  const Rect card = cut_top(page, height + 2 * 12);
  cut_top(page, 12);
  brush.box(card, theme::radius, theme::card);
  Rect room = inset(card, 12, 12);
  const Rect place = inset(cut_right(room, button_width), 0, (height - theme::target) / 2);
  cut_right(room, theme::gap);
  brush.text(title, cut_top(room, 24), body_text, theme::text);
  brush.paragraph(detail, room, small_text, theme::quiet);
  return button(ui, place, spec);
}

std::string as_label(std::string_view word) {
  for (const std::string_view initials : {"CPU", "GPU", "ISO"}) {
    if (word == lower_case(initials)) return std::string(initials);
  }
  return with_capital(word);
}

}  // namespace lull
