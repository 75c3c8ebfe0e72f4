#include "json.hpp"

#include <algorithm>
#include <stdexcept>

namespace {

constexpr int MAX_DEPTH = 32;

struct Parser {
  std::string_view rest;

  static void expect(bool condition) {
    if (!condition) throw std::runtime_error("the line is not JSON");
  }

  std::string take(size_t count) {
    const std::string taken(rest.substr(0, count));
    rest.remove_prefix(taken.size());
    return taken;
  }

  void skip_space() { take(rest.find_first_not_of(" \t\r\n")); }

  bool accept(char wanted) {
    skip_space();
    if (rest.empty() || rest[0] != wanted) return false;
    take(1);
    return true;
  }

  std::string rest_of_string() {
    size_t end = 0;
    while (end < rest.size() && rest[end] != '"') end += rest[end] == '\\' ? 2 : 1;
    const std::string contents = take(end);
    expect(accept('"'));
    return contents;
  }

  Json rest_of(Json container, char closer, int depth) {
    if (accept(closer)) return container;
    do {
      if (container.kind == Json::Kind::Object) {
        expect(accept('"'));
        container.keys.push_back(rest_of_string());
        expect(accept(':'));
      }
      container.items.push_back(value(depth + 1));
    } while (accept(','));
    expect(accept(closer));
    return container;
  }

  Json value(int depth) {
    expect(depth < MAX_DEPTH);
    if (accept('"')) return Json::string(rest_of_string());
    if (accept('[')) return rest_of(Json::array(), ']', depth);
    if (accept('{')) return rest_of(Json::object(), '}', depth);
    const std::string literal = take(rest.find_first_of(",]} \t\r\n"));
    const bool numeric = !literal.empty() && literal.find_first_not_of("0123456789+-.eE") == std::string::npos;
    expect(numeric || literal == "true" || literal == "false" || literal == "null");
    return {Json::Kind::Literal, literal};
  }
};

}  // namespace

Json Json::parse(std::string_view text) {
  Parser parser{text};
  Json parsed = parser.value(0);
  parser.skip_space();
  Parser::expect(parser.rest.empty());
  return parsed;
}

const Json& Json::operator[](std::string_view key) const {
  static const Json null;
  const auto found = std::find(keys.begin(), keys.end(), key);
  return found == keys.end() ? null : items[found - keys.begin()];
}

Json& Json::set(const std::string& key, Json value) {
  keys.push_back(key);
  items.push_back(std::move(value));
  return *this;
}

std::string Json::dump() const {
  if (kind == Kind::Literal) return text;
  if (kind == Kind::String) return '"' + text + '"';
  std::string body;
  for (size_t i = 0; i < items.size(); i++) {
    if (i) body += ',';
    if (kind == Kind::Object) body += '"' + keys[i] + "\":";
    body += items[i].dump();
  }
  return kind == Kind::Object ? '{' + body + '}' : '[' + body + ']';
}
