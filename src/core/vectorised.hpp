#pragma once

/// Compiles a function for several vector widths and picks one at load time, since cluster nodes differ.
#if defined(__x86_64__) && !defined(__clang__)
#define TERMCOVER_VECTORISED \
    __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default"), optimize("O3")))
#else
#define TERMCOVER_VECTORISED
#endif
