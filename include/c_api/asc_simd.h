// The C spelling of the kernel API.
#pragma once

#include "foothill/c_api/copy.h"
#include "foothill/c_api/register_compute.h"
#include "foothill/c_api/register_index.h"
#include "foothill/c_api/register_transfer.h"
#include "foothill/c_api/system.h"
#include "foothill/c_api/vector.h"
