#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace termcover::fuzz {

/// One parser. Whatever the input, it must give a result or an InputError.
struct Target {
    std::string name;
    /// The bits of `choice` set its options.
    std::function<void(unsigned choice, std::string_view input)> parse;
    /// Inputs that it accepts under some choice, so that the mutations start beyond its first check.
    std::vector<std::string> seeds;
};

/// The tables, configs and labels that users give.
std::vector<Target> input_targets();
/// The files of a stored result.
std::vector<Target> stored_targets();

}  // namespace termcover::fuzz
