#include "app/overlay/editor.hpp"

#include <utility>

#include "app/config/presets.hpp"
#include "app/config/saving.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

/// File managers put quotation marks around a path that they copy.
std::string_view unquoted(std::string_view path) {
  const bool quoted = path.size() > 1 && path.front() == path.back() &&
                      (path.front() == '"' || path.front() == '\'');
  return quoted ? path.substr(1, path.size() - 2) : path;
}

}  // namespace

Editor::Editor(SceneLibrary& library, const Origin& origin, OverlayHost& host, AssetCache& assets)
    : library_(&library),
      schema_(&library.schema()),
      file_(origin.file),
      has_read_file_(origin.has_read_file),
      host_(&host),
      assets_(&assets),
      draft_(*schema_, origin.saved, origin.given),
      applied_(draft_.running()) {
  read_draft();
}

void Editor::sync() {
  const Setting& seed = schema_->general().row(&General::seed);
  if (value_of(seed, draft_.running()).empty()) draft_.set_for_now(seed, pick_seed());
  read_draft();
  Settings running = draft_.running();
  if (running == applied_) return;
  applied_ = std::move(running);
  host_->apply(applied_);
}

bool Editor::set(const Setting& setting, std::string_view text) {
  try {
    std::string value = validate(setting, setting.is_file() ? unquoted(trim(text)) : text);
    if (setting.is_file() && !value.empty()) {
      value = to_text(resolve(value));
      assets_->admit(setting, value);
    }
    draft_.edit(setting, value);
    refusals_.erase(setting.name());
    return true;
  } catch (const BadInput& refusal) {
    refusals_[setting.name()] = {to_utf8(to_utf32(text)), refusal.what()};
    return false;
  }
}

const Editor::Refusal* Editor::refusal(const Setting& setting) const {
  const auto found = refusals_.find(setting.name());
  return found == refusals_.end() ? nullptr : &found->second;
}

void Editor::revert() {
  draft_.revert();
  refusals_.clear();
}

const SceneType& Editor::scene() const {
  const SceneType& running = host_->composition().scenes().type();
  return std::ranges::count(playlist_, running.name()) > 0
             ? running
             : schema_->catalog().named(playlist_.front());
}

void Editor::choose_scene(const SceneType& type) {
  if (playlist_.size() == 1 || draft_.is_pending(playlist_setting()) ||
      std::ranges::count(playlist_, type.name()) == 0) {
    set(playlist_setting(), type.name());
  } else {
    host_->composition().scenes().go_to(type);
  }
}

void Editor::next_scene() {
  Composition& composition = host_->composition();
  if (composition.general().scenes.size() > 1) return composition.scenes().next();
  const std::vector<std::string>& all = playlist_setting().choices;
  const auto index = static_cast<std::size_t>(
      std::ranges::find(all, composition.general().scenes.front()) - all.begin());
  draft_.set_for_now(playlist_setting(), all[(index + 1) % all.size()]);
}

void Editor::follow_library() {
  if (std::exchange(schema_, &library_->schema()) == &library_->schema()) return;
  refusals_.clear();
  draft_.follow_schema(
      *schema_, file_ && has_read_file_ ? read_settings(*schema_, *file_).settings : Settings());
  sync();
}

void Editor::try_scene(const std::string& name) {
  draft_.set_for_now(playlist_setting(), name);
  sync();
}

bool Editor::keep(const std::string& scene) {
  try {
    host_->tell("Kept in " + shown(library_->keep(scene)));
    return true;
  } catch (const std::exception& error) {
    host_->tell(std::string("The scene was not kept: ") + error.what());
    return false;
  }
}

void Editor::keep_playlist() {
  for (const std::string& scene : playlist_) {
    if (!library_->is_kept(scene)) keep(scene);
  }
}

void Editor::use_preset(std::string_view name_or_folder) {
  try {
    const Settings preset = load_preset(*schema_, name_or_folder).settings;
    for (const auto& [name, value] : preset) {
      if (schema_->named(name).is_file() && !value.empty())
        assets_->admit(schema_->named(name), value);
    }
    draft_.use_preset(preset);
  } catch (const BadInput& refusal) {
    host_->tell(refusal.what());
  }
}

void Editor::take_file(const std::string& path) {
  std::error_code unknown;
  const std::string extension = lower_case(to_text(to_path(path).extension()));
  if (extension == ".toml" || fs::is_directory(to_path(path), unknown)) return use_preset(path);

  const Kind kind =
      extension == ".ttf" || extension == ".otf" || extension == ".ttc" ? Kind::font : Kind::image;
  const std::vector<Setting>& own = scene().settings.rows();
  const auto fitting = std::ranges::find(own, kind, &Setting::kind);
  const Setting& setting = fitting != own.end()
                               ? *fitting
                               : **std::ranges::find(schema_->settings(), kind, &Setting::kind);
  if (set(setting, path)) {
    choose_scene(schema_->catalog().named(setting.scene()));
  } else {
    host_->tell(refusal(setting)->reason);
  }
}

bool Editor::save() {
  try {
    if (!file_) throw std::runtime_error("there is no settings folder, because HOME is not set");
    if (draft_.unsaved().contains(playlist_setting().name())) keep_playlist();
    const auto backup = save_settings(*schema_, *file_, draft_.unsaved());
    draft_.mark_saved();
    host_->tell("Saved to " + shown(*file_) +
                (backup ? ". The old file was damaged, and is kept as " + shown(*backup) : ""));
    for (const auto& [name, refusal] : refusals_)
      host_->tell(
          fmt::format("{} was left as it was: {}", schema_->named(name).label, refusal.reason));
    return true;
  } catch (const std::exception& error) {
    host_->tell(std::string("Not saved: ") + error.what());
    return false;
  }
}

void Editor::read_draft() {
  values_ = draft_.shown();
  playlist_.clear();
  decode(playlist_setting(), value_of(playlist_setting(), values_), playlist_);
}

}  // namespace lull
