#include "app/cli/commands.hpp"

#include <array>

#include "app/base/embedded.hpp"
#include "app/base/print.hpp"
#include "app/base/warning_log.hpp"
#include "app/composition/report.hpp"
#include "app/config/presets.hpp"
#include "app/export/export.hpp"
#include "app/os/system.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

void run_render(const Invocation& invocation, Warnings& warnings) {
  const Request& request = invocation.request;
  if (request.output.empty()) throw BadInput("render needs -o FILE, such as -o lull.png");
  if (request.output == "-" && os::output_goes_to_terminal()) {
    throw BadInput("-o - writes video to standard output; pipe it to a program or a file");
  }
  Startup startup(invocation, warnings);
  const OfflineSetup setup = startup.offline_setup();
  if (setup.settings_at(to_ticks(request.at_s)).off)
    warnings.add(
        "the schedule is off at that time, so the picture is black; --no-config leaves the "
        "schedule out");
  os::catch_interrupts();
  export_run(
      {request.output, request.at_s, request.duration_s,
       setup.settings_at(0).general.fps.value_or(usual_fps), request.transparent, request.loop},
      setup, warnings);
  startup.announce_seed();
}

void run_inspect(const Invocation& invocation, Warnings& warnings) {
  Startup startup(invocation, warnings);
  OfflineRun run(startup.offline_setup());
  run.seek_to(to_ticks(invocation.request.at_s));
  Composition& composition = run.composition();
  Facts facts = inspection(composition, composition.context().view,
                           {.fps = composition.general().fps.value_or(usual_fps)});
  const Table<General>& general = invocation.schema().general();
  const Settings settings =
      layered(composition.context().settings, composition.scenes().shown_look().settings);
  for (const Setting* words : words_of(general))
    facts.push_back({"words/" + words->key, value_of(*words, settings)});
  print(to_json(facts) + "\n");
}

void run_list(const Invocation& invocation, Warnings& warnings) {
  invocation.library.read(any_name);
  std::string text = "Scenes (--scene NAME)\n";
  const auto& types = invocation.schema().catalog().types();
  for (const SceneType& type : types) {
    const bool is_users = invocation.library.users_script(type.name()) != nullptr;
    text += formatted("  {:<12} {}{}{}\n", type.name(),
                      !type.error.empty()    ? "Broken: " + type.error
                      : type.summary.empty() ? type.title
                                             : type.summary,
                      &type == &types.front() ? " (the default)" : "", is_users ? " (yours)" : "");
  }
  text += "\nPresets (--preset NAME)\n";
  const std::string& file = invocation.request.config;
  for (const PresetInfo& preset :
       list_presets(invocation.schema(), file.empty() ? fs::path() : resolve(file).parent_path())) {
    for (const std::string& warning : preset.warnings) warnings.add(warning);
    text += formatted("  {:<12} {}{}\n", preset.name,
                      preset.error.empty() ? preset.scenes : "Broken: " + preset.error,
                      preset.built_in ? "" : " (yours)");
  }
  int number = 0;
  for (const auto& [bounds, name] : list_monitors(warnings)) {
    if (++number == 1) text += "\nMonitors (lull --identify shows which is which)\n";
    text += formatted("  {:<12} Number {}, {}x{} at {},{}\n", printable(name), number, bounds.width,
                      bounds.height, bounds.x, bounds.y);
  }
  print(text);
}

void run_new(const Invocation& invocation, Warnings& /*warnings*/) {
  if (invocation.operand.empty()) throw BadInput("new needs a folder, such as lull new fireflies");
  const script::Folder folder(resolve(invocation.operand));
  invocation.library.check_name(folder);
  std::error_code unknown;
  if (fs::exists(folder.path(), unknown) && !fs::is_directory(folder.path(), unknown))
    throw BadInput("{} is a file; name a new folder", shown(folder.path()));

  constexpr std::array<std::string_view, 2> files{script::main_file, "lull.d.lua"};
  for (const std::string_view file : files) {
    if (fs::exists(fs::symlink_status(folder.path() / file, unknown)))
      throw BadInput("{} is there already; name a new folder", shown(folder.path() / file));
  }
  make_folders(folder.path());
  for (const std::string_view file : files)
    write_file(folder.path() / file, embedded_file(formatted("lua/{}", file)));

  const fs::path given = to_path(invocation.operand);
  print(formatted("Wrote {}. Run it, and edit it while it runs:\n  lull --scene {}\n",
                  shown(given / script::main_file),
                  os::shell_word(to_text(given.has_parent_path() ? given : "." / given))));
}

}  // namespace

