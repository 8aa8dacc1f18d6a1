// What rewritten code does is tested by the programs in programs/.
#include "driver/rewrite.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

namespace foothill::driver {
namespace {

using testing::HasSubstr;

std::string WithoutSpaces(std::string text) {
    std::erase(text, ' ');
    return text;
}

std::string Rewrote(const std::string& source) {
    const Rewritten rewritten = Rewrite(source, {});
    EXPECT_EQ(rewritten.messages, "") << source;
    return rewritten.text;
}

TEST(Rewrite, LeavesOtherTextAlone) {
    for (const char* source :
         {R"(f("k<<<1, 0>>>() \" __ubuf__", "\\");)", "R\"x( )\" k<<<1, 0>>>()\n# 1)x\";", "u8R\"(\" __global__)\";",
          "/* k<<<1, 0>>>() */ // __cbuf__", "friend int operator<<<T>(A<T>, int);", "a<b<c<int>>>(x);",
          "int my__ubuf__[3];", "#pragma message(\"unroll <<<\")\n"}) {
        EXPECT_EQ(Rewrote(source), source);
    }
}

TEST(Rewrite, FindsLaunchesAfterAnyLiteral) {
    for (const std::string literal : {"'\"'", "'\\''", "1'000", "0xA'B", "1.0'1f", "L'a'", "R\"(\")\"", "\"'\""}) {
        EXPECT_EQ(WithoutSpaces(Rewrote("x = " + literal + "; k<<<1, 0>>>(y);")),
                  "x=" + literal + ";(::foothill::launch::Configuration(1,0),k(y));");
    }
}

TEST(Rewrite, FindsTheWholeCallee) {
    for (const std::string callee : {"k", "::a::b::k", "k<a<b>>", "k<(a>b),c>=d>", "k<1<<2>", "k<8>>1>", "a<b>::k<c>",
                                     "(*p)", "table[i]", "s.a->k", "pick<T>(1)", "k<sizeof(a[0])>"}) {
        const std::string expected = "(::foothill::launch::Configuration(n>>1,0,f<T>)," + callee + "(x));";
        for (const std::string before : {"{", "if(a>b)", "else ", "return ", "case 1: "}) {
            EXPECT_EQ(WithoutSpaces(Rewrote(before + callee + "<<<n>>1, 0, f<T>>>>(x);")),
                      WithoutSpaces(before + expected));
        }
    }
}

TEST(Rewrite, KeepsLinesAndMarkers) {
    EXPECT_EQ(WithoutSpaces(Rewrote("k<<<1,\n# 7 \"a.asc\" 3\n0\n>>>(\nx);\n#pragma unroll 4\ny")),
              "(::foothill::launch::Configuration(1,0),k\n#7\"a.asc\"3\n\n(\nx));\n\ny");
}

TEST(Rewrite, DropsUbufWhereItDeclaresNoArray) {
    for (const std::string source :
         {"void f(@ float a[8]);", "void f() { @ float* a[2]; }", "void f() { typedef @ float A[2]; }",
          "void f() { using A = @ float[2]; }", "void f() { A<@ float> a[2]; }", "void f() { @ float (*p)[2]; }",
          "void f() { g<int, @ float>(p)[0] = 1; }", "void f() { @ float x = a[0], y{b[1]}; }",
          "struct alignas(8) S { @ float a[2]; };", "@ float* f() { return a[0]; }"}) {
        const size_t at = source.find('@');
        EXPECT_EQ(WithoutSpaces(Rewrote(std::string(source).replace(at, 1, "__ubuf__"))),
                  WithoutSpaces(std::string(source).erase(at, 1)));
    }
}

TEST(Rewrite, PutsTheTargetInTheKernel) {
    EXPECT_THAT(Rewrite("__global__ void k() {}", {.arch = 3510, .autoSync = false}).text,
                HasSubstr("EnterKernel<3510, false>"));
    EXPECT_THAT(Rewrote("__global__ void k() {}"), HasSubstr("EnterKernel<2201, true>"));
}

TEST(Rewrite, NamesWhatItRefusesAndWhere) {
    const std::pair<std::string, std::string> cases[] = {
        {"__cbuf__ half* p;", "Cube memories (__cbuf__)"},
        {"__simt_vf__ void f();", "SIMT (__simt_vf__)"},
        {"void f() { extern __ubuf__ float a[]; }", "dynamic UB"},
        {"void f() { static __ubuf__ float a[8]; }", "static __ubuf__ arrays"},
        {"namespace n { __ubuf__ float a[8]; }", "outside a function"},
        {"void f() { __ubuf__ float a[8] = {}; }", "an initialiser"},
        {"k<<<1, 0>>(x);", "a launch has the form"},
        {"k<<<>>>(x);", "a launch has the form"}};
    for (const auto& [source, words] : cases) {
        const Rewritten rewritten = Rewrite("# 10 \"a \\\"\\344\\270\\255.asc\"\nint x;\n\n" + source, {});
        EXPECT_TRUE(rewritten.failed) << source;
        EXPECT_THAT(rewritten.messages,
                    testing::AllOf(testing::StartsWith("a \"中.asc:12: error: "), HasSubstr(words)));
    }
}

TEST(Rewrite, KeepsEveryLineOfBrokenSource) {
    const std::vector<std::string> pieces = {"<<<", ">>>",     "(",        ")",          "{",       "}",        "[",
                                             "]",   "k",       "::",       ",",          ";",       "<",        ">",
                                             "\n",  "\n# 1\n", "__ubuf__", "__global__", "__mix__", "template", "."};
    std::mt19937 random(1);
    for (int round = 0; round < 20000; ++round) {
        std::string source;
        for (int count = 0; count < 14; ++count) {
            source += pieces[random() % pieces.size()] + ' ';
        }
        const std::string text = Rewrite(source + "last", {}).text;
        ASSERT_EQ(std::ranges::count(text.substr(0, text.rfind("last")), '\n'), std::ranges::count(source, '\n'))
            << source;
    }
}

}  // namespace
}  // namespace foothill::driver
