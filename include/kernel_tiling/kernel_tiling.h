// Nearly every kernel includes this header. On CANN it declares the tiling structs of Matmul, SoftMax and their kind.
#pragma once

#include <cstdint>
#include <cstring>
