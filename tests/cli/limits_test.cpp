#include <regex>

#include "cli/program.hpp"

namespace termcover::testing {
namespace {

/// The manual's range of each number, such as "0 to 1" or "above 0 to 1e9".
std::map<std::string, std::string> documented_ranges() {
    const std::string manual = read_whole(std::filesystem::path(TERMCOVER_SOURCE) / "docs/config.md");
    const std::regex row(R"(\| `([a-z_.]+)` \|[^|]*\| ((above )?\d\S* to \d\S*) \|)");
    std::map<std::string, std::string> ranges;
    for (std::sregex_iterator match(manual.begin(), manual.end(), row), end; match != end; ++match) {
        ranges[(*match)[1]] = (*match)[2];
    }
    return ranges;
}

TEST_F(Program, TheManualStatesTheLimitsThatAreEnforced) {
    const std::map<std::string, std::string> ranges = documented_ranges();
    EXPECT_GE(ranges.size(), 25);
    for (const auto& [key, range] : ranges) {
        const bool excludes_low = range.starts_with("above ");
        const double low = std::stod(range.substr(excludes_low ? 6 : 0));
        const double high = std::stod(range.substr(range.rfind(' ')));
        expect_refusal(fmt::format("run config.json --set {}={}", key, 2 * high + 1),
                       fmt::format("{} must be {} {} and at most {},", key,
                                   excludes_low ? "above" : "at least", low, high));
    }
}

}  // namespace
}  // namespace termcover::testing
