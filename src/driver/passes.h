// The steps of Rewrite. Each takes the index of the token that calls for it.
#pragma once

#include "driver/editor.h"
#include "driver/rewrite.h"

namespace foothill::driver {

/// `__global__`. Returns whether a kernel is defined there, and not just declared.
bool RewriteKernel(Editor& editor, size_t qualifier, const Target& target);

bool StartsLaunch(const Tokens& tokens, size_t index);
void RewriteLaunch(Editor& editor, size_t open);

/// `__ubuf__`.
void RewriteUbArrays(Editor& editor, size_t qualifier);

}  // namespace foothill::driver
