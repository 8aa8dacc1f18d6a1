#pragma once

#error "Foothill does not support SIMT (simt_api/asc_simt.h)"
