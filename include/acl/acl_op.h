/* Programs that call aclnn operators often include this. Its own aclop functions are not supported. */
#pragma once

#include "acl/acl.h"
