#include "cli/npy_header.h"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "cli/failure.h"

namespace foothill::cli {
namespace {

constexpr std::string_view MAGIC = "\x93NUMPY";
constexpr size_t MAX_HEADER_BYTES = 65535;
constexpr size_t HEADER_ALIGNMENT = 64;
// NumPy leaves room for the outermost length to grow to this many digits.
constexpr size_t GROWTH_DIGITS = 21;

/// Reads the few Python literals that a header is made of.
class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text), rest_(text) {}

    bool Take(std::string_view token) {
        SkipSpace();
        const bool found = rest_.starts_with(token);
        rest_.remove_prefix(found ? token.size() : 0);
        return found;
    }

    /// Calls `item` for each item of a list that has commas between its items, and perhaps one after the last.
    template <typename Item>
    void List(std::string_view open, std::string_view close, const Item& item) {
        Expect(open);
        while (!Take(close)) {
            item();
            if (!Take(",")) {
                Expect(close);
                return;
            }
        }
    }

    std::string_view String() {
        Take("u");  // Python 2.
        const char quote = Take("\"") ? '"' : '\'';
        if (quote == '\'') {
            Expect("'");
        }
        const size_t length = rest_.find(quote);
        const std::string_view value = rest_.substr(0, length);
        // What passes may be quoted in a message, so it must be harmless on a terminal.
        if (length > 32 || !std::ranges::all_of(value, [](unsigned char c) { return std::isprint(c) != 0; })) {
            throw Expected("a short name in quotes");
        }
        rest_.remove_prefix(length + 1);
        return value;
    }

    bool Boolean() {
        const bool value = Take("True");
        if (!value && !Take("False")) {
            throw Expected("True or False");
        }
        return value;
    }

    int64_t Length() {
        SkipSpace();
        int64_t value = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (error != std::errc{} || value < 0) {
            throw Expected("a length from 0 to 2^63 - 1");
        }
        rest_.remove_prefix(end - rest_.data());
        Take("L");  // Python 2.
        return value;
    }

    void Expect(std::string_view token) {
        if (!Take(token)) {
            throw Expected(fmt::format("\"{}\"", token));
        }
    }

    void ExpectEnd() {
        SkipSpace();
        if (!rest_.empty()) {
            throw Expected("nothing more");
        }
    }

private:
    void SkipSpace() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size())); }

    [[nodiscard]] Failure Expected(std::string_view what) const {
        return Failure("the header is damaged: expected {} at its byte {}", what, text_.size() - rest_.size());
    }

    std::string_view text_;
    std::string_view rest_;
};

/// `descr` is a byte order, a kind and a size, such as "<f4".
Dtype DtypeOf(std::string_view descr, const std::optional<Dtype>& opaqueAs) {
    const std::string_view type = descr.substr(descr.find_first_of("<>|=") == 0 ? 1 : 0);
    const char* end = type.data() + type.size();
    size_t bytes = 0;
    if (!type.empty() && std::from_chars(type.data() + 1, end, bytes).ptr == end) {
        if (type[0] == 'V' && opaqueAs && opaqueAs->bytes == bytes) {
            return *opaqueAs;
        }
        if (const Dtype* dtype = FindDtype(type[0], bytes)) {
            return *dtype;
        }
    }
    throw Failure("its elements are of type '{}', but must be one of {}", descr, DtypeNames());
}

