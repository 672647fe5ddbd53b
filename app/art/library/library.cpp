#include "app/art/library/library.hpp"

#include "app/art/library/album.hpp"
#include "app/art/library/walk.hpp"
#include "app/base/clock.hpp"
#include "app/base/state_files.hpp"

namespace lull::library {

Library::Library(ImageReader& reader, Warnings& warnings)
    : reader_(reader), warnings_(warnings), hidden_(hidden_list_name) {}

std::shared_ptr<Album> Library::open(const AlbumRequest& request, Background& background) {
  std::vector<std::string> roots = request.from;
  if (roots.empty()) roots = {to_text(pictures_folder())};
  AlbumParts parts{request,
                   reader_,
                   hidden_,
                   warnings_,
                   [this](const BadPicture& error) { warn_of(error); },
                   request.is_live ? &background : &inline_background()};
  SourceRequest source{.needs_dates = request.order == PictureOrder::date || request.this_day_first,
                       .takes_clips = request.takes_clips,
                       .is_live = request.is_live};
  if (glances_in_ != nullptr) {
    parts.background = glances_in_;
    parts.request.is_live = true;
    source = {.takes_clips = request.takes_clips, .enough_files = 50};
  }
  for (const std::string& root : roots) {
    source.root = root;
    parts.sources.push_back(source_for(source));
  }
  if (request.is_live && !request.seed) parts.log = log_for(roots, request.order);
  return open_album(std::move(parts));
}

std::optional<std::vector<PictureFile>> Library::list(const std::string& folder, PictureOrder order,
                                                      bool takes_clips) {
  std::error_code error;
  if (!fs::is_directory(to_path(folder), error)) return std::nullopt;
  // As a live source it remembers its dates.
  const auto source = source_for({.root = folder,
                                  .needs_dates = order == PictureOrder::date,
                                  .takes_clips = takes_clips,
                                  .is_live = true,
                                  .is_for_lists = true});
  source->search_now(Hidden(hidden_));
  const Listing listing(source->state().folders,
                        {order == PictureOrder::date ? order : PictureOrder::name});

  const auto lately = fs::file_time_type::clock::now() - std::chrono::seconds(3);
  std::vector<PictureFile> files;
  for (std::size_t i = 0; i < listing.size(); ++i) {
    stop_if_cancelled();
    const Listing::Entry entry = listing[i];
    const fs::path path = to_path(entry.path());
    if (const std::uint64_t stamp = stamp_of(path); stamp != 0) {
      files.push_back({to_text(path), stamp, fs::last_write_time(path, error) > lately,
                       entry.folder->files[entry.file].key});
    }
  }
  return files;
}

void Library::set_hidden(const std::vector<Photo>& photos, bool is_hidden) {
  const bool is_written = hidden_.change([&](FileList::Marks& marks) {
    for (const Photo& photo : photos) {
      marks.erase(photo.path);
      if (is_hidden) marks[photo.path] = photo.stamp;
    }
  });
  if (!is_written) throw std::runtime_error("can't write " + shown(state_file(hidden_list_name)));
}

std::vector<Photo> Library::hidden_photos() {
  std::vector<Photo> photos;
  const auto marks = hidden_.marks();
  for (const auto& [path, stamp] : *marks)
    photos.push_back({.path = path, .size = {}, .stamp = stamp});
  return photos;
}

void Library::tidy() {
  const std::lock_guard lock(mutex_);
  for (auto& [request, kept] : sources_) {
    if (kept.source.use_count() > 1) kept.last_used = steady_now();
  }
  std::erase_if(sources_, [](const auto& entry) {
    return steady_now() - entry.second.last_used > std::chrono::minutes(15);
  });
}

std::shared_ptr<Source> Library::source_for(const SourceRequest& request) {
  const std::lock_guard lock(mutex_);
  KeptSource& kept = sources_[request];
  if (!kept.source) kept.source = std::make_shared<Source>(request, reader_);
  kept.last_used = steady_now();
  return kept.source;
}

std::shared_ptr<ShownLog> Library::log_for(const std::vector<std::string>& roots,
                                           PictureOrder order) {
  // A set of folders has one log, in whatever order and with whatever slashes they are named.
  auto key = static_cast<std::uint64_t>(order);
  for (const std::string& root : roots)
    key += hash_text(to_text((to_path(root) / "").lexically_normal()));
  const std::lock_guard lock(mutex_);
  std::shared_ptr<ShownLog>& log = logs_[key];
  if (!log) log = std::make_shared<ShownLog>(key);
  return log;
}

void Library::warn_of(const BadPicture& error) {
  constexpr int most_for_a_reason = 3;
  constexpr std::size_t most_reasons = 100;
  {
    const std::lock_guard lock(mutex_);
    if (warnings_by_reason_.size() == most_reasons) return;
    int& count = warnings_by_reason_[error.reason];
    if (count == most_for_a_reason) return;
    ++count;
  }
  warnings_.add(error.what());
}

}  // namespace lull::library
