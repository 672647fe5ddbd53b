// Finds fonts with DirectWrite, which is loaded only when a character needs it.
#include "app/os/fonts.hpp"

#include <dwrite_2.h>
#include <wrl/client.h>

#include <array>
#include <optional>

#include "app/os/windows/win32.hpp"

namespace lull::os {
namespace {

using Microsoft::WRL::ComPtr;

/// The text that DirectWrite is asked about. It lives on the stack, for the length of one call.
class OneCharacter final : public IDWriteTextAnalysisSource {
 public:
  explicit OneCharacter(char32_t character) : text_(fs::path(std::u32string{character}).wstring()) {
    GetUserDefaultLocaleName(locale_.data(), LOCALE_NAME_MAX_LENGTH);
  }
  UINT32 length() const { return static_cast<UINT32>(text_.size()); }

  IFACEMETHODIMP QueryInterface(REFIID /*id*/, void** object) override {
    *object = nullptr;
    return E_NOINTERFACE;
  }
  IFACEMETHODIMP_(ULONG) AddRef() override { return 1; }
  IFACEMETHODIMP_(ULONG) Release() override { return 1; }
  IFACEMETHODIMP GetTextAtPosition(UINT32 at, const WCHAR** text, UINT32* count) override {
    *text = at < length() ? &text_[at] : nullptr;
    *count = at < length() ? length() - at : 0;
    return S_OK;
  }
  IFACEMETHODIMP GetTextBeforePosition(UINT32 at, const WCHAR** text, UINT32* count) override {
    *count = at <= length() ? at : 0;
    *text = *count > 0 ? text_.data() : nullptr;
    return S_OK;
  }
  IFACEMETHODIMP_(DWRITE_READING_DIRECTION) GetParagraphReadingDirection() override {
    return DWRITE_READING_DIRECTION_LEFT_TO_RIGHT;
  }
  IFACEMETHODIMP GetLocaleName(UINT32 at, UINT32* count, const WCHAR** name) override {
    *count = length() - at;
    *name = locale_.data();
    return S_OK;
  }
  IFACEMETHODIMP GetNumberSubstitution(UINT32 at, UINT32* count,
                                       IDWriteNumberSubstitution** none) override {
    *count = length() - at;
    *none = nullptr;
    return S_OK;
  }

 private:
  std::wstring text_;
  std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> locale_{};
};

/// The factory is never released, since the DLL may be unloaded before statics are destroyed.
IDWriteFactory2* make_factory() {
  const HMODULE library = LoadLibraryExW(L"dwrite.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
  const auto create = reinterpret_cast<decltype(&DWriteCreateFactory)>(
      reinterpret_cast<void*>(GetProcAddress(library, "DWriteCreateFactory")));
  IUnknown* factory = nullptr;
  if (create != nullptr) create(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory2), &factory);
  return static_cast<IDWriteFactory2*>(factory);
}

std::optional<FontFile> map_font(IDWriteFont& font) {
  ComPtr<IDWriteFontFace> face;
  ComPtr<IDWriteFontFile> file;
  ComPtr<IDWriteFontFileLoader> loader;
  ComPtr<IDWriteFontFileStream> stream;
  UINT32 files = 1;
  const void* key = nullptr;
  UINT32 key_size = 0;
  UINT64 size = 0;
  const void* start = nullptr;
  void* fragment = nullptr;
  if (FAILED(font.CreateFontFace(&face)) || FAILED(face->GetFiles(&files, &file)) ||
      FAILED(file->GetReferenceKey(&key, &key_size)) || FAILED(file->GetLoader(&loader)) ||
      FAILED(loader->CreateStreamFromKey(key, key_size, &stream)) ||
      FAILED(stream->GetFileSize(&size)) ||
      FAILED(stream->ReadFileFragment(&start, 0, size, &fragment))) {
    return std::nullopt;
  }
  return FontFile{
      {static_cast<const char*>(key), key_size},
      {static_cast<const char*>(start), size},
      static_cast<long>(face->GetIndex()),
      {start, [stream, fragment](const void*) { stream->ReleaseFileFragment(fragment); }}};
}

ComPtr<IDWriteFont> system_choice(IDWriteFactory2& factory, IDWriteFontCollection* fonts,
                                  char32_t character, const wchar_t* family,
                                  DWRITE_FONT_WEIGHT weight) {
  ComPtr<IDWriteFontFallback> fallback;
  ComPtr<IDWriteFont> font;
  OneCharacter text(character);
  UINT32 mapped = 0;
  float scale = 1;
  if (SUCCEEDED(factory.GetSystemFontFallback(&fallback))) {
    fallback->MapCharacters(&text, 0, text.length(), fonts, family, weight,
                            DWRITE_FONT_STYLE_NORMAL, DWRITE_FONT_STRETCH_NORMAL, &mapped, &font,
                            &scale);
  }
  return font;
}

}  // namespace

void offer_fonts(char32_t character, FontKind kind,
                 const std::function<bool(const FontFile&)>& take) {
  static IDWriteFactory2* const factory = make_factory();
  ComPtr<IDWriteFontCollection> fonts;
  if (factory == nullptr || FAILED(factory->GetSystemFontCollection(&fonts, FALSE))) return;
  const auto taken = [&](const ComPtr<IDWriteFont>& font) {
    BOOL has = FALSE;
    if (font == nullptr || FAILED(font->HasCharacter(character, &has)) || has == FALSE)
      return false;
    const auto file = map_font(*font.Get());
    return file && take(*file);
  };
  const auto weight = kind == FontKind::bold ? DWRITE_FONT_WEIGHT_BOLD : DWRITE_FONT_WEIGHT_NORMAL;
  const wchar_t* usual = kind == FontKind::emoji ? L"Segoe UI Emoji" : L"Segoe UI";
  if (taken(system_choice(*factory, fonts.Get(), character, usual, weight))) return;

  // Windows falls back only to fonts that it knows, and not to those that the user has added.
  for (UINT32 i = 0; i < fonts->GetFontFamilyCount(); ++i) {
    ComPtr<IDWriteFontFamily> family;
    ComPtr<IDWriteFont> font;
    if (SUCCEEDED(fonts->GetFontFamily(i, &family)))
      family->GetFirstMatchingFont(weight, DWRITE_FONT_STRETCH_NORMAL, DWRITE_FONT_STYLE_NORMAL,
                                   &font);
    if (taken(font)) return;
  }
}

}  // namespace lull::os
