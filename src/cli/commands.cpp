#include "cli/command.hpp"

namespace termcover {

std::vector<Command> commands() {
    std::vector<Command> list;
    // In the order of --help.
    return list;
}

}  // namespace termcover
