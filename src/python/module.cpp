// The module termcover._core. termcover/_core.pyi has its types.

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "core/version.hpp"
#include "python/values.hpp"
#include "termcover/storage/ranking_storage.hpp"

namespace termcover::python {
namespace {

namespace py = pybind11;
using Unlocked = py::call_guard<py::gil_scoped_release>;

/// Does the work without the GIL. Its monitor takes the GIL back to report, and to let Ctrl-C raise.
template <class Work>
auto watched(const py::object& report, Work work) {
    const Monitor monitor{.progress =
                              [&](std::string_view stage, double done) {
                                  const py::gil_scoped_acquire locked;
                                  if (!report.is_none()) {
                                      report(stage, done);
                                  }
                              },
                          .should_stop =
                              [] {
                                  const py::gil_scoped_acquire locked;
                                  return PyErr_CheckSignals() == 0 ? false : throw py::error_already_set();
                              }};
    const py::gil_scoped_release unlocked;
    return work(monitor);
}

template <class Request, class Result>
auto command(Request (*read)(std::vector<Argument>), Outcome<Result> (*call)(Request, const Monitor&)) {
    return [=](const py::list& pairs, const py::object& report) {
        std::vector<Argument> arguments = to_arguments(pairs);
        Outcome<Result> outcome = watched(
            report, [&](const Monitor& monitor) { return call(read(std::move(arguments)), monitor); });
        return std::pair(std::move(outcome.result), std::move(outcome.warnings));
    };
}

auto score_cover(const py::list& pairs, const py::object& report, const std::vector<std::string>& terms) {
    std::vector<Argument> arguments = to_arguments(pairs);
    const Outcome outcome = watched(report, [&](const Monitor& monitor) {
        return score(run_request(std::move(arguments)), terms, monitor);
    });
    return std::pair(std::pair(outcome.result.terms, outcome.result.quality), outcome.warnings);
}

LoadedTerms load_terms_from(const py::list& pairs) {
    std::vector<Argument> arguments = to_arguments(pairs);
    return watched(py::none(),
                   [&](const Monitor& monitor) { return load_terms_once(std::move(arguments), monitor); });
}

/// What covers and rankings have in common.
template <class Result>
py::class_<Result> result_class(py::module_& module, const char* name) {
    const auto table = [](const Result& result, const std::string& table_name) {
        return to_columns(watched(py::none(), [&](const Monitor&) { return result.table(table_name); }));
    };
    return py::class_<Result>(module, name)
        .def("table_names", &Result::table_names)
        .def("table", table)
        .def("figure_names", &Result::figure_names)
        .def("figure", &Result::figure, Unlocked())
        .def("page", &Result::page, Unlocked())
        .def("summary", [](const Result& result) { return to_text(result.summary()); })
        .def(
            "save", [](const Result& result, const std::string& folder) { save(result, folder); },
            Unlocked());
}

void define_cover_result(py::module_& module) {
    const auto stored = [](const CoverResult& result) {
        const StoredBytes bytes = store(result);
        return py::make_tuple(py::bytes(bytes.result_json), py::bytes(bytes.study_bin));
    };
    const auto restored = [](const py::tuple& state) {
        return restore({state[0].cast<std::string>(), state[1].cast<std::string>()});
    };
    result_class<CoverResult>(module, "CoverResult")
        .def("methods", &CoverResult::methods)
        .def("with_size", &CoverResult::with_size, Unlocked())
        .def("with_cover", &CoverResult::with_cover, Unlocked())
        .def("restyled", [](const CoverResult& result,
                            const py::list& pairs) { return restyled(result, to_arguments(pairs)); })
        .def(py::pickle(stored, restored));
}

void translate(std::exception_ptr thrown) {
    try {
        std::rethrow_exception(std::move(thrown));
    } catch (const InputError& error) {
        const py::object type = py::module_::import("termcover._errors").attr("InputError");
        const py::object raised = type(to_text(with_argument_advice(error, Language::python)),
                                       to_text(error.source()), error.line(), error.key());
        PyErr_SetObject(type.ptr(), raised.ptr());
    } catch (const std::system_error& error) {
        PyErr_SetObject(PyExc_OSError, py::make_tuple(error.code().value(), to_text(error.what())).ptr());
    }
}

}  // namespace

PYBIND11_MODULE(_core, module) {
    module.attr("__version__") = library_version();
    py::register_local_exception_translator(translate);
    py::class_<LoadedTerms>(module, "Terms", "Terms that are loaded, for the argument `terms` of many calls.")
        .def("__len__", [](const LoadedTerms& loaded) { return loaded.collection->terms.size(); })
        .def("__repr__", [](const LoadedTerms& loaded) {
            return "<termcover.Terms: " + std::to_string(loaded.collection->terms.size()) + " terms>";
        });
    define_cover_result(module);
    result_class<RankingResult>(module, "RankingResult")
        .def(py::pickle([](const RankingResult& result) { return py::bytes(store(result)); },
                        [](const py::bytes& state) { return restore_ranking(state); }));
    module.def("run", command<RunRequest, CoverResult>(run_request, run));
    module.def("enrich", command<RunRequest, CoverResult>(run_request, enrich));
    module.def("rank", command<RankRequest, RankingResult>(rank_request, rank));
    module.def("score", score_cover);
    module.def("load_terms", load_terms_from);
    module.def(
        "load", [](const std::string& folder) { return load_result(folder); }, Unlocked());
}

}  // namespace termcover::python
