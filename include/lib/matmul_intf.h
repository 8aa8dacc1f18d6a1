#pragma once

#error "Foothill does not support Cube cores (lib/matmul_intf.h)"
