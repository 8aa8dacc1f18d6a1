// A formula as a list of vector instructions. It runs on as many elements at a time as its scratch holds.
#pragma once

#include <array>

#include "high_level/unit.h"

namespace foothill::high_level {

class Program;

/// The result of a step: one number for each element. Its type may be changed to another of the same width.
struct Value {
    Program* program = nullptr;
    uint16_t step = 0;
    Type type = Type::F32;
};

class Program {
public:
    explicit Program(Unit& unit) : unit_(unit) {}

    /// Scalars first gather an array that starts inside a block, or whose elements are `spacing` apart.
    Value Load(Array array, uint32_t spacing = 1);
    Value Constant(Type type, uint64_t bits);
    Value Emit(Op op, Type type, Value a, Value b, uint64_t scalar = 0,
               isa::Rounding rounding = isa::Rounding::NEAREST_EVEN);

    /// Each of these runs the steps on `count` elements, and leaves the program empty. `dst` may start anywhere.
    void Store(Array dst, Value value, uint32_t count);
    /// Of floats. Sums are trees within each repeat, whose results scalars then add.
    float Reduce(isa::Reduction reduction, Value value, uint32_t count);

private:
    static constexpr uint16_t CAPACITY = 768;
    static constexpr uint8_t EXTERNAL = 0xFF;

    /// A load, or an instruction. Steps have no initialisers, as most are never used.
    struct Step {
        uint8_t* address;  ///< Of a load, or an EXTERNAL result.
        uint64_t scalar;   ///< Or the spacing of a load.
        uint16_t a;
        uint16_t b;
        uint16_t lastUse;  ///< 0 if nothing needs it.
        Op op;
        Type type;
        Type sourceType;
        isa::Rounding rounding;
        uint8_t slot;
        bool isLoad;
    };

    /// How the scratch is divided: into slots of `length` elements.
    struct Plan {
        uint32_t slotBytes = 0;
        uint32_t length = 0;
        uint8_t* scratch = nullptr;
    };

    Value Append(const Step& step);
    void FindLastUses();
    [[nodiscard]] bool Overlaps(Array dst, uint32_t count) const;
    uint32_t AssignSlots(Array spare);
    Plan MakePlan(uint32_t slots, uint32_t count);
    [[nodiscard]] Array Place(const Plan& plan, uint16_t step, Type type, uint32_t start) const;
    void RunPiece(const Plan& plan, uint32_t start, uint32_t length);

    Unit& unit_;
    uint16_t size_ = 0;
    std::array<Step, CAPACITY> steps_;
};

/// Combines two partial results as the vector unit does: a NaN wins.
float Combine(isa::Reduction reduction, float a, float b);

}  // namespace foothill::high_level
