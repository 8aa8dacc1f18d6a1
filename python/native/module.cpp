// foothill._native. It trusts its caller, the package's Python code; _native.pyi has the signatures.
#include <dlfcn.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "aclnnop/aclnn_arange.h"
#include "aclnnop/aclnn_log.h"
#include "aclnnop/aclnn_log10.h"
#include "aclnnop/aclnn_log2.h"
#include "aclnnop/aclnn_logspace.h"
#include "aclnnop/aclnn_slogdet.h"
#include "aclnnop/aclnn_zero.h"
#include "call.h"
#include "foothill/program.h"

namespace nb = nanobind;
using namespace nb::literals;

namespace foothill::python {
namespace {

/// Source lines and paths may be in any encoding.
nb::object Text(const std::string& bytes) {
    return nb::steal(PyUnicode_DecodeUTF8(bytes.data(), static_cast<Py_ssize_t>(bytes.size()), "replace"));
}

nb::dict FieldsOf(const Timing& timing) {
    const FoothillTiming& figures = timing.figures;
    nb::list advice;
    for (const std::string& line : timing.advice) {
        advice.append(Text(line));
    }
    nb::dict fields;
    fields["kernel"] = Text(timing.kernel);
    fields["chip"] = figures.chip->name;
    fields["blocks"] = figures.blocks;
    fields["l2"] = figures.isL2Warm != 0 ? "warm" : "cold";
    fields["microseconds"] = figures.microseconds;
    fields["scalar_microseconds"] = figures.scalarMicroseconds;
    fields["vector_microseconds"] = figures.vectorMicroseconds;
    fields["mte2_microseconds"] = figures.mte2Microseconds;
    fields["mte3_microseconds"] = figures.mte3Microseconds;
    fields["l2_load"] = figures.l2Load;
    fields["memory_load"] = figures.memoryLoad;
    fields["bound"] = figures.bound;
    fields["advice"] = nb::tuple(advice);
    fields["text"] = Text(timing.text);
    return fields;
}

/// None if there is nothing to tell.
nb::object CallWithoutGil(const Function& function, Arguments& arguments, uint32_t blocks, const Settings* settings) {
    Outcome outcome;
    {
        const nb::gil_scoped_release released;
        outcome = Call(function, arguments, blocks, settings);
    }
    return outcome.IsPlain() ? nb::none() : nb::cast(std::move(outcome));
}

nb::object CallFunction(const Function& function, const nb::tuple& values, uint32_t blocks, const Settings* settings) {
    Arguments arguments(function.kinds, values);
    return CallWithoutGil(function, arguments, blocks, settings);
}

/// Takes arrays for a built-in operator's tensors, which saves making an object of each View. False, with no call, if
/// one needs a copy, or if one of the last `outputs` is read-only.
nb::object CallOnArrays(const Function& function, const nb::tuple& values, size_t outputs, const Settings* settings) {
    std::vector<View> views;
    views.reserve(values.size());
    for (size_t index = 0; index < values.size(); ++index) {
        if (static_cast<Kind>(function.kinds.at(index)) == Kind::TENSOR) {
            View& view = views.emplace_back();
            if (!ReadView(values[index], view) || (index + outputs >= values.size() && !view.isWritable)) {
                return nb::bool_(false);
            }
        }
    }
    Arguments arguments(function.kinds, values, views);
    return CallWithoutGil(function, arguments, 0, settings);
}

template <typename FirstPhase>
Function BuiltIn(const char* kinds, FirstPhase* firstPhase, Function::SecondPhase secondPhase) {
    return {Function::Form::BUILT_IN, kinds, exports::Signature<FirstPhase>::Invoke,
            reinterpret_cast<void*>(firstPhase), secondPhase};
}

void AddArrays(nb::module_& module) {
    nb::class_<OwnedView>(module, "View")
        .def(nb::init<>())
        .def_prop_ro("code", [](const OwnedView& view) { return static_cast<int>(view.type); })
        .def_prop_ro("shape", [](const OwnedView& view) { return view.shape; })
        .def_prop_ro("writable", [](const OwnedView& view) { return view.isWritable; })
        .def_prop_ro("bytes", [](const OwnedView& view) { return view.Bytes(); })
        .def("mark_fresh", [](OwnedView& view) { view.isFresh = true; });
    module.def("learn_type", LearnType);
    module.def("view", ViewOf, "value"_a.none(), "dense"_a);
}

void AddFunctions(nb::module_& module) {
    nb::enum_<Function::Form>(module, "Form")
        .value("KERNEL", Function::Form::KERNEL)
        .value("OPERATOR", Function::Form::OPERATOR)
        .value("INFERENCE", Function::Form::INFERENCE);
    nb::class_<Function>(module, "Function")
        .def("__init__", [](Function* function, Function::Form form, const std::string& kinds, uintptr_t invoker,
                            uintptr_t address, uintptr_t secondPhase, const std::string& chip) {
            new (function) Function{form,
                                    kinds,
                                    reinterpret_cast<exports::Invoker>(invoker),
                                    reinterpret_cast<void*>(address),
                                    reinterpret_cast<Function::SecondPhase>(secondPhase),
                                    foothillFindChip(chip.c_str())};
        });
    module.def("call", CallFunction, "function"_a, "values"_a, "blocks"_a, "settings"_a.none());
    module.def("call_on_arrays", CallOnArrays, "function"_a, "values"_a, "outputs"_a, "settings"_a.none());
    module.attr("ARANGE") = BuiltIn("ssst", aclnnArangeGetWorkspaceSize, aclnnArange);
    module.attr("LOG") = BuiltIn("tt", aclnnLogGetWorkspaceSize, aclnnLog);
    module.attr("LOG2") = BuiltIn("tt", aclnnLog2GetWorkspaceSize, aclnnLog2);
    module.attr("LOG10") = BuiltIn("tt", aclnnLog10GetWorkspaceSize, aclnnLog10);
    module.attr("LOGSPACE") = BuiltIn("ssvvt", aclnnLogSpaceGetWorkspaceSize, aclnnLogSpace);
    module.attr("SLOGDET") = BuiltIn("ttt", aclnnSlogdetGetWorkspaceSize, aclnnSlogdet);
    module.attr("ZERO") = BuiltIn("t", aclnnInplaceZeroGetWorkspaceSize, aclnnInplaceZero);
}

void AddOutcomes(nb::module_& module) {
    nb::class_<Outcome>(module, "Outcome")
        .def_ro("status", &Outcome::status)
        .def_ro("is_fault", &Outcome::isFault)
        .def_prop_ro("message", [](const Outcome& outcome) { return Text(outcome.message); })
        .def("wrote_read_only",
             [](const Outcome& outcome, const OwnedView& view) { return outcome.readOnlyButWritten == &view; })
        .def_prop_ro("findings",
                     [](const Outcome& outcome) {
                         nb::list findings;
                         for (const auto& [json, text] : outcome.findings) {
                             findings.append(nb::make_tuple(Text(json), Text(text)));
                         }
                         return findings;
                     })
        .def_prop_ro("timings", [](const Outcome& outcome) {
            nb::list timings;
            for (const Timing& timing : outcome.timings) {
                timings.append(FieldsOf(timing));
            }
            return timings;
        });
}

void AddSettings(nb::module_& module) {
    using Released = nb::call_guard<nb::gil_scoped_release>;
    nb::class_<Settings>(module, "Settings")
        .def("__init__",
             [](Settings* settings, bool checks, std::vector<std::string> rules, std::string l2,
                std::string parameters) {
                 new (settings) Settings{checks ? FOOTHILL_MODE_CHECK : FOOTHILL_MODE_SIM, std::move(rules),
                                         std::move(l2), std::move(parameters)};
             })
        .def("validate", Validate, Released());
    module.def("set_chip", SetChip, Released());
    module.def(
        "get_chip", [] { return CurrentChip().name; }, Released());
    module.def(
        "get_arch", [] { return CurrentChip().arch; }, Released());
    module.def("set_threads", [](uint32_t threads) { Check(foothillSetThreads(threads)); });
    module.def("get_threads", foothillGetThreads);
}

}  // namespace
}  // namespace foothill::python

NB_MODULE(_native, module) {  // NOLINT(performance-unnecessary-value-param,readability-identifier-naming)
    using namespace foothill::python;
    nb::set_leak_warnings(false);  // Libraries stay loaded, and so do the objects that stand for their functions.
    const nb::exception<Refusal> refusal(module, "Refusal", PyExc_ValueError);
    AddArrays(module);
    AddFunctions(module);
    AddOutcomes(module);
    AddSettings(module);

    Dl_info library = {};
    dladdr(foothillFindChip("Ascend910B3"), &library);
    module.attr("LIBRARY") = nb::steal(PyUnicode_DecodeFSDefault(library.dli_fname));
    module.attr("VERSION") = FOOTHILL_VERSION;
    // Settles the chip and the mode, which a file that is loaded later would otherwise choose for the process.
    foothillSetProgramDefaults(2201, "run");
}
