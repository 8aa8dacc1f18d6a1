#include <cmath>
#include <numeric>

#include "cli/element_text.h"
#include "cli/helpers.h"

namespace foothill::test {
namespace {

using namespace cli;

template <typename T>
std::string Text(const char* type, T value) {
    return ElementText(ParseDtype(type), reinterpret_cast<const std::byte*>(&value));
}

std::string Counting(const Shape& shape) {
    const Array array({.dtype = ParseDtype("int32"), .shape = shape});
    auto* elements = reinterpret_cast<int32_t*>(array.data.Bytes().data());
    std::iota(elements, elements + array.layout.Count(), 0);
    return Summary(array);
}

TEST(ElementText, HasTheFewestDigitsOfItsType) {
    EXPECT_EQ(Text("float64", double{0.1F}), "0.10000000149011612");
    EXPECT_EQ(Text("float32", 0.1F), "0.1");
    EXPECT_EQ(Text("float32", 1e-5F), "1e-05");
    EXPECT_EQ(Text("float32", 3.4028235e38F), "3.4028235e+38");
    EXPECT_EQ(Text<uint16_t>("float16", 0x2E66), "0.1");
    EXPECT_EQ(Text<uint16_t>("float16", 0xC248), "-3.14");
    EXPECT_EQ(Text<uint16_t>("float16", 0x0001), "6e-08");
    EXPECT_EQ(Text<uint16_t>("float16", 0x2400), "0.01563");
    EXPECT_EQ(Text<uint16_t>("bfloat16", 0x3DCD), "0.1");
    EXPECT_EQ(Text<uint16_t>("bfloat16", 0x7F7F), "3.39e+38");
}

TEST(ElementText, NeverInventsTheLastDigitsOfAWholeNumber) {
    EXPECT_EQ(Text("float32", 1e10F), "10000000000");
    EXPECT_EQ(Text("float32", 1e11F), "1e+11");
    EXPECT_EQ(Text("float32", 0x1p30F), "1073741824");
    EXPECT_EQ(Text<uint16_t>("float16", 0x7BFF), "65504");
    EXPECT_EQ(Text<uint16_t>("bfloat16", 0x4580), "4096");
}

TEST(ElementText, SpellsSpecialValuesAsNumPyDoes) {
    EXPECT_EQ(Text("float32", -0.0F), "-0");
    EXPECT_EQ(Text("float32", -INFINITY), "-inf");
    EXPECT_EQ(Text("float32", -NAN), "nan");
    EXPECT_EQ(Text<uint16_t>("bfloat16", 0xFFFF), "nan");
    EXPECT_EQ(Text<int8_t>("int8", -128), "-128");
    EXPECT_EQ(Text<uint8_t>("bool", 0), "False");
}

TEST(ElementText, EveryFloat16ReadsBack) {
    for (uint16_t bits = 0; bits <= 0x7C00; ++bits) {
        ASSERT_EQ(aclFloatToFloat16(std::stof(Text("float16", bits))), bits);
    }
}

TEST(Summary, ElidesAboveAThousandElements) {
    EXPECT_THAT(Counting({1000}), testing::AllOf(testing::HasSubstr(" 500 "), testing::EndsWith(" 998 999\n")));
    EXPECT_EQ(Counting({1001}), "0 1 2 ... 998 999 1000\nshape=(1001,) dtype=int32\n");
    EXPECT_EQ(Counting({0}), "\n");
}

// The expected text is that of print(numpy.arange(n).reshape(shape)).
TEST(Summary, ElidesEachLongAxis) {
    EXPECT_EQ(Counting({501, 2}),
              "[[   0    1]\n [   2    3]\n [   4    5]\n ...\n [ 996  997]\n [ 998  999]\n [1000 1001]]\n"
              "shape=(501, 2) dtype=int32\n");
    EXPECT_EQ(Counting({2, 1, 600}),
              "[[[   0    1    2 ...  597  598  599]]\n\n [[ 600  601  602 ... 1197 1198 1199]]]\n"
              "shape=(2, 1, 600) dtype=int32\n");
}

}  // namespace
}  // namespace foothill::test
