#pragma once

#include <cstdio>
#include <cstdlib>

// Works in kernels too, and does not depend on anything that is under test.
#define EXPECT(...) \
    ((__VA_ARGS__) ? void() : (std::fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #__VA_ARGS__), std::_Exit(1)))
