// The steps of Rewrite. Each takes the index of the token that calls for it.
#pragma once

#include "driver/editor.h"
#include "driver/rewrite.h"

namespace foothill::driver {

/// The brace that opens the body of the function with this qualifier; 0 for a mere declaration.
size_t FindBody(const Tokens& tokens, size_t qualifier);

/// `__global__`. Returns whether a kernel is defined there, and not just declared.
bool RewriteKernel(Editor& editor, size_t qualifier, const Target& target);

bool StartsLaunch(const Tokens& tokens, size_t index);
/// The `>>>` that stands before the arguments; 0 if there is none.
size_t ConfigurationEnd(const Tokens& tokens, size_t first);
void RewriteLaunch(Editor& editor, size_t open, const Target& target);

/// `__ubuf__`.
void RewriteUbArrays(Editor& editor, size_t qualifier);

/// `__simd_vf__`.
void RewriteVectorFunction(Editor& editor, size_t qualifier);
/// `__foothill_loops__`, which asc_update_addr_reg expands to.
void RewriteLoopVariables(Editor& editor, size_t placeholder);

/// `__extension__`, which begins an ASSERT.
void PunctuateAssertion(Editor& editor, size_t first);

/// For the whole file, before anything else.
void DeclareImplicitNames(Editor& editor);
/// For the whole file, once its kernels are rewritten.
std::vector<Launcher> AddLaunchers(Editor& editor, const Target& target);
/// The same. Returns what must follow the file.
std::string ExportKernels(Editor& editor, const Target& target);

}  // namespace foothill::driver
