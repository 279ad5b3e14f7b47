#include "report/wording.hpp"

#include <absl/container/flat_hash_set.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "text/cells.hpp"

namespace termcover {

std::string grouped(std::size_t number) {
    return fmt::format("{}", fmt::group_digits(number));
}

std::string counted(std::size_t number, std::string_view noun) {
    return fmt::format("{} {}", grouped(number),
                       number == 1        ? std::string(noun)
                       : noun == "entity" ? "entities"
                                          : std::string(noun) + "s");
}

std::string percent(std::size_t part, std::size_t whole) {
    return fmt::format("{:.1f}%", whole == 0 ? 0.0 : 100.0 * part / whole);
}

std::string probability_text(double log_value) {
    const double digits = decimal_log(log_value);
    if (digits > -3) {
        return fmt::format("{:.2g}", std::exp(log_value));
    }
    // The offset moves what would round up to 10.0 into the next decade.
    const double exponent = std::floor(digits + 1 - std::log10(9.95));
    return fmt::format("{:.1f}e{:.0f}", std::pow(10, digits - exponent), exponent);
}

std::string probability_text(double log_value, double limit) {
    std::string text = probability_text(log_value);
    const double value = std::exp(log_value);
    for (int digits = 3; digits < 10 && (number_or_nan(text) > limit) != (value > limit); ++digits) {
        text = fmt::format("{:.{}g}", value, digits);
    }
    return text;
}

std::string listed(const std::vector<std::string>& items) {
    if (items.size() < 2) {
        return items.empty() ? "" : items.front();
    }
    return fmt::format("{} and {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

std::string_view entity_noun(const Study& study) {
    if (study.entities == study.entity_labels) {
        return "gene";
    }
    // In any table of genes, a few ids lead to two symbols, or two ids to one.
    const std::size_t tolerated = study.entities.size() / 20;
    const auto is_group = [](const std::string& label) { return label.find(';') != std::string::npos; };
    std::size_t irregular = std::ranges::count_if(study.entity_labels, is_group);
    if (study.entities.size() + irregular > study.seen_gene_count + tolerated) {
        const absl::flat_hash_set<std::string_view> names(study.entity_labels.begin(),
                                                          study.entity_labels.end());
        irregular += study.entities.size() - names.size();
    }
    return irregular <= tolerated ? "gene" : "entity";
}

}  // namespace termcover
