#pragma once

#include <string>
#include <variant>
#include <vector>

#include "termcover/core/error.hpp"
#include "termcover/run/run.hpp"

// What the arguments of a Python or R function mean. A package only copies its values into Arguments.

namespace termcover {

/// Terms that are loaded, with the settings that they were loaded from.
struct LoadedTerms {
    StudyFiles sources;
    std::shared_ptr<const TermCollection> collection;
};

/// A value as R has it: nothing, a vector (a single value is a vector of one), a data frame, or a list whose
/// items may have names.
struct Argument {
    std::string name;
    std::variant<std::monostate, Column, Table, std::vector<Argument>, LoadedTerms> value;
};

/// An argument's name is a key of the config. The section may be left out ("w_r", "split") or joined by "_"
/// ("terms_organism"). `config` names a config file, which the others override. Only the argument `out`
/// makes a call write files. Wherever a config takes a
/// file, these serve too:
///
/// | Value                        | Meaning                                                          |
/// |------------------------------|------------------------------------------------------------------|
/// | a table                      | the same as a file with these columns                            |
/// | a vector                     | paths if the first is a file, and else a list of ids             |
/// | a named list                 | one experiment, or one data set, for each name                   |
/// | a named list of vectors      | for `terms`, `observed` and `ids`: the genes of each name        |
/// | a named list that has `file` | the keys of one input, as in a config                            |
RunRequest run_request(std::vector<Argument> arguments);
RankRequest rank_request(std::vector<Argument> arguments);

/// Loads what `terms`, `ids` and their keys name. The result can be the argument `terms` of later calls.
LoadedTerms load_terms_once(std::vector<Argument> arguments, const Monitor& monitor = {});

/// The same result with other keys of `report` and `figure`, such as "width".
CoverResult restyled(const CoverResult& result, std::vector<Argument> arguments);

enum class Language { python, r };

/// The error's message, followed by its advice as arguments in that language.
std::string with_argument_advice(const InputError& error, Language language);

}  // namespace termcover
