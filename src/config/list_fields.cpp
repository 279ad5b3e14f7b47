#include "config/input_fields.hpp"

namespace termcover {
namespace {

Fields list_fields(ListSource& source) {
    return table_fields(source) + experiment_fields(source.name, source.group_column) +
           Fields{{"format", text_value(source.format), "list (every row counts), columns, gmt or gmx"},
                  descriptions_field(source.descriptions)};
}

}  // namespace

Fields table_fields(ListSource& source) {
    return file_fields(source.file, source.sheet) +
           Fields{{"preset", text_value(source.preset),
                   "The tool that wrote the table, such as deseq2, or none"},
                  {"id_column", text_value(source.id_column), "The column of ids"},
                  {"gene_column", text_value(source.gene_column), "The column of each id's genes"},
                  {"keep", texts_value(source.keep), "Rules without which a row is ignored"}};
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

}  // namespace termcover
