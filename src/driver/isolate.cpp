#include "driver/isolate.h"

#include <elf.h>

#include <cstring>
#include <set>
#include <stdexcept>
#include <vector>

namespace foothill::driver {
namespace {

template <typename T>
std::vector<T> ReadArray(const std::string& file, size_t offset, size_t count) {
    if (offset > file.size() || count > (file.size() - offset) / sizeof(T)) {
        throw std::runtime_error("the compiler wrote a damaged object file");
    }
    std::vector<T> values(count);
    std::memcpy(values.data(), &file[offset], count * sizeof(T));
    return values;
}

template <typename T>
std::vector<T> ReadSection(const std::string& file, const Elf64_Shdr& section) {
    return ReadArray<T>(file, section.sh_offset, section.sh_size / sizeof(T));
}

std::vector<Elf64_Shdr> ReadSections(const std::string& file) {
    const Elf64_Ehdr header = ReadArray<Elf64_Ehdr>(file, 0, 1)[0];
    // A number that does not fit the header is the size of section 0.
    const size_t count =
        header.e_shnum != 0 ? header.e_shnum : ReadArray<Elf64_Shdr>(file, header.e_shoff, 1)[0].sh_size;
    return ReadArray<Elf64_Shdr>(file, header.e_shoff, count);
}

bool IsMarked(const Elf64_Sym& symbol) {
    return symbol.st_info == ELF64_ST_INFO(STB_WEAK, STT_FUNC) && ELF64_ST_VISIBILITY(symbol.st_other) == STV_HIDDEN &&
           symbol.st_shndx != SHN_UNDEF && symbol.st_shndx < SHN_LORESERVE;
}

/// The linker discards a COMDAT group whose name it has seen, even if its symbols are local.
void KeepGroups(std::string& file, const std::vector<Elf64_Shdr>& sections, const std::set<uint32_t>& members) {
    for (const Elf64_Shdr& section : sections) {
        if (section.sh_type != SHT_GROUP) {
            continue;
        }
        const std::vector<uint32_t> flagsAndMembers = ReadSection<uint32_t>(file, section);
        for (size_t index = 1; index < flagsAndMembers.size(); ++index) {
            if (members.contains(flagsAndMembers[index])) {
                std::memset(&file[section.sh_offset], 0, sizeof(uint32_t));
            }
        }
    }
}

}  // namespace

CommandLine IsolationFlags() { return {"-fvisibility=default", "-fvisibility-inlines-hidden"}; }

int IsolateInlineFunctions(const std::filesystem::path& object) {
    std::string file = std::filesystem::is_regular_file(object) ? ReadFile(object) : "";
    if (!file.starts_with(ELFMAG "\2")) {
        return 0;  // Not 64-bit ELF, as with clang's -flto.
    }
    const std::vector<Elf64_Shdr> sections = ReadSections(file);
    std::string names;
    std::set<uint32_t> homes;
    for (const Elf64_Shdr& section : sections) {
        if (section.sh_type != SHT_SYMTAB) {
            continue;
        }
        const std::vector<char> strings = ReadSection<char>(file, sections.at(section.sh_link));
        for (const Elf64_Sym& symbol : ReadSection<Elf64_Sym>(file, section)) {
            if (IsMarked(symbol)) {
                names.append(&strings.at(symbol.st_name)) += '\n';
                homes.insert(symbol.st_shndx);
            }
        }
    }
    if (names.empty()) {
        return 0;
    }
    KeepGroups(file, sections, homes);
    WriteFile(object, file);
    const ScratchFolder scratch;
    WriteFile(scratch / "names", names);
    return RunProgram({"objcopy", "--localize-symbols", scratch / "names", std::filesystem::absolute(object)});
}

}  // namespace foothill::driver
