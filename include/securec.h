/* The bounds-checked memory functions that operators' host code uses. A refused call writes nothing. */
#pragma once

#include <errno.h>
#include <stddef.h>
#include <string.h>

typedef int errno_t;

#ifndef EOK
#define EOK 0
#endif

static inline errno_t memset_s(void* to, size_t capacity, int value, size_t count) {
    if (!to || count > capacity) {
        return to ? ERANGE : EINVAL;
    }
    memset(to, value, count);
    return EOK;
}

static inline errno_t memcpy_s(void* to, size_t capacity, const void* from, size_t count) {
    if (!to || !from) {
        return EINVAL;
    }
    if (count > capacity) {
        return ERANGE;
    }
    memcpy(to, from, count);
    return EOK;
}
