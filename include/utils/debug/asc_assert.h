#pragma once

#include "foothill/kernel/debug.h"
