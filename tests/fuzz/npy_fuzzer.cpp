// Any bytes are either refused with a Failure, or are an array that is written back and read again unchanged.
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "cli/array_file.h"
#include "cli/failure.h"
#include "cli/npy_header.h"

namespace {

using namespace foothill::cli;

Array Read(std::string_view bytes) {
    static const int FILE = memfd_create("array", 0);
    if (ftruncate(FILE, 0) != 0 || pwrite(FILE, bytes.data(), bytes.size(), 0) != std::ssize(bytes)) {
        std::abort();
    }
    return ReadArray(fmt::format("/proc/self/fd/{}", FILE), std::nullopt, std::nullopt);
}

std::optional<Array> TryToRead(std::string_view bytes) {
    try {
        return Read(bytes);
    } catch (const Failure&) {
        return std::nullopt;
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    if (const auto array = TryToRead(bytes)) {
        const Array again = Read(NpyHeader(array->layout).append(bytes.substr(size - array->layout.Bytes())));
        if (again.layout.shape != array->layout.shape || again.layout.dtype != array->layout.dtype ||
            !std::ranges::equal(again.data.Bytes(), array->data.Bytes())) {
            std::abort();
        }
    }
    return 0;
}
