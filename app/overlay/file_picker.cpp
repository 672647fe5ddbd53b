#include "app/overlay/file_picker.hpp"

#include <utility>

#include "engine/core/unicode.hpp"

namespace lull {
namespace {

desktop::FileQuestion question_for(Kind kind, bool for_folder) {
  if (for_folder) return {"Choose a folder of pictures"};
  if (kind == Kind::font) return {"Choose a font", "Fonts", {"ttf", "otf", "ttc"}};
  return {"Choose a picture", "Pictures", {"png", "jpg", "jpeg", "webp", "gif", "bmp"}};
}

}  // namespace

void FilePicker::open(const Setting& setting, bool for_folder) {
  *std::exchange(withdrawn_, std::make_shared<std::atomic<bool>>()) = true;
  setting_ = setting.name();
  desktop::FileQuestion question = question_for(setting.kind, for_folder);
  question.start_folder = to_text(to_path(value_of(setting, editor_->values())).parent_path());
  answer_ = background_->run([dialog = host_->file_dialog(), question, withdrawn = withdrawn_] {
    return dialog(question, *withdrawn);
  });
}

bool FilePicker::update() {
  if (!has_arrived(answer_)) return false;
  try {
    const Setting* setting = editor_->schema().find(setting_);
    if (const auto path = answer_.get(); path && setting != nullptr) editor_->set(*setting, *path);
  } catch (const std::exception& error) {
    host_->tell(with_capital(error.what()));
  }
  return true;
}

}  // namespace lull
