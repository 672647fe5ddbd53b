// The mode of a window: it passes input to the overlay, and carries out what that asks for.
#pragma once

#include "app/overlay/notices.hpp"
#include "app/overlay/overlay.hpp"
#include "app/run/main_loop.hpp"

namespace lull {

class WindowMode final : public Mode, private OverlayHost {
 public:
  WindowMode(MainLoop& player, AssetCache& assets, Warnings& warnings, const Origin& origin,
             bool with_settings_open);

  void handle(const Input& input, Nanos now) override;
  void close_requested() override { overlay_.request_quit(); }
  bool update(Nanos now) override;
  void draw_over(DrawList& list, Nanos now) override;

 private:
  void perform(Action action) override;
  void apply(const Settings& settings) override { player_->apply(settings); }
  Composition& composition() override { return player_->wall().first_show(); }
  Status status() override;
  void tell(const std::string& message) override { messages_.push_back(message); }
  void copy(const std::string& text) override { SDL_SetClipboardText(text.c_str()); }
  std::string paste() override;

  SDL_Window& window() const { return player_->wall().screens().front().window(); }
  void pointer_moved(Vec2 position, Nanos now);
  void toggle_pause();
  void toggle_fullscreen();
  void toggle_control();
  void preview();
  void save_picture();
  void name_window();

  MainLoop* player_;
  AssetCache* assets_;
  Warnings* warnings_;
  Overlay overlay_;
  Notices notices_;
  std::vector<std::string> messages_;
  std::optional<Vec2> pointer_;
  std::optional<Nanos> last_pointing_;
  const Scene* steered_ = nullptr;  ///< the scene that the user is playing; only compared
  bool wants_preview_ = false;
};

}  // namespace lull
