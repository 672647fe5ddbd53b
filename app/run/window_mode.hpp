// How Lull behaves in an ordinary window. Input goes to the overlay (shortcuts, settings panel and
// dialogs), and this class carries out what the overlay asks for.
#pragma once

#include "app/overlay/notices.hpp"
#include "app/overlay/overlay.hpp"
#include "app/run/best_scores.hpp"
#include "app/run/main_loop.hpp"
#include "app/run/monitor_claim.hpp"
#include "app/run/script_watch.hpp"

namespace lull {

class WindowMode final : public Mode, private OverlayHost {
 public:
  WindowMode(Run& run, MainLoop& loop, const SettingsOrigin& origin, bool with_settings_open);
  ~WindowMode() override;

  void begin(Nanos now) override;
  void handle(const Input& input, Nanos now) override;
  void close_requested() override { overlay_.request_quit(); }
  bool update(Nanos now) override;
  Nanos next_update() const override;
  Needs needs() const override;
  void draw_over(DrawList& list, double scale, Nanos now) override;

 private:
  void perform(Action action) override;
  void apply(const Configuration& configuration) override;
  void reload_scenes() override { run_->reload(); }
  Composition& composition() override { return run_->first_composition(); }
  View view() override;
  desktop::FileDialog file_dialog() override;
  bool has_ffmpeg() override;
  Status status() override;
  std::vector<MonitorInfo> monitors() override { return services_.backend.monitors(); }
  std::time_t calendar_time() override { return services_.backend.calendar_time(); }
  void tell(const std::string& message) override { messages_.push_back(message); }
  void copy(const std::string& text) override { services_.backend.copy(text); }
  std::string paste() override { return services_.backend.paste(); }

  Window& window() const { return run_->windows()[0]; }
  void set_fullscreen(bool fullscreen);
  void toggle_pause();
  bool is_steering(Nanos now);
  void toggle_control();
  void end_game();
  /// Starts to read a dropped scene. Returns false if the path is not a scene's folder.
  bool take_dropped_scene(const std::string& path);
  void follow_scripts(Nanos now);
  void follow_schedule();
  void cover_monitors(const Configuration& configuration);
  void save_picture();
  void name_window();

  Run* run_;
  MainLoop* loop_;
  const Services& services_;
  Overlay overlay_;
  Notices notices_;
  std::vector<Job<std::string>> pictures_;  ///< the screenshots that are being written
  BestScores best_scores_;
  ScriptWatch scripts_;
  std::string error_;
  const SceneType* played_scene_ = nullptr;  ///< set until the game's score is recorded
  Nanos last_played_{};
  std::vector<std::string> messages_;
  std::optional<Vec2> pointer_;
  std::optional<Nanos> last_pointing_;
  bool pointer_is_still_ = true;
  bool reduced_motion_ = false;
  std::vector<std::string> hours_;
  MonitorClaim claim_;
  const SceneType* named_scene_ = nullptr;  ///< the one in the window's title
  std::optional<bool> fullscreen_before_preview_;
  // Left for `update` to do, once the overlay has finished with the input and the scene has loaded.
  std::optional<Action> wanted_cover_;
  bool wants_picture_ = false;
};

}  // namespace lull
