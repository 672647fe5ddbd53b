#include "app/os/locale.hpp"

#include <fmt/chrono.h>

#include <array>

#include "app/os/windows/win32.hpp"

namespace lull::os {
namespace {

std::wstring locale_item(LCTYPE which) {
  std::array<wchar_t, 128> text{};
  GetLocaleInfoEx(LOCALE_NAME_USER_DEFAULT, which, text.data(), static_cast<int>(text.size()));
  return text.data();
}

SYSTEMTIME system_time(const std::tm& time) {
  const auto word = [](int value) { return static_cast<WORD>(value); };
  return {word(1900 + time.tm_year), word(1 + time.tm_mon), word(time.tm_wday), word(time.tm_mday),
          word(time.tm_hour),        word(time.tm_min),     word(time.tm_sec),  0};
}

/// Languages that put the year first also put the weekday last, and AM or PM before the time.
bool year_leads() { return locale_item(LOCALE_SLONGDATE).starts_with(L'y'); }

std::string date_in(const std::wstring& pattern, const std::tm& time) {
  const SYSTEMTIME date = system_time(time);
  std::array<wchar_t, 128> text{};
  GetDateFormatEx(LOCALE_NAME_USER_DEFAULT, 0, &date, pattern.c_str(), text.data(),
                  static_cast<int>(text.size()), nullptr);
  return to_text(text.data());
}

}  // namespace

std::string date_in_words(const std::tm& time) {
  const std::wstring day = locale_item(LOCALE_SMONTHDAY);
  return date_in(year_leads() ? day + L" dddd" : L"dddd, " + day, time);
}

/// This is the long date, without the weekday that it has in many languages.
std::string date_with_year(const std::tm& time) {
  std::wstring pattern = locale_item(LOCALE_SLONGDATE);
  if (const std::size_t at = pattern.find(L"dddd"); at != std::wstring::npos) pattern.erase(at, 4);
  pattern.erase(pattern.find_last_not_of(L", ") + 1);
  return date_in(pattern.erase(0, pattern.find_first_not_of(L", ")), time);
}

DayHalf day_half(const std::tm& time) {
  return {to_text(locale_item(time.tm_hour < 12 ? LOCALE_S1159 : LOCALE_S2359)),
          year_leads() || locale_item(LOCALE_ITIMEMARKPOSN) == L"1"};
}

bool has_12_hour_clock() {
  return locale_item(LOCALE_STIMEFORMAT).find(L'h') != std::wstring::npos;
}

/// This avoids strftime, which on Windows lacks half of C's conversions and knows only the
/// process's locale, not the user's.
std::string format_time(const std::string& pattern, const std::tm& time) {
  const auto named = [](LCTYPE first, int index) { return to_text(locale_item(first + index)); };
  const SYSTEMTIME moment = system_time(time);
  std::array<wchar_t, 128> words{};
  const auto room = static_cast<int>(words.size());
  std::string text;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] != '%') {
      text += pattern[at];
      continue;
    }
    at = pattern.find_first_not_of("EO", at + 1);
    switch (const char conversion = pattern.at(at)) {
      case 'A': text += named(LOCALE_SDAYNAME1, (time.tm_wday + 6) % 7); break;
      case 'a': text += named(LOCALE_SABBREVDAYNAME1, (time.tm_wday + 6) % 7); break;
      case 'B': text += named(LOCALE_SMONTHNAME1, time.tm_mon); break;
      case 'b':
      case 'h': text += named(LOCALE_SABBREVMONTHNAME1, time.tm_mon); break;
      case 'p': text += day_half(time).mark; break;
      case 'c': text += format_time("%x %X", time); break;
      case 'r': text += format_time("%I:%M:%S %p", time); break;
      case 'x':
        GetDateFormatEx(LOCALE_NAME_USER_DEFAULT, 0, &moment, nullptr, words.data(), room, nullptr);
        text += to_text(words.data());
        break;
      case 'X':
        GetTimeFormatEx(LOCALE_NAME_USER_DEFAULT, 0, &moment, nullptr, words.data(), room);
        text += to_text(words.data());
        break;
      default: text += fmt::format(fmt::runtime(std::string("{:%") + conversion + "}"), time);
    }
  }
  return text;
}

}  // namespace lull::os
