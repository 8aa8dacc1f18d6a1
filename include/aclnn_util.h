#pragma once

#include "opdev/op_errno.h"

#define ACLNN_API __attribute__((visibility("default")))
