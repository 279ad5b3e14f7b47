#include "report/result_json.hpp"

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
    json.new_line().key("cut_short").value(analysis.front.cut_short);
    write_cover(json.new_line().key("optimum"), analysis.study, analysis.optimum());
    json.new_line().key("optimum_cover").value(analysis.front.optimum + 1);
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
                json.key("file").value(std::string_view(file.path).substr(file.path.rfind('/') + 1));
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
            json.key("epsilon").value(analysis.model.epsilon());
        });
        if (analysis.searched()) {
            json.new_line().key("snapshot").value(snapshot_checksum);
            write_search(json, findings);
        }
    });
    return json.take() + "\n";
}

}  // namespace termcover
