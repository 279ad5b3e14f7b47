#pragma once

#include "report/tsv_writer.hpp"
#include "termcover/enrichment/enrichment.hpp"

namespace termcover {

/// The cells that depend on a test alone. Ranked terms that share a test follow each other, so `format` runs
/// once for them all.
template <class Format>
class TestCells {
public:
    explicit TestCells(Format format) : format_(format) {}

    /// Valid until the next call.
    Verbatim operator()(const TermTest& test) {
        if (&test != last_) {
            last_ = &test;
            cells_.clear();
            format_(test, cells_);
        }
        return {cells_.view()};
    }

private:
    Format format_;
    const TermTest* last_ = nullptr;
    TsvWriter cells_;
};

}  // namespace termcover
