#include "app/os/locale.hpp"

#include <array>

#include "app/os/windows/win32.hpp"

namespace lull::os {
namespace {

std::wstring locale_item(LCTYPE which) {
  std::array<wchar_t, 128> text{};
  GetLocaleInfoEx(LOCALE_NAME_USER_DEFAULT, which, text.data(), static_cast<int>(text.size()));
  return text.data();
}

/// Such languages go from large to small: the weekday comes last, and the half of the day first.
bool year_leads() { return locale_item(LOCALE_SLONGDATE).starts_with(L'y'); }

}  // namespace

std::string date_in_words(const std::tm& time) {
  const std::wstring day = locale_item(LOCALE_SMONTHDAY);
  const std::wstring pattern = year_leads() ? day + L" dddd" : L"dddd, " + day;
  SYSTEMTIME date{};
  date.wYear = static_cast<WORD>(1900 + time.tm_year);
  date.wMonth = static_cast<WORD>(1 + time.tm_mon);
  date.wDay = static_cast<WORD>(time.tm_mday);
  std::array<wchar_t, 128> text{};
  GetDateFormatEx(LOCALE_NAME_USER_DEFAULT, 0, &date, pattern.c_str(), text.data(),
                  static_cast<int>(text.size()), nullptr);
  return to_text(text.data());
}

DayHalf day_half(const std::tm& time) {
  return {to_text(locale_item(time.tm_hour < 12 ? LOCALE_S1159 : LOCALE_S2359)),
          year_leads() || locale_item(LOCALE_ITIMEMARKPOSN) == L"1"};
}

}  // namespace lull::os
