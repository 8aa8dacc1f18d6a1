// Minimax polynomials, lowest power first, with their relative errors. fit_polynomials.py prints this file.
#pragma once

namespace foothill::high_level::polynomials {

/// sin x = x + x³·P(x²), up to 1.58. Error 4.6e-10.
constexpr float SIN[] = {-0x1.555556p-3F, 0x1.111136p-7F, -0x1.a023d4p-13F, 0x1.72d018p-19F, -0x1.b670a0p-26F};
/// tan x = x + x³·P(x²), up to 0.795. Error 1.6e-09.
constexpr float TAN[] = {0x1.555562p-2F, 0x1.110d06p-3F,   0x1.baf64ap-5F, 0x1.5b8dc4p-6F,
                         0x1.6936c0p-7F, -0x1.489dfap-13F, 0x1.26fe74p-8F};
/// asin x = x + x³·P(x²), up to 0.5. Error 4.9e-09.
constexpr float ASIN[] = {0x1.5555c8p-3F, 0x1.330204p-4F, 0x1.747bb8p-5F, 0x1.8c3e50p-6F, 0x1.595c60p-5F};
/// atan x = x + x³·P(x²), up to 1. Error 2.6e-09.
constexpr float ATAN[] = {-0x1.55553ep-2F, 0x1.9991eap-3F,  -0x1.2420fap-3F, 0x1.c092dep-4F,  -0x1.5820f8p-4F,
                          0x1.da8a34p-5F,  -0x1.fe581cp-6F, 0x1.652948p-7F,  -0x1.d5581ap-10F};
/// sinh x = x + x³·P(x²), up to 1. Error 3.0e-10.
constexpr float SINH[] = {0x1.555556p-3F, 0x1.1110e0p-7F, 0x1.a022bcp-13F, 0x1.756c1ep-19F};
/// tanh x = x + x³·P(x²), up to 0.625. Error 4.5e-09.
constexpr float TANH[] = {-0x1.555532p-2F, 0x1.1106fcp-3F, -0x1.b836f4p-5F, 0x1.5203f4p-6F, -0x1.7547e2p-8F};
/// atanh x = x + x³·P(x²), up to 0.172. Error 2.5e-11.
constexpr float ATANH[] = {0x1.555554p-2F, 0x1.999c26p-3F, 0x1.23d3f4p-3F, 0x1.f133bap-4F};
/// erf x = x + x·P(x²), up to 1. Error 1.4e-09.
constexpr float ERF[] = {0x1.06eba8p-3F, -0x1.81273ep-2F,  0x1.ce2ce6p-4F, -0x1.b7f71ap-6F,
                         0x1.53f224p-8F, -0x1.a3515ep-11F, 0x1.4771fcp-14F};
/// erf x = 1 - exp P(x - 1), from 1 to 4. Error 9.4e-09.
constexpr float ERF_TAIL[] = {-0x1.d97fc0p+0F, -0x1.51c988p+1F,  -0x1.afb474p-1F, -0x1.51efa8p-5F,
                              0x1.34e766p-7F,  -0x1.7dd2ecp-10F, 0x1.5974dcp-14F};
/// erfc x = exp(-x²)·P(q)/(1 + 2x), q = (x - 2)/(x + 2), from 0 to 11. Error 1.4e-08.
constexpr float ERFC[] = {0x1.46e80ep+0F,   -0x1.7bf5f4p-4F,  -0x1.540810p-3F, 0x1.4ffaaep-3F,
                          -0x1.bc0fe4p-5F,  -0x1.076d98p-7F,  0x1.1b2dc4p-7F,  0x1.49aba6p-10F,
                          -0x1.4aaa4cp-10F, -0x1.6cb9eap-12F, 0x1.3e7f7ep-15F};
/// ln Γ(x) = (x - 1)(x - 2)·P(q), q = (x - 2)/(x + 2), from 0.5 to 8. Error 1.6e-08.
constexpr float LGAMMA[] = {0x1.b0ee60p-2F,  -0x1.9ae650p-2F, 0x1.026656p-3F,  -0x1.1c9f4ep-3F, 0x1.5398a4p-4F,
                            -0x1.657886p-4F, 0x1.0104a4p-4F,  -0x1.fc1c42p-5F, 0x1.7a2090p-5F,  -0x1.11f36cp-4F,
                            0x1.fcab0ep-5F,  0x1.15b1f6p-6F,  -0x1.bb8a2cp-6F, -0x1.0c5832p-3F, 0x1.f5ffb0p-4F};
/// ψ(x) = (x - root)·P(q)/x, q = (x - 3)/(x + 3), from 0 to 8. Error 3.0e-08.
constexpr float DIGAMMA[] = {0x1.ccae98p+0F, 0x1.3392c8p+0F, 0x1.641e46p-2F, 0x1.6abe68p-2F, 0x1.bbec60p-3F,
                             0x1.9c9db6p-3F, 0x1.3a34e8p-3F, 0x1.12d7acp-3F, 0x1.fb7fa8p-4F, 0x1.18a2c8p-3F,
                             0x1.fb5ba8p-4F, 0x1.234ab6p-4F, 0x1.5043e8p-6F, 0x1.12f042p-9F};

}  // namespace foothill::high_level::polynomials
