#include <algorithm>

#include "core/id_pool.hpp"
#include "page/page_data.hpp"
#include "report/wording.hpp"

namespace termcover {
namespace {

// These keep the page of a thousand experiments quick to write and to open.
constexpr std::size_t most_drawn_cells = 20'000;
constexpr std::size_t most_other_tests = 50'000;

class TermWriter {
public:
    TermWriter(JsonWriter& json, const Findings& findings, const Views& views)
        : json_(json),
          findings_(findings),
          study_(findings.study),
          enrichment_(findings.analysis.enrichment),
          reasons_(fate_reasons(findings.analysis)),
          is_drawn_(study_.term_count()),
          listed_(study_.term_count()) {
        for (const CoverView& view : views.covers) {
            for (const FigureRow& row : view.matrix.rows) {
                is_drawn_[row.term] = true;
            }
        }
        for (const SelectedTerm& selected : findings.explanation.selected) {
            is_drawn_[selected.term] = true;
        }
        list_tests();
    }

    void write() {
        json_.key("terms").array([&] {
            for (TermIndex term{0}; term < study_.term_count(); ++term) {
                json_.array([&] { write_term(term); });
            }
        });
        write_list(json_.key("reasons"), reasons_);
        json_.key("probabilities").array([&] {
            for (std::size_t i = 0; i < probabilities_.size(); ++i) {
                json_.value(probabilities_[i]);
            }
        });
    }

private:
    /// Chooses the tests to write. A term in a figure gets its significant ones, or all in a small study. Any
    /// other term gets only its most significant few.
    void list_tests() {
        const std::size_t count = study_.experiments.size();
        const bool lists_all = std::ranges::count(is_drawn_, true) * count <= most_drawn_cells;
        std::vector<TermIndex> terms;
        std::ranges::copy_if(enrichment_.tested, std::back_inserter(terms), [&](TermIndex term) {
            return is_drawn_[term] || enrichment_.significant[term];
        });
        for (ExperimentIndex j{0}; j < count; ++j) {
            for (const TermIndex term : terms) {
                if (enrichment_.test(term, j).significant || (lists_all && is_drawn_[term])) {
                    listed_[term].push_back(j);
                }
            }
        }
        const std::size_t most =
            std::max<std::size_t>(most_other_tests / std::max<std::size_t>(terms.size(), 1), 5);
        for (const TermIndex term : terms) {
            std::vector<ExperimentIndex>& listed = listed_[term];
            if (!is_drawn_[term] && listed.size() > most) {
                std::ranges::partial_sort(listed, listed.begin() + static_cast<std::ptrdiff_t>(most),
                                          more_significant,
                                          [&](ExperimentIndex j) { return enrichment_.test(term, j); });
                listed.resize(most);
            }
        }
    }

    std::size_t fdr_of(const TermTest& test) {
        return probabilities_.add(
            probability_text(test.log_fdr, findings_.analysis.options.candidates.max_fdr));
    }

    void write_test(TermIndex term, ExperimentIndex experiment) {
        const TermTest& test = enrichment_.test(term, experiment);
        json_.values(experiment, test.term_size);
        if (!test.tested) {
            return;
        }
        json_.values(test.overlap, probabilities_.add(probability_text(test.log_p)), fdr_of(test),
                     test.significant ? 1 : 0);
        if (const TermScore* score = study_.from_scores ? study_.score(term, experiment) : nullptr) {
            json_.value(score->nes);
            write_steps(json_, is_drawn_[term] ? score->hits : std::vector<EntityIndex>());
        }
    }

    void write_details(TermIndex term) {
        const TermFate& fate = findings_.explanation.terms[term];
        json_.key("reason").value(reason_of(findings_, term, reasons_));
        json_.key("significantIn").value(fate.significant_in);
        json_.key("gain").value(findings_.analysis.model.gain(term));
        std::vector<TermIndex> related = fate.holders;
        for (const std::optional<TermIndex>& other :
             {fate.closest, findings_.analysis.candidates.synonym_of[term]}) {
            if (other && std::ranges::count(related, *other) == 0) {
                related.push_back(*other);
            }
        }
        write_list(json_.key("related"), related);
        write_steps(json_.key("shared"), fate.shared_hits);
        json_.key("tests").array(listed_[term],
                                 [&](ExperimentIndex j) { json_.array([&] { write_test(term, j); }); });
        if (is_drawn_[term]) {
            write_steps(json_.key("members"), study_.term_entities[term]);
        }
    }

    void write_term(TermIndex index) {
        const Term& term = study_.term(index);
        const TermFate& fate = findings_.explanation.terms[index];
        json_.values(term.id, term.name == term.id ? std::string_view() : term.name,
                     static_cast<int>(fate.fate), study_.term_entities[index].size());
        if (!fate.best) {
            return;
        }
        json_.values(fate.best, fdr_of(findings_.best_test(index)));
        if (is_drawn_[index] || enrichment_.significant[index]) {
            json_.object([&] { write_details(index); });
        }
    }

    JsonWriter& json_;
    const Findings& findings_;
    const Study& study_;
    const Enrichment& enrichment_;
    FateReasons reasons_;
    /// As rounded texts, so that the scripts need no rounding of their own. Few differ, so each is written
    /// once.
    IdPool probabilities_;
    std::vector<bool> is_drawn_;                        ///< By TermIndex: it is a row of some figure.
    std::vector<std::vector<ExperimentIndex>> listed_;  ///< By TermIndex: the tests to write.
};

}  // namespace

void write_terms(JsonWriter& json, const Findings& findings, const Views& views) {
    TermWriter(json, findings, views).write();
}

}  // namespace termcover
