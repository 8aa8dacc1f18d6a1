#pragma once

#include "foothill/host/platform.h"
