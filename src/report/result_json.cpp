#include "report/result_json.hpp"

#include "report/wording.hpp"
#include "text/json_writer.hpp"

namespace termcover {
namespace {

void write_cover(JsonWriter& json, const Study& study, const Cover& cover) {
    json.object([&] {
        json.key("terms").object([&] {
            for (const WeightedTerm& entry : cover.terms) {
                json.key(study.term(entry.term).id).value(entry.weight);
            }
        });
        for (const auto& [name, figure] : quality_figures) {
            json.key(name).value(cover.quality.*figure);
        }
    });
}

void write_stability(JsonWriter& json, const Findings& findings) {
    json.key("resamples").value(findings.stability.resamples);
    json.key("terms").object([&] {
        for (std::size_t position = 0; position < findings.stability.terms.size(); ++position) {
            json.key(findings.study.term(findings.explanation.selected[position].term).id).object([&] {
                json.key("itself").value(findings.stability.terms[position].itself);
                json.key("or_related").value(findings.stability.terms[position].or_related);
            });
        }
    });
}

void write_search(JsonWriter& json, const Findings& findings) {
    const Analysis& analysis = findings.analysis;
    const auto write_line = [&](const Cover& cover) { write_cover(json.new_line(), analysis.study, cover); };
    json.new_line().key("cut_short").value(findings.is_cut_short());
    json.new_line().key("proven").value(findings.is_proven());
    write_cover(json.new_line().key("optimum"), analysis.study, findings.cover());
    json.new_line().key("optimum_cover");
    findings.shown < analysis.front.covers.size() ? json.value(findings.shown + 1) : json.raw("null");
    if (findings.stability.resamples > 0) {
        json.new_line().key("stability").object([&] { write_stability(json, findings); });
    }
    json.new_line().key("further_covers").array(analysis.further_covers, write_line);
    json.new_line().key("front").array(analysis.front.covers, write_line);
}

}  // namespace

std::string result_json(const Findings& findings, std::string_view snapshot_checksum) {
    const Analysis& analysis = findings.analysis;
    JsonWriter json;
    json.object([&] {
        json.key("format").value(result_format);
        json.new_line().key("version").value(findings.version);
        json.new_line().key("config").raw(findings.config);
        json.new_line().key("inputs").array(analysis.study.files, [&](const InputFile& file) {
            json.new_line().object([&] {
                json.key("file").value(file_name_of(file));
                json.key("checksum").value(file.checksum);
            });
        });
        json.new_line().key("problem").object([&] {
            json.key("entities").value(analysis.study.entities.size());
            json.key("experiments").value(analysis.study.experiments.size());
            json.key("terms").value(analysis.study.term_count());
            json.key("tested").value(analysis.enrichment.tested.size());
            json.key("candidates").value(analysis.candidates.terms.size());
            json.key("hits").value(analysis.model.hit_count());
            json.key("method").value(name_of(analysis.model.method()));
            json.key("epsilon").value(analysis.model.epsilon());
        });
        json.new_line().key("warnings").array(warnings_of(findings), [&](const std::string& text) {
            json.value(text);
        });
        if (!snapshot_checksum.empty()) {
            json.new_line().key("snapshot").value(snapshot_checksum);
        }
        if (analysis.searched()) {
            write_search(json, findings);
        }
    });
    return json.take() + "\n";
}

}  // namespace termcover
