// Reads a photo's orientation and date with libexif.
#include <libexif/exif-data.h>

#include <chrono>

#include "app/art/image/decoder.hpp"
#include "engine/core/handle.hpp"

namespace lull {

Date date_of(const std::tm& time) {
  Date date = 1900 + time.tm_year;
  for (const int part : {1 + time.tm_mon, time.tm_mday, time.tm_hour, time.tm_min, time.tm_sec})
    date = date * 100 + part;
  return date;
}

std::tm day_of(Date date) {
  const auto digits = static_cast<int>(date / 1'000'000);
  std::tm time{};
  time.tm_year = digits / 10'000 - 1900;
  time.tm_mon = digits / 100 % 100 - 1;
  time.tm_mday = digits % 100;
  return time;
}

Date parse_exif_date(std::string_view text) {
  Date date = 0;
  int digits = 0;
  for (const char c : text) {
    if (c < '0' || c > '9' || digits == 14) continue;
    date = date * 10 + (c - '0');
    ++digits;
  }
  if (digits < 8) return 0;
  for (; digits < 14; ++digits) date *= 10;
  using namespace std::chrono;
  const std::tm time = day_of(date);
  const bool is_a_day = (year(1900 + time.tm_year) / (1 + time.tm_mon) / time.tm_mday).ok();
  return is_a_day && time.tm_year > -100 ? date : 0;
}

void read_exif(ImageHeader& header, std::string_view exif) {
  if (exif.empty()) return;
  const std::string block = std::string(exif_prefix).append(exif);
  const Handle<ExifData, exif_data_unref> data(exif_data_new());
  if (!data) return;
  // Otherwise the library makes up entries that are missing.
  exif_data_unset_option(data.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
  exif_data_load_data(data.get(), as_bytes(block), static_cast<unsigned>(block.size()));

  const ExifEntry* turn = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  const ExifByteOrder order = exif_data_get_byte_order(data.get());
  if (turn != nullptr && turn->size >= 2) {
    header.orientation = turn->format == EXIF_FORMAT_LONG
                             ? exif_get_long(turn->data, order) & 0xffff
                             : exif_get_short(turn->data, order);
  }
  for (const ExifTag tag : {EXIF_TAG_DATE_TIME_ORIGINAL, EXIF_TAG_DATE_TIME_DIGITIZED}) {
    for (ExifContent* directory : data->ifd) {
      const ExifEntry* date = exif_content_get_entry(directory, tag);
      if (date != nullptr && header.taken == 0)
        header.taken = parse_exif_date(as_text(date->data, date->size));
    }
  }
}

}  // namespace lull
