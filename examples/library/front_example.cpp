// From sets in memory to a Pareto front. The genes and terms are made up.

#include <iostream>
#include <termcover/pipeline/analysis.hpp>
#include <termcover/study/load.hpp>

namespace {

std::vector<std::string> genes(int first, int last) {
    std::vector<std::string> names;
    for (int number = first; number <= last; ++number) {
        names.push_back("gene" + std::to_string(number));
    }
    return names;
}

}  // namespace

int main() {
    const auto terms = termcover::make_terms({{"muscle", genes(1, 30)},
                                              {"sarcomere", genes(1, 20)},
                                              {"mitosis", genes(41, 70)},
                                              {"metabolism", genes(71, 500)}});
    const termcover::StudySets sets{.hits = {{"early", genes(41, 65)}, {"late", genes(3, 28)}}};
    const termcover::Analysis analysis = termcover::analyse(termcover::make_study(terms, sets));

    for (const termcover::Cover& cover : analysis.front.covers) {
        std::cout << (&cover == &analysis.optimum() ? "optimum:" : "other:");
        for (const termcover::WeightedTerm& chosen : cover.terms) {
            std::cout << ' ' << analysis.study.term(chosen.term).id;
        }
        std::cout << " (q_e " << cover.quality.q_e << ", q_r " << cover.quality.q_r << ")\n";
    }
}
