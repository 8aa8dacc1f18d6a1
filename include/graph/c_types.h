#pragma once

#include "foothill/type_codes.h"
