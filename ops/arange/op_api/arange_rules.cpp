#include "arange_rules.h"

#include <array>
#include <charconv>
#include <cmath>
#include <string>

#include "opdev/data_type_utils.h"
#include "opdev/op_errno.h"
#include "opdev/op_log.h"
#include "opdev/shape_utils.h"

using namespace op;

namespace arange_rules {
namespace {

// Holds the difference of two int64 values, and the product of one with a length.
__extension__ using Wide = __int128;

template <typename T>
std::string TextOf(T value) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value).ptr};
}

struct Number {
    Number(const char* argument, const aclScalar& scalar)
        : name(argument),
          real(scalar.ToDouble()),
          hasIntegerType(op::IsIntegralType(scalar.GetDataType(), true)),
          isWhole(hasIntegerType || (real == std::trunc(real) && real >= -0x1p63 && real < 0x1p63)),
          whole(isWhole ? scalar.ToInt64() : 0) {}

    std::string Text() const { return hasIntegerType ? TextOf(whole) : TextOf(real); }

    const char* name;
    double real;
    bool hasIntegerType;
    bool isWhole;  ///< And within int64.
    int64_t whole;
};

struct Range {
    Number start;
    Number end;
    Number step;

    bool HasIntegerTypes() const { return start.hasIntegerType && end.hasIntegerType && step.hasIntegerType; }
};

aclnnStatus CheckDirection(const Range& range) {
    const auto& [start, end, step] = range;
    for (const Number* number : {&start, &end, &step}) {
        CHECK_COND(std::isfinite(number->real), ACLNN_ERR_PARAM_INVALID, "%s must be finite, but is %g.", number->name,
                   number->real);
    }
    CHECK_COND(step.real != 0, ACLNN_ERR_PARAM_INVALID, "step must be positive or negative, but is 0.");
    const double distance =
        start.isWhole && end.isWhole ? static_cast<double>(Wide{end.whole} - start.whole) : end.real - start.real;
    CHECK_COND(distance == 0 || (distance > 0) == (step.real > 0), ACLNN_ERR_PARAM_INVALID,
               "step must lead from start, %s, towards end, %s, but is %s.", start.Text().c_str(), end.Text().c_str(),
               step.Text().c_str());
    return ACLNN_SUCCESS;
}

template <typename Float>
double LengthIn(const Range& range) {
    const Float distance = static_cast<Float>(range.end.real) - static_cast<Float>(range.start.real);
    return std::abs(std::ceil(distance / static_cast<Float>(range.step.real)));
}

uint64_t ExactLength(const Range& range) {
    const Wide distance = Wide{range.end.whole} - range.start.whole;
    return static_cast<uint64_t>(distance / range.step.whole + (distance % range.step.whole != 0 ? 1 : 0));
}

aclnnStatus CheckShape(const Range& range, const aclTensor& out) {
    const op::Shape& shape = out.GetViewShape();
    const bool isExact = range.start.isWhole && range.end.isWhole && range.step.isWhole;
    if (shape.GetDimNum() == 1) {
        const int64_t length = shape.GetDim(0);
        const auto real = static_cast<double>(length);
        // CANN tells its users to size the result in float arithmetic.
        const bool involvesFloats = !range.HasIntegerTypes() || !op::IsIntegralType(out.GetDataType());
        if ((isExact && static_cast<uint64_t>(length) == ExactLength(range)) ||
            (!range.HasIntegerTypes() && real == LengthIn<double>(range)) ||
            (involvesFloats && real == LengthIn<float>(range))) {
            return ACLNN_SUCCESS;
        }
    }
    const std::string wanted = isExact ? TextOf(ExactLength(range)) : TextOf(LengthIn<double>(range));
    OP_LOGE(ACLNN_ERR_PARAM_INVALID, "out must have the shape [ceil((end - start) / step)], here [%s], but has %s.",
            wanted.c_str(), op::ToString(shape).GetString());
    return ACLNN_ERR_PARAM_INVALID;
}

aclnnStatus CheckIntegers(const Range& range, int64_t length, op::DataType type) {
    for (const Number* number : {&range.start, &range.step}) {
        CHECK_COND(number->isWhole, ACLNN_ERR_PARAM_INVALID,
                   "%s must be a whole number within int64, as out is %s, but is %s.", number->name,
                   op::ToString(type).GetString(), number->Text().c_str());
    }
    const Wide most = type == ge::DT_INT32 ? INT32_MAX : INT64_MAX;
    const Wide first = range.start.whole;
    for (const Wide element : {first, first + Wide{length - 1} * range.step.whole}) {
        CHECK_COND(length == 0 || (element >= -most - 1 && element <= most), ACLNN_ERR_PARAM_INVALID,
                   "out's type must hold every element, but %s cannot hold %.0Lf.", op::ToString(type).GetString(),
                   static_cast<long double>(element));
    }
    return ACLNN_SUCCESS;
}

aclnnStatus CheckFloats(const Range& range, int64_t length) {
    const double first = range.start.real;
    for (const double element : {first, first + static_cast<double>(length - 1) * range.step.real}) {
        CHECK_COND(length == 0 || std::isfinite(static_cast<float>(element)), ACLNN_ERR_PARAM_INVALID,
                   "out's elements must be within the range of float32, but one is %g.", element);
    }
    return ACLNN_SUCCESS;
}

}  // namespace

aclnnStatus Check(const aclScalar& start, const aclScalar& end, const aclScalar& step, const aclTensor& out) {
    const Range range{{"start", start}, {"end", end}, {"step", step}};
    if (CheckDirection(range) != ACLNN_SUCCESS || CheckShape(range, out) != ACLNN_SUCCESS) {
        return ACLNN_ERR_PARAM_INVALID;
    }
    const int64_t length = out.GetViewShape().GetDim(0);
    const op::DataType type = out.GetDataType();
    return op::IsIntegralType(type) ? CheckIntegers(range, length, type) : CheckFloats(range, length);
}

}  // namespace arange_rules
