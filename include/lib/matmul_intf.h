#pragma once

#include "foothill/absent_names.h"
