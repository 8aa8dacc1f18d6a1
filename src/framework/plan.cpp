#include "framework/plan.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <string_view>

#include "foothill/foothill.h"
#include "foothill/host/values.h"
#include "framework/errors.h"

namespace foothill::framework {

Plan::Plan(const host::ApiCall* call) {
    if (call != nullptr) {
        arguments_.reserve(call->inputs.values.size() + call->outputs.values.size());
        Remember(call->inputs, Role::INPUT);
        Remember(call->outputs, Role::OUTPUT);
    }
}

Plan::~Plan() {
    for (const Argument& argument : arguments_) {
        if (argument.storage != nullptr) {
            argument.storage->Release();
        }
    }
    for (const Step* step : schedule_.Steps()) {
        for (const Operand& operand : step->operands) {
            operand.storage->Release();
        }
    }
}

void Plan::Remember(const aclTensor* tensor, Role role, const char* names, size_t position) {
    Storage* storage = tensor == nullptr ? nullptr : tensor->GetStorage();
    arguments_.push_back({storage, role, names, position});
    if (storage != nullptr) {
        storage->Retain();
    }
}

void Plan::Remember(const host::ApiArguments& arguments, Role role) {
    size_t position = 0;
    const auto remember = [&](const aclTensor* tensor) { Remember(tensor, role, arguments.names, position); };
    for (const host::ApiArgument& argument : arguments.values) {
        if (argument.isTensor) {
            remember(argument.tensor);
        } else if (argument.list != nullptr) {
            std::for_each_n(argument.list->GetData(), argument.list->Size(), remember);
        }
        ++position;
    }
}

void Plan::Add(Step* step) {
    schedule_.Add(step);
    for (const Operand& operand : step->operands) {
        operand.storage->Retain();
    }
}

Storage& Plan::ArgumentStorage(Role role, size_t index) const {
    size_t count = 0;
    for (const Argument& argument : arguments_) {
        if ((role == Role::ANY || role == argument.role) && count++ == index) {
            if (argument.storage == nullptr) {
                throw Refusal(ACLNN_ERR_PARAM_INVALID, "the tensor at index {} was null in the first phase", index);
            }
            return *argument.storage;
        }
    }
    throw Refusal(ACLNN_ERR_PARAM_INVALID, "index must be below {}, but is {}", count, index);
}

size_t Plan::IndexOf(Role role, size_t parameter, size_t element) const {
    size_t index = 0;
    size_t parameters = 0;
    size_t elements = 0;
    const Argument* last = nullptr;
    for (const Argument& argument : arguments_) {
        if (role != Role::ANY && role != argument.role) {
            continue;
        }
        const bool continues = last != nullptr && last->role == argument.role && last->names == argument.names &&
                               last->position == argument.position;
        elements = continues ? elements + 1 : 0;
        parameters += continues ? 0 : 1;
        if (parameters == parameter + 1 && elements == element) {
            return index;
        }
        last = &argument;
        ++index;
    }
    throw Refusal(ACLNN_ERR_PARAM_INVALID, "the first phase had no element {} at irIndex {}", element, parameter);
}

std::string Plan::NameOf(const Storage* storage) const {
    const auto argument = std::ranges::find(arguments_, storage, &Argument::storage);
    if (argument == arguments_.end()) {
        return "a tensor";
    }
    std::string_view names = argument->names;
    for (size_t skipped = 0; skipped < argument->position; ++skipped) {
        names.remove_prefix(names.find_first_not_of(' ', names.find(',') + 1));
    }
    return std::string(names.substr(0, names.find(',')));
}

void Plan::CheckWorkspace(void* workspace, uint64_t givenBytes) {
    const uint64_t needed = WorkspaceBytes();
    if (needed == 0) {
        return;
    }
    if (workspace == nullptr) {
        throw Refusal(ACLNN_ERR_PARAM_NULLPTR, "workspace must not be null, since {} bytes are needed", needed);
    }
    if (givenBytes < needed) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "workspaceSize must be at least {}, but is {}", needed, givenBytes);
    }
    if (foothillIsDeviceMemory(workspace, needed) == 0) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID, "workspace must lie in device memory, but its {} bytes at {} do not",
                      needed, workspace);
    }
}

void Plan::CheckTensors(const Operand& workspace) const {
    for (const Step* step : schedule_.Steps()) {
        for (const Operand& operand : step->operands) {
            if (operand.storage->place != Place::DEVICE || operand.bytes == 0) {
                continue;
            }
            const void* start = operand.Pointer();
            if (foothillIsDeviceMemory(start, operand.bytes) == 0) {
                throw Refusal(ACLNN_ERR_PARAM_INVALID, "{} must lie in device memory, but its {} bytes at {} do not",
                              NameOf(operand.storage), operand.bytes, start);
            }
            if (Overlap(operand, workspace)) {
                throw Refusal(ACLNN_ERR_PARAM_INVALID, "workspace must not overlap {}, which has {} bytes at {}",
                              NameOf(operand.storage), operand.bytes, start);
            }
        }
    }
    if (!schedule_.SkipsAreSafe()) {
        throw Refusal(ACLNN_ERR_PARAM_INVALID,
                      "an output must not overlap another tensor, since it did not in the first phase");
    }
}

aclError Plan::Launch(Step& step, aclrtStream stream) const {
    if (foothillGetMode() != FOOTHILL_MODE_CHECK) {
        return step.Launch(stream);
    }
    std::deque<std::string> names;
    std::vector<FoothillOperand> described;
    for (const Operand& operand : step.operands) {
        const Storage* storage = operand.storage;
        const auto* intermediate =
            storage->place == Place::WORKSPACE ? static_cast<const Intermediate*>(storage) : nullptr;
        const bool isWorkspace = intermediate != nullptr && intermediate->firstStep == intermediate->lastStep;
        storage = intermediate != nullptr && intermediate->home != nullptr ? intermediate->home->storage : storage;
        if (storage->place != Place::HOST && operand.bytes != 0) {
            described.push_back({.name = names.emplace_back(isWorkspace ? "the workspace" : NameOf(storage)).c_str(),
                                 .address = operand.Pointer(),
                                 .bytes = static_cast<size_t>(operand.bytes),
                                 .isWritten = operand.written ? 1 : 0,
                                 .isDense = step.isPlainCopy ? 1 : 0,
                                 .isWorkspace = isWorkspace ? 1 : 0});
        }
    }
    foothillDescribeOperands(described.data(), described.size());
    const aclError error = step.Launch(stream);
    foothillDescribeOperands(nullptr, 0);
    return error;
}

void Plan::Run(void* workspace, uint64_t workspaceBytes, aclrtStream stream) {
    if (spoiled_) {
        throw Refusal(ACLNN_ERR_INNER, "executor cannot run, since its first phase failed to add a kernel");
    }
    CheckWorkspace(workspace, workspaceBytes);
    Storage workspaceStorage(Place::DEVICE, workspace);
    CheckTensors({.storage = &workspaceStorage, .bytes = static_cast<int64_t>(WorkspaceBytes())});
    schedule_.AssignAddresses(workspace);
    for (Step* step : schedule_.Steps()) {
        if (const aclError error = step->isSkipped ? ACL_SUCCESS : Launch(*step, stream); error != ACL_SUCCESS) {
            throw Refusal(ACLNN_ERR_RUNTIME_ERROR, "the runtime refused a launch with error {}", error);
        }
    }
}

}  // namespace foothill::framework
