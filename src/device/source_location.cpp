#include "device/source_location.h"

#include <dlfcn.h>
#include <dwarf.h>
#include <elfutils/libdwfl.h>
#include <unistd.h>
#include <unwind.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <vector>

namespace foothill::device {
namespace {

namespace fs = std::filesystem;

// The standard search for separate debugging information may go out to the network.
constexpr Dwfl_Callbacks CALLBACKS = {.find_elf = dwfl_linux_proc_find_elf,
                                      .find_debuginfo = [](auto...) { return -1; },
                                      .section_address = nullptr,
                                      .debuginfo_path = nullptr};

std::string Resolved(const fs::path& path) {
    std::error_code error;
    const fs::path resolved = fs::weakly_canonical(path, error);
    return error ? path : resolved;
}

/// Those of an installation lie beside its libraries.
std::string InstalledHeaders() {
    Dl_info library = {};
    const bool found = dladdr(&CALLBACKS, &library) != 0 && library.dli_fname != nullptr;
    return found && fs::path(library.dli_fname).filename() == "libascendcl.so"
               ? fs::path(Resolved(library.dli_fname)).parent_path().parent_path() / "include/"
               : "/usr/include/";
}

/// Python may have line tables, but its lines are not the program's.
bool IsInterpreter(Dwfl_Module* module) {
    const char* path = dwfl_module_info(module, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr);
    const std::string name = fs::path(path == nullptr ? "" : path).filename();
    return name.starts_with("python3") || name.starts_with("libpython3");
}

bool IsUsers(const SourceLocation& location) {
    const std::string& file = location.file;
    const std::string root = Resolved(FOOTHILL_SOURCE_FOLDER);
    return location.line > 0 && !file.starts_with(root + "/include/") && !file.starts_with(root + "/src/") &&
           file.find("/include/foothill/") == std::string::npos && !file.starts_with(InstalledHeaders()) &&
           !file.starts_with("/usr/include/") && !file.starts_with("/usr/lib/") &&
           file.find("/include/c++/") == std::string::npos;
}

SourceLocation Locate(Dwarf_Die* unit, const char* file, int line) {
    if (file == nullptr) {
        return {};
    }
    Dwarf_Attribute attribute;
    const char* folder = dwarf_formstring(dwarf_attr(unit, DW_AT_comp_dir, &attribute));
    return {.file = Resolved(fs::path(folder == nullptr ? "" : folder) / file), .line = line};
}

Dwarf_Word NumberOf(Dwarf_Die* entry, unsigned name) {
    Dwarf_Attribute attribute;
    Dwarf_Word number = 0;
    dwarf_formudata(dwarf_attr(entry, name, &attribute), &number);
    return number;
}

/// Adds the places of the inlined calls around an address, outermost first. Unlike dwarf_getscopes, it looks inside
/// functions that do not hold the address, as that is where lambdas are described.
void AddInlinedCalls(Dwarf_Die* unit, Dwarf_Die* parent, Dwarf_Addr address, std::vector<SourceLocation>& calls) {
    Dwarf_Die child;
    for (int status = dwarf_child(parent, &child); status == 0; status = dwarf_siblingof(&child, &child)) {
        if (dwarf_tag(&child) == DW_TAG_inlined_subroutine) {
            Dwarf_Files* files = nullptr;
            if (dwarf_haspc(&child, address) != 1 || dwarf_getsrcfiles(unit, &files, nullptr) != 0) {
                continue;
            }
            calls.push_back(Locate(unit, dwarf_filesrc(files, NumberOf(&child, DW_AT_call_file), nullptr, nullptr),
                                   static_cast<int>(NumberOf(&child, DW_AT_call_line))));
        }
        AddInlinedCalls(unit, &child, address, calls);
    }
}

/// The lines that led to an address, outermost first.
std::vector<SourceLocation> LinesAt(Dwfl* session, Dwarf_Addr address) {
    Dwfl_Module* module = dwfl_addrmodule(session, address);
    if (IsInterpreter(module)) {
        return {};
    }
    Dwarf_Addr bias = 0;
    // Clang writes no index from addresses to units.
    Dwarf_Die* unit = dwfl_module_nextcu(module, nullptr, &bias);
    while (unit != nullptr && dwarf_haspc(unit, address - bias) != 1) {
        unit = dwfl_module_nextcu(module, unit, &bias);
    }
    std::vector<SourceLocation> lines;
    if (unit != nullptr) {
        AddInlinedCalls(unit, unit, address - bias, lines);
        if (Dwarf_Line* row = dwarf_getsrc_die(unit, address - bias)) {
            int line = 0;
            dwarf_lineno(row, &line);
            lines.push_back(Locate(unit, dwarf_linesrc(row, nullptr, nullptr), line));
        }
    }
    return lines;
}

}  // namespace

CallStack CallStack::Capture() {
    const auto addFrame = [](_Unwind_Context* frame, void* result) {
        auto& stack = *static_cast<CallStack*>(result);
        // A signal leaves the address of the interrupted instruction itself, and a call that of the next one.
        int interrupted = 0;
        const uintptr_t address = _Unwind_GetIPInfo(frame, &interrupted);
        stack.frames_[stack.size_++] = reinterpret_cast<const void*>(address + interrupted);
        return stack.size_ < stack.frames_.size() ? _URC_NO_REASON : _URC_END_OF_STACK;
    };
    CallStack stack;
    _Unwind_Backtrace(addFrame, &stack);
    return stack;
}

std::optional<SourceLocation> FindUserLine(std::span<const void* const> returnAddresses) {
    const std::unique_ptr<Dwfl, void (*)(Dwfl*)> session(dwfl_begin(&CALLBACKS), dwfl_end);
    if (session == nullptr || dwfl_linux_proc_report(session.get(), getpid()) != 0 ||
        dwfl_report_end(session.get(), nullptr, nullptr) != 0) {
        return std::nullopt;
    }
    for (const void* address : returnAddresses) {
        const auto lines = LinesAt(session.get(), reinterpret_cast<uintptr_t>(address) - 1);
        if (const auto found = std::find_if(lines.rbegin(), lines.rend(), IsUsers); found != lines.rend()) {
            return *found;
        }
    }
    return std::nullopt;
}

}  // namespace foothill::device
