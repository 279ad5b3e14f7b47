#include "config/figure_fields.hpp"

#include <nlohmann/json.hpp>

#include "figures/parameters.hpp"

namespace termcover {
namespace {

using Labels = std::map<std::string, std::string>;

void read_labels(Labels& labels, const Json& json, const Place& place) {
    constexpr std::string_view expected = R"({"name": "label"} or NAME=LABEL)";
    labels.clear();
    for (const Json& entry : json.is_array() ? json : Json::array({json})) {
        if (entry.is_object()) {
            for (const auto& item : entry.items()) {
                text_value(labels[item.key()]).read(item.value(), place.inside(item.key()));
            }
            continue;
        }
        const std::string text = entry.is_string() ? entry.get<std::string>() : "";
        const std::size_t equals = text.find('=');
        if (equals == std::string::npos) {
            place.refuse(expected, entry);
        }
        labels[text.substr(0, equals)] = text.substr(equals + 1);
    }
}

Value labels_value(Labels& labels) {
    return {.read = [&labels](const Json& json, const Place& place) { read_labels(labels, json, place); },
            .write = [&labels](const Place&) { return labels.empty() ? Json() : Json(labels); },
            .schema =
                [] {
                    return Json{{"type", "object"}, {"additionalProperties", {{"type", "string"}}}};
                },
            .set =
                [&labels](std::string_view name, const Json& json, const Place& place) {
                    text_value(labels[std::string(name)]).read(json, place.inside(name));
                }};
}

Value format_value(FigureFormat& format) {
    return choice_value(format, {"svg", "pdf", "png"});
}

}  // namespace

Fields fields_of(FigureOptions& options) {
    return fields_of(parameters_of(options)) +
           Fields{
               {"figure.formats", list_value(options.formats, format_value),
                "Formats to write beside SVG: pdf, png"},
               {"figure.experiments", texts_value(options.experiments),
                "The experiments or contrasts to show, in this order"},
               {"figure.hide", texts_value(options.hide), "Experiments or contrasts to leave out"},
               {"figure.hide_empty", switch_value(options.hide_empty),
                "Leave out the columns with nothing significant"},
               {"figure.merge_directions", switch_value(options.merge_directions),
                "Up and down of one contrast share a column"},
               {"figure.cluster", choice_value(options.cluster, {"none", "terms", "experiments", "both"}),
                "The axes to order by clustering"},
               {"figure.labels", labels_value(options.labels),
                "What to print in place of a term, an experiment or a contrast"},
           };
}

}  // namespace termcover
