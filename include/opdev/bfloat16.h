#pragma once

#include "opdev/common_types.h"
