// The device protocol's conversation: a hello, then one response line for each request line.
#include <iostream>
#include <stdexcept>

#include "protocol.hpp"

namespace {

constexpr char HELLO[] = R"({"protocol": 1, "name": "cpp-example", "version": "1.0", "supports": ["CSEL", "TSEL"]})";

Json run(const Json& request) {
  if (request["program"].kind != Json::Kind::Array) throw std::runtime_error("expected a program");
  State state = read_state(request["state"]);
  Core core(state);
  std::optional<Fault> fault;
  size_t retired = 0;
  for (const Json& word : request["program"].items) {
    if ((fault = core.step(read_word(word)))) break;
    retired++;
  }
  Json response = Json::object();
  response.set("id", request["id"]).set("retired", Json::number(retired)).set("fault", write_fault(fault));
  response.set("state", write_state(state, request["state"]));
  return response;
}

Json answer(const std::string& line) {
  Json request;
  try {
    request = Json::parse(line);
    return run(request);
  } catch (const std::runtime_error& error) {
    return Json::object().set("id", request["id"]).set("error", Json::string(error.what()));
  }
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  std::cout << HELLO << std::endl;
  // std::endl flushes: the suite waits for each answer.
  for (std::string line; std::getline(std::cin, line);) std::cout << answer(line).dump() << std::endl;
}
