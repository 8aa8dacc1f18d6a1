#pragma once

#include "foothill/host/tensor_services.h"
