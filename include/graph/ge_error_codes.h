#pragma once

#include "foothill/host/data_type.h"
