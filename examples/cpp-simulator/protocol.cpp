#include "protocol.hpp"

#include <bitset>
#include <charconv>
#include <stdexcept>

namespace {

constexpr uint64_t MAX_EXTENT = 1 << 20;

void expect(bool condition, const char* what) {
  if (!condition) throw std::runtime_error(std::string("expected ") + what);
}

uint64_t read_number(std::string_view digits, int base, uint64_t most = UINT64_MAX) {
  uint64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
  expect(error == std::errc() && end == digits.data() + digits.size() && value <= most, "a number in range");
  return value;
}

uint64_t read_hex(const Json& word) {
  if (word.is_null()) return 0;
  expect(word.text.rfind("0x", 0) == 0, "a word that starts with 0x");
  return read_number(word.text.substr(2), 16);
}

Json write_hex(uint64_t value) {
  char digits[16];
  return Json::string("0x" + std::string(digits, std::to_chars(digits, digits + 16, value, 16).ptr));
}

Bytes read_bytes(const Json& hex, uint64_t bits) {
  expect(hex.text.size() == (bits + 7) / 8 * 2, "as many bytes as the shape takes");
  Bytes bytes(hex.text.size() / 2);
  for (size_t i = 0; i < bytes.size(); i++) bytes[i] = read_number({&hex.text[2 * i], 2}, 16);
  return bytes;
}

Json write_bytes(const Bytes& bytes) {
  std::string hex;
  for (uint8_t byte : bytes) hex += {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
  return Json::string(hex);
}

Shape read_shape(const Json& pair) {
  expect(pair.items.size() == 2, "[rows, columns]");
  return {read_number(pair.items[0].text, 10, MAX_EXTENT), read_number(pair.items[1].text, 10, MAX_EXTENT)};
}

Json write_shape(Shape shape) { return Json::array({Json::number(shape.rows), Json::number(shape.columns)}); }

const DataType* read_type(const Json& name) {
  for (const DataType& type : NUMERIC_TYPES)
    if (name.text == type.name) return &type;
  expect(name.text == PREDICATE.name, "a data type");
  return &PREDICATE;
}

Tile read_tile(const Json& json) {
  const DataType* type = read_type(json["dtype"]);
  const Shape shape = read_shape(json["shape"]), valid = read_shape(json["valid"]);
  expect(valid.rows <= shape.rows && valid.columns <= shape.columns, "a valid region inside the shape");
  return {type,
          json["layout"].text,
          read_number(json["capacity"].text, 10, UINT32_MAX),
          unsigned(read_number(json["pe_mask"].text, 2, 0b1111)),
          shape,
          valid,
          read_bytes(json["data"], shape.elements() * type->bits),
          read_bytes(json["defined"], shape.elements())};
}

Json write_tile(const Tile& tile, const Json& given) {
  Json json = Json::object();
  json.set("dtype", Json::string(tile.type->name)).set("layout", Json::string(tile.layout));
  json.set("capacity", Json::number(tile.capacity));
  json.set("pe_mask", Json::string(std::bitset<4>(tile.pe_mask).to_string()));
  json.set("shape", write_shape(tile.shape)).set("valid", write_shape(tile.valid));
  json.set("data", write_bytes(tile.data)).set("defined", write_bytes(tile.defined));
  if (!given["feature_map"].is_null()) json.set("feature_map", given["feature_map"]);
  return json;
}

std::deque<uint64_t> read_queue(const Json& entries) {
  expect(entries.items.size() <= 4, "four queue entries at most");
  std::deque<uint64_t> queue;
  for (const Json& entry : entries.items) queue.push_back(read_hex(entry));
  return queue;
}

Json write_queue(const std::deque<uint64_t>& queue) {
  Json entries = Json::array();
  for (uint64_t value : queue) entries.items.push_back(write_hex(value));
  return entries;
}

}  // namespace

Word read_word(const Json& text) {
  const size_t digits = text.text.size() - 2;
  expect(digits == 4 || digits == 8 || digits == 12 || digits == 16, "a word of 4, 8, 12 or 16 hex digits");
  return {read_hex(text), unsigned(digits / 2)};
}

State read_state(const Json& given) {
  State state;
  state.tpc = read_hex(given["tpc"]);
  state.core_state = read_hex(given["core_state"]);
  for (size_t n = 1; n < state.gpr.size(); n++) state.gpr[n] = read_hex(given["gpr"][std::to_string(n)]);
  state.t = read_queue(given["t"]);
  state.u = read_queue(given["u"]);
  for (const std::string& key : given["tiles"].keys)
    state.tiles[read_number(key, 10, state.tiles.size() - 1)] = read_tile(given["tiles"][key]);
  for (const Json& shared : given["shared_tiles"].items) state.shared_tile_bytes += read_tile(shared).footprint();
  if (!given["tile_capacity"].is_null()) state.tile_capacity = read_number(given["tile_capacity"].text, 10);
  return state;
}

Json write_state(const State& state, const Json& given) {
  Json gpr = Json::object(), tiles = Json::object(), json = Json::object();
  for (size_t n = 0; n < state.gpr.size(); n++)
    if (state.gpr[n]) gpr.set(std::to_string(n), write_hex(state.gpr[n]));
  for (size_t n = 0; n < state.tiles.size(); n++)
    if (state.tiles[n]) tiles.set(std::to_string(n), write_tile(*state.tiles[n], given["tiles"][std::to_string(n)]));

  json.set("tpc", write_hex(state.tpc)).set("core_state", write_hex(state.core_state));
  json.set("gpr", gpr).set("t", write_queue(state.t)).set("u", write_queue(state.u)).set("tiles", tiles);
  for (const char* key : {"memory", "shared_tiles"})
    if (!given[key].is_null()) json.set(key, given[key]);
  return json;
}

Json write_fault(const std::optional<Fault>& fault) {
  if (!fault) return {};
  return Json::object().set("code", Json::string(fault->code)).set("address", write_hex(*fault->address));
}
