#include "config/analysis_fields.hpp"

#include "pipeline/parameters.hpp"

namespace termcover {

Fields fields_of(AnalysisOptions& options) {
    Fields fields;
    for (const auto& [key, number, range, help] : parameters_of(options)) {
        fields.push_back({std::string(key),
                          number_value(number, range, key == "quality.epsilon" ? "auto" : ""),
                          std::string(help)});
    }
    const auto method_value = [](Method& method) { return choice_value(method, {"evidence", "published"}); };
    fields.push_back({"quality.method", optional_value(options.quality.method, method_value),
                      "How gain and redundancy are measured; evidence, unless scores come with no genes"});
    fields.push_back(
        {"optimiser.algorithm",
         choice_value(options.optimiser.algorithm, {"memetic", "nsga2", "moead", "maco", "nspso"}),
         "termcover's own algorithm, or one of pagmo's"});
    return fields;
}

}  // namespace termcover
