#include "config/input_fields.hpp"

namespace termcover {
namespace {

Fields table_fields(ListSource& source) {
    return file_fields(source.file, source.sheet) +
           Fields{{"preset", text_value(source.preset),
                   "deseq2, limma, edger, seurat, maxquant, diann, spectronaut, spectronaut_candidates, rnk "
                   "or none"},
                  {"id_column", text_value(source.id_column), "The column of ids"},
                  {"gene_column", text_value(source.gene_column), "The column of each id's genes"},
                  {"keep", texts_value(source.keep), "Rules without which a row is ignored"}};
}

Fields list_fields(ListSource& source) {
    return table_fields(source) + experiment_fields(source.name, source.group_column) +
           Fields{{"format", text_value(source.format), "list (every row counts), columns, gmt or gmx"},
                  descriptions_field(source.descriptions)};
}

}  // namespace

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
                {"background", text_value(source.background), "Of a result table: tested, rows or universe"}},
        "file");
}

}  // namespace termcover
