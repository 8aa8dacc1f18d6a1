/* The public headers are C as well as C++. */
#include "acl/acl.h"
#include "foothill/foothill.h"

/* Returns the byte after its trip to the device and back, or -1. */
int RoundTripFromC(unsigned char byte) {
    void* device = NULL;
    unsigned char copy = 0;
    const bool copied = aclrtMalloc(&device, 1, ACL_MEM_MALLOC_HUGE_FIRST) == ACL_SUCCESS &&
                        foothillIsDeviceMemory(device, 1) &&
                        aclrtMemcpy(device, 1, &byte, 1, ACL_MEMCPY_HOST_TO_DEVICE) == ACL_SUCCESS &&
                        aclrtMemcpy(&copy, 1, device, 1, ACL_MEMCPY_DEVICE_TO_HOST) == ACL_SUCCESS;
    return aclrtFree(device) == ACL_SUCCESS && copied ? copy : -1;
}
