#include "app/art/library/walk.hpp"

#include <deque>
#include <unordered_set>

#include "app/art/image/image.hpp"
#include "app/art/library/names.hpp"
#include "app/desktop/desktop.hpp"
#include "engine/core/cancellation.hpp"
#include "engine/core/text.hpp"

namespace lull::library {
namespace {

/// A share may turn a link that goes in circles into folders without end.
constexpr int deepest = 40;

std::string name_in(const fs::path& path) { return to_text(path.filename()); }

/// A folder, by the path that leads to it from the root, and by its path without links.
struct Place {
  fs::path path;
  fs::path real;
  std::uint64_t key = 0;  ///< a hash of the names from the root to here
  int depth = 0;

  Place inner(std::string_view name, const fs::path& real_path) const {
    return {path / to_path(name), real_path, hash_of(hash_text(name, key), '/'), depth + 1};
  }
};

std::uint64_t id_of_folder(const fs::path& real) { return hash_of(hash_text(to_text(real)), '/'); }
std::uint64_t id_of_file(const fs::path& real) {
  return hash_text(name_in(real), id_of_folder(real.parent_path()));
}

/// Programs that download from iCloud add _HEVC to the name of a live photo's clip.
std::uint64_t hash_of_stem(std::string_view name) {
  const std::string lower = lower_case(name);
  return hash_text(lower.substr(0, std::min(lower.rfind('.'), lower.rfind("_hevc."))));
}

void add_file(Folder& folder, const Place& place, std::string_view name, std::uint64_t id) {
  folder.files.push_back({id, static_cast<std::uint32_t>(hash_text(name, place.key)),
                          static_cast<std::uint32_t>(folder.names.size())});
  folder.names.append(name).push_back('\0');
}

class Walk {
 public:
  Walk(const Hidden& hidden, const ClipLength& length_of, const std::function<bool(Folder)>& take)
      : hidden_(hidden), length_of_(length_of), take_(take) {}

  bool start_at(const fs::path& root) {
    const auto real = os::real_path(root);
    std::error_code unknown;
    if (!real) return false;
    if (!fs::is_directory(*real, unknown)) {
      Folder folder{to_text(root.parent_path())};
      if (!hidden_.contains(root) && (length_of_ || !has_clip_extension(name_in(root))))
        add_file(folder, {}, name_in(root), id_of_file(*real));
      pass_on(std::move(folder));
      return true;
    }
    // A user who names a folder of screenshots means them, and so does one who puts a screenshot
    // right into the folder for a sign. But many programs save theirs in Pictures.
    takes_all_screenshots_ = is_named_as_screenshot(name_in(root));
    takes_top_screenshots_ = real != os::real_path(pictures_folder());
    if (!enter({root, *real})) return false;
    for (; !links_.empty() && goes_on_; links_.pop_front()) follow(links_.front());
    return true;
  }

 private:
  /// The hashes of the stems of all pictures in one folder, hidden ones too. They are sorted.
  using Stills = std::vector<std::uint64_t>;
  /// The links in one folder.
  struct Links {
    Place place;
    std::vector<std::string> names;
    Stills stills;
  };

  bool takes_folder(std::string_view name) const {
    return !is_housekeeping_folder(name) &&
           (takes_all_screenshots_ || !is_named_as_screenshot(name));
  }

  bool takes_file(const Place& place, std::string_view name) const {
    const auto path = [&] { return place.path / to_path(name); };
    const bool takes_screenshots =
        takes_all_screenshots_ || (takes_top_screenshots_ && place.depth == 0);
    return (has_no_extension(name)
                ? looks_like_an_image(path())
                : has_picture_extension(name) || (length_of_ && has_clip_extension(name))) &&
           (takes_screenshots || !is_named_as_screenshot(name)) &&
           !(hidden_.has_name(name) && hidden_.contains(path()));
  }

