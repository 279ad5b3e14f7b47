#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "termcover/report/cover_result.hpp"

namespace termcover {

/// What a job hands to the merge, which may run in another process. It is stored apart from the whole result,
/// so that a merge of many jobs need not open and explain each of them again.
struct JobTables {
    std::string fingerprint;
    Table counts;
    Table cover;
    Table front;
    Table front_terms;
};

/// The size of each result's problem and the quality of its cover, a row for each.
Table count_table(const std::vector<CoverResult>& results);

std::string encode_job_tables(const CoverResult& result, const std::string& fingerprint);
JobTables decode_job_tables(std::string_view bytes);

}  // namespace termcover
