// Operators written for CANN use these without including them, since CANN's headers bring them in.
#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "securec.h"
