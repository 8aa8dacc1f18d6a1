/* AscendCL, the host's interface to the device. */
#pragma once

#include "acl/acl_base.h"
#include "acl/acl_descriptors.h"
#include "acl/acl_rt.h"
