#pragma once

#include "figures/term_matrix.hpp"

// The steps of `arrange` that look at the tests.

namespace termcover {

/// Removes the rows, and then the columns, in which nothing is significant.
void drop_empty(const Analysis& analysis, TermMatrix& matrix);

/// First each term gets a column in which it is significant, then the one in which it peaks, the strongest
/// term first. Any room that is left goes to the columns with the strongest results.
void keep_strongest_columns(const Analysis& analysis, TermMatrix& matrix, std::size_t most);

/// Finds each row's best experiment, and orders the rows and any clustered columns.
void put_in_order(const Analysis& analysis, TermMatrix& matrix, Clustered clustered);

}  // namespace termcover
