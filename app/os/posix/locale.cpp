#include "app/os/locale.hpp"

#include <langinfo.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdlib>
#include <cwchar>
#include <type_traits>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "engine/core/handle.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"

namespace lull::os {
namespace {

struct DateOrder {
  std::string_view locales;
  const wchar_t* with_weekday;
  const wchar_t* with_year;
};

/// Each language's forms for a date. POSIX has only the names of days and months.
constexpr std::array<DateOrder, 14> date_orders{{
    {"en_US en_CA en_PH", L"%A, %B %-d", L"%B %-d, %Y"},
    {"fr it nl sv", L"%A %-d %B", L"%-d %B %Y"},
    {"de et hr is lv sl sr", L"%A, %-d. %B", L"%-d. %B %Y"},
    {"cs da nb nn sk", L"%A %-d. %B", L"%-d. %B %Y"},
    {"fi", L"%A %-d. %Bta", L"%-d. %Bta %Y"},
    {"es gl pt", L"%A, %-d de %B", L"%-d de %B de %Y"},
    {"ja zh", L"%-m月%-d日 %A", L"%Y年%-m月%-d日"},
    {"ko", L"%-m월 %-d일 %A", L"%Y년 %-m월 %-d일"},
    {"hu", L"%B %-d., %A", L"%Y. %B %-d."},
    {"lt", L"%B %-d d., %A", L"%Y m. %B %-d d."},
    {"tr", L"%-d %B %A", L"%-d %B %Y"},
    {"ar fa ur", L"%A، %-d %B", L"%-d %B %Y"},
    {"he", L"יום %A, %-d ב%B", L"%-d ב%B %Y"},
    {"th", L"วัน%Aที่ %-d %B", L"%-d %B %Ey"},
}};

/// The user's locale, for times only. The process keeps the C locale for its numbers and files.
class TimeLocale {
 public:
  TimeLocale() {
    for (const char* variable : {"LANG", "LC_TIME", "LC_ALL"}) {
      if (const char* value = std::getenv(variable); value != nullptr && *value != '\0')
        name_ = value;
    }
    // macOS turns the names of days and months into wide characters by the locale's LC_CTYPE.
    constexpr int categories = LC_TIME_MASK | LC_CTYPE_MASK;
    locale_.reset(newlocale(categories, name_.c_str(), nullptr));
    if (locale_) return;
    name_ = "C";  // the user's locale is not installed
    locale_.reset(newlocale(categories, "C", nullptr));
  }

  bool is_classic() const { return name_ == "POSIX" || name_ == "C" || name_.starts_with("C."); }
  bool is_among(std::string_view locales) const {
    const auto part = [&](const char* ends) { return name_.substr(0, name_.find_first_of(ends)); };
    for (const std::string_view one : split(locales, ' ')) {
      if (one == part("_.@") || one == part(".@")) return true;
    }
    return false;
  }
  std::string_view item(nl_item which) const { return nl_langinfo_l(which, locale_.get()); }

  /// Returns UTF-8. It formats in wide characters, which are Unicode in any locale's encoding.
  std::string format(const wchar_t* pattern, const std::tm& time) const {
    std::array<wchar_t, 1024> text{};
    const std::size_t length = wcsftime_l(text.data(), text.size(), pattern, &time, locale_.get());
    return to_utf8(std::u32string(text.begin(), text.begin() + length));
  }

 private:
  std::string name_ = "C";
  Handle<std::remove_pointer_t<locale_t>, freelocale> locale_;
};

/// The locale is made once, since glibc leaks a little each time and a scene may ask every frame.
const TimeLocale& users_locale() {
  static const TimeLocale locale;
  return locale;
}

DateOrder users_date_order() {
  for (const DateOrder& order : date_orders) {
    if (users_locale().is_among(order.locales)) return order;
  }
  return {"", L"%A, %-d %B", L"%-d %B %Y"};
}

}  // namespace

std::string date_in_words(const std::tm& time) {
  return users_locale().format(users_date_order().with_weekday, time);
}

std::string date_with_year(const std::tm& time) {
  return users_locale().format(users_date_order().with_year, time);
}

DayHalf day_half(const std::tm& time) {
  const TimeLocale& locale = users_locale();
  if (locale.is_classic()) return {};
  const std::string_view form = locale.item(T_FMT_AMPM);
  return {std::string(trim(locale.format(L"%p", time))),
          form.find_first_of("pP") < form.find_first_of("Il")};
}

bool has_12_hour_clock() {
  const TimeLocale& locale = users_locale();
  const std::string_view form = locale.item(T_FMT);
  return std::ranges::any_of(std::array{"%r", "%I", "%l", "%OI", "%-I"},
                             [&](const char* hour) { return form.find(hour) != form.npos; });
}

std::string format_time(const std::string& pattern, const std::tm& time) {
  const std::u32string points = to_utf32(pattern);
  return users_locale().format(std::wstring(points.begin(), points.end()).c_str(), time);
}

}  // namespace lull::os
