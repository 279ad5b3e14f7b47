// The functions that the R code calls.

#include "results.hpp"
#include "routine.hpp"
#include "termcover/storage/ranking_storage.hpp"

namespace termcover::r {
namespace {

using namespace cpp11::literals;

/// The library uses a monitor only on the calling thread, which is where R may be called.
Monitor monitor_of(SEXP progress) {
    return {.progress = [progress](std::string_view stage,
                                   double done) { cpp11::function{progress}(std::string(stage), done); },
            .should_stop =
                [] {
                    cpp11::check_user_interrupt();
                    return false;
                }};
}

std::string text_of(SEXP text) {
    return cpp11::as_cpp<std::string>(text);
}

cpp11::sexp list_of(std::initializer_list<cpp11::named_arg> items) {
    return static_cast<SEXP>(cpp11::writable::list(items));
}

cpp11::sexp outcome_of(const cpp11::sexp& value, const std::vector<std::string>& warnings = {}) {
    return list_of({"value"_nm = value, "warnings"_nm = texts_of(warnings)});
}

cpp11::sexp run_study(SEXP arguments, SEXP progress) {
    const auto outcome = run(run_request(arguments_of(arguments)), monitor_of(progress));
    return outcome_of(handle_of(outcome.result), outcome.warnings);
}

cpp11::sexp enrich_study(SEXP arguments, SEXP progress) {
    const auto outcome = enrich(run_request(arguments_of(arguments)), monitor_of(progress));
    return outcome_of(handle_of(outcome.result), outcome.warnings);
}

cpp11::sexp rank_items(SEXP arguments, SEXP progress) {
    const auto outcome = rank(rank_request(arguments_of(arguments)), monitor_of(progress));
    return outcome_of(handle_of(outcome.result), outcome.warnings);
}

cpp11::sexp score_cover(SEXP cover_and_arguments, SEXP progress) {
    const cpp11::list both(cover_and_arguments);
    const auto outcome = score(run_request(arguments_of(both[1])),
                               cpp11::as_cpp<std::vector<std::string>>(both[0]), monitor_of(progress));
    Table quality;
    for (const auto& [name, value] : outcome.result.quality) {
        quality.columns.push_back(Column::of_numbers(name, {value}));
    }
    return outcome_of(data_frame_of(quality), outcome.warnings);
}

cpp11::sexp load_terms(SEXP arguments, SEXP progress) {
    const cpp11::external_pointer<LoadedTerms> terms(
        new LoadedTerms(load_terms_once(arguments_of(arguments), monitor_of(progress))));
    return outcome_of(list_of({"pointer"_nm = static_cast<SEXP>(terms),
                               "term_count"_nm = static_cast<int>(terms->collection->terms.size()),
                               "gene_count"_nm = static_cast<int>(terms->collection->genes.size())}));
}

template <class Use>
cpp11::sexp with_result(SEXP handle, const Use& use) {
    return std::visit(use, result_of(handle));
}

const CoverResult& cover_result_of(SEXP handle) {
    if (const auto* result = std::get_if<CoverResult>(&result_of(handle))) {
        return *result;
    }
    throw InputError("this needs the result of run(), not of rank()");
}

cpp11::sexp table_names(SEXP handle) {
    return with_result(handle, [](const auto& result) { return texts_of(result.table_names()); });
}

cpp11::sexp table(SEXP handle, SEXP name) {
    return with_result(handle,
                       [&](const auto& result) { return data_frame_of(result.table(text_of(name))); });
}

cpp11::sexp figure_names(SEXP handle) {
    return with_result(handle, [](const auto& result) { return texts_of(result.figure_names()); });
}

cpp11::sexp figure(SEXP handle, SEXP name) {
    return with_result(handle, [&](const auto& result) { return texts_of({result.figure(text_of(name))}); });
}

cpp11::sexp summary(SEXP handle) {
    return with_result(handle, [](const auto& result) { return texts_of({result.summary()}); });
}

cpp11::sexp methods(SEXP handle) {
    return texts_of({cover_result_of(handle).methods()});
}

cpp11::sexp with_size(SEXP handle, SEXP size) {
    return handle_of(cover_result_of(handle).with_size(cpp11::as_cpp<int>(size)));
}

cpp11::sexp with_cover(SEXP handle, SEXP number) {
    return handle_of(cover_result_of(handle).with_cover(cpp11::as_cpp<int>(number)));
}

cpp11::sexp with_style(SEXP handle, SEXP arguments) {
    return handle_of(restyled(cover_result_of(handle), arguments_of(arguments)));
}

cpp11::sexp save_result(SEXP handle, SEXP folder) {
    std::visit([&](const auto& result) { save(result, text_of(folder)); }, result_of(handle));
    return R_NilValue;
}

cpp11::sexp load_folder(SEXP folder) {
    return handle_of(load_result(text_of(folder)));
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): R looks for this name.
extern "C" [[gnu::visibility("default")]] void R_init_termcover(DllInfo* library) {
    static const R_CallMethodDef routines[] = {Routine<run_study>::named("run"),
                                               Routine<enrich_study>::named("enrich"),
                                               Routine<rank_items>::named("rank"),
                                               Routine<score_cover>::named("score"),
                                               Routine<load_terms>::named("load_terms"),
                                               Routine<table_names>::named("table_names"),
                                               Routine<table>::named("table"),
                                               Routine<figure_names>::named("figure_names"),
                                               Routine<figure>::named("figure"),
                                               Routine<summary>::named("summary"),
                                               Routine<methods>::named("methods"),
                                               Routine<with_size>::named("with_size"),
                                               Routine<with_cover>::named("with_cover"),
                                               Routine<with_style>::named("with_style"),
                                               Routine<save_result>::named("save_result"),
                                               Routine<load_folder>::named("load_result"),
                                               {}};
    R_registerRoutines(library, nullptr, routines, nullptr, nullptr);
    R_useDynamicSymbols(library, FALSE);
    register_handles(library);
}

}  // namespace termcover::r
