#include "app/script/child_runner.hpp"

#include <sstream>

#include "app/base/progress.hpp"
#include "engine/core/bad_input.hpp"

namespace lull::script {

Manifest ChildRunner::open(const Script& script, const SceneContext& context) {
  print_ = script.print;
  label_ = script.folder.label(main_file);
  return std::get<Manifest>(ask(Opening{to_text(script.folder.path()), script.seed, context}));
}

void ChildRunner::carry_out(const Task& task, Output& output) {
  Result result = std::get<Result>(ask(task));
  if (task.report) output.facts = std::move(result.facts);
  if (!task.draw_at_lag) return;
  for (const std::uint64_t id : result.dropped_sprite_ids) sprites_.erase(id);
  for (const auto& [id, bitmap] : result.new_sprites) sprites_[id] = Sprite(bitmap);
  std::vector<Sprite> used;
  used.reserve(result.sprite_ids.size());
  for (const std::uint64_t id : result.sprite_ids) used.push_back(sprites_.at(id));
  output.picture = {result.background, std::move(result.items), std::move(result.quads),
                    std::move(used)};
  output.rest_until_s = result.rest_until_s;
}

Reply ChildRunner::ask(const Request& request) {
  std::ostringstream bytes;
  write_message(bytes, request);
  child_.write(bytes.str());
  for (std::istream replies(&child_);;) {
    Reply reply;
    const bool has_come = read_message(replies, reply);
    stop_if_cancelled();
    stop_if_interrupted();
    if (!has_come) throw std::runtime_error(label_ + ": the process that ran it has ended");
    if (const auto* failed = std::get_if<Failed>(&reply)) {
      if (failed->is_bad_input) throw BadInput("{}", failed->message);
      throw std::runtime_error(failed->message);
    }
    if (const auto* printed = std::get_if<Printed>(&reply)) {
      if (print_) print_(printed->line);
    } else if (!std::holds_alternative<StillWorking>(reply)) {
      return reply;
    }
  }
}

}  // namespace lull::script
