#pragma once

#include "ge/ge_api_error_codes.h"
