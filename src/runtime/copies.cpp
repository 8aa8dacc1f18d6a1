// Copies and fills. As on the chip, the pointers decide the direction; `kind` only helps to recognise a stale one.
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "acl/acl_rt.h"
#include "runtime/allocations.h"
#include "runtime/checking.h"
#include "runtime/errors.h"
#include "runtime/registry.h"

using namespace foothill::runtime;

namespace {

bool IsMapped(const void* address) {
    const auto pageBytes = static_cast<uintptr_t>(sysconf(_SC_PAGESIZE));
    auto* page = reinterpret_cast<void*>(reinterpret_cast<uintptr_t>(address) / pageBytes * pageBytes);
    unsigned char resident = 0;
    return mincore(page, 1, &resident) == 0 || errno != ENOMEM;
}

/// One end of a copy.
class Operand {
public:
    Operand(const char* name, const void* address)
        : name_(name), address_(NotNull(name, address)), deviceBlock_(FindDeviceBlock(address)) {}

    [[nodiscard]] bool OnDevice() const { return deviceBlock_.has_value(); }

    void Check(size_t bytes, bool meantForDevice) const {
        if (const auto block = OnDevice() ? deviceBlock_ : FindHostBlock(address_)) {
            const size_t offset = reinterpret_cast<uintptr_t>(address_) - block->start;
            if (offset > block->bytes || bytes > block->bytes - offset) {
                throw Error(ACL_ERROR_RT_PARAM_INVALID,
                            "{} must stay within its allocation of {} bytes, but spans {} bytes from offset {}", name_,
                            block->bytes, bytes, offset);
            }
        } else if (meantForDevice && (WasFreed(address_) || !IsMapped(address_))) {
            throw Error(ACL_ERROR_RT_PARAM_INVALID, "{} must be live memory, but {} was freed or never allocated",
                        name_, address_);
        }
    }

private:
    const char* name_;
    const void* address_;
    std::optional<Block> deviceBlock_;
};

void CheckEnds(const void* dst, size_t dstBytes, const void* src, size_t srcBytes, aclrtMemcpyKind kind) {
    const Operand to("dst", dst);
    const Operand from("src", src);
    const bool upload = kind == ACL_MEMCPY_HOST_TO_DEVICE || kind == ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE;
    const bool download = kind == ACL_MEMCPY_DEVICE_TO_HOST;
    const bool withinDevice = kind == ACL_MEMCPY_DEVICE_TO_DEVICE || kind >= ACL_MEMCPY_INNER_DEVICE_TO_DEVICE;
    // Programs that name the opposite direction work on the chip.
    to.Check(dstBytes, withinDevice || (upload && !from.OnDevice()));
    from.Check(srcBytes, withinDevice || (download && !to.OnDevice()));
}

void CheckKind(aclrtMemcpyKind kind) {
    if (kind < ACL_MEMCPY_HOST_TO_HOST || kind > ACL_MEMCPY_INTER_DEVICE_TO_DEVICE) {
        throw Error(ACL_ERROR_INVALID_PARAM, "kind must be an aclrtMemcpyKind, but is {}", int{kind});
    }
}

void CheckAtMost(const char* name, size_t value, const char* limitName, size_t limit) {
    if (value > limit) {
        throw Error(ACL_ERROR_RT_PARAM_INVALID, "{} must be at most {} ({}), but is {}", name, limitName, limit, value);
    }
}

size_t BytesSpanned(const char* pitchName, size_t pitch, size_t width, size_t height) {
    CheckAtMost("width", width, pitchName, pitch);
    size_t bytes = 0;
    if (__builtin_mul_overflow(pitch, height - 1, &bytes) || __builtin_add_overflow(bytes, width, &bytes)) {
        throw Error(ACL_ERROR_RT_PARAM_INVALID, "height times {} must fit in 64 bits, but is {} times {}", pitchName,
                    height, pitch);
    }
    return bytes;
}

/// The call that asks for a copy, and its stream unless it is made at once.
struct Caller {
    const char* function;
    std::optional<aclrtStream> stream{};
};

// Each of these three checks its arguments and returns the work, to be done at once or on a stream.

auto Copy(Caller caller, void* dst, size_t destMax, const void* src, size_t count, aclrtMemcpyKind kind) {
    CheckKind(kind);
    CheckAtMost("count", count, "destMax", destMax);
    if (count != 0) {
        CheckEnds(dst, count, src, count, kind);
    }
    return [=] {
        if (count != 0) {
            NoteCopy(caller.function, {dst, count}, {src, count}, caller.stream);
            std::memmove(dst, src, count);
        }
    };
}

auto CopyRows(Caller caller, void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height,
              aclrtMemcpyKind kind) {
    CheckKind(kind);
    const size_t rows = width == 0 ? 0 : height;
    if (rows != 0) {
        CheckEnds(dst, BytesSpanned("dpitch", dpitch, width, rows), src, BytesSpanned("spitch", spitch, width, rows),
                  kind);
    }
    return [=] {
        NoteCopy(caller.function, {dst, width, rows, dpitch}, {src, width, rows, spitch}, caller.stream);
        for (size_t row = 0; row < rows; ++row) {
            std::memmove(static_cast<char*>(dst) + row * dpitch, static_cast<const char*>(src) + row * spitch, width);
        }
    };
}

auto Fill(Caller caller, void* devPtr, size_t maxCount, int32_t value, size_t count) {
    CheckAtMost("count", count, "maxCount", maxCount);
    if (count != 0) {
        Operand("devPtr", devPtr).Check(count, true);
    }
    return [=] {
        if (count != 0) {
            NoteCopy(caller.function, {devPtr, count}, {}, caller.stream);
            std::memset(devPtr, value, count);
        }
    };
}

}  // namespace

aclError aclrtMemcpy(void* dst, size_t destMax, const void* src, size_t count, aclrtMemcpyKind kind) {
    return Guard(__func__, [&] { Copy({"aclrtMemcpy"}, dst, destMax, src, count, kind)(); });
}

aclError aclrtMemcpyAsync(void* dst, size_t destMax, const void* src, size_t count, aclrtMemcpyKind kind,
                          aclrtStream stream) {
    return Guard(__func__, [&] {
        Enqueue(stream, Copy({"aclrtMemcpyAsync", stream}, dst, destMax, src, count, kind));
    });
}

aclError aclrtMemcpy2d(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height,
                       aclrtMemcpyKind kind) {
    return Guard(__func__, [&] { CopyRows({"aclrtMemcpy2d"}, dst, dpitch, src, spitch, width, height, kind)(); });
}

aclError aclrtMemcpy2dAsync(void* dst, size_t dpitch, const void* src, size_t spitch, size_t width, size_t height,
                            aclrtMemcpyKind kind, aclrtStream stream) {
    return Guard(__func__, [&] {
        Enqueue(stream, CopyRows({"aclrtMemcpy2dAsync", stream}, dst, dpitch, src, spitch, width, height, kind));
    });
}

aclError aclrtMemset(void* devPtr, size_t maxCount, int32_t value, size_t count) {
    return Guard(__func__, [&] { Fill({"aclrtMemset"}, devPtr, maxCount, value, count)(); });
}

aclError aclrtMemsetAsync(void* devPtr, size_t maxCount, int32_t value, size_t count, aclrtStream stream) {
    return Guard(__func__, [&] {
        Enqueue(stream, Fill({"aclrtMemsetAsync", stream}, devPtr, maxCount, value, count));
    });
}
