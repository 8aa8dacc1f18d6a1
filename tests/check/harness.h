// Runs a lambda as a kernel in check mode, through the public interface.
#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include "acl/acl.h"
#include "foothill/check.h"
#include "kernel_operator.h"

namespace foothill::test {

struct Found {
    std::string rule;
    bool isError;
    uint64_t count;
    std::string text;
    std::vector<std::string> lines;  ///< The source text at each party's file and line.
};

void PrintTo(const Found& found, std::ostream* out);

struct Shape {
    uint32_t blocks = 1;
    bool autoSync = true;
    uint32_t arch = __NPU_ARCH__;
    aclrtStream stream = nullptr;
};

void Launch(const Shape& shape, const std::function<void()>& kernel);
/// Waits for the device, expects that to fail just if there is an error, and takes the findings.
std::vector<Found> Collect();
std::vector<Found> Check(const Shape& shape, const std::function<void()>& kernel);

/// One finding of the rule, whose parties' lines contain the given texts in order, and whose own text has `says`.
testing::Matcher<std::vector<Found>> Only(const std::string& rule, const std::vector<std::string>& lines,
                                          const std::string& says = "");
/// `kernel(false)` has the fault, and `kernel(true)` is its corrected twin.
void ExpectTwins(const Shape& shape, const std::function<void(bool fixed)>& kernel,
                 const testing::Matcher<std::vector<Found>>& fault);

/// Device memory, filled with zeros.
class Memory {
public:
    explicit Memory(size_t bytes);
    ~Memory();
    Memory(const Memory&) = delete;
    Memory& operator=(const Memory&) = delete;

    template <typename T = float>
    [[nodiscard]] AscendC::GlobalTensor<T> As() const {
        AscendC::GlobalTensor<T> tensor;
        tensor.SetGlobalBuffer(static_cast<T*>(data_));
        return tensor;
    }
    [[nodiscard]] void* Data() const { return data_; }

private:
    void* data_ = nullptr;
};

/// `count` elements at a byte offset of the kernel's own choosing.
template <typename T = float>
AscendC::LocalTensor<T> Ub(uint32_t offset, uint32_t count = 256) {
    return {AscendC::TPosition::VECCALC, offset, count};
}

template <AscendC::HardEvent EVENT>
FOOTHILL_INLINE void Sync() {
    AscendC::SetFlag<EVENT>(0);
    AscendC::WaitFlag<EVENT>(0);
}

FOOTHILL_INLINE void SyncPipes() { AscendC::PipeBarrier<PIPE_ALL>(); }

}  // namespace foothill::test
