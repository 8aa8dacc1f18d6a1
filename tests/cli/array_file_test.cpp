#include "cli/array_file.h"

#include "cli/helpers.h"

namespace foothill::test {
namespace {

using namespace cli;
using namespace std::string_literals;

Array Read(const std::string& path) { return ReadArray(path, std::nullopt, std::nullopt); }

class ArrayFile : public testing::Test {
protected:
    [[nodiscard]] std::string Rewritten(const std::string& path, const std::string& name = "out.npy") const {
        WriteArray(folder / name, Read(path));
        return Contents(folder / name);
    }

    [[nodiscard]] std::string WithHeader(const std::string& header, const std::string& data = "") const {
        const std::string length = {static_cast<char>(header.size()), static_cast<char>(header.size() >> 8)};
        return folder.Write("in.npy", "\x93NUMPY\x01\x00"s + length + header + data);
    }

    [[nodiscard]] std::string WithFields(const std::string& descr, const std::string& shape,
                                         const std::string& data = "") const {
        return WithHeader("{'descr': " + descr + ", 'fortran_order': False, 'shape': " + shape + "}", data);
    }

    TemporaryFolder folder;
};

TEST(Array, BeyondTheHostsMemoryIsRefused) {
    const auto allocate = [] { return Array({.dtype = ParseDtype("int8"), .shape = {int64_t{1} << 60}}); };
    EXPECT_THAT(allocate, FailsWith("not enough memory"));
}

TEST_F(ArrayFile, EveryTypeIsReadAndWrittenAsNumPyDoes) {
    for (const std::string type : ALL_TYPES) {
        std::string expected = type == "bool" ? "[[True True True]\n [True True True]]\n" : "[[1 2 3]\n [4 5 6]]\n";
        if (type.starts_with("complex")) {
            expected = "[[1+0j 2+0j 3+0j]\n [4+0j 5+0j 6+0j]]\n";
        }
        EXPECT_EQ(Read(Fixture(type)).layout.dtype.name, type);
        EXPECT_EQ(Summary(Read(Fixture(type))), expected);
        EXPECT_EQ(Rewritten(Fixture(type)), Contents(Fixture(type)));
    }
}

TEST_F(ArrayFile, OrdersAndOddShapesAreKept) {
    for (const char* name : {"fortran", "big_endian", "scalar", "empty"}) {
        EXPECT_EQ(Rewritten(Fixture(name)), Contents(Fixture(name))) << name;
    }
    EXPECT_EQ(Summary(Read(Fixture("fortran"))),
              "[[[ 0  1]\n  [ 2  3]\n  [ 4  5]]\n\n [[ 6  7]\n  [ 8  9]\n  [10 11]]]\n");
    EXPECT_EQ(Summary(Read(Fixture("big_endian"))), "1-2j 0.1+4j\n");
    EXPECT_EQ(Summary(Read(Fixture("scalar"))), "2.5\n");
    EXPECT_EQ(Summary(Read(Fixture("empty"))), "[]\nshape=(3, 0) dtype=int32\n");
}

TEST_F(ArrayFile, LaterFormatVersionsAreRead) {
    EXPECT_EQ(Rewritten(Fixture("version2")), Contents(Fixture("float32")));
    EXPECT_EQ(Rewritten(Fixture("version3")), Contents(Fixture("float32")));
}

TEST_F(ArrayFile, OtherWritersHeadersAreRead) {
    EXPECT_EQ(Summary(Read(WithHeader(R"({"shape":(2L,),"fortran_order":False,"descr":u'=u1'})", "AB"))), "65 66\n");
    EXPECT_EQ(Summary(Read(WithFields("'|V2'", "()", "\x80\x3F"))), "1\n");
    EXPECT_EQ(Summary(ReadArray(WithFields("'|V2'", "()", "\x01\x01"), std::nullopt, ParseDtype("int16"))), "257\n");
}

TEST_F(ArrayFile, RawFilesAreLittleEndianInCOrder) {
    EXPECT_EQ(Rewritten(Fixture("fortran"), "out.bin"), "\0\1\2\3\4\5\6\7\10\11\12\13"s);
    EXPECT_EQ(Rewritten(Fixture("big_endian"), "out.bin").substr(0, 8), "\0\0\x80\x3F\0\0\0\xC0"s);
    const std::string raw = folder.Write("in.bin", "\1\0\2\1"s);
    EXPECT_EQ(Summary(ReadArray(raw, Shape{2}, ParseDtype("int16"))), "1 258\n");
    EXPECT_THAT([&] { ReadArray(raw, Shape{3}, ParseDtype("int16")); }, FailsWith("takes 6 bytes, but the file has 4"));
    EXPECT_THAT([&] { Read(raw); }, FailsWith("needs both --shape and --dtype"));
}

TEST_F(ArrayFile, OptionsMustAgreeWithTheHeader) {
    EXPECT_THAT([] { ReadArray(Fixture("int8"), Shape{6}, std::nullopt); }, FailsWith("(2, 3), but --shape says (6,)"));
    EXPECT_THAT([] { ReadArray(Fixture("int8"), std::nullopt, ParseDtype("half")); }, FailsWith("says float16"));
}

TEST_F(ArrayFile, EveryTruncationAndExtensionIsRefused) {
    const std::string whole = Contents(Fixture("int16"));
    for (size_t length = 0; length < whole.size(); ++length) {
        EXPECT_THAT([&] { Read(folder.Write("in.npy", whole.substr(0, length))); }, FailsWith("in.npy: ")) << length;
    }
    EXPECT_THAT([&] { Read(folder.Write("in.npy", whole + "x")); }, FailsWith("takes 12 bytes, but the file has 13"));
}

TEST_F(ArrayFile, ADamagedHeaderIsRefusedOrStillFitsTheData) {
    const std::string whole = Contents(Fixture("int16"));
    for (size_t position = 0; position < HEADER_BYTES; ++position) {
        for (const char byte : "\0\xFF'(),9-"s) {
            std::string damaged = whole;
            damaged[position] = byte;
            try {
                EXPECT_EQ(Read(folder.Write("in.npy", damaged)).layout.shape, Shape({2, 3}));
            } catch (const Failure& failure) {
                EXPECT_THAT(failure.what(), testing::StartsWith("cannot read"));
            }
        }
    }
}

TEST_F(ArrayFile, RefusalsSayWhy) {
    const auto reading = [](const std::string& path) { return [path] { Read(path); }; };
    EXPECT_THAT(reading(WithFields("'<f4'", "(1000000000000000,)")), FailsWith("but the file has 0 bytes"));
    EXPECT_THAT(reading(WithFields("'<f4'", "(0, 4294967296, 4294967296)")), FailsWith("too large"));
    EXPECT_THAT(reading(WithFields("'<f4'", "(-1,)")), FailsWith("expected a length"));
    EXPECT_THAT(reading(WithFields("'<f4'", "(99999999999999999999,)")), FailsWith("expected a length"));
    EXPECT_THAT(reading(WithFields("'|O'", "(1,)")), FailsWith("type '|O', but must be one of float32, "));
    EXPECT_THAT(reading(WithFields("'<f4', 'descr': '<f8'", "()")), FailsWith("unknown or repeated"));
    EXPECT_THAT(reading(WithHeader("{}")), FailsWith("must have the keys"));
    EXPECT_THAT(reading(Fixture("records")), FailsWith("records"));
    EXPECT_THAT(reading(folder.Write("a", "\x93NUMPY\2\0\xFF\xFF\xFF\xFF"s)), FailsWith("claims 4294967295 bytes"));
    EXPECT_THAT(reading(folder.Write("a", "\x93NUMPY\4\0\0\0\0\0"s)), FailsWith("version is 4.0"));
    EXPECT_THAT(reading(folder.Write("a", "PK\3\4....")), FailsWith(".npz"));
    EXPECT_THAT(reading(folder.Write("a", "1,2,3\n")), FailsWith("does not start as a .npy file"));
    EXPECT_THAT(reading(folder / "missing.npy"), FailsWith("missing.npy: No such file"));
    EXPECT_THAT(reading(folder.Path()), FailsWith("directory"));
}

}  // namespace
}  // namespace foothill::test
