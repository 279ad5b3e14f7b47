#pragma once

#include <vector>

#include "core/distinct.hpp"
#include "render/render.hpp"
#include "termcover/report/result_file.hpp"

namespace termcover {

/// The files, and each figure among them also in the other formats that the options ask for.
inline std::vector<ResultFile> with_renderings(const std::vector<ResultFile>& drawn,
                                               const FigureOptions& options) {
    std::vector<ResultFile> files = drawn;
    const std::string_view svg = extension_of(FigureFormat::svg);
    for (const FigureFormat format : distinct(options.formats)) {
        for (const ResultFile& figure : drawn) {
            if (format != FigureFormat::svg && figure.name.ends_with(svg)) {
                std::string name =
                    figure.name.substr(0, figure.name.size() - svg.size()).append(extension_of(format));
                files.push_back(text_file(std::move(name), [figure, format, dpi = options.dpi] {
                    return render_figure(figure.bytes(), format, dpi);
                }));
            }
        }
    }
    return files;
}

}  // namespace termcover
