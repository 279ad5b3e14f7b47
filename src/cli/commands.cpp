#include "cli/command.hpp"

namespace termcover {

std::vector<Command> commands() {
    std::vector<Command> list;
    // In the order of --help.
    list.push_back(run_command());
    list.push_back(enrich_command());
    list.push_back(score_command());
    list.push_back(report_command());
    list.push_back(rank_command());
    list.push_back(batch_command());
    list.push_back(init_command());
    return list;
}

}  // namespace termcover
