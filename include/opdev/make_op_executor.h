#pragma once

#include "opdev/op_executor.h"
#include "opdev/platform.h"

using namespace std;  // NOLINT(google-global-names-in-headers): operators written for CANN count on it.
