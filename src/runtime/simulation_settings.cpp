#include "runtime/simulation_settings.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <sstream>

#include "device/process_wide.h"
#include "foothill/timing.h"
#include "runtime/errors.h"
#include "runtime/settings.h"

namespace foothill::runtime {
namespace {

using device::CostParameter;
using Overrides = std::map<const CostParameter*, double>;

constexpr double GREATEST_VALUE = 1e6;

/// Each is read from its variable on first use.
struct Choices {
    std::optional<Overrides> overrides;
    std::optional<bool> warm;
};

Overrides ParseOverrides(const char* source, std::string_view text) {
    Overrides overrides;
    std::istringstream list{std::string(text)};
    for (std::string item; std::getline(list, item, ',');) {
        std::erase(item, ' ');
        if (item.empty()) {
            continue;
        }
        const size_t equals = std::min(item.find('='), item.size());
        const std::string name = item.substr(0, equals);
        const auto parameters = device::CostParameters();
        const auto found = std::ranges::find(parameters, name, &CostParameter::name);
        if (found == parameters.end()) {
            throw Error(ACL_ERROR_INVALID_PARAM,
                        "{} names \"{}\", which is no parameter of the model; `foothill sim --parameters` lists them",
                        source, name);
        }
        const char* end = item.data() + item.size();
        double value = -1;
        const bool isNumber = equals != item.size() && std::from_chars(&item[equals + 1], end, value).ptr == end;
        if (!isNumber || !(value >= found->least && value <= GREATEST_VALUE)) {
            throw Error(ACL_ERROR_INVALID_PARAM, "{} has \"{}\", but {} takes = and a number from {} to {:.0f}", source,
                        item, name, found->least, GREATEST_VALUE);
        }
        overrides[&*found] = value;
    }
    return overrides;
}

bool ParseL2(const char* source, std::string_view state) {
    if (!state.empty() && state != "cold" && state != "warm") {
        throw Error(ACL_ERROR_INVALID_PARAM, "{} is \"{}\", but must be cold or warm", source, state);
    }
    return state == "warm";
}

Choices CurrentChoices() {
    const device::ProcessWide<Choices> choices;
    if (!choices->overrides) {
        choices->overrides = ParseOverrides("FOOTHILL_SIM_PARAMETERS", Variable("FOOTHILL_SIM_PARAMETERS"));
    }
    if (!choices->warm) {
        choices->warm = ParseL2("FOOTHILL_SIM_L2", Variable("FOOTHILL_SIM_L2"));
    }
    return {choices->overrides, choices->warm};
}

}  // namespace

std::optional<timing::Setup> SimulationSetup(const FoothillChip& chip) {
    const Choices choices = CurrentChoices();
    auto costs = device::CostsOf(chip);
    if (!costs) {
        return std::nullopt;
    }
    for (const auto& [parameter, value] : *choices.overrides) {
        *costs.*parameter->field = value;
    }
    return timing::Setup{.chip = &chip, .costs = *costs, .warm = *choices.warm};
}

}  // namespace foothill::runtime

using namespace foothill;
using namespace foothill::runtime;

int foothillSetSimParameters(const char* overrides) {
    return Guard(__func__, [&] {
        device::ProcessWide<Choices>()->overrides = ParseOverrides("overrides", NotNull("overrides", overrides));
    });
}

int foothillSetSimL2(const char* state) {
    return Guard(__func__, [&] { device::ProcessWide<Choices>()->warm = ParseL2("state", NotNull("state", state)); });
}

const FoothillSimParameter* foothillGetSimParameter(size_t index) {
    constexpr const char* BASES[] = {"published", "fitted", "guess"};
    static thread_local FoothillSimParameter shown;
    const FoothillSimParameter* result = nullptr;
    Guard(__func__, [&] {
        const auto setup = SimulationSetup(Chip());
        if (!setup) {
            throw Error(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "there is no timing model for dav-{} yet", Chip().arch);
        }
        if (index < device::CostParameters().size()) {
            const CostParameter& parameter = device::CostParameters()[index];
            const bool overridden = CurrentChoices().overrides->contains(&parameter);
            shown = {.name = parameter.name,
                     .value = setup->costs.*parameter.field,
                     .basis = overridden ? "overridden" : BASES[static_cast<size_t>(parameter.basis)],
                     .meaning = parameter.meaning,
                     .source = parameter.source};
            result = &shown;
        }
    });
    return result;
}
