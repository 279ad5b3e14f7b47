#pragma once

#include "support/input_checks.hpp"
#include "support/scratch.hpp"
#include "termcover/study/load.hpp"

namespace termcover::testing {

/// Each experiment as "name: hits /size of its background; ".
inline std::string describe_hits(const Study& study) {
    std::string text;
    for (ExperimentIndex x(0); x < study.experiments.size(); ++x) {
        text += study.experiments[x].name + ":";
        for (const EntityIndex hit : study.experiments[x].hits) {
            text += " " + study.hit_id(hit, x);
        }
        text += " /" + std::to_string(study.background_size(x)) + "; ";
    }
    return text;
}

/// Loads studies from files that a test writes, against the genes A to H unless it sets other terms.
class Files : public ::testing::Test {
protected:
    std::string hits(const std::string& content, ListSource source = {}, const std::string& name = "x.txt") {
        source.file = scratch.write(name, content);
        files.hits = {source};
        study = load_study(files, terms);
        return describe_hits(study);
    }

    std::string refusal_of(const std::string& content, const ListSource& source = {}) {
        return refusal([&] { hits(content, source); });
    }

    /// The advice of the error, as "key=value key=value ".
    std::string advice_on(const std::string& content, const ListSource& source = {}) {
        std::string text;
        try {
            hits(content, source);
        } catch (const InputError& error) {
            for (const Advice& advice : error.advice()) {
                text += advice.key + "=" + advice.value + " ";
            }
        }
        return text;
    }

    /// The notes and warnings of the last study.
    std::string remarks() const {
        std::string text;
        for (const auto* sentences : {&study.account.notes, &study.account.warnings}) {
            for (const std::string& sentence : *sentences) {
                text += sentence + "\n";
            }
        }
        return text;
    }

    const std::string deseq2 =
        "\"\",\"log2FoldChange\",\"pvalue\",\"padj\"\nA,2,1e-9,0.001\nB,-3,1e-5,0.01\nC,0.5,1e-5,0.04\n"
        "D,1,0.4,0.5\nE,1,0.9,NA\n";
    std::shared_ptr<const TermCollection> terms =
        make_terms({{"GO:1", {"A", "B", "C"}, "life"}, {"GO:2", {"D", "E", "F"}}, {"GO:3", {"G", "H"}}});
    Scratch scratch;
    StudyFiles files;
    Study study;
};

}  // namespace termcover::testing
