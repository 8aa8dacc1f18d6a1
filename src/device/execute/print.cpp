// printf, assertions and DumpTensor.
#include "foothill/isa/print.h"

#include <fmt/format.h>
#include <fmt/printf.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <span>
#include <string>
#include <string_view>

#include "device/core.h"
#include "foothill/isa/small_floats.h"

namespace foothill::device {
namespace {

using isa::PrintArgument;
using isa::Type;
using Kind = PrintArgument::Kind;

/// The chip prints nothing for a longer call.
constexpr uint64_t MAX_DUMP_BYTES = uint64_t{30} * 1024;

/// `spec` lacks its length and its letter: as on the chip, an argument's own type decides its width.
std::string Convert(const std::string& spec, char letter, const PrintArgument& argument) {
    const auto isOneOf = [letter](std::string_view letters) { return letters.find(letter) != std::string_view::npos; };
    const bool isInteger = argument.kind == Kind::SIGNED || argument.kind == Kind::UNSIGNED;
    if (isOneOf("fFeEgGaA") && argument.kind == Kind::REAL) {
        return fmt::sprintf(spec + letter, BitCast<double>(argument.bits));
    }
    if (isOneOf("di") && isInteger) {
        return argument.kind == Kind::SIGNED ? fmt::sprintf(spec + "lld", static_cast<int64_t>(argument.bits))
                                             : fmt::sprintf(spec + "llu", argument.bits);
    }
    if (isOneOf("uxXo") && argument.kind != Kind::REAL) {
        return fmt::sprintf(spec + "ll" + letter, argument.bytes == 8 ? argument.bits : argument.bits & 0xFFFFFFFF);
    }
    if (letter == 'c' && isInteger) {
        return fmt::sprintf(spec + letter, static_cast<char>(argument.bits));
    }
    if (letter == 's' && argument.kind == Kind::TEXT) {
        return fmt::sprintf(spec + letter, argument.bits == 0 ? "(null)" : BitCast<const char*>(argument.bits));
    }
    if (letter == 'p' && argument.kind != Kind::REAL) {
        return fmt::sprintf(spec + 's', fmt::format("{:#x}", argument.bits));
    }
    throw fmt::format_error(fmt::format("%{} does not suit its argument", letter));
}

/// A faulty conversion prints what is wrong with it: a slip in a debugging line should not stop the kernel.
std::string Format(const isa::Message& message) {
    std::string_view format = message.format == nullptr ? "" : message.format;
    std::span arguments(message.arguments, message.count);
    const auto take = [&arguments] {
        if (arguments.empty()) {
            throw fmt::format_error("an argument is missing");
        }
        return std::exchange(arguments, arguments.subspan(1)).front();
    };
    std::string text;
    while (true) {
        const size_t start = format.find('%');
        const size_t end =
            start == std::string_view::npos ? start : format.find_first_not_of("-+ #0123456789.*hlLjzt", start + 1);
        if (end == std::string_view::npos) {
            return text += format;
        }
        text += format.substr(0, start);
        try {
            std::string spec;
            for (const char character : format.substr(start, end - start)) {
                if (character == '*') {
                    spec += std::to_string(static_cast<int16_t>(take().bits));
                } else if (character < 'A') {
                    spec += character;
                }
            }
            text += format[end] == '%' ? "%" : Convert(spec, format[end], take());
        } catch (const fmt::format_error& error) {
            text += fmt::format("<printf: {}>", error.what());
        }
        format.remove_prefix(end + 1);
    }
}

std::string ElementText(const isa::TensorDump& dump, uint64_t index) {
    if (index >= dump.count) {
        return "-";
    }
    const uint32_t width = isa::BitsOf(dump.type);
    uint64_t bits = 0;
    std::memcpy(&bits, dump.address + index * width / 8, width / 8);
    if (isa::IsSmallFloat(dump.type)) {
        return fmt::format("{:f}", isa::DecodeSmallFloat(dump.type, static_cast<uint32_t>(bits)));
    }
    switch (dump.type) {
        case Type::F16: return fmt::format("{:f}", static_cast<float>(half::FromBits(static_cast<uint16_t>(bits))));
        case Type::BF16: return fmt::format("{:f}", BitCast<float>(static_cast<uint32_t>(bits << 16)));
        case Type::F32: return fmt::format("{:f}", BitCast<float>(static_cast<uint32_t>(bits)));
        case Type::S8:
        case Type::S16:
        case Type::S32:
        case Type::S64: return std::to_string(static_cast<int64_t>(bits << (64 - width)) >> (64 - width));
        default: return std::to_string(bits);
    }
}

/// Nested lists, with a line for each innermost one. `next` is the index of the first element.
void AppendLists(std::string& text, const isa::TensorDump& dump, std::span<const uint32_t> shape, uint64_t& next) {
    text += '[';
    for (uint32_t index = 0; index < shape.front(); ++index) {
        if (shape.size() > 1) {
            text += index == 0 ? "" : ",\n";
            AppendLists(text, dump, shape.subspan(1), next);
        } else {
            const char* separator = dump.rank == 0 ? ", " : ",";
            text += (index == 0 ? "" : separator) + ElementText(dump, next++);
        }
    }
    text += ']';
}

std::string DumpText(const isa::TensorDump& dump, uint64_t address) {
    constexpr std::array NAMES = {"int4",          "int8",        "uint8",       "int16",   "uint16",   "int32",
                                  "uint32",        "int64",       "uint64",      "float16", "bfloat16", "float32",
                                  "float8_e4m3fn", "float8_e5m2", "float8_e8m0", "hifloat8"};
    const char* memory = dump.space == isa::Space::UB ? "UB" : "GM";
    std::string text =
        fmt::format("DumpTensor: desc={}, addr={:#x}, data_type={}, position={}, dump_size={}\n", dump.label, address,
                    dump.isBool ? "bool" : NAMES[simd::Index(dump.type)], dump.inRegister ? "REG" : memory, dump.count);
    const auto shape = dump.rank == 0 ? std::span(&dump.count, 1) : std::span(dump.shape, dump.rank);
    double places = 1;
    for (const uint32_t length : shape) {
        places *= std::max(length, 1U);
    }
    if (uint64_t{dump.count} * isa::BitsOf(dump.type) / 8 > MAX_DUMP_BYTES || places > MAX_DUMP_BYTES) {
        return text + "(not printed: one call prints at most 30 KB)\n";
    }
    uint64_t next = 0;
    AppendLists(text, dump, shape, next);
    return text + '\n';
}

void ReadUb(Core& core, const uint8_t* address, uint64_t bytes, const char* call) {
    core.Observe(isa::Pipe::S, isa::ScalarAccess{isa::Space::UB, false, static_cast<uint32_t>(bytes), address});
    core.RequireUb(address, bytes, 1, {call, "tensor"});
}

}  // namespace
}  // namespace foothill::device

