#include "cli/array_file.h"

#include <algorithm>
#include <bit>
#include <cctype>
#include <cstring>
#include <filesystem>

#include "cli/failure.h"
#include "cli/input_file.h"
#include "cli/npy_header.h"
#include "cli/output_file.h"

namespace foothill::cli {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr size_t CHUNK_BYTES = size_t{1} << 20;

std::string Extension(const std::string& path) {
    std::string extension = std::filesystem::path(path).extension();
    std::ranges::transform(extension, extension.begin(), [](unsigned char c) { return std::tolower(c); });
    return extension;
}

void SwapBytes(std::span<std::byte> bytes, const Dtype& dtype) {
    for (size_t start = 0; start < bytes.size(); start += dtype.WordBytes()) {
        std::ranges::reverse(bytes.subspan(start, dtype.WordBytes()));
    }
}

Failure WrongSize(const Layout& layout, const std::string& actual) {
    return Failure("an array of shape {} and type {} takes {} bytes, but the file has {} bytes of data",
                   ShapeText(layout.shape), layout.dtype.name, layout.Bytes(), actual);
}

/// Allocates only in proportion to what the file really holds, whatever the layout claims.
Array ReadElements(InputFile& file, const Layout& layout) {
    const size_t bytes = layout.Bytes();
    const std::optional<size_t> remaining = file.RemainingBytes();
    if (remaining && *remaining != bytes) {
        throw WrongSize(layout, std::to_string(*remaining));
    }
    Buffer data(remaining ? bytes : std::min(bytes, CHUNK_BYTES));
    size_t filled = file.Read(data.Bytes());
    while (filled == data.Bytes().size() && filled < bytes) {
        data.Resize(std::min(bytes, 2 * filled));
        filled += file.Read(data.Bytes().subspan(filled));
    }
    if (filled < bytes) {
        throw WrongSize(layout, std::to_string(filled));
    }
    if (std::byte extra{}; file.Read({&extra, 1}) != 0) {
        throw WrongSize(layout, "more");
    }
    if (layout.bigEndian) {
        SwapBytes(data.Bytes(), layout.dtype);
    }
    return {layout, std::move(data)};
}

Layout ReadAgreeingHeader(InputFile& file, const std::optional<Shape>& shape, const std::optional<Dtype>& dtype) {
    Layout layout = ReadNpyHeader(file, dtype);
    if (shape && *shape != layout.shape) {
        throw Failure("its shape is {}, but --shape says {}", ShapeText(layout.shape), ShapeText(*shape));
    }
    if (dtype && *dtype != layout.dtype) {
        throw Failure("its type is {}, but --dtype says {}", layout.dtype.name, dtype->name);
    }
    return layout;
}

void WriteBigEndian(const OutputFile& file, const Array& array) {
    std::vector<std::byte> chunk;
    for (auto rest = array.data.Bytes(); !rest.empty(); rest = rest.subspan(chunk.size())) {
        chunk.assign(rest.data(), rest.data() + std::min(rest.size(), CHUNK_BYTES));
        SwapBytes(chunk, array.layout.dtype);
        file.Write(chunk);
    }
}

void WriteInCOrder(const OutputFile& file, const Array& array) {
    const Layout& layout = array.layout;
    const Shape strides = layout.Strides();
    const int64_t count = layout.Count();
    std::vector<std::byte> chunk;
    for (int64_t index = 0; index < count; ++index) {
        int64_t offset = 0;
        int64_t outer = index;
        for (size_t axis = strides.size(); axis-- > 0; outer /= layout.shape[axis]) {
            offset += outer % layout.shape[axis] * strides[axis];
        }
        chunk.insert(chunk.end(), array.Element(offset), array.Element(offset) + layout.dtype.bytes);
        if (chunk.size() >= CHUNK_BYTES || index == count - 1) {
            file.Write(chunk);
            chunk.clear();
        }
    }
}

}  // namespace

Array ReadArray(const std::string& path, const std::optional<Shape>& shape, const std::optional<Dtype>& dtype) {
    const bool raw = Extension(path) != ".npy" && shape && dtype;
    if (!raw && Extension(path) == ".bin") {
        throw UsageError("{} is a raw file, so it needs both --shape and --dtype", path);
    }
    try {
        InputFile file(path);
        return ReadElements(file,
                            raw ? Layout{.dtype = *dtype, .shape = *shape} : ReadAgreeingHeader(file, shape, dtype));
    } catch (const Failure& failure) {
        throw Failure("cannot read {}: {}", path, failure.what());
    }
}

void CheckOutputName(const std::string& path) {
    const std::string extension = Extension(path);
    if (path.empty() || (!extension.empty() && extension != ".npy" && extension != ".bin")) {
        throw UsageError("--output is '{}', but must end in .npy or .bin", path);
    }
}

void WriteArray(const std::string& path, const Array& array) {
    const bool raw = Extension(path) == ".bin";
    try {
        OutputFile file(path);
        if (!raw) {
            const std::string header = NpyHeader(array.layout);
            file.Write(std::as_bytes(std::span(header)));
        }
        if (raw && array.layout.fortranOrder) {
            WriteInCOrder(file, array);
        } else if (!raw && array.layout.bigEndian) {
            WriteBigEndian(file, array);
        } else {
            file.Write(array.data.Bytes());
        }
        file.Commit();
    } catch (const Failure& failure) {
        throw Failure("cannot write {}: {}", path, failure.what());
    }
}

}  // namespace foothill::cli
