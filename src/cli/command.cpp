#include "cli/command.hpp"

#include <nlohmann/json.hpp>

#include "config/short_keys.hpp"
#include "load/config.hpp"
#include "termcover/core/error.hpp"

namespace termcover {

std::vector<Command> commands() {
    return {run_command(),  enrich_command(), score_command(), report_command(),
            rank_command(), batch_command(),  init_command()};
}

std::vector<std::string> Arguments::all(std::string_view name) const {
    return has(name) ? given.find(name)->second : std::vector<std::string>();
}

std::string Arguments::one(std::string_view name, std::string_view otherwise) const {
    return has(name) ? all(name).back() : std::string(otherwise);
}

std::filesystem::path Arguments::configure(const Fields& fields) const {
    const std::filesystem::path config = one("CONFIG", one("--config"));
    if (!config.empty()) {
        read_config(fields, config);
    }
    for (const Flag& flag : flags) {
        try {
            if (!flag.key.empty() && has(flag.name)) {
                const std::string section = flag.key.starts_with('.') ? main_input(fields) : "";
                set_from_flag(fields, section + flag.key, all(flag.name));
            }
        } catch (const InputError& error) {
            throw InputError(flag.name + ": " + error.what());
        }
    }
    for (const std::string& assignment : all(set_flag().name)) {
        set_from_assignment(fields, assignment);
    }
    *resolved = resolved_config(fields, {});
    return config.parent_path();
}

Flag set_flag() {
    return {"--set", "KEY=VALUE...", "Set any key of the config"};
}

}  // namespace termcover
