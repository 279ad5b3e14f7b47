#include "config/input_fields.hpp"

namespace termcover {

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
