#include "app/art/library/listing.hpp"

#include <numeric>

#include "engine/core/text.hpp"

namespace lull::library {
namespace {

// The two highest bits of a rank.
constexpr std::uint64_t comes_last = std::uint64_t{1} << 63;
constexpr std::uint64_t is_ordinary = std::uint64_t{1} << 62;

/// Numbers the folders in the order of their paths. Equal paths get the same number.
std::vector<std::size_t> places_by_path(const Folders& folders) {
  std::vector<std::size_t> order(folders.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, comes_before,
                    [&](std::size_t i) { return std::string_view(folders[i]->path); });
  std::vector<std::size_t> places(folders.size());
  for (std::size_t i = 1; i < order.size(); ++i)
    places[order[i]] =
        folders[order[i]]->path == folders[order[i - 1]]->path ? places[order[i - 1]] : i;
  return places;
}

}  // namespace

Listing::Listing(Folders folders, Sorting sorting)
    : folders_(std::move(folders)), sorting_(std::move(sorting)) {
  struct Ranked {
    std::uint64_t rank;
    Index at;
  };
  std::vector<Ranked> all;
  all.reserve(files_in(folders_));
  for (std::uint32_t i = 0; i < folders_.size(); ++i) {
    for (std::uint32_t file = 0; file < folders_[i]->files.size(); ++file)
      all.push_back({folders_[i]->files[file].id, {i, file}});
  }
  // Of the paths that lead to one file, the first that was found is kept.
  std::ranges::sort(all, {},
                    [](const Ranked& r) { return std::tuple(r.rank, r.at.folder, r.at.file); });
  const auto is_same_file = [](const Ranked& a, const Ranked& b) { return a.rank == b.rank; };
  all.erase(std::unique(all.begin(), all.end(), is_same_file), all.end());

  for (auto& [rank, at] : all) {
    rank = rank_of(*folders_[at.folder], at.file);
    anniversaries_ += rank < is_ordinary ? 1 : 0;
  }
  const std::vector<std::size_t> places = places_by_path(folders_);
  std::ranges::sort(all, [&](const Ranked& a, const Ranked& b) {
    if (a.rank != b.rank) return a.rank < b.rank;
    if (a.at.folder == b.at.folder) return a.at.file < b.at.file;
    if (places[a.at.folder] != places[b.at.folder])
      return places[a.at.folder] < places[b.at.folder];
    return comes_before(folders_[a.at.folder]->name_of(a.at.file),
                        folders_[b.at.folder]->name_of(b.at.file));
  });
  order_.resize(all.size());
  std::ranges::transform(all, order_.begin(), &Ranked::at);
}

std::size_t Listing::index_after(const Entry& entry) const {
  const std::uint64_t rank = rank_of(*entry.folder, entry.file);
  const auto is_not_after = [&](Index at) {
    const Folder& folder = *folders_[at.folder];
    if (const std::uint64_t other = rank_of(folder, at.file); other != rank) return other < rank;
    if (folder.path != entry.folder->path) return comes_before(folder.path, entry.folder->path);
    return !comes_before(entry.folder->name_of(entry.file), folder.name_of(at.file));
  };
  return std::ranges::partition_point(order_, is_not_after) - order_.begin();
}

std::uint64_t Listing::rank_of(const Folder& folder, std::size_t file) const {
  const Date date = folder.date_of(file);
  std::uint64_t rank = 0;
  if (sorting_.order == PictureOrder::shuffle)
    rank = place_in_shuffle(sorting_.seed, folder.files[file].key) >> 2;
  if (sorting_.order == PictureOrder::date) rank = date > 0 ? date : is_ordinary - 1;
  if (!is_anniversary(date, sorting_.today)) rank |= is_ordinary;
  return std::ranges::binary_search(sorting_.ids_to_come_last, folder.files[file].id)
             ? rank | comes_last
             : rank;
}

}  // namespace lull::library
