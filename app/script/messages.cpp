#include "app/script/messages.hpp"

#include "app/base/wire.hpp"

namespace {

template <typename T, typename... Types>
constexpr bool is_one_of = (std::is_same_v<T, Types> || ...);

template <typename T>
concept SentAsBytes =
    is_one_of<T, lull::View, lull::Rounds, lull::Pixel, std::nullptr_t, lull::script::StillWorking>;

/// Serializes a vector as one block of bytes, which is many times faster than element by element.
void as_block(auto& archive, auto& elements) {
  std::size_t count = elements.size();
  archive(count);
  elements.resize(count);
  archive(cereal::binary_data(elements.data(), count * sizeof(elements[0])));
}

}  // namespace

namespace cereal {

template <typename Archive, SentAsBytes Value>
void serialize(Archive& archive, Value& value) {
  archive(lull::wire::raw(value));
}
void serialize(auto& archive, lull::SceneContext& c) {
  archive(c.view, c.settings, c.reduced_motion, c.launch_time_s, c.rounds);
}
void serialize(auto& archive, lull::Fact& fact) { archive(fact.path, fact.value, fact.label); }
void serialize(auto& archive, lull::script::ScriptSetting& setting) {
  lull::Setting& r = setting.row;
  archive(r.key, r.label, r.kind, r.default_value, r.min, r.max, r.step, r.unit, r.choices, r.help);
}
void serialize(auto& archive, lull::script::Manifest& m) {
  archive(m.title, m.summary, m.settings);
}
void serialize(auto& archive, lull::script::Opening& o) { archive(o.folder, o.seed, o.context); }
void serialize(auto& archive, lull::script::Task& t) {
  archive(t.context, t.ticks, t.draw_at_lag, t.report, t.live);
}
void serialize(auto& archive, lull::script::Result& r) {
  as_block(archive, r.items);
  as_block(archive, r.quads);
  archive(r.background, r.sprite_ids, r.new_sprites, r.dropped_sprite_ids, r.rest_until_s, r.facts);
}
void serialize(auto& archive, lull::script::Printed& printed) { archive(printed.line); }
void serialize(auto& archive, lull::script::Failed& f) { archive(f.message, f.is_bad_input); }

}  // namespace cereal

namespace lull::script {

template <typename Message>
bool write_message(std::ostream& stream, const Message& message) {
  return wire::write(stream, message);
}

template <typename Message>
bool read_message(std::istream& stream, Message& message) {
  return wire::read(stream, message);
}

template bool write_message(std::ostream&, const Request&);
template bool write_message(std::ostream&, const Reply&);
template bool read_message(std::istream&, Request&);
template bool read_message(std::istream&, Reply&);

}  // namespace lull::script
