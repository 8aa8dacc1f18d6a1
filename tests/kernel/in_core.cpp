#include "kernel/in_core.h"

namespace foothill::test {

void ExpectNumbers(int line, const void* elements, double (*read)(const void*, size_t), const Numbers& expected,
                   size_t first, size_t step) {
    Numbers found;
    for (size_t index = 0; index < expected.size(); ++index) {
        found.push_back(read(elements, first + index * step));
    }
    EXPECT_EQ(found, expected) << "at line " << line;
}

void ExpectSuccess(const Kernel& kernel, Shape shape, int line) {
    EXPECT_THAT(Launch(shape, kernel), Succeeds()) << "at line " << line;
    allocations.clear();
}

void ExpectTrap(const char* text, const Kernel& kernel, int line) {
    EXPECT_THAT(Launch(kernel), Traps(text)) << "at line " << line;
}

}  // namespace foothill::test
