// Just enough JSON for the device protocol, so that the example needs no library.
#pragma once

#include <string>
#include <string_view>
#include <vector>

struct Json {
  enum class Kind { Literal, String, Array, Object };

  Kind kind = Kind::Literal;
  std::string text = "null";  // A number, true, false or null; or a string's contents, with its escapes as written.
  std::vector<Json> items = {};
  std::vector<std::string> keys = {};  // An object has one for each item.

  // Throws std::runtime_error on anything but one JSON value.
  static Json parse(std::string_view text);
  static Json string(std::string text) { return {Kind::String, std::move(text)}; }
  static Json number(unsigned long long value) { return {Kind::Literal, std::to_string(value)}; }
  static Json array(std::vector<Json> items = {}) { return {Kind::Array, "", std::move(items)}; }
  static Json object() { return {Kind::Object, ""}; }

  bool is_null() const { return kind == Kind::Literal && text == "null"; }
  const Json& operator[](std::string_view key) const;  // Null if absent.
  Json& set(const std::string& key, Json value);
  std::string dump() const;
};
