#pragma once

#include <pugixml.hpp>
#include <string>
#include <vector>

#include "termcover/report/cover_result.hpp"
#include "termcover/study/load.hpp"

namespace termcover::testing {

/// Five disjoint terms of 40 among 1,000 genes. A list is the first `count` genes of each term that it names.
struct Planted {
    std::string experiment;
    std::vector<std::pair<int, int>> terms_and_counts;
};

inline Study study_with(const std::vector<Planted>& lists, const std::string& name_prefix = "term ") {
    const auto genes = [](int first, int count) {
        std::vector<std::string> names;
        names.reserve(count);
        for (int gene = first; gene < first + count; ++gene) {
            names.push_back("g" + std::to_string(gene));
        }
        return names;
    };
    std::vector<TermSet> terms{{"rest1", genes(200, 400)}, {"rest2", genes(600, 400)}};
    for (int term = 0; term < 5; ++term) {
        terms.push_back(
            {"T" + std::to_string(term), genes(40 * term, 40), name_prefix + std::to_string(term)});
    }
    StudySets sets;
    for (const Planted& list : lists) {
        IdList& hits = sets.hits.emplace_back(IdList{list.experiment});
        for (const auto& [term, count] : list.terms_and_counts) {
            std::ranges::copy(genes(40 * term, count), std::back_inserter(hits.ids));
        }
    }
    return make_study(make_terms(terms), sets);
}

/// Term 1 rises, term 0 rises later, term 2 falls, and term 3 goes both ways. Nothing happens at 10h.
inline Study time_course(const std::string& name_prefix = "term ") {
    return study_with({{"2h_up", {{1, 20}}},
                       {"2h_down", {{2, 12}}},
                       {"10h_up", {{4, 1}}},
                       {"10h_down", {{4, 1}}},
                       {"24h_up", {{0, 30}, {1, 10}, {3, 15}}},
                       {"24h_down", {{2, 35}, {3, 14}}}},
                      name_prefix);
}

inline CoverResult result_of(Study study, FigureOptions figure = {}) {
    return CoverResult(analyse(std::move(study)), {.stability = 0, .figure = std::move(figure)});
}

/// A figure, read back by an XML parser.
class Drawn {
public:
    explicit Drawn(const std::string& svg) { parsed_ = document_.load_string(svg.c_str()); }

    bool is_well_formed() const { return parsed_; }
    pugi::xml_node root() const { return document_.first_child(); }

    /// The elements of one kind in the groups of one class.
    pugi::xpath_node_set all(const std::string& group, const std::string& kind) const {
        return document_.select_nodes(("//g[@class='" + group + "']/" + kind).c_str());
    }

    std::vector<std::string> texts(const std::string& group) const {
        std::vector<std::string> found;
        for (const pugi::xpath_node& text : all(group, "text")) {
            found.emplace_back(text.node().text().get());
        }
        return found;
    }

private:
    pugi::xml_document document_;
    bool parsed_ = false;
};

}  // namespace termcover::testing
