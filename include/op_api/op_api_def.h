#pragma once

#include "foothill/host/tensor.h"
