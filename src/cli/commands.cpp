#include "cli/command.hpp"

namespace termcover {

std::vector<Command> commands() {
    std::vector<Command> list;
    // In the order of --help.
    list.push_back(rank_command());
    return list;
}

}  // namespace termcover
