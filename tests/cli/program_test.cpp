// The foothill program as a shell sees it.
#include <sys/wait.h>

#include "cli/helpers.h"

namespace foothill::test {
namespace {

using testing::HasSubstr;

class Program : public testing::Test {
protected:
    struct Result {
        int status;
        std::string out;
        std::string err;
    };

    /// In the script, `foothill` is the program.
    [[nodiscard]] Result Shell(const std::string& script) const {
        const std::string command = fmt::format("cd '{}'; foothill() {{ '{}' \"$@\"; }}; ({}) >.out 2>.err",
                                                folder.Path().string(), FOOTHILL_PROGRAM, script);
        const int status = std::system(command.c_str());
        return {WEXITSTATUS(status), Contents(folder / ".out"), Contents(folder / ".err")};
    }

    [[nodiscard]] std::string Output(const std::string& script) const {
        const Result result = Shell(script);
        EXPECT_EQ(result.status, 0) << script;
        EXPECT_EQ(result.err, "") << script;
        return result.out;
    }

    void ExpectRefusal(const std::string& script, int status, const std::string& words) const {
        const Result result = Shell(script);
        EXPECT_EQ(result.status, status) << script;
        EXPECT_EQ(result.out, "") << script;
        EXPECT_THAT(result.err, HasSubstr(words)) << script;
    }

