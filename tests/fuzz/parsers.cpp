// Any input must give a result or an InputError.

#include <tbb/global_control.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <map>

#include "publish/manifest.hpp"
#include "storage/snapshot.hpp"
#include "support/planted_study.hpp"
#include "support/scratch.hpp"
#include "termcover/formats/file_sources.hpp"
#include "termcover/ranking/load.hpp"
#include "termcover/storage/ranking_storage.hpp"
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
    TableReader table = FileSources().open(file, {.known_columns = {"gene", "padj"}});
    table.for_each_row([&](const Row& row) { table.number(row, 1); });
}

void fuzz_table(unsigned, std::string_view text) {
    read_numbers(write("table", text));
}

void fuzz_gzip(unsigned, std::string_view bytes) {
    read_numbers(write("table.gz", std::string("\x1F\x8B\x08\0\0\0\0\0\0\x03", 10).append(bytes)));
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

void fuzz_ids(unsigned choice, std::string_view text) {
    static const ListSource hits{write("other_ids", "A\n1\nP1\nENSG00000000005\n")};
    load({.ids = {{.file = write((choice & 1) != 0 ? "map.gtf" : "map", text)}}, .hits = {hits}});
}

void fuzz_ranks(unsigned choice, std::string_view text) {
    load({.ranks = {{.file = write((choice & 1) != 0 ? "list.rnk" : "list", text)}}});
}

void fuzz_scores(unsigned choice, std::string_view text) {
    load({.scores = {{.file = write("scores", text), .fdr_column = (choice & 1) != 0 ? "padj" : ""}}});
}

RankingResults rank(std::string_view text, bool has_ids) {
    RankingFiles files{
        .tables = {write("screen", text)}, .scores = {{"padj", Direction::low}}, .label = "term"};
    files.id.assign(has_ids ? 1 : 0, "gene");
    return evaluate_rankings(files.scores, load_rankings(files).datasets);
}

void fuzz_screen(unsigned choice, std::string_view text) {
    rank("gene,term,padj\n" + std::string(text), (choice & 1) != 0);
}

/// The input is the rows of a sheet: mutating a zip file would only exercise its checksums.
void fuzz_xlsx(unsigned, std::string_view text) {
    const std::string sheet =
        R"(<w><mergeCells><m ref="A1:B3"/></mergeCells><sheetData>)" + std::string(text) + "</sheetData></w>";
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

/// Random bytes would fail in the first field of a stored file, so the input edits a whole one: each three
/// bytes are a place and its new value.
std::string edited(std::string bytes, std::string_view edits) {
    for (; edits.size() >= 3; edits.remove_prefix(3)) {
        const std::size_t place =
            static_cast<unsigned char>(edits[0]) * 256 + static_cast<unsigned char>(edits[1]);
        bytes[place % bytes.size()] = edits[2];
    }
    return bytes;
}

void fuzz_stored_cover(unsigned, std::string_view edits) {
    static const std::string stored = encode_snapshot(CoverResult(analyse(testing::planted_study(1))));
    const CoverResult result = decode_snapshot(edited(stored, edits));
    result.summary();
    for (const std::string& name : result.table_names()) {
        result.table(name);
    }
}

void fuzz_first_format(unsigned, std::string_view bytes) {
    decode_snapshot("termcover study\n\x01" + std::string(bytes), "{}");
}

/// The first frame is edited, and gets the checksum that lets it through.
void fuzz_stored_ranking(unsigned, std::string_view edits) {
    constexpr std::size_t digits = 16;
    static const std::string stored =
        store(RankingResult(rank("gene,term,padj\nA,1,1\nB,0,2\nC,1,3\nD,0,3\n", true)));
    const std::size_t start = stored.find('\n') + 1 + digits;
    const std::size_t size = std::stoul(stored.substr(start - digits, digits), nullptr, 16);
    const std::string frame = edited(stored.substr(start, size), edits);
    restore_ranking(std::string(stored).replace(start, size + digits, frame + text_checksum(frame)))
        .summary();
}

using Parser = void (*)(unsigned, std::string_view);
Parser chosen = nullptr;

}  // namespace
}  // namespace termcover

/// libFuzzer leaves flags with two dashes to the program. With no --parser=NAME, it lists the names.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    using namespace termcover;
    const std::map<std::string, Parser> parsers{{"table", fuzz_table},
                                                {"gzip", fuzz_gzip},
                                                {"xlsx", fuzz_xlsx},
                                                {"terms", fuzz_terms},
                                                {"obo", fuzz_obo},
                                                {"lists", fuzz_lists},
                                                {"rule", fuzz_rule},
                                                {"ids", fuzz_ids},
                                                {"ranks", fuzz_ranks},
                                                {"scores", fuzz_scores},
                                                {"screen", fuzz_screen},
                                                {"stored_cover", fuzz_stored_cover},
                                                {"first_format", fuzz_first_format},
                                                {"stored_ranking", fuzz_stored_ranking}};
    for (const auto& [name, parser] : parsers) {
        if (std::find(*argv, *argv + *argc, "--parser=" + name) != *argv + *argc) {
            chosen = parser;
            return 0;
        }
    }
    for (const auto& [name, parser] : parsers) {
        std::cout << name << '\n';
    }
    std::exit(0);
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
