#pragma once

#include <cstddef>

namespace termcover::limits {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

constexpr std::size_t line_bytes = 16 * mebibyte;
constexpr std::size_t columns = 1'000'000;
constexpr std::size_t unpacked_bytes = 32768 * mebibyte;
/// A workbook is held in memory, so it has a lower limit, for the file and for each unpacked part.
constexpr std::size_t workbook_bytes = 512 * mebibyte;
/// Real tables shrink by 3 to 30 times. The ratio is checked once this much has been unpacked.
constexpr std::size_t packing_ratio = 200;
constexpr std::size_t packing_ratio_from = 32 * mebibyte;

}  // namespace termcover::limits