using namespace foothill;
using namespace foothill::device;

int foothillPrint(const isa::Message& message) {
    const std::string text = Format(message);
    Core::Calling(__builtin_return_address(0)).Output().Write(text);
    return static_cast<int>(text.size());
}

void foothillDumpTensor(const isa::TensorDump& dump) {
    Core& core = Core::Calling(__builtin_return_address(0));
    if (dump.inRegister) {
        core.Output().EndLine();
        core.Output().Write(DumpText(dump, 0));
        return;
    }
    const uint64_t bytes = uint64_t{dump.count} * isa::BitsOf(dump.type) / 8;
    core.Observe(isa::Pipe::S, isa::ScalarAccess{dump.space, false, static_cast<uint32_t>(bytes), dump.address});
    const bool inUb = dump.space == isa::Space::UB;
    if (inUb) {
        core.RequireUb(dump.address, bytes, isa::BLOCK_BYTES, {"DumpTensor", "tensor"});
    } else {
        core.RequireGm(dump.address, bytes, {"DumpTensor", "tensor"});
    }
    core.Output().EndLine();
    core.Output().Write(DumpText(dump, inUb ? core.UbOffset(dump.address) : reinterpret_cast<uintptr_t>(dump.address)));
}

void foothillPrintBlocks(const isa::TensorDump& dump) {
    Core& core = Core::Calling(__builtin_return_address(0));
    const uint32_t bits = isa::BitsOf(dump.type);
    ReadUb(core, dump.address, uint64_t{dump.count} * bits / 8, "Print");
    const uint32_t perBlock = isa::BLOCK_BYTES * 8 / bits;
    core.Output().EndLine();
    for (uint32_t first = 0; first < dump.count; first += perBlock) {
        std::string line = fmt::format("{:04}:", first);
        for (uint32_t index = first; index < std::min(dump.count, first + perBlock); ++index) {
            line += ' ' + ElementText(dump, index);
        }
        core.Output().Write(line + '\n');
    }
}

int32_t foothillSaveUb(const uint8_t* address, uint32_t bytes, const char* path) {
    ReadUb(Core::Calling(__builtin_return_address(0)), address, bytes, "ToFile");
    std::ofstream file(path, std::ios::binary);
    file.write(reinterpret_cast<const char*>(address), bytes);
    file.close();
    return file ? 0 : 1;
}

void foothillFailAssertion(const char* condition, const char* file, int line, const isa::Message& message) {
    // A trap drops the stack, so the text must not be on the heap by then.
    std::array<char, 1024> text{};
    {
        std::string detail = Format(message);
        detail.erase(detail.find_last_not_of('\n') + 1);
        fmt::format_to_n(text.data(), text.size() - 1, "{}:{}: assertion `{}' failed{}{}", file, line, condition,
                         detail.empty() ? "" : ": ", detail);
    }
    if (foothillCore == nullptr) {
        fmt::print(stderr, "{}\n", text.data());
        std::abort();
    }
    Core::Calling(__builtin_return_address(0)).Trap("{}", text.data());
}
