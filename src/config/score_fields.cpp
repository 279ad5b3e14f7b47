#include "config/input_fields.hpp"

namespace termcover {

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

}  // namespace termcover
