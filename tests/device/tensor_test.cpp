// Views, and access by the scalar unit.
#include "device/harness/image.h"

namespace foothill::test {
namespace {

using namespace AscendC;
using testing::ElementsAre;

TEST(LocalTensors, SetValueWritesOneElement) {
    Image expected(UB_BYTES);
    SetElements(expected, Type::F16, 38, {Encode(Type::F16, 1.5)});
    SetElements(expected, Type::S64, UB_BYTES - 8, {~Bits{1}});
    const Image image = RunOnUb(Image(UB_BYTES), [] {
        Ub<half>(32).SetValue(3, 1.5F);
        Ub<int64_t>().SetValue(UB_BYTES / 8 - 1, -2);
    });
    EXPECT_TRUE(SameBytes(image, expected));
}

TEST(LocalTensors, FourBitElementsShareBytesLowHalfFirst) {
    uint8_t read = 0;
    const Image image = RunOnUb(Image(UB_BYTES, 0x21), [&] {
        Ub<int4b_t>().SetValue(1, int4b_t{0xA});
        Ub<int4b_t>().SetValue(2, int4b_t{0xB});
        read = Ub<int4b_t>().GetValue(3).storage;
    });
    EXPECT_THAT(Image(image.begin(), image.begin() + 3), ElementsAre(0xA1, 0x2B, 0x21));
    EXPECT_EQ(read, 2);
}

TEST(LocalTensors, ViewsKeepTrackOfWhatIsLeft) {
    const Outcome outcome = Launch([] {
        const LocalTensor<float> tensor(TPosition::VECIN, 64, 100);
        tensor.SetValue(10, 1.0F);
        EXPECT_EQ(tensor[8].GetValue(2), 1.0F);
        EXPECT_EQ(tensor[8].GetSize(), 92);
        EXPECT_EQ(tensor[101].GetSize(), 0);
        EXPECT_EQ(tensor.GetPhyAddr(8) - Ub<float>().GetPhyAddr(), 96);
        EXPECT_EQ(tensor.ReinterpretCast<uint16_t>().GetSize(), 200);
        EXPECT_EQ(tensor.ReinterpretCast<uint16_t>().GetValue(21), 0x3F80);
        EXPECT_EQ(tensor[8].GetPosition(), static_cast<int32_t>(TPosition::VECIN));
    });
    EXPECT_THAT(outcome, Succeeds());
}

TEST(GlobalTensors, ViewsKeepTrackOfWhatIsLeft) {
    const DeviceArray<int16_t> array(std::vector<int16_t>{1, 2, 3, 4});
    const Outcome outcome = Launch([&] {
        GlobalTensor<int16_t> tensor;
        tensor.SetGlobalBuffer(array.Data(), 4);
        tensor[1].SetValue(1, tensor[3].GetValue(0));
        EXPECT_EQ(tensor[1].GetSize(), 3);
        EXPECT_EQ(tensor.GetPhyAddr(2), array.Data() + 2);
    });
    ASSERT_THAT(outcome, Succeeds());
    EXPECT_THAT(array.Values(), ElementsAre(1, 2, 4, 4));
}

TEST(GlobalTensors, MayBePointedAtAnotherAllocation) {
    const DeviceArray<int32_t> first(1, 0);
    const DeviceArray<int32_t> second(1, 0);
    const Outcome outcome = Launch([&] {
        GlobalTensor<int32_t> tensor = first.Tensor();
        tensor.SetValue(0, 1);
        tensor.SetGlobalBuffer(second.Data());
        tensor.SetValue(0, 2);
        tensor.SetValue(1000, 3);
    });
    EXPECT_THAT(outcome, Traps("outside device memory"));
    EXPECT_THAT(first.Values(), ElementsAre(1));
    EXPECT_THAT(second.Values(), ElementsAre(2));
}

TEST(ElementReferences, ReadAndWriteAsElementsDo) {
    const DeviceArray<int32_t> array(std::vector<int32_t>{10, 20, 30, 40, 50});
    const Outcome outcome = Launch([&] {
        const auto global = array.Tensor();
        const auto local = Ub<int32_t>();
        local(0) = global(1);
        local(1) = local(0);
        global(0) = local(1) + 1;
        global(1) += 2;
        global(2) -= global(0);
        global(3) *= 2;
        global(4) /= 7;
    });
    ASSERT_THAT(outcome, Succeeds());
    EXPECT_THAT(array.Values(), ElementsAre(21, 22, 9, 80, 7));
}

TEST(ElementReferences, OfHalvesConvertToHalfAndToFloat) {
    half narrow = 0;
    float wide = 0;
    const Outcome outcome = Launch([&] {
        Ub<half>()(0) = half(1.5F);
        Ub<half>()(0) += half(1);
        narrow = Ub<half>()(0);
        wide = Ub<half>()(0);
    });
    ASSERT_THAT(outcome, Succeeds());
    EXPECT_EQ(narrow.Bits(), 0x4100);
    EXPECT_EQ(wide, 2.5F);
}

}  // namespace
}  // namespace foothill::test
