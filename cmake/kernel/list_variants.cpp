// Linked with an OpDef in place of the framework, it prints a line for each combination of types, such as
// "ascend910b 1 X=FLOAT Y=FLOAT": the chip family, the number of inputs, and every tensor's type.
#include <cctype>
#include <cstdio>
#include <cstring>
#include <string>

#include "foothill/host/operator_registry.h"

namespace foothill::host {

OperatorFunctions& FunctionsToRegister(const void* /*library*/, const char* /*name*/) {
    static OperatorFunctions unused;
    return unused;
}

void RegisterDefinition(const void* /*library*/, const char* /*name*/, const Definition& definition) {
    const size_t width = definition.parameters.size;
    for (size_t row = 0; row < definition.combinations.size; row += width) {
        std::string line = std::string(definition.family) + ' ' + std::to_string(definition.inputCount);
        for (size_t column = 0; column < width; ++column) {
            line += ' ';
            for (const char* letter = definition.parameters[column].name; *letter != '\0'; ++letter) {
                line += static_cast<char>(std::toupper(static_cast<unsigned char>(*letter)));
            }
            line += '=' + std::string(NameOf(definition.combinations[row + column].type) + std::strlen("DT_"));
        }
        (void)std::puts(line.c_str());
    }
}

}  // namespace foothill::host

int main() { return 0; }
