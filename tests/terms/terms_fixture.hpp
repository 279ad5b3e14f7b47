#pragma once

#include "support/input_checks.hpp"
#include "support/scratch.hpp"
#include "termcover/formats/file_sources.hpp"
#include "termcover/terms/terms.hpp"

namespace termcover::testing {

inline std::string gaf_row(const std::string& gene, const std::string& term,
                           const std::string& qualifier = "", const std::string& evidence = "IDA") {
    return "DB\tID" + gene + "\t" + gene + "\t" + qualifier + "\t" + term + "\tPMID:1\t" + evidence +
           "\t\tP\t\t\tgene\ttaxon:1\t20200101\tDB\n";
}

class Terms : public ::testing::Test {
protected:
    /// Each term as "id|name|genes; ".
    std::string read(const std::string& name, const std::string& content, TermSource source = {}) {
        source.file = scratch.write(name, content);
        return read(source, FileSources());
    }

    std::string read(const TermSource& source, const Sources& tables) {
        loaded = read_terms({source}, tables);
        std::string text;
        for (std::size_t i = 0; i < loaded->terms.size(); ++i) {
            const Term& term = loaded->terms[i];
            text += term.id + "|" + (term.name == term.id ? "" : term.name) + "|";
            for (const GeneIndex gene : loaded->term_genes[i]) {
                text += loaded->genes[gene] + " ";
            }
            text.insert(text.size() - 1, ";");
        }
        return text;
    }

    std::string refusal_of(const std::string& name, const std::string& content,
                           const TermSource& source = {}) {
        return refusal([&] { read(name, content, source); });
    }

    std::filesystem::path ontology() const {
        return scratch.write(
            "go.obo",
            "format-version: 1.2\ndefault-namespace: biological_process\n"
            "[Term]\nid: GO:1\nname: root\nis_a: BFO:1\n[Term]\nid: BFO:1\nrelationship: part_of BFO:1\n"
            "[Term]\nid: GO:2\nalt_id: GO:22\nis_a: GO:1 ! root\nrelationship: has_part GO:3\n"
            "[Term]\nid: GO:3\nnamespace: molecular_function\nrelationship: part_of GO:2 {x=\"y\"}\n"
            "[Term]\nid: GO:4\nrelationship: negatively_regulates GO:2\n"
            "[Term]\nid: GO:5\nis_obsolete: true\nreplaced_by: GO:3\n[Term]\nid: GO:6\nis_obsolete: true\n"
            "[Typedef]\nid: part_of\nis_a: GO:4\n");
    }

    Scratch scratch;
    std::shared_ptr<const TermCollection> loaded;
};

}  // namespace termcover::testing
