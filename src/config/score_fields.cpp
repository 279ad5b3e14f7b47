#include "config/input_fields.hpp"

namespace termcover {

Value scores_value(ScoreSource& source) {
    return object_value(file_fields(source.file, source.sheet) +
                            experiment_fields(source.name, source.group_column) +
                            Fields{{"term_column", text_value(source.term_column), "The column of terms"},
                                   {"p_column", text_value(source.p_column), "The column of p-values"},
                                   {"fdr_column", text_value(source.fdr_column),
                                    "FDRs to use in place of those of the p-values"}},
                        "file");
}

}  // namespace termcover
