#include "termcover/quality/cover.hpp"

#include <algorithm>
#include <cmath>

namespace termcover {

std::string_view name_of(Method method) {
    return method == Method::evidence ? "evidence" : "published";
}

Quality combine(const Components& components, const QualityOptions& options) {
    const auto [q_e, q_r, q_u, q_c] = components;
    const auto [w_r, w_u, w_c] = options.weights();
    const double q_e_tilde = q_e + w_u * q_u + w_c * q_c;
    const double k_r = q_r / std::max(1.0, -q_e_tilde);
    const double s = options.alpha_k * (k_r - options.k_max);
    // Below 1/700 the exponential overflows, and t is 0 to every digit.
    const double t = s > 1.0 / 700 ? std::min(1.0, 1 / (k_r * (w_r + std::exp(1 / s - s)))) : 0;
    return {components, q_e_tilde, k_r, q_e_tilde + w_r * t * q_r, (1 - t) * q_r, q_e_tilde + w_r * q_r};
}

}  // namespace termcover
