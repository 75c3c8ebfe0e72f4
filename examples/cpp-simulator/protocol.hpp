// Words and states as the device protocol writes them. The readers throw std::runtime_error on what they cannot use.
#pragma once

#include "core.hpp"
#include "json.hpp"

Word read_word(const Json& text);
State read_state(const Json& given);

// What the simulator has no part in (memory, Shared tiles, feature maps) goes back as it was `given`.
Json write_state(const State& state, const Json& given);
Json write_fault(const std::optional<Fault>& fault);
