#include "cli/command.hpp"

#include "config/config_file.hpp"
#include "termcover/core/error.hpp"

namespace termcover {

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
                set_from_flag(fields, flag.key, all(flag.name));
            }
        } catch (const InputError& error) {
            throw InputError(flag.name + ": " + error.what());
        }
    }
    for (const std::string& assignment : all(set_flag().name)) {
        set_from_assignment(fields, assignment);
    }
    return config.parent_path();
}

Flag set_flag() {
    return {"--set", "KEY=VALUE...", "Set any key of the config"};
}

}  // namespace termcover
