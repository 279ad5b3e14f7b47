#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "config/fields.hpp"

// A command is a table of flags and a function. Define it in NAME_command.cpp, and list it in command.cpp.
// console.hpp prints, logs and shows progress. An InputError gives exit 2, and any other exception exit 1.

namespace termcover {

struct Flag {
    std::string name;   ///< "--out", or "TABLE" for a positional argument.
    std::string value;  ///< "DIR"; "FILE..." for one that takes several; empty for a switch.
    std::string help;
    /// The config key that it is short for, if any. A switch sets it to true. With a leading dot, as in
    /// ".where", it is a key of whichever of hits, ranks and scores is given.
    std::string key;
    bool required = false;  ///< It must be on the command line.
};

/// What the user typed.
struct Arguments {
    std::vector<Flag> flags;
    std::map<std::string, std::vector<std::string>, std::less<>> given;  ///< By the flag's name.
    std::optional<std::size_t> threads;
    /// What `configure` arrived at, as JSON. The advice of a later error refers to it.
    std::shared_ptr<std::string> resolved = std::make_shared<std::string>();

    bool has(std::string_view name) const { return given.contains(name); }
    std::vector<std::string> all(std::string_view name) const;
    std::string one(std::string_view name, std::string_view otherwise = {}) const;

    /// Fills the options behind `fields`: from the file given as "CONFIG" or "--config", then from each flag
    /// with a key in the table's order, then from `set_flag`. Returns the folder for `resolved_config`.
    std::filesystem::path configure(const Fields& fields) const;
};

/// Every command also takes --threads, --verbose, --quiet and --help.
struct Command {
    std::string name;
    std::string summary;
    std::string examples;  ///< The end of its --help.
    std::vector<Flag> flags;
    std::function<void(const Arguments&)> run;
};

/// --set KEY=VALUE...
Flag set_flag();

/// In the order of --help.
std::vector<Command> commands();

Command run_command();
Command enrich_command();
Command score_command();
Command report_command();
Command rank_command();
Command batch_command();
Command init_command();

}  // namespace termcover
