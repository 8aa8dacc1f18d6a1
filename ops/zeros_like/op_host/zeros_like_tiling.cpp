#include <algorithm>
#include <array>
#include <cinttypes>
#include <cmath>
#include <cstdint>

#include "../op_kernel/zeros_like_tiling_data.h"
#include "../op_kernel/zeros_like_tiling_key.h"
#include "log/log.h"
#include "register/op_impl_registry.h"
#include "tiling/platform/platform_ascendc.h"
#include "util/math_util.h"

namespace optiling {
namespace {

using Ops::Base::CeilAlign;
using Ops::Base::CeilDiv;
using Ops::Base::FloorAlign;

constexpr uint64_t BLOCK_BYTES = ZEROS_LIKE_BLOCK_BYTES;
/// Left to the Ascend C library.
constexpr uint64_t RESERVED_UB_BYTES = 8192;
/// Long enough for a copy to reach full speed. More would only take longer to zero.
constexpr uint64_t MAX_BUFFER_BYTES = 8192;
/// A copy moves a row in pieces of up to this much, and each takes as long as the largest.
constexpr uint64_t LINE_BYTES = 512;
/// Cores start one after another, and one writes about this much until the next is under way.
constexpr uint64_t BYTES_PER_START = 16384;
/// A plane with fewer rows makes copies so short that it is better to group the rows along the longest dimension.
constexpr uint64_t MIN_ROWS_PER_PLANE = 16;

struct ZerosLikeCompileInfo {};

struct Dim {
    uint64_t count = 1;
    uint64_t stride = 1;
};

/// The set of elements that a view reaches, in as few dimensions as it takes. Order does not matter for zeroing, so a
/// permuted dense view is one run.
struct Footprint {
    /// By rising stride. The first has stride 1, and every other a stride longer than the first's count.
    std::array<Dim, ZEROS_LIKE_MAX_RANK + 1> dims;
    size_t rank = 1;
    bool mayOverlap = false;
};

Footprint FootprintOf(const gert::Shape& shape, const gert::Stride& strides) {
    std::array<Dim, ZEROS_LIKE_MAX_RANK> dims;
    for (size_t i = 0; i < shape.GetDimNum(); ++i) {
        dims[i] = {static_cast<uint64_t>(shape.GetDim(i)), static_cast<uint64_t>(strides.GetStride(i))};
    }
    std::sort(dims.begin(), dims.end(), [](const Dim& a, const Dim& b) { return a.stride < b.stride; });

    Footprint footprint;
    uint64_t reach = 1;
    for (const Dim& dim : dims) {
        if (dim.count == 1 || dim.stride == 0) {
            continue;
        }
        Dim& last = footprint.dims[footprint.rank - 1];
        if (dim.stride % last.stride == 0 && dim.stride / last.stride <= last.count) {
            last.count += (dim.count - 1) * (dim.stride / last.stride);
        } else {
            footprint.dims[footprint.rank++] = dim;
        }
        footprint.mayOverlap = footprint.mayOverlap || (footprint.rank > 2 && dim.stride < reach);
        reach += (dim.count - 1) * dim.stride;
    }
    return footprint;
}

Footprint FootprintOf(uint64_t elements) {
    Footprint footprint;
    footprint.dims[0].count = elements;
    return footprint;
}

/// Fills in the rows and planes, and returns the number of planes.
uint64_t DescribeRows(Footprint footprint, ZerosLikeTilingData& tiling) {
    Dim* const rows = &footprint.dims[1];
    if (footprint.rank > 2 && rows->count < MIN_ROWS_PER_PLANE) {
        const auto byCount = [](const Dim& a, const Dim& b) { return a.count < b.count; };
        std::swap(*rows, *std::max_element(rows, rows + footprint.rank - 1, byCount));
    }
    tiling.rowLength = footprint.dims[0].count;
    tiling.rowCount = rows->count;
    tiling.rowStride = rows->stride;
    tiling.rowsMayOverlap = footprint.mayOverlap ? 1 : 0;
    uint64_t planes = 1;
    for (size_t i = 2; i < footprint.rank; ++i) {
        tiling.planeCounts[tiling.planeRank] = footprint.dims[i].count;
        tiling.planeStrides[tiling.planeRank++] = footprint.dims[i].stride;
        planes *= footprint.dims[i].count;
    }
    return planes;
}

void SplitIntoCopies(uint64_t planes, uint64_t elementBytes, uint64_t bufferBytes, ZerosLikeTilingData& tiling) {
    const uint64_t pieceLength = std::clamp<uint64_t>(tiling.rowLength, 1, bufferBytes / elementBytes);
    // Each row of a copy takes whole blocks of the buffer, which keeps their number far below the limit of 4095.
    const uint64_t pieceBytes = CeilAlign(pieceLength * elementBytes, BLOCK_BYTES);
    const bool gapFits = tiling.rowStride * elementBytes <= UINT32_MAX;
    const uint64_t rowsPerGroup = gapFits ? std::min(bufferBytes / pieceBytes, tiling.rowCount) : 1;

    tiling.pieceLength = static_cast<uint32_t>(pieceLength);
    tiling.rowsPerGroup = static_cast<uint32_t>(rowsPerGroup);
    tiling.bufferBytes = static_cast<uint32_t>(pieceBytes * rowsPerGroup);
    tiling.piecesPerRow = CeilDiv(tiling.rowLength, pieceLength);
    tiling.groupsPerPlane = CeilDiv(tiling.rowCount, rowsPerGroup);
    tiling.copyCount = tiling.piecesPerRow * tiling.groupsPerPlane * planes;
}

/// On c cores, w starts' worth of work takes c + w / c, which is least at c = √w.
uint32_t CoresFor(const ZerosLikeTilingData& tiling, uint32_t available) {
    const uint64_t copyBytes =
        tiling.rowsPerGroup * CeilAlign<uint64_t>(tiling.bufferBytes / tiling.rowsPerGroup, LINE_BYTES);
    const double work = static_cast<double>(tiling.copyCount) * static_cast<double>(copyBytes) / BYTES_PER_START;
    const uint64_t worthwhile = std::min(static_cast<uint64_t>(std::sqrt(work)), tiling.copyCount);
    return tiling.rowsMayOverlap != 0 ? 1 : static_cast<uint32_t>(std::clamp<uint64_t>(worthwhile, 1, available));
}

ge::graphStatus Tile(gert::TilingContext* context) {
    OP_CHECK_NULL_WITH_CONTEXT(context, context->GetPlatformInfo());
    const platform_ascendc::PlatformAscendC platform(context->GetPlatformInfo());
    uint64_t ubBytes = 0;
    platform.GetCoreMemSize(platform_ascendc::CoreMemType::UB, ubBytes);
    OP_CHECK_IF(
        ubBytes < BLOCK_BYTES || platform.GetCoreNumAiv() == 0,
        OP_LOGE(context, "the chip must have a vector core with %" PRIu64 " bytes of UB, but has %u with %" PRIu64,
                BLOCK_BYTES, platform.GetCoreNumAiv(), ubBytes),
        return ge::GRAPH_FAILED);
    const uint64_t freeBytes = ubBytes > RESERVED_UB_BYTES ? ubBytes - RESERVED_UB_BYTES : 0;
    const uint64_t bufferBytes = std::clamp(FloorAlign(freeBytes, BLOCK_BYTES), BLOCK_BYTES, MAX_BUFFER_BYTES);

    const gert::StorageShape* y = context->GetOutputShape(0);
    OP_CHECK_NULL_WITH_CONTEXT(context, y);
    const gert::Shape& shape = y->GetOriginShape();
    OP_CHECK_IF(
        shape.GetDimNum() > ZEROS_LIKE_MAX_RANK,
        OP_LOGE(context, "y must have at most %u dimensions, but has %zu", ZEROS_LIKE_MAX_RANK, shape.GetDimNum()),
        return ge::GRAPH_FAILED);
    const auto elements = static_cast<uint64_t>(shape.GetShapeSize());
    const gert::Stride* strides = context->OutputIsView(0) ? context->GetOutputStride(0) : nullptr;
    const bool isStrided = elements > 1 && strides != nullptr && strides->GetDimNum() == shape.GetDimNum();
    OP_CHECK_NULL_WITH_CONTEXT(context, context->GetOutputDesc(0));
    const auto elementBytes = static_cast<uint64_t>(ge::GetSizeByDataType(context->GetOutputDesc(0)->GetDataType()));

    auto* tiling = context->GetTilingData<ZerosLikeTilingData>();
    OP_CHECK_NULL_WITH_CONTEXT(context, tiling);
    *tiling = {};
    const uint64_t planes = DescribeRows(isStrided ? FootprintOf(shape, *strides) : FootprintOf(elements), *tiling);
    SplitIntoCopies(planes, elementBytes, bufferBytes, *tiling);

    size_t* workspaceSizes = context->GetWorkspaceSizes(1);
    OP_CHECK_NULL_WITH_CONTEXT(context, workspaceSizes);
    workspaceSizes[0] = 0;
    context->SetBlockDim(CoresFor(*tiling, platform.GetCoreNumAiv()));
    ASCENDC_TPL_SEL_PARAM(context, elementBytes);
    return ge::GRAPH_SUCCESS;
}

ge::graphStatus Parse(gert::TilingParseContext* /*context*/) { return ge::GRAPH_SUCCESS; }

}  // namespace

IMPL_OP_OPTILING(ZerosLike).Tiling(Tile).TilingParse<ZerosLikeCompileInfo>(Parse);

}  // namespace optiling
