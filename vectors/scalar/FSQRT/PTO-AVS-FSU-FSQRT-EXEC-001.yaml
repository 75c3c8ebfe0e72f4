id: PTO-AVS-FSU-FSQRT-EXEC-001
summary: "FSQRT: datapath"
instruction: FSQRT
origin: avs fill, with the model's results
run: fsqrt.fd a0, ->t; fsqrt.fd a1, ->t; fsqrt.fd a2, ->t; fsqrt.fd a3, ->t; fsqrt.fd a4, ->u; fsqrt.fd a5, ->u; fsqrt.fd a6, ->u; fsqrt.fd a7, ->u
cases:
- rule: Every bit of every operand counts, wherever it is shifted to (FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64: drawn 1, and 1 more"
    given: {a0: 0xc02b5350596df49c, a1: 0xc01ddd98a5d8ab9a}
    run: fsqrt.fd a0, ->t; fsqrt.fd a1, ->t
    expect: {t: [0x7ff8000000000000, 0x7ff8000000000000], flags: invalid}
  - name: "FP64: drawn 2, and 7 more"
    given: {a0: 0x401070ba4579dfc8, a1: 0x4010c5f2e8f09d01, a2: 0x3fdadd0bb2567c3c, a3: 0x3fd256565cadcbf4, a4: 0x3fd2b035c1197f48, a5: 0x3feffffffffffffa, a6: 3, a7: 7}
    expect: {t: [0x3fe120f999e99374, 0x3fe4bb639c98c0b5, 0x400061ce8347af93, 0x400037fb3387dc29], u: [0x1e752a7fa9d2f8ea, 0x1e6bb67ae8584caa, 0x3feffffffffffffd, 0x3fe14ac03ef7226d], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 4 bits, and 7 more"
    given: {a0: 11, a1: 19, a2: 43, a3: 117, a4: 0xc5, a5: 0x133, a6: 0x3ed, a7: 0x5c3}
    expect: {t: [0x1e95a22073490377, 0x1e8a3ad12a1da160, 0x1e816f8334644df9, 0x1e7a887293fd6f34], u: [0x1eb333eeeb594349, 0x1eafb3a4e7234910, 0x1ea1857b7bee690d, 0x1e9c12432fec0329], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 12 bits, and 7 more"
    given: {a0: 0xb0b, a1: 0x10c1, a2: 0x3f6f, a3: 0x4407, a4: 0x95b1, a5: 0x1a2df, a6: 0x33bd5, a7: 0x7e685}
    expect: {t: [0x1ed07ee8b0f280bb, 0x1ecfdbab605c8379, 0x1ec05f63a719832f, 0x1eba95b37de099fa], u: [0x1ef67c789cb6741a, 0x1eecc5a666bea9d3, 0x1ee47762176a8694, 0x1ed8783d7708c9b2], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 20 bits, and 7 more"
    given: {a0: 0xd139b, a1: 0x11ddd1, a2: 0x399d41, a3: 0x7beff9, a4: 0x97c597, a5: 0x13829b1, a6: 0x368a72f, a7: 0x618c7a5}
    expect: {t: [0x1f1643f383ab4c41, 0x1f0e5c938f65e12e, 0x1f00e851dc358eb0, 0x1efcede32bd7eb1d], u: [0x1f33c0dbc283e39c, 0x1f2d8a6b6e581007, 0x1f21ab0aa4035c81, 0x1f18a39ed727c5ad], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 28 bits, and 7 more"
    given: {a0: 0x8b8c0d3, a1: 0x1a5dc155, a2: 0x25c33bcf, a3: 0x50804fb7, a4: 0xf06d76e9, a5: 0x10ac5d53d, a6: 0x35183e475, a7: 0x409d99ccd}
    expect: {t: [0x1f51f1ca5c1422fa, 0x1f48949d249bca5e, 0x1f448a0a8c67a00f, 0x1f37a04221803a05], u: [0x1f7013a727b1b677, 0x1f6d257d5c99caf6, 0x1f60554b5117ebfd, 0x1f5f02eec23afd57], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 36 bits, and 7 more"
    given: {a0: 0xa1958fa5b, a1: 0x17edf4a1bf, a2: 0x289501335f, a3: 0x6f52943671, a4: 0xf874e091c5, a5: 0x1155238f4bb, a6: 0x24f82ae5855, a7: 0x5e019670429}
    expect: {t: [0x1f951a164b0fb5c5, 0x1f897b4b3c8d8278, 0x1f83912ed7a8dafd, 0x1f796c53fe046e66], u: [0x1fb364301bd9368d, 0x1fa8522c4a5adb78, 0x1fa0a72897c25d1e, 0x1f9f8667012afc1f], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 44 bits, and 7 more"
    given: {a0: 0xe491a01d09b, a1: 0x142550f64b5f, a2: 0x2bcae3821fd1, a3: 0x5097dd4b26ab, a4: 0xbc4a699c0163, a5: 0x19e77dd3c154b, a6: 0x356db25bcb9e3, a7: 0x40ff9501c7751}
    expect: {t: [0x1fd1f46a317a40de, 0x1fca786a3cdcc326, 0x1fc1f42010f3cb07, 0x1fbe3cab322b4e75], u: [0x1ff01fd2fa058abb, 0x1fed3ce869cba126, 0x1fe45bc62b330126, 0x1fdb719d84bd3ad6], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 52 bits"
    given: {a0: 0x9d6cd157d6a27}
    run: fsqrt.fd a0, ->t
    expect: {t: [0x1ff918053539b125], flags: inexact}
  - name: "FP64: operand 1 a subnormal of 1 bits"
    given: {a0: 1}
    run: fsqrt.fd a0, ->t
    expect: {t: [0x1e60000000000000]}
- rule: Every bit of every operand counts, wherever it is shifted to (FP32, several at once)
  tags: [numeric-profile]
  run: fsqrt.fs a0, ->t; fsqrt.fs a1, ->t; fsqrt.fs a2, ->t; fsqrt.fs a3, ->t; fsqrt.fs a4, ->u; fsqrt.fs a5, ->u; fsqrt.fs a6, ->u; fsqrt.fs a7, ->u
  cases:
  - name: "FP32: drawn 1, and 7 more"
    given: {a0: 0x3f1b5934, a1: 0x3ff56c33, a2: 0x407dd3ec, a3: 0x3f5dc416, a4: 0x3f7ffffb, a5: 0x3f5ae03b, a6: 0x3f2e292a, a7: 1}
    expect: {t: [0x3f6e44d9, 0x3ffee95e, 0x3fb13d80, 0x3f476c14], u: [0x1a3504f3, 0x3f5326e9, 0x3f6cb617, 0x3f7ffffd], flags: inexact}
  - name: "FP32: operand 1 a subnormal of 2 bits, and 7 more"
    given: {a0: 3, a1: 5, a2: 15, a3: 17, a4: 63, a5: 127, a6: 0x81, a7: 0x101}
    expect: {t: [0x1b3a9728, 0x1b2f456f, 0x1aca62c2, 0x1a9cc471], u: [0x1c355f5f, 0x1c007fc0, 0x1bfeff7f, 0x1bb3997c], flags: inexact}
  - name: "FP32: operand 1 a subnormal of 10 bits, and 7 more"
    given: {a0: 0x3a3, a1: 0x427, a2: 0xa2b, a3: 0x1017, a4: 0x3acb, a5: 0x5ae7, a6: 0x89c7, a7: 0x18e6d}
    expect: {t: [0x1d3586e0, 0x1d104e24, 0x1cb86f2c, 0x1cac9a85], u: [0x1e61d417, 0x1e04cc79, 0x1dd7bc67, 0x1dad7fd1], flags: inexact}
  - name: "FP32: operand 1 a subnormal of 18 bits, and 5 more"
    given: {a0: 0x26e23, a1: 0x78921, a2: 0xfefc9, a3: 0x174101, a4: 0x320d5d, a5: 0x49e563}
    run: fsqrt.fs a0, ->t; fsqrt.fs a1, ->t; fsqrt.fs a2, ->t; fsqrt.fs a3, ->t; fsqrt.fs a4, ->u; fsqrt.fs a5, ->u
    expect: {t: [0x1f5a3ab4, 0x1f34a922, 0x1ef875a2, 0x1e8d18d8], u: [0x1fc282fa, 0x1fa01560], flags: inexact}
  - name: "FP32: drawn 2"
    given: {a0: 0xc269e0bb}
    run: fsqrt.fs a0, ->t
    expect: {t: [0x7fc00000], flags: invalid}
