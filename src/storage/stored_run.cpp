#include "storage/stored_run.hpp"

#include <absl/container/flat_hash_map.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "publish/manifest.hpp"
#include "report/result_json.hpp"
#include "storage/codec.hpp"
#include "storage/snapshot.hpp"

namespace termcover {
namespace {

using Document = nlohmann::json;

std::string read_result_file(const std::filesystem::path& file) {
    std::error_code unreadable;
    const std::ifstream stream(is_regular_file(file, unreadable) ? file : "", std::ios::binary);
    if (!stream) {
        throw InputError(file, "cannot be read; give the whole results folder of a finished `termcover run`");
    }
    return (std::ostringstream() << stream.rdbuf()).str();
}

/// Runs `read`, and puts the file's name before whatever it finds wrong.
template <class Read>
auto naming(const std::filesystem::path& file, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(file, error.what());
    } catch (const Document::exception&) {
        throw InputError(file, "this is not a whole result of termcover; copy it again, or repeat the run");
    }
}

Document parse_result(const std::string& text) {
    Document result = Document::parse(text);
    if (result.at("format").get<int>() != result_format) {
        throw InputError("a later release of termcover wrote this file; open it with that release");
    }
    if (result.contains("problem") && !result.contains("front")) {
        throw InputError("these are the results of `enrich`, which finds no cover; use `termcover run`");
    }
    Decoder::require(result.at("snapshot").is_string());
    return result;
}

/// The config exactly as it was written, with its keys in their order.
std::string config_in(const std::string& text) {
    using Ordered = nlohmann::ordered_json;
    const auto only_config = [](int depth, Ordered::parse_event_t event, const Ordered& parsed) {
        Decoder::require(depth < 64);
        return depth != 1 || event != Ordered::parse_event_t::key || parsed == "config";
    };
    return Ordered::parse(text, only_config).at("config").dump(2);
}

std::vector<Cover> read_covers(const Document& covers, const Analysis& analysis) {
    absl::flat_hash_map<std::string_view, TermIndex> candidates;
    for (const TermIndex term : analysis.candidates.terms) {
        candidates.emplace(analysis.study.term(term).id, term);
    }
    std::vector<Cover> result;
    for (const Document& stored : covers) {
        Cover& cover = result.emplace_back();
        for (const auto& [id, weight] : stored.at("terms").get_ref<const Document::object_t&>()) {
            const auto found = candidates.find(id);
            Decoder::require(found != candidates.end() && weight.get<double>() > 0 &&
                             weight.get<double>() <= 1);
            cover.terms.push_back({found->second, weight.get<double>()});
        }
        // The keys came by id, which is the order among terms of equal strength.
        std::ranges::stable_sort(cover.terms, {}, [&](const WeightedTerm& entry) {
            return analysis.model.term_score(entry.term);
        });
        for (const auto& [name, figure] : quality_figures) {
            cover.quality.*figure = stored.at(std::string(name)).get<double>();
        }
    }
    return result;
}

void read_search(const Document& result, StoredRun& run) {
    Analysis& analysis = run.analysis;
    analysis.front = {read_covers(result.at("front"), analysis),
                      result.at("optimum_cover").get<std::size_t>() - 1, result.at("cut_short").get<bool>()};
    Decoder::require(analysis.front.optimum < analysis.front.covers.size());
    analysis.further_covers = read_covers(result.at("further_covers"), analysis);
    if (result.contains("stability")) {
        const Document& stability = result.at("stability");
        run.stability.resamples = stability.at("resamples").get<std::size_t>();
        for (const WeightedTerm& entry : analysis.optimum().terms) {
            const Document& counts = stability.at("terms").at(analysis.study.term(entry.term).id);
            run.stability.terms.push_back(
                {counts.at("itself").get<std::size_t>(), counts.at("or_related").get<std::size_t>()});
        }
    }
}

ReportOptions figure_options(const Document& config) {
    ReportOptions options;
    const Document stored = config.value("report", Document::object());
    options.figure_terms = stored.value("figure_terms", options.figure_terms);
    options.figure_experiments = stored.value("figure_experiments", options.figure_experiments);
    return options;
}

}  // namespace

StoredRun read_stored_run(const std::filesystem::path& folder) {
    const std::filesystem::path result_file = folder / "result.json";
    const std::string text = read_result_file(result_file);
    const Document result = naming(result_file, [&] { return parse_result(text); });

    const std::string bytes = read_result_file(folder / snapshot_name);
    StoredRun run{naming(folder / snapshot_name, [&] {
        if (result.at("snapshot") != text_checksum(bytes)) {
            throw InputError(
                "the file is damaged, or from another run than result.json; copy the results again");
        }
        Snapshot snapshot = decode_snapshot(bytes);
        return prepare(std::move(snapshot.study), snapshot.options);
    })};
    naming(result_file, [&] {
        run.config = config_in(text);
        run.version = result.at("version").get<std::string>();
        read_search(result, run);
        run.options = figure_options(result.at("config"));
        validate(run.options, run.analysis.study);
    });
    return run;
}

}  // namespace termcover
