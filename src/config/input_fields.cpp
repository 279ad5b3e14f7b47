#include "config/input_fields.hpp"

namespace termcover {
namespace {

Fields file_fields(std::filesystem::path& file, std::string& sheet) {
    return {{"file", path_value(file), "Text, gzip or xlsx"},
            {"sheet", text_value(sheet), "The sheet of an xlsx workbook"}};
}

Field descriptions_field(std::optional<bool>& descriptions) {
    return {"descriptions", optional_value(descriptions, switch_value),
            "Whether a GMT or GMX has a description after each id"};
}

Fields experiment_fields(std::string& name, std::string& group_column) {
    return {{"name", text_value(name), "The experiment's name, or a prefix where the file holds several"},
            {"group_column", text_value(group_column), "The column of each row's experiment"}};
}

Value terms_value(TermSource& source) {
    return object_value(
        file_fields(source.file, source.sheet) +
            Fields{
                {"format", text_value(source.format), "gmt, gmx, gaf or table"},
                {"collection", text_value(source.collection), "What reports call these terms"},
                descriptions_field(source.descriptions),
                {"term_column", text_value(source.term_column), "The column of term ids"},
                {"gene_column", text_value(source.gene_column), "The column of genes"},
                {"name_column", text_value(source.name_column), "The column of term names"},
                {"names", path_value(source.names), "A table of term ids and names"},
                {"where", texts_value(source.where), "Rules that a row must pass"},
                {"organism", text_value(source.organism), "The one organism to keep, as the file writes it"},
                {"evidence", texts_value(source.evidence), "The evidence codes to keep"},
                {"exclude_evidence", texts_value(source.exclude_evidence), "The evidence codes to drop"},
                {"ontology", path_value(source.ontology),
                 "An OBO file, over which annotations are propagated"},
                {"regulates", switch_value(source.regulates), "Propagate over the regulates relations too"},
                {"namespaces", texts_value(source.namespaces), "The namespaces to keep: BP, MF, CC"}},
        "file");
}

Fields table_fields(ListSource& source) {
    return file_fields(source.file, source.sheet) +
           Fields{{"preset", text_value(source.preset),
                   "The tool that wrote the table, such as deseq2, or none"},
                  {"id_column", text_value(source.id_column), "The column of ids"},
                  {"gene_column", text_value(source.gene_column), "The column of each id's genes"},
                  {"keep", texts_value(source.keep), "Rules without which a row is ignored"}};
}

Fields list_fields(ListSource& source) {
    return table_fields(source) + experiment_fields(source.name, source.group_column) +
           Fields{{"format", text_value(source.format), "list (every row counts), columns, gmt or gmx"},
                  descriptions_field(source.descriptions)};
}

Value ids_value(IdSource& source) {
    return object_value(
        file_fields(source.file, source.sheet) +
            Fields{
                {"id_column", text_value(source.id_column),
                 "The only column in which the lists' ids are sought"},
                {"gene_column", text_value(source.gene_column), "The column that has the terms' kind of id"},
                {"organism", text_value(source.organism), "The NCBI taxon to keep, in a table of several"}},
        "file");
}

Value observed_value(ListSource& source) {
    return object_value(table_fields(source), "file");
}

Value background_value(ListSource& source) {
    return object_value(list_fields(source), "file");
}

Value hits_value(ListSource& source) {
    return object_value(
        list_fields(source) +
            Fields{
                {"where", texts_value(source.where), "Rules that make a row a hit, such as \"padj < 0.05\""},
                {"top", number_value(&source.top, between(1, 1e9)), "Take this many ids of each experiment"},
                {"top_percent", number_value(&source.top_percent, above_zero_to(100)),
                 "Take this percentage of the tested ids"},
                {"rank_by", text_value(source.rank_by), "The order for top: COLUMN:high or COLUMN:low"},
                {"split", switch_value(source.split), "Split the hits into up and down"},
                {"split_by", text_value(source.split_by), "The column whose sign tells up from down"},
                {"pool", switch_value(source.pool), "Take rows that repeat an id as one experiment's"},
                {"background", text_value(source.background), "Of a result table: tested, rows or universe"}},
        "file");
}

Value scores_value(ScoreSource& source) {
    return object_value(
        file_fields(source.file, source.sheet) + experiment_fields(source.name, source.group_column) +
            Fields{{"term_column", text_value(source.term_column), "The column of terms"},
                   {"p_column", text_value(source.p_column), "The column of p-values"},
                   {"fdr_column", text_value(source.fdr_column), "The column of adjusted p-values, or none"},
                   {"gene_column", text_value(source.gene_column), "The column of each row's genes, or none"},
                   {"where", texts_value(source.where), "Rules that a row must pass"},
                   {"split", optional_value(source.split, switch_value), "Split the rows into up and down"},
                   {"split_by", text_value(source.split_by), "The column that tells up from down"}},
        "file");
}

Value ranks_value(ListSource& source) {
    return object_value(
        table_fields(source) + experiment_fields(source.name, source.group_column) +
            Fields{{"where", texts_value(source.where), "Rules that a row must pass to be ranked"},
                   {"rank_by", text_value(source.rank_by),
                    "The statistic: COLUMN, or COLUMN:low if low values go up"},
                   {"pool", switch_value(source.pool), "Take rows that repeat an id as one experiment's"},
                   {"weight", number_value(&source.weight, between(0, 10)),
                    "The power of the statistic in the running sum"}},
        "file");
}

}  // namespace

Fields fields_of(StudyFiles& files) {
    return {
        {"terms", list_value(files.terms, terms_value),
         "Annotation terms: go for the shipped human GO, or GMT, GMX, GAF or term/gene tables"},
        {"ids", list_value(files.ids, ids_value),
         "Id maps: tables whose columns are kinds of id, or go for the shipped one"},
        {"observed", list_value(files.observed, observed_value),
         "What was measured, with each entity's genes"},
        {"hits", list_value(files.hits, hits_value), "The hits of each experiment: lists or result tables"},
        {"backgrounds", list_value(files.backgrounds, background_value),
         "What each experiment could have found"},
        {"ranks", list_value(files.ranks, ranks_value), "Every tested id with a statistic, in place of hits"},
        {"scores", list_value(files.scores, scores_value),
         "Another tool's p-values for terms, in place of hits"},
        {"universe", choice_value(files.universe, {"annotated", "observed"}),
         "Which observed entities count"},
        {"merge_entities", switch_value(files.merge_entities),
         "Count entities that stand for the same genes once"},
        {"allow_other_species", switch_value(files.allow_other_species),
         "Match ids that are spelled as another species' are"}};
}

}  // namespace termcover
