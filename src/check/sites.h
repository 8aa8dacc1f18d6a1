#pragma once

#include "device/sites.h"

namespace foothill::check {

using device::InternSite;
using device::NO_SITE;
using device::Path;
using device::PathOf;
using device::SiteId;
using device::SiteOf;

}  // namespace foothill::check
