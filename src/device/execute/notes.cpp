// What the core keeps on behalf of its kernel.
#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>
#include <string_view>

#include "device/core.h"
#include "foothill/kernel_table.h"

using foothill::device::Core;

uint16_t foothillKeepNote(const void* note, uint32_t bytes) {
    Core& core = Core::Calling(__builtin_return_address(0));
    auto& notes = core.Notes().notes;
    const std::string_view text(static_cast<const char*>(note), bytes);
    const auto index = static_cast<size_t>(std::ranges::find(notes, text) - notes.begin());
    if (index == std::numeric_limits<uint16_t>::max()) {
        core.Fail(foothill::device::FaultKind::UNSUPPORTED,
                  "Foothill does not support more than {} different shapes in SetShapeInfo", index);
    }
    if (index == notes.size()) {
        notes.emplace_back(text);
    }
    return static_cast<uint16_t>(index + 1);
}

void foothillRecallNote(uint16_t number, void* note, uint32_t bytes) {
    const auto& notes = Core::Calling(__builtin_return_address(0)).Notes().notes;
    if (number != 0 && number <= notes.size()) {
        notes[number - 1].copy(static_cast<char*>(note), bytes);
    }
}

int32_t* foothillTagOf(const uint8_t* buffer) {
    return &Core::Calling(__builtin_return_address(0)).Notes().tags[buffer];
}

const void* foothillParameters(const void* block) {
    Core& core = Core::Calling(__builtin_return_address(0));
    if (block == nullptr || block != core.GetLaunch().arguments) {
        core.Fail(foothill::device::FaultKind::UNSUPPORTED,
                  "Foothill does not support get_para_base in a kernel that no operator launched");
    }
    std::vector<uint64_t>& words = core.Notes().parameters;
    if (words.empty()) {
        // The tiling data has the last slot, and ends the block.
        const auto& arguments = *static_cast<const foothill::KernelArguments*>(block);
        const size_t slots = std::bit_width(arguments.offsetSlots);
        for (size_t slot = 0; slot < slots; ++slot) {
            words.push_back(reinterpret_cast<uintptr_t>(arguments.Address(slot)));
        }
        const size_t blockWords = arguments.bytes / sizeof(uint64_t);
        words.insert(words.end(), reinterpret_cast<const uint64_t*>(arguments.Address(slots - 1)),
                     static_cast<const uint64_t*>(block) + blockWords);
    }
    return words.data();
}