Layout ParseHeader(std::string_view text, const std::optional<Dtype>& opaqueAs) {
    std::optional<std::string_view> descr;
    std::optional<bool> fortranOrder;
    std::optional<Shape> shape;
    Scanner scanner(text);
    scanner.List("{", "}", [&] {
        const std::string_view key = scanner.String();
        scanner.Expect(":");
        if (key == "descr" && !descr) {
            if (scanner.Take("[")) {
                throw Failure("its elements are records, but must be one of {}", DtypeNames());
            }
            descr = scanner.String();
        } else if (key == "fortran_order" && !fortranOrder.has_value()) {
            fortranOrder = scanner.Boolean();
        } else if (key == "shape" && !shape) {
            shape.emplace();
            scanner.List("(", ")", [&] { shape->push_back(scanner.Length()); });
        } else {
            throw Failure("the header is damaged: the key '{}' is unknown or repeated", key);
        }
    });
    scanner.ExpectEnd();
    if (!descr || !fortranOrder.has_value() || !shape) {
        throw Failure("the header is damaged: it must have the keys 'descr', 'fortran_order' and 'shape'");
    }
    return {.dtype = DtypeOf(*descr, opaqueAs),
            .shape = *shape,
            .fortranOrder = *fortranOrder,
            .bigEndian = descr->starts_with('>')};
}

std::string ReadUpTo(InputFile& file, size_t bytes) {
    std::string text(bytes, '\0');
    text.resize(file.Read(std::as_writable_bytes(std::span(text))));
    return text;
}

std::string ReadExactly(InputFile& file, size_t bytes) {
    std::string text = ReadUpTo(file, bytes);
    if (text.size() < bytes) {
        throw Failure("it ends in the middle of its header");
    }
    return text;
}

void ReadMagic(InputFile& file) {
    const std::string start = ReadUpTo(file, MAGIC.size());
    if (start.empty()) {
        throw Failure("it is empty");
    }
    if (start.starts_with("PK\x03\x04")) {
        throw Failure("it is a .npz or other zip archive; unzip it to get at the .npy files");
    }
    if (!MAGIC.starts_with(start)) {
        throw Failure("it does not start as a .npy file does; raw data needs a .bin name, --shape and --dtype");
    }
}

char ByteOrder(const Layout& layout) {
    if (layout.dtype.bytes == 1) {
        return '|';
    }
    return layout.bigEndian ? '>' : '<';
}

}  // namespace

Layout ReadNpyHeader(InputFile& file, const std::optional<Dtype>& opaqueAs) {
    ReadMagic(file);
    const std::string version = ReadExactly(file, 2);
    const auto major = static_cast<uint8_t>(version[0]);
    const auto minor = static_cast<uint8_t>(version[1]);
    if (major < 1 || major > 3 || minor != 0) {
        throw Failure("its format version is {}.{}, but must be 1.0, 2.0 or 3.0", major, minor);
    }
    size_t length = 0;
    const std::string littleEndian = ReadExactly(file, major == 1 ? 2 : 4);
    for (size_t i = 0; i < littleEndian.size(); ++i) {
        length |= size_t{static_cast<uint8_t>(littleEndian[i])} << (8 * i);
    }
    if (length > MAX_HEADER_BYTES) {
        throw Failure("its header claims {} bytes, but may have at most {}", length, MAX_HEADER_BYTES);
    }
    return ParseHeader(ReadExactly(file, length), opaqueAs);
}

std::string NpyHeader(const Layout& layout) {
    std::string text =
        fmt::format("{{'descr': '{}{}{}', 'fortran_order': {}, 'shape': {}, }}", ByteOrder(layout), layout.dtype.kind,
                    layout.dtype.bytes, layout.fortranOrder ? "True" : "False", ShapeText(layout.shape));
    if (!layout.shape.empty()) {
        const int64_t outermost = layout.fortranOrder ? layout.shape.back() : layout.shape.front();
        text.append(GROWTH_DIGITS - std::to_string(outermost).size(), ' ');
    }
    const size_t unpadded = MAGIC.size() + 4 + text.size() + 1;
    text.append(HEADER_ALIGNMENT - unpadded % HEADER_ALIGNMENT, ' ') += '\n';
    const std::string versionAndLength = {1, 0, static_cast<char>(text.size()), static_cast<char>(text.size() >> 8)};
    return std::string(MAGIC) + versionAndLength + text;
}

}  // namespace foothill::cli
