#include "hits/row_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "hits/column_profile.hpp"
#include "hits/defaults.hpp"
#include "hits/hit_picker.hpp"
#include "hits/row_filter.hpp"
#include "hits/row_groups.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

class RowReader {
public:
    explicit RowReader(const RowTable& input)
        : input_(input),
          table_(input.table),
          pickers_(make_pickers(input, result_.warnings)),
          filter_(input),
          groups_(table_, input.source, input.columns.groups, suspect_groups(input)),
          all_(empty_list(table_, input.source)) {
        result_.observation.entities = all_;
    }

    ListFile read() {
        table_.for_each_row([&](const Row& row) { take(row); });
        std::for_each(pickers_.begin(), pickers_.end(), std::mem_fn(&HitPicker::finish));
        const std::vector<RowGroups::Group> groups = groups_.divide(all_);
        for (const RowGroups::Group& group : groups) {
            result_.id_count += group.rows.size();
            add_lists(group);
        }
        result_.unnamed = groups_.column_names().empty() && input_.source.name.empty() &&
                          (pickers_.empty() || pickers_.front().columns().label.empty());
        add_notes();
        if (all_.ids.empty() && !left_out_.empty()) {
            result_.why_empty = fmt::format(
                "with the ids in column \"{}\", it has only rows that are left out {}",
                table_.column_name(input_.columns.id),
                std::ranges::max_element(left_out_, {}, [](const auto& one) { return one.second; })->first);
        }
        return std::move(result_);
    }

private:
    void take(const Row& row) {
        const std::string_view id = clean_id(row[input_.columns.id]);
        const std::vector<std::size_t>& groups = input_.columns.groups;
        if (const std::string_view reason = filter_.reason_against(row, id); !reason.empty()) {
            ++left_out_[reason];
        } else if (!is_missing_id(id)) {
            for (const std::string_view one : ids_in(id)) {
                add(row, one);
            }
        } else {
            ++left_out_["for having no id"];
            // "NA" is how R writes an experiment that has no hits.
            if (!id.empty() && groups.size() == 1 && !row[groups.front()].empty() &&
                row[groups.front()] != id) {
                add(row, "");
            }
        }
    }

    /// A plain list may have its ids on one line. Among other lines, "A;B" is a group of genes instead.
    const std::vector<std::string_view>& ids_in(std::string_view cell) {
        const bool is_only_line = table_.sample().size() == 1;
        const bool may_be_several = is_only_line || (cell.find(' ') != std::string_view::npos &&
                                                     cell.find_first_of(";/") == std::string_view::npos);
        if (table_.column_count() == 1 && may_be_several && input_.context.knows(cell) != Known::as_it_is) {
            split_ids(cell, " ,;\t", parts_);
            const auto is_known = [&](std::string_view id) { return input_.context.knows(id) != Known::no; };
            if (2 * static_cast<std::size_t>(std::count_if(parts_.begin(), parts_.end(), is_known)) >
                    parts_.size() ||
                (is_only_line && parts_.size() > 8)) {
                return parts_;
            }
        }
        parts_.assign(1, cell);
        return parts_;
    }

    void add(const Row& row, std::string_view id) {
        all_.ids.emplace_back(id);
        all_.lines.push_back(row.line);
        groups_.add(row);
        for (HitPicker& picker : pickers_) {
            picker.add(row);
        }
        if (input_.columns.gene && !id.empty()) {
            result_.observation.entities.ids.emplace_back(id);
            result_.observation.entities.lines.push_back(row.line);
            split_genes(input_.columns.gene == input_.columns.id ? id : row[*input_.columns.gene], genes_);
            result_.observation.genes.emplace_back(genes_.begin(), genes_.end());
        }
    }

    bool has_sides() const { return input_.preset != nullptr && input_.preset->has_sides; }

    /// The two one-sided tests of a screen are the halves of one contrast.
    std::string label_of(const HitPicker& picker) const {
        const std::string& label = picker.columns().label;
        if (!has_sides() || (label != "neg" && label != "pos")) {
            return label;
        }
        return (input_.source.name.empty() ? all_.name + "_" : "") + (label == "neg" ? "down" : "up");
    }

