#pragma once

#include "foothill/host/operator_registry.h"

namespace foothill::framework {

/// Refuses too many attributes, one of the wrong kind, and a required one that is absent and has no default.
void CheckAttributes(const host::Definition& definition, Span<const host::Attribute> given);

}  // namespace foothill::framework
