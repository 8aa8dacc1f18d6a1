#include "check/harness.h"

#include <fstream>

namespace foothill::test {
namespace {

std::string TextAt(const FoothillParty& party) {
    std::ifstream file(party.file);
    std::string text;
    for (int line = 0; line < party.line; ++line) {
        std::getline(file, text);
    }
    return text;
}

}  // namespace

void PrintTo(const Found& found, std::ostream* out) { *out << '\n' << found.text; }

void Launch(const Shape& shape, const std::function<void()>& kernel) {
    const FoothillKernel descriptor{
        .name = "probe",
        .entry = [](const void* arguments) { (**static_cast<const std::function<void()>* const*>(arguments))(); },
        .arch = shape.arch,
        .autoSync = shape.autoSync ? 1U : 0U};
    const auto* argument = &kernel;
    ASSERT_EQ(foothillSetChip(shape.arch == 3510 ? "Ascend950PR_9599" : "Ascend910B3"), 0);
    ASSERT_EQ(foothillSetMode(FOOTHILL_MODE_CHECK), 0);
    ASSERT_EQ(foothillLaunch(&descriptor, shape.blocks, &argument, sizeof(void*), shape.stream), 0);
}

std::vector<Found> Collect() {
    const bool failed = aclrtSynchronizeDevice() != ACL_SUCCESS;
    std::vector<Found> all;
    bool hasError = false;
    while (const FoothillFinding* finding = foothillTakeFinding()) {
        Found& found = all.emplace_back(Found{finding->rule, finding->isError != 0, finding->count, finding->text, {}});
        for (size_t index = 0; index < finding->partyCount; ++index) {
            found.lines.push_back(TextAt(finding->parties[index]));
        }
        hasError = hasError || found.isError;
    }
    EXPECT_EQ(failed, hasError);
    return all;
}

std::vector<Found> Check(const Shape& shape, const std::function<void()>& kernel) {
    Launch(shape, kernel);
    return Collect();
}

testing::Matcher<std::vector<Found>> Only(const std::string& rule, const std::vector<std::string>& lines,
                                          const std::string& says) {
    using namespace testing;
    const auto hasLines = [lines](const Found& found) {
        // Which of two cores comes first is up to the host.
        const auto contains = [](const std::string& part, const std::string& line) {
            return line.find(part) != std::string::npos;
        };
        const auto all = [&](const std::vector<std::string>& parts) {
            return parts.size() <= found.lines.size() &&
                   std::equal(parts.begin(), parts.end(), found.lines.begin(), contains);
        };
        const bool amongCores = found.rule == "core-race" || found.rule == "scalar-cache";
        return all(lines) || (amongCores && all({lines.rbegin(), lines.rend()}));
    };
    return ElementsAre(AllOf(Field(&Found::rule, rule), Field(&Found::text, HasSubstr(says)), Truly(hasLines)));
}

void ExpectTwins(const Shape& shape, const std::function<void(bool)>& kernel,
                 const testing::Matcher<std::vector<Found>>& fault) {
    for (const uint32_t threads : {1, 3}) {
        foothillSetThreads(threads);
        EXPECT_THAT(Check(shape, [&] { kernel(false); }), fault) << threads << " threads";
        EXPECT_THAT(Check(shape, [&] { kernel(true); }), testing::IsEmpty()) << threads << " threads";
    }
}

Memory::Memory(size_t bytes) {
    foothillSetMode(FOOTHILL_MODE_CHECK);
    EXPECT_EQ(aclrtMalloc(&data_, bytes, ACL_MEM_MALLOC_HUGE_FIRST), ACL_SUCCESS);
    EXPECT_EQ(aclrtMemset(data_, bytes, 0, bytes), ACL_SUCCESS);
}

Memory::~Memory() { aclrtFree(data_); }

}  // namespace foothill::test
