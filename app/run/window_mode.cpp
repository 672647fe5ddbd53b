#include "app/run/window_mode.hpp"

#include <mutex>
#include <utility>

#include "app/art/image/png_encoder.hpp"
#include "app/art/video/ffmpeg_run.hpp"
#include "app/base/print.hpp"
#include "app/paint/cpu_painter.hpp"
#include "app/run/monitor_numbers.hpp"
#include "app/run/saver_mode.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/unicode.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

/// Saves the picture in the user's folder, and returns the message to show.
std::string write_picture(const Bitmap& picture, const std::string& scene) {
  try {
    static std::mutex naming;  // so that two pictures can't choose the same free name
    const std::lock_guard lock(naming);
    const fs::path file =
        new_file_in(desktop::folder_for(desktop::Media::pictures), "lull-" + scene, "png");
    write_file(file, encode_png(picture));
    return "Saved " + shown(file);
  } catch (const std::exception& error) {
    return std::string("No picture saved: ") + error.what();
  }
}

}  // namespace

WindowMode::WindowMode(Run& run, MainLoop& loop, const SettingsOrigin& origin,
                       bool with_settings_open)
    : run_(&run),
      loop_(&loop),
      services_(run.services()),
      overlay_(services_.library, origin, *this, services_.assets, services_.background,
               services_.switches, services_.trash),
      notices_(services_.assets.tools()),
      best_scores_(services_),
      scripts_(services_.background, services_.library.unread(any_name)) {
  overlay_.set_open(with_settings_open);
  if (origin.kiosk_runs) claim_.begin(services_.backend.now());
  if (!with_settings_open) {
    messages_.push_back(
        key_hint({Action::settings, Action::fullscreen, Action::next_scene, Action::list_keys}));
  }
}

WindowMode::~WindowMode() { end_game(); }

void WindowMode::begin(Nanos /*now*/) {
  if (!fullscreen_before_preview_) return;
  set_fullscreen(*std::exchange(fullscreen_before_preview_, std::nullopt));
  window().raise();
}

void WindowMode::handle(const Input& input, Nanos now) {
  // A new window is told where the pointer is. That first position does not count as a move.
  if (input.is_of_pointer()) {
    if (pointer_ && *pointer_ != input.position) last_pointing_ = now;
    pointer_ = input.position;
  }
  composition().wake();
  claim_.note_use(now);
  // Steering keys are not shortcuts here: S would open the settings, and AZERTY's Q would quit.
  if (input.steers && !input.control && is_steering(now) && !overlay_.is_showing()) return;
  if (input.type == Input::Type::file_dropped && take_dropped_scene(input.text)) return;
  overlay_.handle(input);
}

bool WindowMode::update(Nanos now) {
  if (const auto wanted = std::exchange(wanted_cover_, std::nullopt)) {
    const Configuration all = overlay_.configuration();
    cover_monitors(
        wanted == Action::preview ? all : monitor_numbers(services_.schema(), all, monitors()));
  }
  claim_.update(*run_, now);
  follow_scripts(now);
  SceneManager& scenes = composition().scenes();
  if (!composition().player().plays()) end_game();
  if (composition().player().plays()) last_played_ = now;
  const bool has_changed = overlay_.update(now);
  // A screenshot shows the scene at its full size, even while the panel is open.
  if (wants_picture_) {
    run_->confine(std::nullopt);
    scenes.catch_up();
  }
  if (wants_picture_ && scenes.collect() && !scenes.shows_stand_in() &&
      composition().update_captions(run_->time()))
    save_picture();
  if (!wants_picture_) run_->confine(overlay_.room_for_scene(), overlay_.size_of_scene());
  follow_schedule();
  if (run_->pauses_for_reduced_motion() && !reduced_motion_)
    tell(formatted("Paused for reduced motion. {} plays.", binding_of(Action::pause).label));
  reduced_motion_ = run_->pauses_for_reduced_motion();
  for (const std::string& warning : services_.warnings.take()) notices_.post(warning, now);
  for (auto& picture : pictures_) {
    if (picture.is_done()) notices_.post(picture.take(), now);
  }
  std::erase_if(pictures_, [](const auto& picture) { return !picture.is_active(); });
  for (const std::string& message : std::exchange(messages_, {})) notices_.post(message, now);
  name_window();

  constexpr std::chrono::seconds cursor_timeout(2);
  pointer_is_still_ = !last_pointing_ || now - *last_pointing_ >= cursor_timeout;
  overlay_.offer_button(!pointer_is_still_);

  scenes.turns().hold(!error_.empty());
  scenes.use_shown_scene([&](Scene& scene) {
    if (Browser* browser = scene.browser()) browser->hold(overlay_.is_asking());
  });
  if (composition().player().plays())
    composition().player().steer(overlay_.is_showing() ? Controls{} : services_.backend.controls());
  return notices_.update(now) || has_changed;
}

