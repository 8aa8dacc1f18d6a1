# For the ops-math repository's build. `foothill op` needs no CMake file.
add_all_modules_sources(OPTYPE my_operator ACLNNTYPE aclnn)
