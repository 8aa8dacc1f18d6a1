// What an operator's tiling function is given, and where it leaves its decisions.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "foothill/host/node.h"
#include "foothill/host/platform.h"

namespace foothill::host {

constexpr size_t MAX_TILING_BYTES = size_t{32} << 10;

}  // namespace foothill::host

namespace gert {

/// The bytes that tiling hands to the kernel.
class TilingData {
public:
    /// Leaves the buffer unwritten: most operators use a hundredth of it.
    TilingData() {}  // NOLINT(modernize-use-equals-default,cppcoreguidelines-pro-type-member-init)

    size_t GetCapacity() const { return bytes_.size(); }
    /// May exceed the capacity, in which case the framework refuses the launch.
    size_t GetDataSize() const { return size_; }
    void SetDataSize(size_t size) { size_ = size; }
    void* GetData() { return bytes_.data(); }
    const void* GetData() const { return bytes_.data(); }

    template <typename T>
    ge::graphStatus Append(const T* values, size_t count) {
        const size_t start = size_;
        size_ += count * sizeof(T);
        if (count > GetCapacity() || size_ > GetCapacity()) {
            return ge::GRAPH_FAILED;
        }
        std::memcpy(bytes_.data() + start, values, count * sizeof(T));
        return ge::GRAPH_SUCCESS;
    }
    template <typename T>
    ge::graphStatus Append(const T& value) {
        return Append(&value, 1);
    }

private:
    size_t size_ = 0;
    alignas(64) std::array<std::byte, foothill::host::MAX_TILING_BYTES> bytes_;
};

class TilingParseContext : public foothill::host::NodeContext {
public:
    TilingParseContext(const NodeContext& node, fe::PlatFormInfos* platform, void* compileInfo)
        : NodeContext(node), platform_(platform), compileInfo_(compileInfo) {}

    fe::PlatFormInfos* GetPlatformInfo() const { return platform_; }
    template <typename T>
    T* GetCompiledInfo() const {
        return static_cast<T*>(compileInfo_);
    }

private:
    fe::PlatFormInfos* platform_;
    void* compileInfo_;
};

class TilingContext : public foothill::host::NodeContext {
public:
    TilingContext(const foothill::host::Node& node, const FoothillChip& chip) : NodeContext(node), platform_(chip) {}

    const StorageShape* GetInputShape(size_t index) const { return ShapeOf(GetInputTensor(index)); }
    const StorageShape* GetOptionalInputShape(size_t index) const { return ShapeOf(GetOptionalInputTensor(index)); }
    const StorageShape* GetRequiredInputShape(size_t index) const { return GetOptionalInputShape(index); }
    const StorageShape* GetDynamicInputShape(size_t index, size_t element) const {
        return ShapeOf(GetDynamicInputTensor(index, element));
    }
    const StorageShape* GetOutputShape(size_t index) const { return ShapeOf(Output(index)); }

    // A view's strides go with its origin shape. Only a parameter declared with IgnoreContiguous can be one.
    bool InputIsView(size_t index) const { return GetInputStride(index) != nullptr; }
    bool OutputIsView(size_t index) const { return GetOutputStride(index) != nullptr; }
    const Stride* GetInputStride(size_t index) const { return StrideOf(GetInputTensor(index)); }
    const Stride* GetOutputStride(size_t index) const { return StrideOf(Output(index)); }

    fe::PlatFormInfos* GetPlatformInfo() const { return &platform_; }
    /// What the operator's TilingParse function filled in; null if it has none.
    template <typename T = void>
    const T* GetCompileInfo() const {
        return static_cast<const T*>(compileInfo_);
    }
    void SetCompileInfo(const void* compileInfo) { compileInfo_ = compileInfo; }

    /// Makes the tiling data one T, zeroed at the first call. Null if T is too large.
    template <typename T>
    T* GetTilingData() {
        const size_t written = data_.GetDataSize();
        data_.SetDataSize(sizeof(T));
        if constexpr (sizeof(T) > foothill::host::MAX_TILING_BYTES) {
            return nullptr;
        } else {
            if (written == 0) {
                std::memset(data_.GetData(), 0, sizeof(T));
            }
            return static_cast<T*>(data_.GetData());
        }
    }
    TilingData* GetRawTilingData() { return &data_; }

    /// Null if `count` is more than 16. The kernel's workspace is the sum of these sizes.
    size_t* GetWorkspaceSizes(size_t count) {
        if (count > workspaceSizes_.size()) {
            return nullptr;
        }
        workspaceCount_ = count;
        return workspaceSizes_.data();
    }
    size_t GetWorkspaceNum() const { return workspaceCount_; }

    ge::graphStatus SetTilingKey(uint64_t key) { return Set(key_, key); }
    ge::graphStatus SetBlockDim(uint32_t blocks) { return Set(blocks_, blocks); }
    ge::graphStatus SetSimdNumBlocks(uint32_t blocks) { return Set(blocks_, blocks); }
    /// 1 asks that all blocks start together, as they always do on the software device.
    ge::graphStatus SetScheduleMode(uint32_t mode) { return Set(scheduleMode_, mode); }
    /// Has the outputs filled with their InitValue before the kernel starts.
    ge::graphStatus SetNeedAtomic(bool needed) { return Set(needsAtomic_, needed); }
    bool NeedAtomic() const { return needsAtomic_; }
    /// Kernels here may always use the whole of a core's UB.
    ge::graphStatus SetLocalMemorySize(uint32_t bytes) { return Set(localMemoryBytes_, bytes); }
    ge::graphStatus SetDynUBufSize(uint32_t bytes) { return SetLocalMemorySize(bytes); }
    uint32_t GetLocalMemorySize() const { return localMemoryBytes_; }
    /// 0: nothing asks for deterministic results.
    int32_t GetDeterministic() const { return 0; }
    uint64_t GetTilingKey() const { return key_; }
    uint32_t GetBlockDim() const { return blocks_; }
    uint32_t GetSimdNumBlocks() const { return blocks_; }
    uint32_t GetScheduleMode() const { return scheduleMode_; }

private:
    static const StorageShape* ShapeOf(const Tensor* tensor) {
        return tensor == nullptr ? nullptr : &tensor->GetShape();
    }
    static const Stride* StrideOf(const Tensor* tensor) {
        return tensor == nullptr ? nullptr : tensor->GetViewStride();
    }

    template <typename T>
    static ge::graphStatus Set(T& field, T value) {
        field = value;
        return ge::GRAPH_SUCCESS;
    }

    mutable fe::PlatFormInfos platform_;
    const void* compileInfo_ = nullptr;
    uint64_t key_ = 0;
    uint32_t blocks_ = 0;
    uint32_t scheduleMode_ = 0;
    uint32_t localMemoryBytes_ = 0;
    bool needsAtomic_ = false;
    size_t workspaceCount_ = 0;
    std::array<size_t, 16> workspaceSizes_{};
    TilingData data_;
};

}  // namespace gert
