#include "plot/row_layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cassert>
#include <cmath>

#include "plot/text.hpp"

namespace termcover {
namespace {

constexpr double name_gap = 5;
constexpr double legend_gap = 20;
constexpr double note_height = 9;

// Widths for the names of the rows: about 60, 38 and 22 letters.
constexpr double widest_names = 270;
constexpr double narrow_names = 170;
constexpr double narrowest_names = 100;

}  // namespace

RowLayout::RowLayout(const RowRequest& request, Legend legend, const Sheet& sheet)
    : legend_(std::move(legend)),
      sheet_(sheet),
      beside_body_(request.beside_body),
      overhang_(request.overhang) {
    assert(request.notes.empty() || request.notes.size() == request.names.size());
    assert(request.least_body <= request.body);
    const double measure = share_width(request);
    double used = 0;
    for (std::size_t row = 0; row < request.names.size(); ++row) {
        names_.push_back(wrap_text(request.names[row], measure, label_size));
        notes_.emplace_back();
        if (!request.notes.empty() && !request.notes[row].empty()) {
            notes_.back() = wrap_text(request.notes[row], measure, small_size);
        }
        const double needed = block_height(names_.back()) + block_height(notes_.back(), note_height);
        edges_.push_back(edges_.back() + std::max(request.row_height, static_cast<int>(needed) + 3));
        used = std::max({used, text_width(names_.back(), label_size), text_width(notes_.back(), small_size)});
    }
    left_ = std::ceil(figure_margin + used + name_gap);
    // Wrapped names seldom use all the width that they were given, so the data get the rest.
    body_ += measure - used - 1;
    body_ = std::clamp(body_, request.least_body, sheet.width ? HUGE_VAL : request.body);
}

double RowLayout::share_width(const RowRequest& request) {
    double names = 0;
    for (std::size_t row = 0; row < request.names.size(); ++row) {
        names = std::max({names, text_width(request.names[row], label_size),
                          request.notes.empty() ? 0 : text_width(request.notes[row], small_size)});
    }
    names = std::min(names + 1, widest_names);
    const double narrow = std::min(names, narrow_names);
    const double room = sheet_.units(sheet_.width.value_or(page_width)) - 2 * figure_margin - name_gap;
    const double with_legend = std::max(beside_body_ + legend_gap + narrowest_width(legend_), overhang_);
    const double without_legend = std::max(beside_body_, overhang_);

    // The legend stands beside the data if it fits with names and data halfway between their best and least
    // widths.
    legend_beside_ = (names + narrow + request.body + request.least_body) / 2 + with_legend <= room;
    const double free = room - (legend_beside_ ? with_legend : without_legend);
    if (narrow + request.least_body > free) {
        // A figure with no set width grows past the page, and one with a set width will be scaled down.
        body_ = request.least_body;
        return sheet_.width ? std::max(free - body_, std::min(names, narrowest_names)) : names;
    }
    const double shortfall = std::max(names + request.body - free, 0.0);
    if (shortfall > 0) {
        names -= (names - narrow) * shortfall / (names - narrow + request.body - request.least_body);
    }
    body_ = free - names;
    return names;
}

void RowLayout::begin(Canvas& canvas, const Frame& frame, double column_width) const {
    canvas.open_group("row-labels");
    for (std::size_t row = 0; row < names_.size(); ++row) {
        const Point middle{frame.left - name_gap, frame.top + row_middle(row)};
        canvas.text({middle.x, middle.y - block_height(notes_[row], note_height) / 2}, names_[row],
                    {.anchor = Anchor::end});
        canvas.text({middle.x, middle.y + block_height(names_[row]) / 2}, notes_[row],
                    {.anchor = Anchor::end, .size = small_size, .colour = colours::muted});
    }
    canvas.close_group();
    canvas.open_group(
        "cells", fmt::format("{} {} {} {}", frame.left, frame.top, column_width, fmt::join(edges_, " ")));
}

std::string RowLayout::finish(Canvas& canvas, const Frame& frame, double bottom,
                              const Caption& caption) const {
    canvas.close_group();
    const double narrowest = narrowest_width(legend_);
    double right = frame.right() + std::max(beside_body_, overhang_);
    if (legend_beside_) {
        const Point corner{frame.right() + beside_body_ + legend_gap, frame.top};
        bottom = std::max(bottom, corner.y + draw_legend(canvas, legend_, corner, narrowest) - figure_margin);
        right = std::max(right, corner.x + narrowest);
    } else {
        // Below the data if the bars and the sizes fit side by side there, and else below the names too.
        const double indent = 2 * figure_margin;
        right = std::max(right, indent + narrowest);
        const Point corner{std::max(indent, std::min(frame.left, right - 2 * narrowest - legend_gap)),
                           bottom + 10};
        bottom = corner.y + draw_legend(canvas, legend_, corner, right - corner.x) - figure_margin / 2;
    }
    return canvas.finish(right + figure_margin, bottom + figure_margin, caption, sheet_);
}

}  // namespace termcover
