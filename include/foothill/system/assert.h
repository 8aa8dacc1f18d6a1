// foothill-cc has this found before the C library's header, which would take `assert` back from kernels each time
// that it is included.
#ifdef FOOTHILL_ASSERT
#pragma push_macro("assert")
#include_next <assert.h>
#pragma pop_macro("assert")
#else
#include_next <assert.h>
#endif
