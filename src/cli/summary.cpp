#include "cli/summary.h"

#include <algorithm>
#include <iomanip>

#include "cli/element_text.h"

namespace foothill::cli {
namespace {

// NumPy's defaults.
constexpr int64_t THRESHOLD = 1000;
constexpr int64_t EDGE_ITEMS = 3;

class Printer {
public:
    Printer(std::ostream& out, const Array& array)
        : out_(out),
          array_(array),
          shape_(array.layout.shape),
          strides_(array.layout.Strides()),
          summarised_(array.layout.Count() > THRESHOLD),
          bracketed_(shape_.size() > 1) {}

    void Print() {
        const bool shapeIsHidden = bracketed_ && array_.layout.Count() == 0;
        if (shapeIsHidden) {
            out_ << "[]";
        } else {
            width_ = bracketed_ ? Width(0, 0) : 0;
            PrintBlock(0, 0);
        }
        out_ << '\n';
        if (summarised_ || shapeIsHidden) {
            out_ << "shape=" << ShapeText(shape_) << " dtype=" << array_.layout.dtype.name << '\n';
        }
    }

private:
    [[nodiscard]] int64_t NextShown(size_t axis, int64_t index) const {
        const bool atGap = summarised_ && index == EDGE_ITEMS - 1 && shape_[axis] > 2 * EDGE_ITEMS;
        return atGap ? shape_[axis] - EDGE_ITEMS : index + 1;
    }

    [[nodiscard]] std::string Text(int64_t offset) const {
        return ElementText(array_.layout.dtype, array_.Element(offset));
    }

    [[nodiscard]] int Width(size_t axis, int64_t offset) const {
        if (axis == shape_.size()) {
            return static_cast<int>(Text(offset).size());
        }
        int width = 0;
        for (int64_t index = 0; index < shape_[axis]; index = NextShown(axis, index)) {
            width = std::max(width, Width(axis + 1, offset + index * strides_[axis]));
        }
        return width;
    }

    void PrintBlock(size_t axis, int64_t offset) {
        if (axis == shape_.size()) {
            out_ << std::setw(width_) << Text(offset);
            return;
        }
        const size_t innerAxes = shape_.size() - 1 - axis;
        const std::string separator = innerAxes == 0 ? " " : std::string(innerAxes, '\n').append(axis + 1, ' ');
        out_ << (bracketed_ ? "[" : "");
        for (int64_t index = 0; index < shape_[axis]; index = NextShown(axis, index)) {
            out_ << (index > 0 ? separator : "");
            PrintBlock(axis + 1, offset + index * strides_[axis]);
            if (NextShown(axis, index) != index + 1) {
                out_ << separator << "...";
            }
        }
        out_ << (bracketed_ ? "]" : "");
    }

    std::ostream& out_;
    const Array& array_;
    const Shape& shape_;
    Shape strides_;
    bool summarised_;
    bool bracketed_;
    int width_ = 0;
};

}  // namespace

void PrintSummary(std::ostream& out, const Array& array) { Printer(out, array).Print(); }

}  // namespace foothill::cli
