// Caches the content of the last file that was read, so that a run survives the file's deletion.
#pragma once

#include <memory>
#include <mutex>
#include <string>

namespace lull {

/// Any thread may use it.
template <typename Content>
class LastFile {
 public:
  std::shared_ptr<Content> find(const std::string& file) const {
    const std::lock_guard lock(mutex_);
    return file == file_ ? content_ : nullptr;
  }
  std::shared_ptr<Content> keep(const std::string& file, std::shared_ptr<Content> content) {
    const std::lock_guard lock(mutex_);
    file_ = file;
    return content_ = std::move(content);
  }

 private:
  mutable std::mutex mutex_;
  std::string file_;
  std::shared_ptr<Content> content_;
};

}  // namespace lull
