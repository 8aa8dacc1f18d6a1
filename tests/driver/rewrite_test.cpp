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
          "int my__ubuf__[3];", "x = a[aicore] + b[aicore];", "int min(int, int), a = min(1, 2) + b.max(3);",
          "#pragma message(\"unroll <<<\")\n"}) {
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

TEST(Rewrite, KeepsLinesWhereItMovesALiteralThatSpansThem) {
    EXPECT_EQ(WithoutSpaces(Rewrote("k<<<f(R\"x(a\nb)x\"), 0>>>();")),
              R"((::foothill::launch::Configuration(f(R"x(a)x""\n"R"x(b)x"),0),k)" + std::string("\n());"));
    EXPECT_EQ(WithoutSpaces(Rewrote("k<<<'\n, 0>>>();")), "(::foothill::launch::Configuration(',0),k\n());");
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
        {"int main() { __cbuf__ half* p; }", "Cube memories (__cbuf__)"},
        {"int main() { k<<<g<1, 2>(), 1, 0, s>>>(); }", "SIMT (a launch with four values"},
        {"extern __global__ __aicpu__ int f();", "AI CPU kernels"},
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

TEST(Omit, TakesOutWhatNeedsAnAbsentFeature) {
    // In the results, ! stands for the call that fails.
    const std::pair<std::string, std::string> cases[] = {
        {"int f() { Mmad(a); return 1; } int g() { return f(); }", "int f() { ! } int g() { return f(); }"},
        {"__simt_vf__ __launch_bounds__(8) void f(__cbuf__ int* p) { *p = 0; }", "void f(int* p) { ! }"},
        {"struct S { S() : a{1}, b(2) { Fixpipe(); } void g() {} __ca__ int* p; };",
         "struct S { S() : a{1}, b(2) { ! } void g() {} int* p; };"},
        {"template <class T = A<1 << 2>> class K final : B { TCubeTiling t; void Init(); }; "
         "template <class T> void K<T>::Init() {} namespace n { void f() { K<> k; } void g() { Init(); x.K(); } }",
         "namespace n { void f() { ! } void g() { Init(); x.K(); } }"},
        {"constexpr int Size() { return sizeof(MmadParams); } int a[Size()], b; using C = Hccl<>; typedef C D; "
         "extern \"C\" { void f(D); int e; }",
         "extern \"C\" { int e; }"},
        {"struct V { bool operator<(V) { return threadIdx.x; } void operator()() {} };",
         "struct V { bool operator<(V) { ! } void operator()() {} };"},
        {"void Mmad(); void f() { Mmad(); } void g() { AscendC::Mmad(); }",
         "void Mmad(); void f() { Mmad(); } void g() { ! }"},
        {"\n# 1 \"ours.h\" 1 3\nenum { Gemm };\n# 1 \"a.asc\" 2\nint f() { return AscendC::Gemm; }", ""},
        {"using namespace matmul_tiling; void f() { a.LoadData(); b->template Mmad<1>(); }", ""}};
    for (const auto& [source, expected] : cases) {
        const Omission omission = OmitAbsentCode(source, Evidence::KEYWORDS_AND_NAMES);
        std::string text = omission.text;
        for (size_t at = 0; (at = text.find("::foothill::launch::Refuse")) != std::string::npos;) {
            text.replace(at, text.find(';', at) + 1 - at, "!");
        }
        EXPECT_EQ(WithoutSpaces(text), WithoutSpaces(expected.empty() ? source : expected));
        EXPECT_EQ(omission.use.has_value(), !expected.empty()) << source;
    }
}

std::string LaunchersOf(const std::string& source) {
    std::string declarations;
    for (const Launcher& launcher : Rewrite(source, {.hasLaunchers = true}).launchers) {
        declarations += launcher.declaration;
    }
    return declarations;
}

TEST(Launchers, TakeTypesThatHostCodeKnows) {
    EXPECT_EQ(LaunchersOf("using Address = uint8_t*; typedef unsigned short Count; enum class Mode : char { A }; "
                          "typedef struct { int n; } Tiling; namespace n { __global__ void k(Address x, "
                          "const float* __restrict__, const std::int32_t n, Count, Mode m, Tiling t, P<1, 2> p, "
                          "unsigned s = 1) {} }"),
              "extern \"C\" uint32_t aclrtlaunch_k(uint32_t blockDim, void* stream, void* x_1, const void* _2, "
              "int32_t n_3, unsigned short _4, int64_t m_5, const void* t_6, const void* p_7, unsigned s_8);");
    EXPECT_EQ(
        LaunchersOf("template <typename T, int N = 2> __global__ void k(T* x, T a) {}"),
        "template <typename T, int N> uint32_t aclrtlaunch_k(uint32_t blockDim, void* stream, void* x_1, T a_2);");
    EXPECT_EQ(LaunchersOf("__global__ void d(); static __global__ void s() {} template <> __global__ void t<1>() {} "
                          "__global__ void k(void) {} __global__ void k(int) {}"),
              "extern \"C\" uint32_t aclrtlaunch_k(uint32_t blockDim, void* stream);");
}

TEST(Launchers, NeedAPointerWhereTheWorkspaceIs) {
    const Target target = {.hasLaunchers = true, .hasWorkspace = true, .hasTiling = true};
    EXPECT_THAT(Rewrite("__global__ void k(int* x, int* w, int t) {}", target).text, HasSubstr("SplitWorkspace(w)"));
    for (const std::string parameters : {"", "int* x", "int* x, int n, int* t"}) {
        EXPECT_THAT(Rewrite("__global__ void k(" + parameters + ") {}", target).messages,
                    HasSubstr("the last but one parameter of kernel k must be a pointer"));
    }
}

TEST(Rewrite, KeepsEveryLineOfBrokenSource) {
    const std::vector<std::string> pieces = {"<<<",     ">>>",      "(",        ")",       "{",        "}",
                                             "[",       "]",        "k",        "::",      ",",        ";",
                                             "<",       ">",        "\n",       "\n# 1\n", "__ubuf__", "__global__",
                                             "__mix__", "template", ".",        "Mmad",    "struct",   "namespace",
                                             "=",       ":",        "operator", "__cbuf__"};
    std::mt19937 random(1);
    for (int round = 0; round < 20000; ++round) {
        std::string source;
        for (int count = 0; count < 14; ++count) {
            source += pieces[random() % pieces.size()] + ' ';
        }
        const std::string text = Rewrite(source + "; last", {.hasLaunchers = true}, Evidence::KEYWORDS_AND_NAMES).text;
        ASSERT_EQ(std::ranges::count(text.substr(0, text.rfind("last")), '\n'), std::ranges::count(source, '\n'))
            << source;
    }
}

}  // namespace
}  // namespace foothill::driver