  /// Its clip has the name of a picture beside it, and only its length tells it from a video with a
  /// poster. That is slow to find out, so after a few live photos all others count as such.
  bool is_of_live_photo(const Place& place, std::string_view name, const Stills& stills) {
    constexpr double longest_live_photo_s = 4.5;
    constexpr int most_measured = 3;
    if (!has_clip_extension(name) || !std::ranges::binary_search(stills, hash_of_stem(name)))
      return false;
    if (live_photos_ == most_measured) return true;
    if (length_of_(place.path / to_path(name)) > longest_live_photo_s) return false;
    ++live_photos_;
    return true;
  }

  bool enter(const Place& place) {
    const std::uint64_t id = id_of_folder(place.real);
    if (!goes_on_ || place.depth > deepest || !entered_.insert(id).second) return true;
    Folder folder{to_text(place.path)};
    std::vector<std::string> subfolders;
    std::vector<std::string> links;
    std::vector<std::string> clips;
    Stills stills;
    const bool is_read =
        os::for_each_visible_entry(place.path, [&](std::string_view name, os::EntryType type) {
          stop_if_cancelled();
          if (type == os::EntryType::link) links.emplace_back(name);
          if (type == os::EntryType::folder && takes_folder(name)) subfolders.emplace_back(name);
          if (length_of_ && has_picture_extension(name)) stills.push_back(hash_of_stem(name));
          if (type != os::EntryType::file || !takes_file(place, name)) return;
          if (has_clip_extension(name)) return void(clips.emplace_back(name));
          add_file(folder, place, name, hash_text(name, id));
        });
    std::ranges::sort(clips, comes_before);
    if (!clips.empty() || !links.empty()) std::ranges::sort(stills);
    for (const std::string& name : clips) {
      if (!is_of_live_photo(place, name, stills))
        add_file(folder, place, name, hash_text(name, id));
    }
    pass_on(std::move(folder));
    std::ranges::sort(links, comes_before);
    if (!links.empty()) links_.push_back({place, std::move(links), std::move(stills)});
    std::ranges::sort(subfolders, comes_before);
    for (const std::string& name : subfolders) enter(place.inner(name, place.real / to_path(name)));
    return is_read;
  }

  void follow(const Links& links) {
    const Place& place = links.place;
    Folder folder{to_text(place.path)};
    for (const std::string& name : links.names) {
      stop_if_cancelled();
      const auto real = os::real_path(place.path / to_path(name));
      if (!real) continue;
      std::error_code unknown;
      const fs::file_status status = fs::status(*real, unknown);
      if (fs::is_regular_file(status) && takes_file(place, name) && !hidden_.contains(*real) &&
          !is_of_live_photo(place, name, links.stills))
        add_file(folder, place, name, id_of_file(*real));
      // A link back up, as to the home folder, would bring in all that lies beside the root.
      if (fs::is_directory(status) && takes_folder(name) && takes_folder(name_in(*real)) &&
          !path_within(place.real, *real))
        enter(place.inner(name, *real));
    }
    pass_on(std::move(folder));
  }

  void pass_on(Folder folder) {
    if (folder.files.empty() || !goes_on_) return;
    std::ranges::sort(folder.files, comes_before, [&](const Folder::File& file) {
      return std::string_view(&folder.names[file.name_at]);
    });
    folder.files.shrink_to_fit();
    folder.names.shrink_to_fit();
    goes_on_ = take_(std::move(folder));
  }

  const Hidden& hidden_;
  const ClipLength& length_of_;
  const std::function<bool(Folder)>& take_;
  int live_photos_ = 0;
  bool takes_all_screenshots_ = false;
  bool takes_top_screenshots_ = false;
  bool goes_on_ = true;
  std::unordered_set<std::uint64_t> entered_;
  std::deque<Links> links_;
};

}  // namespace

fs::path pictures_folder() {
  const fs::path home = os::home_folder().value_or("");
  const auto special = desktop::special_folder(desktop::Media::pictures);
  // A desktop names the home folder if the user has no such folder.
  if (special && path_within(*special, home) != fs::path(".")) return *special;
  return home.empty() ? home : home / "Pictures";
}

bool walk(const fs::path& root, const Hidden& hidden, const ClipLength& length_of,
          const std::function<bool(Folder)>& take) {
  return Walk(hidden, length_of, take).start_at(root.has_filename() ? root : root.parent_path());
}

}  // namespace lull::library
