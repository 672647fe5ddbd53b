#include "app/art/library/names.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace lull::library {
namespace {

bool has_one_of(std::span<const std::string_view> extensions, std::string_view name) {
  if (has_no_extension(name)) return false;
  return std::ranges::count(extensions, lower_case(name.substr(name.rfind('.') + 1))) > 0;
}

}  // namespace

bool has_picture_extension(std::string_view name) { return has_one_of(picture_extensions, name); }
bool has_clip_extension(std::string_view name) { return has_one_of(clip_extensions, name); }

bool is_housekeeping_folder(std::string_view name) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"@eadir", "@__thumb", "thumbnails", "thumbs", "__macosx", "#recycle", "@recycle",
       "$recycle.bin", "#snapshot", "@recently-snapshot", "lost+found", "system volume information",
       "network trash folder", "trash", "recently deleted"});
  const std::string lower = lower_case(name);
  // These hold the previews of Lightroom and of Apple's Photos, which also keeps hidden photos
  // there.
  return std::ranges::count(names, lower) > 0 || lower.ends_with(".lrdata") ||
         lower.ends_with(".photoslibrary");
}

bool is_named_as_screenshot(std::string_view name) {
  // Each is in lower case, and is the part that the singular and the plural share if that is
  // telling. `lower_case` knows only ASCII, so the words of other alphabets lack their first
  // letter.
  static constexpr auto words = std::to_array<std::string_view>({"screenshot",
                                                                 "screen shot",
                                                                 "screen_shot",
                                                                 "screen-shot",
                                                                 "screencapture",
                                                                 "screen capture",
                                                                 "bildschirmfoto",
                                                                 "capture d’écran",
                                                                 "captures d’écran",
                                                                 "capture d'écran",
                                                                 "captures d'écran",
                                                                 "captura de ",
                                                                 "capturas de ",
                                                                 "captures de ",
                                                                 "schermata",
                                                                 "schermate",
                                                                 "schermafdruk",
                                                                 "schermafbeelding",
                                                                 "schermopname",
                                                                 "zrzut ekranu",
                                                                 "zrzuty ekranu",
                                                                 "skärmbild",
                                                                 "skjermbilde",
                                                                 "skærmbillede",
                                                                 "kuvakaappau",
                                                                 "näyttökuva",
                                                                 "snímek obrazovky",
                                                                 "snímky obrazovky",
                                                                 "snímka obrazovky",
                                                                 "képernyőkép",
                                                                 "captură de ecran",
                                                                 "capturi de ecran",
                                                                 "ekran görüntü",
                                                                 "tangkapan layar",
                                                                 "chụp màn hình",
                                                                 "нимок экрана",
                                                                 "нимки экрана",
                                                                 "криншот",
                                                                 "німок екрана",
                                                                 "німки екрана",
                                                                 "τιγμιότυπ",
                                                                 "צילום מסך",
                                                                 "צילומי מסך",
                                                                 "لقطة شاشة",
                                                                 "لقطات الشاشة",
                                                                 "スクリーンショット",
                                                                 "截图",
                                                                 "截屏",
                                                                 "截圖",
                                                                 "螢幕擷取",
                                                                 "螢幕快照",
                                                                 "스크린샷"});
  // clang-format off
  static constexpr auto recordings = std::to_array<std::string_view>({
      "screencast", "screenrecord", "screen record", "screen_record", "screen-record", "rpreplay",
      "bildschirmaufnahme", "bildschirmaufzeichnung", "bildschirmvideo", "enregistrement de l’écran",
      "enregistrement de l'écran", "enregistrement d’écran", "enregistrements d’écran",
      "enregistrement d'écran", "enregistrements d'écran", "capture vidéo", "captures vidéo",
      "grabación de pantalla", "grabación de la pantalla", "grabaciones de pantalla",
      "grabaciones de la pantalla", "gravação de tela", "gravações de tela", "gravação de ecrã",
      "gravação do ecrã", "registrazione schermo", "registrazioni schermo",
      "registrazione dello schermo", "nagranie ekranu", "nagranie z ekranu", "nagrania ekranu",
      "skärminspelning", "skjermopptak", "skærmoptagelse", "näyttötallen", "záznam obrazovky",
      "képernyőfelvétel", "ekran kayd", "апись экрана", "аписи экрана", "апис екрана", "画面収録",
      "画面録画", "スクリーンキャスト", "录屏", "屏幕录制", "螢幕錄影", "화면 기록", "화면 녹화"});
  // clang-format on
  const std::string lower = lower_case(name);
  const auto is_in_name = [&](std::string_view word) { return lower.find(word) != lower.npos; };
  return lower.starts_with("screen-20") ||  // Android's recordings, with their year
         std::ranges::any_of(words, is_in_name) || std::ranges::any_of(recordings, is_in_name);
}

}  // namespace lull::library
