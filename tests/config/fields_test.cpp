#include <gmock/gmock.h>

#include "load/config.hpp"
#include "support/scratch.hpp"
#include "termcover/core/error.hpp"

namespace termcover::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

enum class Side { up, down };

struct Source {
    std::filesystem::path file;
    std::string column;
    std::optional<std::size_t> top;
};

struct Options {
    std::vector<Source> sources;
    Side side = Side::up;
    std::optional<double> price;
    double weight = 1;
    bool page = true;
};

Value source_value(Source& source) {
    return object_value({{"file", path_value(source.file), ""},
                         {"column", text_value(source.column), ""},
                         {"top", number_value(&source.top, between(1, 100)), ""}},
                        "file");
}

class ConfigFields : public ::testing::Test {
protected:
    void read(std::string_view text) const { read_config(fields, scratch.write("config.json", text)); }
    std::string resolved() const { return resolved_config(fields, scratch.path()); }

    Scratch scratch;
    Options options;
    Fields fields{{"hits", list_value(options.sources, source_value), ""},
                  {"side", choice_value(options.side, {"up", "down"}), ""},
                  {"quality.price", number_value(&options.price, between(0, 9), "auto"), ""},
                  {"quality.weight", number_value(&options.weight, above_zero_to(9)), ""},
                  {"report.page", switch_value(options.page), ""}};
};

TEST_F(ConfigFields, TheResolvedConfigReadsBackAsItself) {
    read(R"({"$schema": "s.json", // a comment
             "hits": ["./a.tsv", {"file": "../b.tsv", "top": 1e1}], "side": "Down", "quality": {"weight": 0.5}})");
    EXPECT_EQ(options.sources.at(1).file, scratch.path() / "../b.tsv");
    const std::string expected = R"({"hits":["a.tsv",{"file":"../b.tsv","top":10}],"side":"down",)"
                                 R"("quality":{"price":"auto","weight":0.5},"report":{"page":true}})";
    EXPECT_EQ(resolved(), expected);
    options = {};
    read(expected);
    EXPECT_EQ(resolved(), expected);
}

TEST_F(ConfigFields, FlagsOverrideTheFileAndReachIntoLists) {
    read(R"({"hits": "a.tsv", "quality": {"weight": 2, "price": 3}})");
    set_from_flag(fields, "hits", {"b.tsv", "[c].tsv"});
    set_from_flag(fields, "hits.column", {"12"});
    set_from_assignment(fields, "hits.top=5");
    set_from_assignment(fields, R"(quality={"weight": 4})");
    set_from_assignment(fields, "report.page=false");
    EXPECT_EQ(resolved_config(fields, ""),
              R"({"hits":[{"file":"b.tsv","column":"12","top":5},{"file":"[c].tsv","column":"12","top":5}],)"
              R"("side":"up","quality":{"price":3.0,"weight":4.0},"report":{"page":false}})");
    set_from_assignment(fields, "quality.price=auto");
    EXPECT_FALSE(options.price);
}

TEST_F(ConfigFields, AFaultIsNamedWithItsKeyOrLine) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"qualty": {}})", R"(config.json: unknown key "qualty"; did you mean "quality"?)"},
        {R"({"report": {"Weight": 1}})", R"(did you mean "quality.weight"?)"},
        {R"({"hits": ["a", {"file": "b", "colum": "c"}]})", R"(did you mean "hits[2].column"?)"},
        {R"({"hits": {"top": 1}})", R"(hits needs the key "file")"},
        {R"({"hits": {"file": "a", "top": 1.5}})", "hits.top must be a whole number, but it is 1.5"},
        {R"({"hits": {"file": "a", "top": -1}})",
         "hits.top must be at least 1 and at most 100, but it is -1"},
        {R"({"quality": {"weight": "1"}})", "quality.weight must be a number"},
        {R"({"quality": {"weight": 1e999}})", "config.json: number overflow"},
        {R"({"quality": 1})", "quality must be an object"},
        {R"({"quality.weight": 1})", R"(as "quality": {"weight": ...})"},
        {R"({"side": "left"})", "side must be one of up, down"},
        {R"({"side": "up", "quality": {}, "side": "up"})", R"("side" is given twice)"},
        {"{\n\"side\": \"up\",\n}", "config.json:3: this is not valid JSON"},
        {"[]", "the config must be an object"},
        {std::string(100000, '['), "nested more than 32 deep"},
    };
    for (const auto& fault : cases) {
        EXPECT_THAT([&] { read(fault.first); }, ThrowsMessage<InputError>(HasSubstr(fault.second)));
    }
    options = {};
    for (const char* assignment : {"hits.top=1", "quality.weight", "quality.weight=nan", "side.x=1", "=1"}) {
        EXPECT_THROW(set_from_assignment(fields, assignment), InputError) << assignment;
    }
}

}  // namespace
}  // namespace termcover::testing
