#pragma once

#include "foothill/host/shape_inference.h"
#include "log/log.h"

using namespace Ops::Base;  // NOLINT(google-global-names-in-headers): operators count on it.
