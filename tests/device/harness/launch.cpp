#include "device/harness/launch.h"

#include "device/chips.h"

namespace foothill::device {

void PrintTo(const Fault& fault, std::ostream* out) {
    *out << "fault of kind " << static_cast<int>(fault.kind) << ": " << fault.message;
}

}  // namespace foothill::device

namespace foothill::test {

Outcome Launch(Shape shape, const Kernel& kernel) {
    static constexpr FoothillKernel PROBE{.name = "probe",
                                          .entry = [](const void* body) { (*static_cast<const Kernel*>(body))(); },
                                          .arch = __NPU_ARCH__,
                                          .autoSync = 0};
    return device::Run({.chip = kernel::IS_3510 ? device::FindChip("Ascend950PR_9599") : &device::DefaultChip(),
                        .kernel = &PROBE,
                        .blocks = shape.blocks,
                        .arguments = &kernel,
                        .threads = shape.threads,
                        .observer = shape.observer,
                        .overbooksUb = shape.overbooksUb});
}

testing::Matcher<const Outcome&> Succeeds() { return testing::Eq(std::nullopt); }

testing::Matcher<const Outcome&> Fails(device::FaultKind kind, const std::string& text) {
    return testing::Optional(
        testing::AllOf(testing::Field("kind", &device::Fault::kind, kind),
                       testing::Field("message", &device::Fault::message, testing::HasSubstr(text))));
}

}  // namespace foothill::test
