#include "app/run/window_mode.hpp"

#include <fmt/chrono.h>

#include "app/art/surface.hpp"
#include "app/os/system.hpp"
#include "app/paint/cpu_painter.hpp"
#include "app/run/unattended.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

fs::path new_picture_file(std::string_view scene, std::time_t now) {
  std::error_code unknown;
  fs::path folder = os::home_folder().value_or(fs::current_path());
  if (fs::is_directory(folder / "Pictures", unknown)) folder /= "Pictures";
  const std::string stem = fmt::format("lull-{}-{:%Y%m%d-%H%M%S}", scene, *std::localtime(&now));
  fs::path file = folder / (stem + ".png");
  for (int copy = 2; fs::exists(file, unknown); ++copy)
    file = folder / fmt::format("{}-{}.png", stem, copy);
  return file;
}

}  // namespace

WindowMode::WindowMode(MainLoop& player, AssetCache& assets, Warnings& warnings,
                       const Origin& origin, bool with_settings_open)
    : player_(&player),
      assets_(&assets),
      warnings_(&warnings),
      overlay_(origin, *this, assets),
      notices_(assets) {
  overlay_.set_open(with_settings_open);
  if (!with_settings_open)
    messages_.emplace_back("S settings  ·  F fullscreen  ·  N next scene  ·  ? all keys");
  if (player.reduced_motion()) messages_.emplace_back("Paused for reduced motion. P plays.");
}

void WindowMode::handle(const Input& input, Nanos now) {
  if (input.type == Input::Type::pointer_moved || input.type == Input::Type::pointer_pressed)
    pointer_moved(input.position, now);
  composition().wake();
  overlay_.handle(input);
}

/// A new window is told where the pointer is, which is no move.
void WindowMode::pointer_moved(Vec2 position, Nanos now) {
  if (std::exchange(pointer_, position).value_or(position) != position) last_pointing_ = now;
}

bool WindowMode::update(Nanos now) {
  if (std::exchange(wants_preview_, false)) {
    preview();
    return true;
  }
  for (const std::string& warning : warnings_->take()) notices_.post(warning, now);
  for (const std::string& message : std::exchange(messages_, {})) notices_.post(message, now);
  name_window();

  constexpr std::chrono::seconds cursor_patience(2);
  const bool still = !last_pointing_ || now - *last_pointing_ >= cursor_patience;
  overlay_.offer_button(!still);
  SDL_ShowCursor(still && status().fullscreen && !overlay_.is_showing() ? SDL_DISABLE : SDL_ENABLE);

  Scene& scene = composition().scenes().scene();
  if (steered_ != &scene) steered_ = nullptr;
  composition().scenes().hold(steered_ != nullptr || overlay_.holds_scene());
  const Controls held = overlay_.is_showing() ? Controls{} : player_->controls();
  scene.steer(steered_ == nullptr ? std::nullopt : std::optional(held));
  // So that a controller's Start button can take control, too.
  if (composition().scenes().type().playable) player_->listen_to_controllers();
  return notices_.update(now) || overlay_.busy();
}

void WindowMode::draw_over(DrawList& list, Nanos now) {
  overlay_.draw(list);
  notices_.draw(list, overlay_.scale(), now, overlay_.covered());
}

void WindowMode::perform(Action action) {
  switch (action) {
    case Action::pause: toggle_pause(); break;
    case Action::reset: player_->restart(); break;
    case Action::fullscreen: toggle_fullscreen(); break;
    case Action::preview: wants_preview_ = true; break;  // not from within the overlay's pass
    case Action::save_picture: save_picture(); break;
    case Action::take_control: toggle_control(); break;
    case Action::quit: player_->quit(); break;
  }
}

Status WindowMode::status() {
  return {player_->paused(), (SDL_GetWindowFlags(&window()) & SDL_WINDOW_FULLSCREEN) != 0,
          player_->governor().measured_fps(), player_->wall().screens().front().output().painter(),
          player_->frame()};
}

std::string WindowMode::paste() {
  const Handle<char, SDL_free> text(SDL_GetClipboardText());
  return text ? text.get() : "";
}

void WindowMode::toggle_pause() {
  player_->set_paused(!player_->paused());
  if (player_->paused() && !overlay_.is_showing()) tell("Paused");
}

void WindowMode::toggle_fullscreen() {
  if (SDL_SetWindowFullscreen(&window(), status().fullscreen ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP) <
      0) {
    tell(sdl::Error("go fullscreen").what());
  }
}

void WindowMode::toggle_control() {
  steered_ = steered_ == nullptr ? &composition().scenes().scene() : nullptr;
  tell(steered_ == nullptr ? "Autopilot" : "Arrows move  ·  Space fires  ·  Enter hands back");
}

void WindowMode::preview() {
  // SDL would minimise this window to make room for another fullscreen one.
  const bool was_fullscreen = status().fullscreen;
  if (was_fullscreen) toggle_fullscreen();
  try {
    MainLoop saver({Venue::Kind::monitors}, overlay_.shown_settings(), *assets_, *warnings_);
    SaverMode mode(saver, {*assets_, *warnings_});
    saver.run(mode, saver.general().exit_after_s);
    if (saver.terminated()) player_->quit();
  } catch (const sdl::Error& error) {
    tell(error.what());
  }
  if (was_fullscreen) toggle_fullscreen();
  SDL_StartTextInput();
  SDL_RaiseWindow(&window());
  player_->resume();
  // The preview took this window's events too, and one of them may have told of a lost device.
  player_->wall().screens().front().output().reset();
}

void WindowMode::save_picture() {
  try {
    const std::time_t now = std::time(nullptr);
    DrawList list;
    list.clear(composition().context().view.pixels());
    composition().draw(list, {.lag = player_->frame().lag}, now);
    const fs::path file = new_picture_file(composition().scenes().type().name(), now);
    write_file(file, encode_png(paint_whole(list)));
    tell("Saved " + shown(file));
  } catch (const std::exception& error) {
    tell(std::string("No picture saved: ") + error.what());
  }
}

void WindowMode::name_window() {
  const std::string title = fmt::format("Lull · {} · seed {}", composition().scenes().type().title,
                                        printable(composition().general().seed));
  if (title != SDL_GetWindowTitle(&window())) SDL_SetWindowTitle(&window(), title.c_str());
}

}  // namespace lull