    void add_lists(const RowGroups::Group& group) {
        const auto name_with = [&](const std::string& label) {
            const std::string own = group.name + (group.name.empty() || label.empty() ? "" : "_") + label;
            return own.empty() ? all_.name : list_name(input_.source.name, own);
        };
        if (pickers_.empty()) {
            IdList& list =
                result_.lists.emplace_back(NamedList{{.name = name_with(""), .file = all_.file}}).list;
            for (const std::uint32_t row : group.rows) {
                list.ids.push_back(std::move(all_.ids[row]));
                list.lines.push_back(all_.lines[row]);
            }
        }
        for (const HitPicker& picker : pickers_) {
            const std::string name = name_with(label_of(picker));
            if (input_.context.role == ListRole::ranks) {
                result_.lists.push_back(picker.ranked(all_, group.rows, name));
            } else if (input_.context.role == ListRole::background) {
                result_.lists.push_back({picker.tested(all_, group.rows, name)});
            } else {
                std::vector<NamedList> lists = picker.hits(all_, group.rows, name);
                std::move(lists.begin(), lists.end(), std::back_inserter(result_.lists));
            }
        }
    }

    std::string describe() const {
        const ListColumns& columns = input_.columns;
        std::string text = input_.preset != nullptr ? fmt::format("read as {}; ", input_.preset->name) : "";
        text += columns.id == 0 && row_name_column(table_) == 0
                    ? "ids from the row names"
                    : fmt::format("ids from column \"{}\"", table_.column_name(columns.id));
        text += columns.gene ? fmt::format(", genes from \"{}\"", table_.column_name(*columns.gene)) : "";
        text += groups_.column_names().empty()
                    ? ""
                    : fmt::format(", experiments from \"{}\"", groups_.column_names());
        if (pickers_.size() > 1) {
            text += has_sides() ? R"(, up from "pos" and down from "neg")"
                                : fmt::format(", {} contrasts side by side", pickers_.size());
        }
        const ListRole role = input_.context.role;
        if (role == ListRole::observed || role == ListRole::ranks) {
            return text;
        }
        return text + "; " +
               (pickers_.empty()         ? "every row counts"
                : role == ListRole::hits ? pickers_.front().describe(pickers_.size() > 1)
                                         : "the rows that were tested count");
    }

    void add_notes() {
        const ListColumns& columns = input_.columns;
        if (table_.column_count() > (!columns.groups.empty() || columns.gene ? 2 : 1) || !pickers_.empty()) {
            result_.notes.push_back(describe());
        }
        for (const auto& [reason, count] : left_out_) {
            result_.notes.push_back(fmt::format("rows left out {}: {}", reason, count));
        }
        if (input_.context.role != ListRole::ranks) {
            add_picker_notes();
        }
    }

    void add_picker_notes() {
        std::vector<std::string> missing;
        std::size_t unchanged = 0;
        for (const HitPicker& picker : pickers_) {
            for (const auto& [column, count] : picker.missing()) {
                missing.push_back(fmt::format("{} with no \"{}\"", fmt::group_digits(count), column));
            }
            unchanged += picker.unchanged_count();
        }
        if (constexpr std::size_t most_named = 3; missing.size() > most_named) {
            missing[1] = fmt::format("and some in {} more columns", missing.size() - 1);
            missing.resize(2);
        }
        if (!missing.empty()) {
            const bool has_reason = input_.preset != nullptr && !input_.preset->why_untested.empty();
            result_.notes.push_back(fmt::format(
                "rows that are no hits{} for a missing value: {}{}",
                background_of(input_) == "tested" ? " and leave the background" : "",
                fmt::join(missing, ", "), has_reason ? " (" + input_.preset->why_untested + ")" : ""));
        }
        if (unchanged > 0) {
            result_.notes.push_back(fmt::format("rows that pass, but go neither up nor down: {}", unchanged));
        }
        if (groups_.repeat_count() > 0 && !pickers_.empty()) {
            result_.notes.push_back(fmt::format(
                "rows that repeat an id: {}. An id is a hit if any of its rows is", groups_.repeat_count()));
        }
    }

    const RowTable& input_;
    TableReader& table_;
    ListFile result_;
    std::vector<HitPicker> pickers_;
    RowFilter filter_;
    RowGroups groups_;
    IdList all_;
    std::map<std::string_view, std::size_t> left_out_;
    std::vector<std::string_view> parts_;
    std::vector<std::string_view> genes_;
};

}  // namespace

ListFile read_rows(const RowTable& input) {
    return RowReader(input).read();
}

}  // namespace termcover
