#pragma once

#include <gmock/gmock.h>

#include <string>

#include "termcover/core/error.hpp"

namespace termcover::testing {

/// The message of the InputError that `action` throws.
template <class Action>
std::string refusal(const Action& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(accepted)";
}

template <class... Texts>
auto mentions(const Texts&... texts) {
    return ::testing::AllOf(::testing::HasSubstr(texts)...);
}

}  // namespace termcover::testing
