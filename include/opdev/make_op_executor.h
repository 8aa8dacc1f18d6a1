#pragma once

// Operators written for CANN count on these, and on the using-directive.
#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include "opdev/op_executor.h"
#include "opdev/platform.h"

using namespace std;  // NOLINT(google-global-names-in-headers)
