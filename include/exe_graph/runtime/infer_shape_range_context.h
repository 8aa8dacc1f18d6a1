#pragma once

#include "foothill/host/infer_context.h"
