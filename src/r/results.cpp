#include "results.hpp"

#include <cpp11.hpp>

#include <R_ext/Altrep.h>

#include "routine.hpp"
#include "termcover/storage/ranking_storage.hpp"
#include "values.hpp"

namespace termcover::r {
namespace {

R_altrep_class_t handle_class;

cpp11::sexp bytes_of(const std::string& text) {
    cpp11::sexp bytes = cpp11::safe[Rf_allocVector](RAWSXP, text.size());
    std::ranges::copy(text, RAW(bytes));
    return bytes;
}

std::string text_of(SEXP bytes) {
    return {RAW(bytes), RAW(bytes) + Rf_xlength(bytes)};
}

cpp11::sexp stored_state(SEXP handle) {
    if (const auto* ranking = std::get_if<RankingResult>(&result_of(handle))) {
        return bytes_of(store(*ranking));
    }
    const StoredBytes bytes = store(std::get<CoverResult>(result_of(handle)));
    return static_cast<SEXP>(cpp11::writable::list({bytes_of(bytes.result_json), bytes_of(bytes.study_bin)}));
}

cpp11::sexp restored(SEXP, SEXP state) {
    if (TYPEOF(state) == RAWSXP) {
        return handle_of(restore_ranking(text_of(state)));
    }
    return handle_of(restore({text_of(VECTOR_ELT(state, 0)), text_of(VECTOR_ELT(state, 1))}));
}

}  // namespace

cpp11::sexp handle_of(Result result) {
    const cpp11::external_pointer<Result> pointer(new Result(std::move(result)));
    return cpp11::safe[R_new_altrep](handle_class, pointer, R_NilValue);
}

const Result& result_of(SEXP handle) {
    if (R_altrep_inherits(handle, handle_class) == FALSE) {
        throw InputError("this result was saved in R's old format, which cannot hold it; use save_result()");
    }
    return *cpp11::external_pointer<Result>(R_altrep_data1(handle));
}

void register_handles(DllInfo* library) {
    handle_class = R_make_altraw_class("termcover_result", "termcover", library);
    R_set_altrep_Length_method(handle_class, [](SEXP) { return R_xlen_t{0}; });
    R_set_altvec_Dataptr_method(handle_class, [](SEXP, Rboolean) -> void* { return &handle_class; });
    R_set_altrep_Duplicate_method(handle_class, [](SEXP handle, Rboolean) { return handle; });
    R_set_altrep_Serialized_state_method(handle_class, Routine<stored_state>::call);
    R_set_altrep_Unserialize_method(handle_class, Routine<restored>::call);
}

}  // namespace termcover::r
