using Value = int32_t;
