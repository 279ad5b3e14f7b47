#include "text/spelling.hpp"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "text/cells.hpp"

namespace termcover {
namespace {

std::string normalised(const icu::Normalizer2* (*form)(UErrorCode&), std::string_view text) {
    std::string result;
    icu::StringByteSink<std::string> sink(&result);
    UErrorCode status = U_ZERO_ERROR;
    if (const icu::Normalizer2* normaliser = form(status)) {
        normaliser->normalizeUTF8(0, {text.data(), static_cast<int32_t>(text.size())}, sink, nullptr, status);
    }
    if (U_FAILURE(status)) {
        throw std::runtime_error(std::string("ICU failed: ") + u_errorName(status));
    }
    return result;
}

}  // namespace

std::string composed(std::string_view text) {
    return normalised(icu::Normalizer2::getNFCInstance, text);
}

std::string appearance(std::string_view text) {
    return normalised(icu::Normalizer2::getNFKCCasefoldInstance, text);
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : lower_case(a)) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j] ? 0 : 1);
            diagonal = std::exchange(row[j + 1], std::min({replaced, row[j] + 1, row[j + 1] + 1}));
        }
    }
    return row.back();
}

const std::string* nearest_column(std::string_view typed, const std::vector<std::string>& columns) {
    constexpr std::size_t longest = 60;
    const std::string key = name_key(typed.substr(0, longest));
    const std::string* nearest = nullptr;
    std::size_t least = key.size() < 4 ? 0 : longest;
    for (const std::string& column : columns) {
        const std::string other = name_key(column.substr(0, longest));
        const std::size_t distance = edit_distance(key, other);
        const bool abbreviates = key.size() + distance == other.size();
        if (distance < least && (distance <= 2 || abbreviates)) {
            nearest = &column;
            least = distance;
        }
    }
    return nearest;
}

}  // namespace termcover
