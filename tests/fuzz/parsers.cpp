// Any input must give a result or an InputError.

#include <tbb/global_control.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <map>

#include "formats/table_reader.hpp"
#include "storage/snapshot.hpp"
#include "support/scratch.hpp"
#include "termcover/study/load.hpp"

namespace termcover {
namespace {

std::filesystem::path write(const std::string& name, std::string_view content) {
    static const testing::Scratch scratch;
    return scratch.write(name, content);
}

void load(const StudyFiles& files) {
    static const auto terms =
        make_terms({{"GO:1", {"A", "B", "7"}, "life"}, {"GO:2", {"B", "b", "ENSG00000000003"}}});
    load_study(files, terms);
}

void read_numbers(const std::filesystem::path& file) {
    TableReader table(file, {.known_columns = {"gene", "padj"}});
    table.for_each_row([&](const Row& row) { table.number(row, 1); });
}

void fuzz_table(unsigned, std::string_view text) {
    read_numbers(write("table", text));
}

void fuzz_terms(unsigned choice, std::string_view text) {
    constexpr std::array names{"terms.txt", "terms.gmt", "terms.gmx", "terms.gaf"};
    load_terms({{.file = write(names[choice % 4], text), .organism = (choice & 4) != 0 ? "1" : ""}});
}

void fuzz_obo(unsigned choice, std::string_view text) {
    static const auto terms = write("terms.gmt", "GO:1\t\tA\nGO:2\t\tB\n");
    load_terms({{.file = terms, .ontology = write("go.obo", text), .regulates = (choice & 1) != 0}});
}

void fuzz_lists(unsigned choice, std::string_view text) {
    constexpr std::array formats{"", "list", "columns", "gmt"};
    static const ListSource plain{write("plain", "A\nB\n")};
    ListSource source{.file = write("list", text), .format = formats[choice % 4], .split = (choice & 4) != 0};
    source.top = (choice & 8) != 0 ? std::optional<std::size_t>(2) : std::nullopt;
    const std::array<StudyFiles, 3> roles{{{.hits = {source}},
                                           {.observed = {source}, .hits = {plain}},
                                           {.hits = {plain}, .backgrounds = {source}}}};
    load(roles[choice / 16 % 3]);
}

void fuzz_rule(unsigned choice, std::string_view text) {
    static const auto table = write("results", "gene,padj\nA,0.01\nB,NA\nb,1\n");
    const std::string rule(text);
    load({.hits = {(choice & 1) != 0 ? ListSource{.file = table, .where = {rule}}
                                     : ListSource{.file = table, .top = 1, .rank_by = rule}}});
}

void fuzz_scores(unsigned choice, std::string_view text) {
    load({.scores = {{.file = write("scores", text), .fdr_column = (choice & 1) != 0 ? "padj" : ""}}});
}

/// The input is the rows of a sheet: mutating a zip file would only exercise its checksums.
void fuzz_xlsx(unsigned, std::string_view text) {
    const std::string sheet = "<w><sheetData>" + std::string(text) + "</sheetData></w>";
    const std::array<std::pair<const char*, std::string_view>, 5> parts{
        {{"xl/workbook.xml", R"(<w><sheets><sheet name="s" r:id="a"/></sheets></w>)"},
         {"xl/_rels/workbook.xml.rels", R"(<R><L Id="a" Target="1.xml"/></R>)"},
         {"xl/sharedStrings.xml", "<sst><si><t>gene</t></si></sst>"},
         {"xl/styles.xml", R"(<s><cellXfs><xf/><xf numFmtId="16"/></cellXfs></s>)"},
         {"xl/1.xml", sheet}}};
    const auto file = write("book.xlsx", "");
    zip_t* archive = zip_open(file.c_str(), ZIP_TRUNCATE, nullptr);
    for (const auto& [name, xml] : parts) {
        const zip_int64_t part =
            zip_file_add(archive, name, zip_source_buffer(archive, xml.data(), xml.size(), 0), 0);
        zip_set_file_compression(archive, part, ZIP_CM_STORE, 0);
    }
    zip_close(archive);
    read_numbers(file);
}

void fuzz_snapshot(unsigned, std::string_view bytes) {
    decode_snapshot("termcover study\n" + std::string(bytes));
}

using Parser = void (*)(unsigned, std::string_view);
Parser chosen = nullptr;

}  // namespace
}  // namespace termcover

/// libFuzzer leaves flags with two dashes to the program.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    using namespace termcover;
    const std::map<std::string, Parser> parsers{
        {"table", fuzz_table}, {"terms", fuzz_terms},   {"obo", fuzz_obo},   {"lists", fuzz_lists},
        {"rule", fuzz_rule},   {"scores", fuzz_scores}, {"xlsx", fuzz_xlsx}, {"snapshot", fuzz_snapshot}};
    for (const auto& [name, parser] : parsers) {
        if (std::find(*argv, *argv + *argc, "--parser=" + name) != *argv + *argc) {
            chosen = parser;
            return 0;
        }
    }
    std::cerr << "give --parser=table, terms, obo, lists, rule, scores, xlsx or snapshot\n";
    std::exit(2);
}

/// The first byte chooses among a parser's options.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const tbb::global_control one_thread(tbb::global_control::max_allowed_parallelism, 1);
    if (size == 0) {
        return 0;
    }
    try {
        termcover::chosen(data[0], {reinterpret_cast<const char*>(data) + 1, size - 1});
    } catch (const termcover::InputError&) {
        return 0;
    }
    return 0;
}