Nanos WindowMode::next_update() const {
  constexpr std::chrono::milliseconds progress_interval(200);
  return std::min(scripts_.next_poll(), overlay_.is_exporting()
                                            ? services_.backend.now() + progress_interval
                                            : Nanos::max());
}

Needs WindowMode::needs() const {
  // Listening to game controllers lets their Start button begin a game. Starting to listen is slow,
  // so listen whenever any scene in the playlist is playable, not only while that one shows.
  const bool playable = std::ranges::any_of(run_->first_composition().settings().looks,
                                            [](const Look& look) { return look.type->playable; });
  return {.cursor = !pointer_is_still_ || !window().is_fullscreen() || overlay_.is_showing(),
          .controllers = playable && run_->is_playing()};
}

void WindowMode::draw_over(DrawList& list, double /*scale*/, Nanos now) {
  const std::string error = composition().scenes().error();
  if (error != error_ && !error.empty()) print_error_line("lull: " + error);
  error_ = error;
  overlay_.draw(list);
  notices_.draw(list, overlay_.scale(), now, overlay_.covered(), error_);
}

void WindowMode::perform(Action action) {
  switch (action) {
    case Action::pause: toggle_pause(); break;
    case Action::reset: run_->restart(); break;
    case Action::fullscreen: set_fullscreen(!window().is_fullscreen()); break;
    case Action::preview:
    case Action::number_monitors: wanted_cover_ = action; break;
    case Action::hold_off_kiosk:
      claim_.begin(services_.backend.now());
      claim_.update(*run_, services_.backend.now());
      break;
    case Action::save_picture: wants_picture_ = true; break;
    case Action::take_control: toggle_control(); break;
    case Action::quit: run_->end(); break;
    default: break;  // the overlay handles the other actions itself
  }
}

void WindowMode::apply(const Configuration& configuration) {
  run_->apply(configuration);
  named_scene_ = nullptr;  // the seed, or the window itself, may be new
}

View WindowMode::view() {
  const Monitor monitor = run_->windows().monitor(0);
  return view_of(monitor.pixels, monitor.scale);
}

bool WindowMode::has_ffmpeg() { return video::has_ffmpeg(); }

desktop::FileDialog WindowMode::file_dialog() {
  return [dialog = services_.file_dialog,
          parent = window().system_id()](desktop::FileRequest request) {
    request.parent = parent;
    return dialog(request);
  };
}

Status WindowMode::status() {
  const Screen& screen = run_->first_screen();
  return {run_->paused(), window().is_fullscreen(), screen.measured_fps(), window().uses_gpu(),
          screen.frame()};
}

void WindowMode::set_fullscreen(bool fullscreen) {
  try {
    if (fullscreen != window().is_fullscreen()) window().set_fullscreen(fullscreen);
  } catch (const std::runtime_error& error) {
    tell(error.what());
  }
}

void WindowMode::toggle_pause() {
  run_->set_paused(!run_->paused());
  if (run_->paused() && !overlay_.is_showing()) tell("Paused");
}

/// Whether keys steer a game. Stays true just after a loss, as the player is still pressing keys.
bool WindowMode::is_steering(Nanos now) {
  constexpr std::chrono::seconds reaction(3);
  const Player& player = composition().player();
  return player.plays() || (player.outcome().is_over && now - last_played_ < reaction);
}

