#pragma once

#include "op_api/op_api_def.h"