    TemporaryFolder folder;
};

TEST_F(Program, DescribesItself) {
    EXPECT_THAT(Output("foothill --version"), testing::MatchesRegex("foothill [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    EXPECT_THAT(Output("foothill --help"), testing::AllOf(HasSubstr("logspace"), HasSubstr("zeros-like")));
    EXPECT_THAT(Output("foothill logspace -h"), HasSubstr("START END STEPS"));
}

TEST_F(Program, PrintsLogSpace) {
    EXPECT_EQ(Output("foothill logspace 0 3 4"), "1 10 100 1000\n");
    EXPECT_EQ(Output("foothill logspace 0 3 4 --dtype bf16"), "1 10 100 1000\n");
    EXPECT_EQ(Output("foothill logspace --dtype=uint8 6 9 4 --base 2"), "64 128 0 0\n");
    EXPECT_EQ(Output("foothill logspace 0 3 0"), "\n");
    EXPECT_EQ(Output("foothill logspace 1 1 1e6"), "10 10 10 ... 10 10 10\nshape=(1000000,) dtype=float32\n");
}

TEST_F(Program, TakesNegativeNumbers) {
    EXPECT_EQ(Output("foothill logspace -3 -1 3"), "0.001 0.01 0.1\n");
    EXPECT_EQ(Output("foothill logspace -.5 +.5 3 --base 4"), "0.5 1 2\n");
    EXPECT_EQ(Output("foothill logspace -1e3 -1E+0 2"), "0 0.1\n");
    EXPECT_EQ(Output("foothill logspace -inf 0 1"), "0\n");
    EXPECT_EQ(Output("foothill logspace -- -1 0 2"), "0.1 1\n");
}

TEST_F(Program, GivesSlogdetOfAnyRealType) {
    // [[1, 2], [3, 4]], the identity and a singular matrix.
    const std::string matrices = R"(printf '\1\2\3\4\1\0\0\1\1\2\2\4' | foothill slogdet - --dtype int8 --shape )";
    const Result printed = Shell(matrices + "3,2,2");
    EXPECT_THAT(printed.out, testing::MatchesRegex("sign\n-1 1 0\nlogabsdet\n0\\.693147[0-9]* 0 -inf\n"));
    EXPECT_THAT(printed.err, HasSubstr("int8 to float32"));
    EXPECT_THAT(Output(matrices + "3,2,2 -o a.npy 2>/dev/null && cat a.npy"), HasSubstr("'shape': (2, 3)"));
    ExpectRefusal(matrices + "3,4", 1, "square");
    ExpectRefusal(matrices + "12", 1, "[12]");
    EXPECT_EQ(Output("foothill slogdet /dev/null --dtype float32 --shape 0,0"), "sign\n1\nlogabsdet\n0\n");
    EXPECT_EQ(Output("foothill slogdet /dev/null --dtype float32 --shape 0,3,3"), "sign\n\nlogabsdet\n\n");
    ExpectRefusal("printf 12345678 | foothill slogdet - --dtype complex64 --shape 1,1", 1, "complex64");
    ExpectRefusal("printf 1234567z | foothill slogdet - --dtype float64 --shape 1,1", 1, "beyond the range");
}

TEST_F(Program, GivesLogarithms) {
    EXPECT_EQ(Output("foothill logspace -2 3 6 -o - | foothill log - --base 10"), "-2 -1 0 1 2 3\n");
    EXPECT_EQ(Output("foothill logspace 12 14 3 --base 2 --dtype half -o - | foothill log - --base 2"), "12 13 14\n");
    EXPECT_EQ(Output(R"(printf '\1\0\377\2' | foothill log - --dtype int8 --shape 4)"), "0 -inf nan 0.6931472\n");
    const Result converted = Shell(R"(printf '\0\40' | foothill log - --dtype uint16 --shape 1,1 --base 2)");
    EXPECT_EQ(converted.out, "[[13]]\n");
    EXPECT_THAT(converted.err, HasSubstr("uint16 to float32"));
    folder.Write("a.npy", Contents(Fixture("fortran")));
    EXPECT_THAT(Output("foothill log a.npy -o - 2>/dev/null"), HasSubstr("'fortran_order': True"));
    EXPECT_EQ(Output("foothill log /dev/null --dtype bool --shape 0"), "\n");
    ExpectRefusal("foothill log a.npy --base 3", 2, "--base is '3', but must be e, 2 or 10");
    ExpectRefusal("printf 12345678 | foothill log - --dtype complex64 --shape 1", 1, "complex64");
}

TEST_F(Program, PrintsArange) {
    EXPECT_EQ(Output("foothill arange -2 3"), "-2 -1 0 1 2\n");
    EXPECT_EQ(Output("foothill arange 1 0 -.25"), "1 0.75 0.5 0.25\n");
    EXPECT_EQ(Output("foothill arange 7 0 -3 --dtype int32"), "7 4 1\n");
    EXPECT_EQ(Output("foothill arange 9007199254740993 9007199254740995"), "9007199254740993 9007199254740994\n");
    EXPECT_EQ(Output("foothill arange 3 3"), "\n");
    EXPECT_THAT(Output("foothill arange 0 2000"), HasSubstr("shape=(2000,) dtype=int64"));
    EXPECT_THAT(Output("foothill arange 0 2e3"), HasSubstr("shape=(2000,) dtype=float32"));
    EXPECT_EQ(Output("export FOOTHILL_SOC=Ascend950PR_9599; foothill arange 10 13"), "10 11 12\n");
    ExpectRefusal("foothill arange 0", 2, "END is required");
    ExpectRefusal("foothill arange 0 4 0", 1, "step must be positive or negative, but is 0");
    ExpectRefusal("foothill arange 4 0", 1, "step must lead from start, 4, towards end, 0, but is 1");
    ExpectRefusal("foothill arange 0 inf", 1, "end must be finite");
    ExpectRefusal("foothill arange 0 1 1e-300", 1, "fewer than 2^63 elements");
    ExpectRefusal("foothill arange 0 2 .5 --dtype int32", 1, "step must be a whole number");
}

TEST_F(Program, NamesAnOperatorThatTheChipLacks) {
    const std::string chip = "export FOOTHILL_SOC=Ascend950PR_9599; printf 1234 | foothill ";
    const std::string matrix = " - --dtype float32 --shape 1,1";
    ExpectRefusal(chip + "logspace 0 3 4", 1, "LogSpace: there is no kernel for Ascend950PR_9599");
    ExpectRefusal(chip + "zeros-like" + matrix, 1, "ZerosLike: there is no kernel for Ascend950PR_9599");
    ExpectRefusal(chip + "slogdet" + matrix, 1, "Slogdet: there is no kernel for Ascend950PR_9599");
}

TEST_F(Program, WritesWhatNumPyWould) {
    const std::string expected = Contents(Fixture("powers_of_ten"));
    EXPECT_EQ(Output("foothill logspace 0 3 4 -o a.npy && cat a.npy"), expected);
    EXPECT_EQ(Output("foothill logspace 0 3 4 --output a.bin && cat a.bin"), expected.substr(HEADER_BYTES));
    EXPECT_EQ(Output("foothill logspace 0 3 4 -o - | cat"), expected);
    EXPECT_EQ(Output("printf a; foothill logspace 0 3 4 -o /dev/stdout; printf z"), "a" + expected + "z");
    EXPECT_EQ(Output("mkfifo pipe; foothill logspace 0 3 4 -o pipe & cat pipe; wait; test -p pipe"), expected);
}

TEST_F(Program, ZerosKeepTheHeaderOfEveryKindOfArray) {
    std::vector<std::string> names = {"fortran", "big_endian", "scalar", "empty"};
    names.insert(names.end(), std::begin(ALL_TYPES), std::end(ALL_TYPES));
    for (const std::string& name : names) {
        std::string expected = Contents(Fixture(name));
        folder.Write("a.npy", expected);
        std::fill(expected.begin() + HEADER_BYTES, expected.end(), '\0');
        EXPECT_EQ(Output("foothill zeros-like a.npy -o a.npy && cat a.npy"), expected) << name;
    }
}

TEST_F(Program, ReadsRawFilesAndPipes) {
    folder.Write("a.bin", "twelve bytes");
    for (const std::string shape : {"2,3", "2x3", "'(2, 3)'"}) {
        EXPECT_EQ(Output("foothill zeros-like a.bin --dtype bfloat16 --shape " + shape), "[[0 0 0]\n [0 0 0]]\n");
    }
    EXPECT_EQ(Output("printf x | foothill zeros-like - --dtype bool --shape '()'"), "False\n");
    EXPECT_EQ(Output("foothill logspace 0 1 1000001 -o - | foothill zeros-like /dev/stdin"),
              "0 0 0 ... 0 0 0\nshape=(1000001,) dtype=float32\n");
    ExpectRefusal("cat a.bin | foothill zeros-like - --dtype int8 --shape 1000000000000000", 1, "has 12 bytes");
    ExpectRefusal("cat a.bin | foothill zeros-like - --dtype int8 --shape 11", 1, "has more bytes");
}

TEST_F(Program, BadCommandLinesGiveStatusTwo) {
    ExpectRefusal("foothill", 2, "a command is required");
    ExpectRefusal("foothill linspace 0 1 2", 2, "no command 'linspace'");
    ExpectRefusal("foothill logspace 0 3", 2, "STEPS is required");
    ExpectRefusal("foothill logspace 0 3 4 5", 2, "not expected");
    ExpectRefusal("foothill logspace 0,5 3 4", 2, "START is '0,5', but must be a number");
    ExpectRefusal("foothill logspace 0 1e999 4", 2, "range of float64");
    ExpectRefusal("foothill logspace 0 3 -4", 2, "STEPS is '-4', but must be a whole number from 0 to 4294967295");
    ExpectRefusal("foothill logspace 0 3 2.5", 2, "STEPS is '2.5'");
    ExpectRefusal("foothill logspace 0 3 4 --dtype float8", 2, "must be one of float32, float16");
    ExpectRefusal("foothill logspace 0 3 4 -o a.csv", 2, "must end in .npy or .bin");
    ExpectRefusal("foothill zeros-like a.bin --dtype int8 --shape -1", 2, "--shape is '-1'");
}

TEST_F(Program, FailuresGiveStatusOneAndKeepTheOldOutput) {
    folder.Write("old.npy", "old");
    ExpectRefusal("foothill logspace 0 3 4 --dtype float64 -o old.npy", 1, "161002");
    ExpectRefusal("foothill zeros-like missing.npy -o old.npy", 1, "cannot read missing.npy");
    ExpectRefusal("ulimit -f 8; foothill logspace 0 3 100000 -o old.npy", 1, "cannot write old.npy: File too large");
    EXPECT_EQ(Contents(folder / "old.npy"), "old");
    ExpectRefusal("foothill logspace 0 3 4 >/dev/full", 1, "No space left");
    ExpectRefusal("foothill logspace 0 3 4 -o - >/dev/full", 1, "No space left");
    ExpectRefusal("export FOOTHILL_SOC=none; foothill logspace 0 3 4", 1, "Ascend910B1");
}

}  // namespace
}  // namespace foothill::test
