// libFuzzer leaves flags with two dashes to the program. `--seeds=FOLDER` writes each target's seeds into a
// subfolder of its name, and `--target=NAME` chooses the one to fuzz. An input's first byte is its choice.

#include <tbb/global_control.h>

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "fuzz/targets.hpp"
#include "termcover/core/error.hpp"

namespace {

using termcover::fuzz::Target;

Target chosen;

/// Why the input is refused, or nothing.
std::string refusal(const Target& target, unsigned choice, std::string_view input) {
    try {
        target.parse(choice, input);
        return {};
    } catch (const termcover::InputError& error) {
        return error.what();
    }
}

/// Writes each seed with every choice that accepts it. False if one has none.
bool write_seeds(const Target& target, const std::filesystem::path& folder) {
    constexpr unsigned choices = 16;
    create_directories(folder);
    bool all_accepted = true;
    for (std::size_t seed = 0; seed < target.seeds.size(); ++seed) {
        bool accepted = false;
        for (unsigned choice = 0; choice < choices; ++choice) {
            if (refusal(target, choice, target.seeds[seed]).empty()) {
                std::ofstream(folder / ("seed-" + std::to_string(seed * choices + choice)), std::ios::binary)
                    << static_cast<char>(choice) << target.seeds[seed];
                accepted = true;
            }
        }
        if (!accepted) {
            std::cerr << target.name << " refuses seed " << seed << ": "
                      << refusal(target, 0, target.seeds[seed]) << '\n';
            all_accepted = false;
        }
    }
    return all_accepted;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const tbb::global_control one_thread(tbb::global_control::max_allowed_parallelism, 1);
    const std::string flag = *argc > 1 ? (*argv)[1] : "";
    const std::string value = flag.substr(flag.find('=') + 1);
    bool failed = !flag.starts_with("--seeds=");
    for (const auto& targets : {termcover::fuzz::input_targets(), termcover::fuzz::stored_targets()}) {
        for (const Target& target : targets) {
            if (flag == "--target=" + target.name) {
                chosen = target;
                return 0;
            }
            if (flag.starts_with("--seeds=") &&
                !write_seeds(target, std::filesystem::path(value) / target.name)) {
                failed = true;
            }
        }
    }
    std::exit(failed ? 1 : 0);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size > 0) {
        refusal(chosen, data[0], {reinterpret_cast<const char*>(data) + 1, size - 1});
    }
    return 0;
}
