#pragma once

#include "conversion/broadcast_to/op_api/broadcast_to.h"
#include "foothill/host/tensor_services.h"
