#pragma once

#include "util/shape_util.h"

using namespace Ops::Base;  // NOLINT(google-global-names-in-headers): operators count on it.