Failure log_failure(const std::exception& error, const Request* live) {
  const bool out_of_memory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
  const std::string message =
      out_of_memory ? "out of memory; try a smaller --size" : printable(error.what());
  print_error_line("lull: " + message);
  const bool is_public = live != nullptr && live_place_of(*live);
  if (is_public) WarningLog(live_mode_of(*live)).add(message);
  const int status = dynamic_cast<const BadInput*>(&error) != nullptr ? 2 : 1;
  // A plug-in or a locker starts Lull again and again, and each start would show a box.
  if (live == nullptr || live->lock_screen || !live->plug_in.empty() || os::errors_are_read())
    return {status, ""};
  return {status, is_public ? "Lull could not run. To see why, open Lull or run \"lull status\"."
                            : message};
}

int show_failure(const Failure& failure) {
  if (!failure.box_text.empty()) os::show_error(failure.box_text);
  return failure.status;
}

std::span<const Command> commands() {
  // clang-format off
  static constexpr std::array<Command, 12> all{{
      {.usage = "[--saver | --kiosk | --wallpaper]", .summary = "Show scenes, in a window by default",
       .flag_group = "Modes", .run = run_live, .more_flags = {"if-enabled"}},
      {.name = "enable", .usage = "[--wallpaper | ...] [LOOK]",
       .summary = "Make Lull your screensaver, wallpaper, lock screen or kiosk",
       .run = run_enable, .more_flags = {"idle", "wallpaper", "lock-screen", "kiosk", "lock-after"}, .uses_settings = false},
      {.name = "disable", .usage = "[--wallpaper | ...]", .summary = "Put back what was there before",
       .run = run_disable, .more_flags = {"wallpaper", "lock-screen", "kiosk"}, .uses_settings = false},
      {.name = "status", .usage = "[--json]", .summary = "Say which switches are on",
       .run = run_status, .more_flags = {"json"}, .uses_settings = false},
      {.name = "render", .usage = "-o FILE", .summary = "Write a picture or a clip; needs no display",
       .flag_group = "Render", .run = run_render, .more_flags = {"place", "monitor"}},
      {.name = "inspect", .summary = "Print a run's state as JSON; needs no display", .run = run_inspect,
       .more_flags = {"place", "monitor"}},
      {.name = "forecast", .usage = "[--json]", .summary = "Say when the badge will hit a corner",
       .flag_group = "Forecast", .run = run_forecast, .more_flags = {"place", "monitor"}},
      {.name = "list", .summary = "List the scenes, presets and monitors",
       .run = run_list, .more_flags = {"config"}, .uses_settings = false},
      {.name = "new", .usage = "FOLDER", .summary = "Start a scene of your own, in Lua",
       .run = run_new, .uses_settings = false, .takes_operand = true},
      {.name = "watch", .usage = "[--idle TIME]", .summary = "Start the saver whenever you are away",
       .flag_group = "Switching on", .run = run_watch},
      {.name = "install", .summary = "Add this copy of Lull to your launcher",
       .run = run_install, .uses_settings = false},
      {.name = "uninstall", .summary = "Undo that, and turn this copy off",
       .run = run_uninstall, .uses_settings = false},
  }};
  // clang-format on
  return all;
}

int run_command_line(std::span<const std::string> words) {
  // Guess whether this is a window, saver, kiosk or wallpaper before the full parse, since that
  // decides where an error in the command line is reported.
  const FirstPass first = first_pass(words);
  const bool has_command = std::ranges::any_of(commands().subspan(1), [&](const Command& command) {
    return std::ranges::count(first.other_words, command.name) > 0;
  });
  std::optional<Request> live = has_command ? std::nullopt : std::optional(first.request);
  try {
    Warnings warnings;
    const auto library = open_library(first, warnings);
    const Invocation invocation = parse_arguments(*library, first, words);
    live = invocation.command->name.empty() ? std::optional(invocation.request) : std::nullopt;
    if (invocation.request.help) {
      if (invocation.command->uses_settings) library->read(any_name);
      print(help_text(invocation.schema(), *invocation.command));
    } else if (invocation.request.version) {
      print("lull " LULL_VERSION "\n");
    } else {
      invocation.command->run(invocation, warnings);
    }
    return 0;
  } catch (const Failure& failure) {
    return show_failure(failure);
  } catch (const std::exception& error) {
    return show_failure(log_failure(error, live ? &*live : nullptr));
  }
}

}  // namespace lull