void WindowMode::toggle_control() {
  if (composition().player().plays()) return composition().player().hand_back();
  end_game();
  played_scene_ = &composition().scenes().type();
  composition().player().start_game(best_scores_.of(played_scene_->name()));
  run_->set_paused(false);
  tell(formatted("Arrows or WASD move  ·  Space fires  ·  {} hands back",
                 binding_of(Action::take_control).label));
}

void WindowMode::end_game() {
  const SceneType* const scene = std::exchange(played_scene_, nullptr);
  if (scene == nullptr) return;
  const Outcome& outcome = composition().player().outcome();
  const bool is_best = best_scores_.offer(scene->name(), outcome.score);
  const std::string_view enter = binding_of(Action::take_control).label;
  tell((is_best ? formatted("Your best yet: {}  ·  ", outcome.score) : "") +
       (outcome.is_over ? formatted("{} plays again", enter) : "Autopilot"));
}

bool WindowMode::take_dropped_scene(const std::string& path) {
  const auto folder = script::folder_at(to_path(path));
  if (!folder) return false;
  try {
    services_.library.check_name(*folder);
    scripts_.open(*folder);
  } catch (const BadInput& error) {
    tell(error.what());
  }
  return true;
}

void WindowMode::follow_scripts(Nanos now) {
  SceneLibrary& library = services_.library;
  const auto take_in = [&](const script::Snapshot& snapshot) {
    library.put(snapshot);
    run_->reload();
    overlay_.follow_library();
  };
  if (auto read = scripts_.take_first_reading(); !read.empty()) {
    // Skip the scripts that were read by other means, or removed, while the background read them.
    std::erase_if(read, [&](const script::Snapshot& snapshot) {
      const script::Snapshot* known = library.users_script(snapshot.folder.name());
      return known == nullptr || !known->type.is_unread;
    });
    library.put(std::move(read));
    overlay_.follow_library();
    // Only now can the lines of the settings file that are for those scripts be checked.
    for (const std::string& error : overlay_.errors_in_file()) services_.warnings.add(error);
  }
  if (const auto dropped = scripts_.take_opened()) {
    take_in(*dropped);
    overlay_.offer_scene(dropped->folder.name());
  }
  const script::Snapshot* shown = library.users_script(composition().scenes().type().name());
  if (const auto changed = scripts_.take_changed(shown, now)) take_in(*changed);
}

void WindowMode::follow_schedule() {
  const std::vector<std::string> hours =
      overlay_.is_showing() ? std::vector<std::string>() : run_->hours();
  if (std::exchange(hours_, hours) == hours || hours.empty() || !overlay_.follows_schedule())
    return;
  overlay_.end_trial();
  // Without this message, a window that turns black would seem to be broken.
  tell(formatted("{}  ·  {}",
                 run_->is_off() ? "Off at this hour, by your schedule" : "Following your schedule",
                 key_hint({Action::settings})));
}

void WindowMode::cover_monitors(const Configuration& configuration) {
  // A window system may minimise this window to make room for another fullscreen one.
  fullscreen_before_preview_ = window().is_fullscreen();
  set_fullscreen(false);
  try {
    loop_->enter<SaverMode>({WindowRole::cover}, configuration);
  } catch (const std::runtime_error& error) {
    tell(error.what());
    begin({});
  }
}

void WindowMode::save_picture() {
  wants_picture_ = false;
  DrawList list;
  list.clear(composition().context().view.pixels());
  composition().draw(list, {.lag = run_->first_screen().frame().lag, .live = true}, run_->time());
  try {
    const std::string scene = composition().scenes().shown_look().type->name();
    pictures_.push_back(services_.background.run_to_end(
        [picture = paint_whole(list), scene] { return write_picture(picture, scene); }));
  } catch (const std::bad_alloc&) {
    tell("No picture saved: out of memory");
  }
}

void WindowMode::name_window() {
  const SceneType& scene = composition().scenes().type();
  if (named_scene_ == &scene) return;
  named_scene_ = &scene;
  const std::optional<Place> place = overlay_.configuration().where.place;
  window().set_title(formatted("Lull · {}{} · seed {}",
                               place ? with_capital(title_of(*place)) + " · " : "", scene.title,
                               printable(run_->general().seed)));
}

}  // namespace lull
