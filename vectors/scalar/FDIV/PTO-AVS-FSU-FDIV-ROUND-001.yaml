id: PTO-AVS-FSU-FDIV-ROUND-001
summary: "FDIV: rounding"
instruction: FDIV
origin: avs fill, with the model's results
given: {a0: 0xbfe7c3b93dfaf07e, a1: 0x5fe6b70ded26fcaf}
run: fdiv.fd a0, a1, ->t
expect: {t: [0xfffffffffffff], flags: underflow inexact}
cases:
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64)
  tags: [numeric-profile]
  cases:
  - name: "FP64: zero and under half"
    given: {a0: 0x1e441ecc6ca5ce3f, a1: 0x61a018a38a1e3e99}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP64: zero and half"
    given: {a0: 0x1e5351fbbeaac731, a1: 0x618351fbbeaac731}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP64: zero and over half"
    given: {a0: 0x9e5dc00000000000, a1: 0xe18c000000000000}
    expect: {t: [1], flags: underflow inexact}
  - name: "FP64: an even subnormal and under half"
    given: {a0: 0xa005087eb900b359, a1: 0xdfe9546bf7c0c31f}
    expect: {t: [0xd4936366f6c14], flags: underflow inexact}
  - name: "FP64: an even subnormal and half"
    given: {a0: 0x9fff3a2b191e2b79, a1: 0xdfe0000000000000}
    expect: {t: [0xf9d158c8f15bc], flags: underflow inexact}
  - name: "FP64: an even subnormal and over half"
    given: {a0: 0x9fe3610a58e8f78b, a1: 0xe002102fc209031f}
    expect: {t: [0x112a60a6c27c9], flags: underflow inexact}
  - name: "FP64: an odd subnormal and half"
    given: {a0: 0x1fe8759d75b5227c, a1: 0x5ff0000000000000}
    expect: {t: [0x30eb3aeb6a450], flags: underflow inexact}
  - name: "FP64: the greatest subnormal and under half"
    given: {a0: 0x2006b70ded26fcae}
  - name: "FP64: minus the greatest subnormal and under half"
    given: {a0: 0xa006b70ded26fcae}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64: the greatest subnormal and half"
    given: {a0: 0x1fffffffffffffff, a1: 0x5fe0000000000000}
    expect: {t: [0x10000000000000], flags: underflow inexact}
  - name: "FP64: minus the greatest subnormal and half"
    given: {a0: 0x9fffffffffffffff, a1: 0x5fe0000000000000}
    expect: {t: [0x8010000000000000], flags: underflow inexact}
  - name: "FP64: even GRS 001"
    given: {a0: 0xbffd04075fee398f, a1: 0xbfecfcda3c0f95e3}
    expect: {t: [0x400003f60642e5de], flags: inexact}
  - name: "FP64: even GRS 011"
    given: {a1: 0xc0008e88cbc36959}
    expect: {t: [0x3fd6f72389710708], flags: inexact}
  - name: "FP64: even GRS 101"
    given: {a0: 0xbffe4a317bd1d5f8, a1: 0xbff2dea47e2840b7}
    expect: {t: [0x3ff9aef0272cda5d], flags: inexact}
  - name: "FP64: even GRS 111"
    given: {a0: 0x3ff13ae61b3a8501, a1: 0x400401648ba1ef31}
    expect: {t: [0x3fdb8f84d6e94803], flags: inexact}
  - name: "FP64: odd GRS 001"
    given: {a0: 0xbff5a5dcd90658a0, a1: 0xbff6000000000000}
    expect: {t: [0x3fef7ce42466525d], flags: inexact}
  - name: "FP64: odd GRS 011"
    given: {a0: 0xbfeafc0c23971e75, a1: 0xc003199251e63105}
    expect: {t: [0x3fd69ae131774797], flags: inexact}
  - name: "FP64: odd GRS 101"
    given: {a0: 0xbffbcfca3d5893fa, a1: 0xbff4000000000000}
    expect: {t: [0x3ff63fd4fde07662], flags: inexact}
  - name: "FP64: odd GRS 111"
    given: {a0: 0x3ffb778071ce8571, a1: 0x3ffa607ec181de3f}
    expect: {t: [0x3ff0a93e26881aea], flags: inexact}
  - name: "FP64: a step past the greatest"
    given: {a0: 0x5ffc000000000000, a1: 0x1ffc000000000000}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64: minus a step past the greatest"
    given: {a0: 0xdffc000000000000, a1: 0x1ffc000000000000}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64: out of range"
    given: {a0: 0xf7a83eeaae163d1d, a1: 0x8846914fb1de63a3}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64: minus zero and under half, and 6 more"
    given: {a0: 0x9e441ecc6ca5ce3f, a1: 0x61a018a38a1e3e99, a2: 0x9e5351fbbeaac731, a3: 0x618351fbbeaac731, a4: 0x1e5dc00000000000, a5: 0xe18c000000000000, a6: 0x2005087eb900b359, a7: 0xdfe9546bf7c0c31f, ra: 0x1fff3a2b191e2b79, s0: 0xdfe0000000000000, s1: 0x1fe3610a58e8f78b, s2: 0xe002102fc209031f, s3: 0x9fe8759d75b5227c, s4: 0x5ff0000000000000}
    run: fdiv.fd a0, a1, ->t; fdiv.fd a2, a3, ->t; fdiv.fd a4, a5, ->t; fdiv.fd a6, a7, ->t; fdiv.fd ra, s0, ->u; fdiv.fd s1, s2, ->u; fdiv.fd s3, s4, ->u
    expect: {t: [0x800d4936366f6c14, 0x8000000000000001, 0x8000000000000000, 0x8000000000000000], u: [0x80030eb3aeb6a450, 0x800112a60a6c27c9, 0x800f9d158c8f15bc], flags: underflow inexact}
  - name: "FP64: an even subnormal exactly, and 7 more"
    given: {a0: 0x2003180000000000, a1: 0x5fea000000000000, a2: 0xa003180000000000, a3: 0x5fea000000000000, a4: 0x9ffffffffffffffe, a5: 0xdfe0000000000000, a6: 0x1ffffffffffffffe, a7: 0xdfe0000000000000, ra: 0xa002e7932441a427, s0: 0xdfe2e7932441a427, s1: 0x2002e7932441a427, s2: 0xdfe2e7932441a427, s3: 0xbfefffffffffffff, s4: 0xc000000000000000, s5: 0x3fefffffffffffff, s6: 0xc000000000000000}
    run: &run1 |
      fdiv.fd a0, a1, ->t
      fdiv.fd a2, a3, ->t
      fdiv.fd a4, a5, ->t
      fdiv.fd a6, a7, ->t
      fdiv.fd ra, s0, ->u
      fdiv.fd s1, s2, ->u
      fdiv.fd s3, s4, ->u
      fdiv.fd s5, s6, ->u
    expect: {t: [0x800fffffffffffff, 0xfffffffffffff, 0x800bc00000000000, 0xbc00000000000], u: [0xbfdfffffffffffff, 0x3fdfffffffffffff, 0x8010000000000000, 0x10000000000000]}
  - name: "FP64: even GRS 000, and 5 more"
    given: {a0: 0x4005ca6edf1342c0, a1: 0x3fec000000000000, a2: 0xc005ca6edf1342c0, a3: 0x3fec000000000000, a4: 0xbfe12a8bf5f48bff, a5: 0xc000000000000000, a6: 0x3fe12a8bf5f48bff, a7: 0xc000000000000000, ra: 0xdfefffffffffffff, s0: 0x9ff0000000000000, s1: 0x5fefffffffffffff, s2: 0x9ff0000000000000}
    run: &run2 fdiv.fd a0, a1, ->t; fdiv.fd a2, a3, ->t; fdiv.fd a4, a5, ->t; fdiv.fd a6, a7, ->t; fdiv.fd ra, s0, ->u; fdiv.fd s1, s2, ->u
    expect: {t: [0xbfd12a8bf5f48bff, 0x3fd12a8bf5f48bff, 0xc008e75a2383ba00, 0x4008e75a2383ba00], u: [0xffefffffffffffff, 0x7fefffffffffffff]}
  - name: "FP64: minus even GRS 001, and 7 more"
    given: {a0: 0x3ffd04075fee398f, a1: 0xbfecfcda3c0f95e3, a2: 0x3fe7c3b93dfaf07e, a3: 0xc0008e88cbc36959, a4: 0x3ffe4a317bd1d5f8, a5: 0xbff2dea47e2840b7, a6: 0xbff13ae61b3a8501, a7: 0x400401648ba1ef31, ra: 0x3ff5a5dcd90658a0, s0: 0xbff6000000000000, s1: 0x3feafc0c23971e75, s2: 0xc003199251e63105, s3: 0x3ffbcfca3d5893fa, s4: 0xbff4000000000000, s5: 0xbffb778071ce8571, s6: 0x3ffa607ec181de3f}
    run: *run1
    expect: {t: [0xbfdb8f84d6e94803, 0xbff9aef0272cda5d, 0xbfd6f72389710708, 0xc00003f60642e5de], u: [0xbff0a93e26881aea, 0xbff63fd4fde07662, 0xbfd69ae131774797, 0xbfef7ce42466525d], flags: inexact}
  - name: "FP64: minus out of range"
    given: {a0: 0x77a83eeaae163d1d, a1: 0x8846914fb1de63a3}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RDN)
  tags: [numeric-profile]
  given: {rounding: RDN}
  cases:
  - name: "FP64, RDN: the greatest subnormal and under half"
    given: {a0: 0x2006b70ded26fcae}
  - name: "FP64, RDN: minus the greatest subnormal and under half"
    given: {a0: 0xa006b70ded26fcae}
    expect: {t: [0x8010000000000000], flags: underflow inexact}
  - name: "FP64, RDN: the greatest subnormal and half"
    given: {a0: 0x1fffffffffffffff, a1: 0x5fe0000000000000}
  - name: "FP64, RDN: minus the greatest subnormal and half"
    given: {a0: 0x9fffffffffffffff, a1: 0x5fe0000000000000}
    expect: {t: [0x8010000000000000], flags: underflow inexact}
  - name: "FP64, RDN: a step past the greatest"
    given: {a0: 0x5ffc000000000000, a1: 0x1ffc000000000000}
    expect: {t: [0x7fefffffffffffff], flags: overflow inexact}
  - name: "FP64, RDN: minus a step past the greatest"
    given: {a0: 0xdffc000000000000, a1: 0x1ffc000000000000}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: *run1
  cases:
  - name: "FP64, RDN: zero and under half, and 7 more"
    given: {a0: 0x1e441ecc6ca5ce3f, a1: 0x61a018a38a1e3e99, a2: 0x9e441ecc6ca5ce3f, a3: 0x61a018a38a1e3e99, a4: 0x1e5351fbbeaac731, a5: 0x618351fbbeaac731, a6: 0x9e5351fbbeaac731, a7: 0x618351fbbeaac731, ra: 0x9e5dc00000000000, s0: 0xe18c000000000000, s1: 0x1e5dc00000000000, s2: 0xe18c000000000000, s3: 0xa005087eb900b359, s4: 0xdfe9546bf7c0c31f, s5: 0x2005087eb900b359, s6: 0xdfe9546bf7c0c31f}
    expect: {t: [0x8000000000000001, 0, 0x8000000000000001, 0], u: [0x800d4936366f6c15, 0xd4936366f6c14, 0x8000000000000001, 0], flags: underflow inexact}
  - name: "FP64, RDN: an even subnormal and half, and 5 more"
    given: {a0: 0x9fff3a2b191e2b79, a1: 0xdfe0000000000000, a2: 0x1fff3a2b191e2b79, a3: 0xdfe0000000000000, a4: 0x9fe3610a58e8f78b, a5: 0xe002102fc209031f, a6: 0x1fe3610a58e8f78b, a7: 0xe002102fc209031f, ra: 0x1fe8759d75b5227c, s0: 0x5ff0000000000000, s1: 0x9fe8759d75b5227c, s2: 0x5ff0000000000000}
    run: *run2
    expect: {t: [0x800112a60a6c27c9, 0x112a60a6c27c8, 0x800f9d158c8f15bd, 0xf9d158c8f15bc], u: [0x80030eb3aeb6a450, 0x30eb3aeb6a44f], flags: underflow inexact}
  - name: "FP64, RDN: an even subnormal exactly, and 7 more"
    given: {a0: 0x2003180000000000, a1: 0x5fea000000000000, a2: 0xa003180000000000, a3: 0x5fea000000000000, a4: 0x9ffffffffffffffe, a5: 0xdfe0000000000000, a6: 0x1ffffffffffffffe, a7: 0xdfe0000000000000, ra: 0xa002e7932441a427, s0: 0xdfe2e7932441a427, s1: 0x2002e7932441a427, s2: 0xdfe2e7932441a427, s3: 0xbfefffffffffffff, s4: 0xc000000000000000, s5: 0x3fefffffffffffff, s6: 0xc000000000000000}
    expect: {t: [0x800fffffffffffff, 0xfffffffffffff, 0x800bc00000000000, 0xbc00000000000], u: [0xbfdfffffffffffff, 0x3fdfffffffffffff, 0x8010000000000000, 0x10000000000000]}
  - name: "FP64, RDN: even GRS 000, and 5 more"
    given: {a0: 0x4005ca6edf1342c0, a1: 0x3fec000000000000, a2: 0xc005ca6edf1342c0, a3: 0x3fec000000000000, a4: 0xbfe12a8bf5f48bff, a5: 0xc000000000000000, a6: 0x3fe12a8bf5f48bff, a7: 0xc000000000000000, ra: 0xdfefffffffffffff, s0: 0x9ff0000000000000, s1: 0x5fefffffffffffff, s2: 0x9ff0000000000000}
    run: *run2
    expect: {t: [0xbfd12a8bf5f48bff, 0x3fd12a8bf5f48bff, 0xc008e75a2383ba00, 0x4008e75a2383ba00], u: [0xffefffffffffffff, 0x7fefffffffffffff]}
  - name: "FP64, RDN: even GRS 001, and 7 more"
    given: {a0: 0xbffd04075fee398f, a1: 0xbfecfcda3c0f95e3, a2: 0x3ffd04075fee398f, a3: 0xbfecfcda3c0f95e3, a4: 0xbfe7c3b93dfaf07e, a5: 0xc0008e88cbc36959, a6: 0x3fe7c3b93dfaf07e, a7: 0xc0008e88cbc36959, ra: 0xbffe4a317bd1d5f8, s0: 0xbff2dea47e2840b7, s1: 0x3ffe4a317bd1d5f8, s2: 0xbff2dea47e2840b7, s3: 0x3ff13ae61b3a8501, s4: 0x400401648ba1ef31, s5: 0xbff13ae61b3a8501, s6: 0x400401648ba1ef31}
    expect: {t: [0xbfd6f72389710709, 0x3fd6f72389710708, 0xc00003f60642e5df, 0x400003f60642e5de], u: [0xbfdb8f84d6e94803, 0x3fdb8f84d6e94802, 0xbff9aef0272cda5d, 0x3ff9aef0272cda5c], flags: inexact}
  - name: "FP64, RDN: odd GRS 001, and 7 more"
    given: {a0: 0xbff5a5dcd90658a0, a1: 0xbff6000000000000, a2: 0x3ff5a5dcd90658a0, a3: 0xbff6000000000000, a4: 0xbfeafc0c23971e75, a5: 0xc003199251e63105, a6: 0x3feafc0c23971e75, a7: 0xc003199251e63105, ra: 0xbffbcfca3d5893fa, s0: 0xbff4000000000000, s1: 0x3ffbcfca3d5893fa, s2: 0xbff4000000000000, s3: 0x3ffb778071ce8571, s4: 0x3ffa607ec181de3f, s5: 0xbffb778071ce8571, s6: 0x3ffa607ec181de3f}
    expect: {t: [0xbfd69ae131774798, 0x3fd69ae131774797, 0xbfef7ce42466525e, 0x3fef7ce42466525d], u: [0xbff0a93e26881aea, 0x3ff0a93e26881ae9, 0xbff63fd4fde07662, 0x3ff63fd4fde07661], flags: inexact}
  - name: "FP64, RDN: out of range, and 1 more"
    given: {a0: 0xf7a83eeaae163d1d, a1: 0x8846914fb1de63a3, a2: 0x77a83eeaae163d1d, a3: 0x8846914fb1de63a3}
    run: fdiv.fd a0, a1, ->t; fdiv.fd a2, a3, ->t
    expect: {t: [0xfff0000000000000, 0x7fefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RUP)
  tags: [numeric-profile]
  given: {rounding: RUP}
  expect: {t: [0x10000000000000], flags: underflow inexact}
  cases:
  - name: "FP64, RUP: the greatest subnormal and under half"
    given: {a0: 0x2006b70ded26fcae}
  - name: "FP64, RUP: minus the greatest subnormal and under half"
    given: {a0: 0xa006b70ded26fcae}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RUP: the greatest subnormal and half"
    given: {a0: 0x1fffffffffffffff, a1: 0x5fe0000000000000}
  - name: "FP64, RUP: minus the greatest subnormal and half"
    given: {a0: 0x9fffffffffffffff, a1: 0x5fe0000000000000}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RUP: a step past the greatest"
    given: {a0: 0x5ffc000000000000, a1: 0x1ffc000000000000}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64, RUP: minus a step past the greatest"
    given: {a0: 0xdffc000000000000, a1: 0x1ffc000000000000}
    expect: {t: [0xffefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run1
  cases:
  - name: "FP64, RUP: zero and under half, and 7 more"
    given: {a0: 0x1e441ecc6ca5ce3f, a1: 0x61a018a38a1e3e99, a2: 0x9e441ecc6ca5ce3f, a3: 0x61a018a38a1e3e99, a4: 0x1e5351fbbeaac731, a5: 0x618351fbbeaac731, a6: 0x9e5351fbbeaac731, a7: 0x618351fbbeaac731, ra: 0x9e5dc00000000000, s0: 0xe18c000000000000, s1: 0x1e5dc00000000000, s2: 0xe18c000000000000, s3: 0xa005087eb900b359, s4: 0xdfe9546bf7c0c31f, s5: 0x2005087eb900b359, s6: 0xdfe9546bf7c0c31f}
    expect: {t: [0x8000000000000000, 1, 0x8000000000000000, 1], u: [0x800d4936366f6c14, 0xd4936366f6c15, 0x8000000000000000, 1], flags: underflow inexact}
  - name: "FP64, RUP: an even subnormal and half, and 5 more"
    given: {a0: 0x9fff3a2b191e2b79, a1: 0xdfe0000000000000, a2: 0x1fff3a2b191e2b79, a3: 0xdfe0000000000000, a4: 0x9fe3610a58e8f78b, a5: 0xe002102fc209031f, a6: 0x1fe3610a58e8f78b, a7: 0xe002102fc209031f, ra: 0x1fe8759d75b5227c, s0: 0x5ff0000000000000, s1: 0x9fe8759d75b5227c, s2: 0x5ff0000000000000}
    run: *run2
    expect: {t: [0x800112a60a6c27c8, 0x112a60a6c27c9, 0x800f9d158c8f15bc, 0xf9d158c8f15bd], u: [0x80030eb3aeb6a44f, 0x30eb3aeb6a450], flags: underflow inexact}
  - name: "FP64, RUP: an even subnormal exactly, and 7 more"
    given: {a0: 0x2003180000000000, a1: 0x5fea000000000000, a2: 0xa003180000000000, a3: 0x5fea000000000000, a4: 0x9ffffffffffffffe, a5: 0xdfe0000000000000, a6: 0x1ffffffffffffffe, a7: 0xdfe0000000000000, ra: 0xa002e7932441a427, s0: 0xdfe2e7932441a427, s1: 0x2002e7932441a427, s2: 0xdfe2e7932441a427, s3: 0xbfefffffffffffff, s4: 0xc000000000000000, s5: 0x3fefffffffffffff, s6: 0xc000000000000000}
    expect: {t: [0x800fffffffffffff, 0xfffffffffffff, 0x800bc00000000000, 0xbc00000000000], u: [0xbfdfffffffffffff, 0x3fdfffffffffffff, 0x8010000000000000, 0x10000000000000]}
  - name: "FP64, RUP: even GRS 000, and 5 more"
    given: {a0: 0x4005ca6edf1342c0, a1: 0x3fec000000000000, a2: 0xc005ca6edf1342c0, a3: 0x3fec000000000000, a4: 0xbfe12a8bf5f48bff, a5: 0xc000000000000000, a6: 0x3fe12a8bf5f48bff, a7: 0xc000000000000000, ra: 0xdfefffffffffffff, s0: 0x9ff0000000000000, s1: 0x5fefffffffffffff, s2: 0x9ff0000000000000}
    run: *run2
    expect: {t: [0xbfd12a8bf5f48bff, 0x3fd12a8bf5f48bff, 0xc008e75a2383ba00, 0x4008e75a2383ba00], u: [0xffefffffffffffff, 0x7fefffffffffffff]}
  - name: "FP64, RUP: even GRS 001, and 7 more"
    given: {a0: 0xbffd04075fee398f, a1: 0xbfecfcda3c0f95e3, a2: 0x3ffd04075fee398f, a3: 0xbfecfcda3c0f95e3, a4: 0xbfe7c3b93dfaf07e, a5: 0xc0008e88cbc36959, a6: 0x3fe7c3b93dfaf07e, a7: 0xc0008e88cbc36959, ra: 0xbffe4a317bd1d5f8, s0: 0xbff2dea47e2840b7, s1: 0x3ffe4a317bd1d5f8, s2: 0xbff2dea47e2840b7, s3: 0x3ff13ae61b3a8501, s4: 0x400401648ba1ef31, s5: 0xbff13ae61b3a8501, s6: 0x400401648ba1ef31}
    expect: {t: [0xbfd6f72389710708, 0x3fd6f72389710709, 0xc00003f60642e5de, 0x400003f60642e5df], u: [0xbfdb8f84d6e94802, 0x3fdb8f84d6e94803, 0xbff9aef0272cda5c, 0x3ff9aef0272cda5d], flags: inexact}
  - name: "FP64, RUP: odd GRS 001, and 7 more"
    given: {a0: 0xbff5a5dcd90658a0, a1: 0xbff6000000000000, a2: 0x3ff5a5dcd90658a0, a3: 0xbff6000000000000, a4: 0xbfeafc0c23971e75, a5: 0xc003199251e63105, a6: 0x3feafc0c23971e75, a7: 0xc003199251e63105, ra: 0xbffbcfca3d5893fa, s0: 0xbff4000000000000, s1: 0x3ffbcfca3d5893fa, s2: 0xbff4000000000000, s3: 0x3ffb778071ce8571, s4: 0x3ffa607ec181de3f, s5: 0xbffb778071ce8571, s6: 0x3ffa607ec181de3f}
    expect: {t: [0xbfd69ae131774797, 0x3fd69ae131774798, 0xbfef7ce42466525d, 0x3fef7ce42466525e], u: [0xbff0a93e26881ae9, 0x3ff0a93e26881aea, 0xbff63fd4fde07661, 0x3ff63fd4fde07662], flags: inexact}
  - name: "FP64, RUP: out of range, and 1 more"
    given: {a0: 0xf7a83eeaae163d1d, a1: 0x8846914fb1de63a3, a2: 0x77a83eeaae163d1d, a3: 0x8846914fb1de63a3}
    run: fdiv.fd a0, a1, ->t; fdiv.fd a2, a3, ->t
    expect: {t: [0xffefffffffffffff, 0x7ff0000000000000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RTZ)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  cases:
  - name: "FP64, RTZ: the greatest subnormal and under half"
    given: {a0: 0x2006b70ded26fcae}
  - name: "FP64, RTZ: minus the greatest subnormal and under half"
    given: {a0: 0xa006b70ded26fcae}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RTZ: the greatest subnormal and half"
    given: {a0: 0x1fffffffffffffff, a1: 0x5fe0000000000000}
  - name: "FP64, RTZ: minus the greatest subnormal and half"
    given: {a0: 0x9fffffffffffffff, a1: 0x5fe0000000000000}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RTZ: a step past the greatest"
    given: {a0: 0x5ffc000000000000, a1: 0x1ffc000000000000}
    expect: {t: [0x7fefffffffffffff], flags: overflow inexact}
  - name: "FP64, RTZ: minus a step past the greatest"
    given: {a0: 0xdffc000000000000, a1: 0x1ffc000000000000}
    expect: {t: [0xffefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run1
  cases:
  - name: "FP64, RTZ: zero and under half, and 7 more"
    given: {a0: 0x1e441ecc6ca5ce3f, a1: 0x61a018a38a1e3e99, a2: 0x9e441ecc6ca5ce3f, a3: 0x61a018a38a1e3e99, a4: 0x1e5351fbbeaac731, a5: 0x618351fbbeaac731, a6: 0x9e5351fbbeaac731, a7: 0x618351fbbeaac731, ra: 0x9e5dc00000000000, s0: 0xe18c000000000000, s1: 0x1e5dc00000000000, s2: 0xe18c000000000000, s3: 0xa005087eb900b359, s4: 0xdfe9546bf7c0c31f, s5: 0x2005087eb900b359, s6: 0xdfe9546bf7c0c31f}
    expect: {t: [0x8000000000000000, 0, 0x8000000000000000, 0], u: [0x800d4936366f6c14, 0xd4936366f6c14, 0x8000000000000000, 0], flags: underflow inexact}
  - name: "FP64, RTZ: an even subnormal and half, and 5 more"
    given: {a0: 0x9fff3a2b191e2b79, a1: 0xdfe0000000000000, a2: 0x1fff3a2b191e2b79, a3: 0xdfe0000000000000, a4: 0x9fe3610a58e8f78b, a5: 0xe002102fc209031f, a6: 0x1fe3610a58e8f78b, a7: 0xe002102fc209031f, ra: 0x1fe8759d75b5227c, s0: 0x5ff0000000000000, s1: 0x9fe8759d75b5227c, s2: 0x5ff0000000000000}
    run: *run2
    expect: {t: [0x800112a60a6c27c8, 0x112a60a6c27c8, 0x800f9d158c8f15bc, 0xf9d158c8f15bc], u: [0x80030eb3aeb6a44f, 0x30eb3aeb6a44f], flags: underflow inexact}
  - name: "FP64, RTZ: an even subnormal exactly, and 7 more"
    given: {a0: 0x2003180000000000, a1: 0x5fea000000000000, a2: 0xa003180000000000, a3: 0x5fea000000000000, a4: 0x9ffffffffffffffe, a5: 0xdfe0000000000000, a6: 0x1ffffffffffffffe, a7: 0xdfe0000000000000, ra: 0xa002e7932441a427, s0: 0xdfe2e7932441a427, s1: 0x2002e7932441a427, s2: 0xdfe2e7932441a427, s3: 0xbfefffffffffffff, s4: 0xc000000000000000, s5: 0x3fefffffffffffff, s6: 0xc000000000000000}
    expect: {t: [0x800fffffffffffff, 0xfffffffffffff, 0x800bc00000000000, 0xbc00000000000], u: [0xbfdfffffffffffff, 0x3fdfffffffffffff, 0x8010000000000000, 0x10000000000000]}
  - name: "FP64, RTZ: even GRS 000, and 5 more"
    given: {a0: 0x4005ca6edf1342c0, a1: 0x3fec000000000000, a2: 0xc005ca6edf1342c0, a3: 0x3fec000000000000, a4: 0xbfe12a8bf5f48bff, a5: 0xc000000000000000, a6: 0x3fe12a8bf5f48bff, a7: 0xc000000000000000, ra: 0xdfefffffffffffff, s0: 0x9ff0000000000000, s1: 0x5fefffffffffffff, s2: 0x9ff0000000000000}
    run: *run2
    expect: {t: [0xbfd12a8bf5f48bff, 0x3fd12a8bf5f48bff, 0xc008e75a2383ba00, 0x4008e75a2383ba00], u: [0xffefffffffffffff, 0x7fefffffffffffff]}
  - name: "FP64, RTZ: even GRS 001, and 7 more"
    given: {a0: 0xbffd04075fee398f, a1: 0xbfecfcda3c0f95e3, a2: 0x3ffd04075fee398f, a3: 0xbfecfcda3c0f95e3, a4: 0xbfe7c3b93dfaf07e, a5: 0xc0008e88cbc36959, a6: 0x3fe7c3b93dfaf07e, a7: 0xc0008e88cbc36959, ra: 0xbffe4a317bd1d5f8, s0: 0xbff2dea47e2840b7, s1: 0x3ffe4a317bd1d5f8, s2: 0xbff2dea47e2840b7, s3: 0x3ff13ae61b3a8501, s4: 0x400401648ba1ef31, s5: 0xbff13ae61b3a8501, s6: 0x400401648ba1ef31}
    expect: {t: [0xbfd6f72389710708, 0x3fd6f72389710708, 0xc00003f60642e5de, 0x400003f60642e5de], u: [0xbfdb8f84d6e94802, 0x3fdb8f84d6e94802, 0xbff9aef0272cda5c, 0x3ff9aef0272cda5c], flags: inexact}
  - name: "FP64, RTZ: odd GRS 001, and 7 more"
    given: {a0: 0xbff5a5dcd90658a0, a1: 0xbff6000000000000, a2: 0x3ff5a5dcd90658a0, a3: 0xbff6000000000000, a4: 0xbfeafc0c23971e75, a5: 0xc003199251e63105, a6: 0x3feafc0c23971e75, a7: 0xc003199251e63105, ra: 0xbffbcfca3d5893fa, s0: 0xbff4000000000000, s1: 0x3ffbcfca3d5893fa, s2: 0xbff4000000000000, s3: 0x3ffb778071ce8571, s4: 0x3ffa607ec181de3f, s5: 0xbffb778071ce8571, s6: 0x3ffa607ec181de3f}
    expect: {t: [0xbfd69ae131774797, 0x3fd69ae131774797, 0xbfef7ce42466525d, 0x3fef7ce42466525d], u: [0xbff0a93e26881ae9, 0x3ff0a93e26881ae9, 0xbff63fd4fde07661, 0x3ff63fd4fde07661], flags: inexact}
  - name: "FP64, RTZ: out of range, and 1 more"
    given: {a0: 0xf7a83eeaae163d1d, a1: 0x8846914fb1de63a3, a2: 0x77a83eeaae163d1d, a3: 0x8846914fb1de63a3}
    run: fdiv.fd a0, a1, ->t; fdiv.fd a2, a3, ->t
    expect: {t: [0xffefffffffffffff, 0x7fefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 4: even GRS 011, and 3 more"
    given: {a1: 0xc0008e88cbc36959, a2: 0x3fe7c3b93dfaf07e, a3: 0xc0008e88cbc36959, a4: 0xbffbcfca3d5893fa, a5: 0xbff4000000000000, a6: 0x3ffbcfca3d5893fa, a7: 0xbff4000000000000, core_state: 0x8000000000}
    run: &run3 fdiv.fd a0, a1, ->t; fdiv.fd a2, a3, ->t; fdiv.fd a4, a5, ->t; fdiv.fd a6, a7, ->t
    expect: {t: [0xbff63fd4fde07662, 0x3ff63fd4fde07662, 0xbfd6f72389710708, 0x3fd6f72389710708], core_state: 0x9000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 5: even GRS 011, and 3 more"
    given: {a1: 0xc0008e88cbc36959, a2: 0x3fe7c3b93dfaf07e, a3: 0xc0008e88cbc36959, a4: 0xbffbcfca3d5893fa, a5: 0xbff4000000000000, a6: 0x3ffbcfca3d5893fa, a7: 0xbff4000000000000, core_state: 0xa000000000}
    run: *run3
    expect: {t: [0xbff63fd4fde07662, 0x3ff63fd4fde07662, 0xbfd6f72389710708, 0x3fd6f72389710708], core_state: 0xb000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 6: even GRS 011, and 3 more"
    given: {a1: 0xc0008e88cbc36959, a2: 0x3fe7c3b93dfaf07e, a3: 0xc0008e88cbc36959, a4: 0xbffbcfca3d5893fa, a5: 0xbff4000000000000, a6: 0x3ffbcfca3d5893fa, a7: 0xbff4000000000000, core_state: 0xc000000000}
    run: *run3
    expect: {t: [0xbff63fd4fde07662, 0x3ff63fd4fde07662, 0xbfd6f72389710708, 0x3fd6f72389710708], core_state: 0xd000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64, rounding code 7: even GRS 011, and 3 more"
    given: {a1: 0xc0008e88cbc36959, a2: 0x3fe7c3b93dfaf07e, a3: 0xc0008e88cbc36959, a4: 0xbffbcfca3d5893fa, a5: 0xbff4000000000000, a6: 0x3ffbcfca3d5893fa, a7: 0xbff4000000000000, core_state: 0xe000000000}
    run: *run3
    expect: {t: [0xbff63fd4fde07662, 0x3ff63fd4fde07662, 0xbfd6f72389710708, 0x3fd6f72389710708], core_state: 0xf000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32)
  tags: [numeric-profile]
  given: {a1: 0x5f0049d1}
  run: fdiv.fs a0, a1, ->t
  expect: {t: [0], flags: underflow inexact}
  cases:
  - name: "FP32: zero and under half"
    given: {a0: 0x99c64783, a1: 0xe5e29adf}
  - name: "FP32: zero and half"
    given: {a0: 0x1a080000, a1: 0x65080000}
  - name: "FP32: zero and over half"
    given: {a0: 0x1a55c000, a1: 0x65180000}
    expect: {t: [1], flags: underflow inexact}
  - name: "FP32: an even subnormal and under half"
    given: {a0: 0x9f8b0cd9, a1: 0xdfc94a65}
    expect: {t: [0x161afa], flags: underflow inexact}
  - name: "FP32: an even subnormal and half"
    given: {a0: 0x9fd2fe75, a1: 0xdf000000}
    expect: {t: [0x697f3a], flags: underflow inexact}
  - name: "FP32: an even subnormal and over half"
    given: {a0: 0xa014b556, a1: 0xdf400000}
    expect: {t: [0x63238f], flags: underflow inexact}
  - name: "FP32: an odd subnormal and half"
    given: {a0: 0x9f345de4, a1: 0xe0400000}
    expect: {t: [0x783ea], flags: underflow inexact}
  - name: "FP32: the greatest subnormal and under half"
    given: {a0: 0x200049d0}
    expect: {t: [0x7fffff], flags: underflow inexact}
  - name: "FP32: minus the greatest subnormal and under half"
    given: {a0: 0xa00049d0}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32: the greatest subnormal and half"
    given: {a0: 0x1fffffff, a1: 0x5f000000}
    expect: {t: [0x800000], flags: underflow inexact}
  - name: "FP32: minus the greatest subnormal and half"
    given: {a0: 0x9fffffff, a1: 0x5f000000}
    expect: {t: [0x80800000], flags: underflow inexact}
  - name: "FP32: even GRS 001"
    given: {a0: 0xc006e5c2, a1: 0xbf89ce67}
    expect: {t: [0x3ffa98b0], flags: inexact}
  - name: "FP32: even GRS 011"
    given: {a0: 0xc0167924, a1: 0xbf500000}
    expect: {t: [0x403932a2], flags: inexact}
  - name: "FP32: even GRS 101"
    given: {a0: 0x3f2e2f9b, a1: 0x400cd699}
    expect: {t: [0x3e9e4ecf], flags: inexact}
  - name: "FP32: even GRS 111"
    given: {a0: 0xbfcf7ab4, a1: 0xc0700000}
    expect: {t: [0x3edd4faf], flags: inexact}
  - name: "FP32: odd GRS 001"
    given: {a0: 0x4023ce7f, a1: 0x3f700000}
    expect: {t: [0x402eba21], flags: inexact}
  - name: "FP32: odd GRS 011"
    given: {a0: 0xbfac9d4a, a1: 0xbfbd85f3}
    expect: {t: [0x3f692907], flags: inexact}
  - name: "FP32: odd GRS 101"
    given: {a0: 0x401e2088, a1: 0x3f5b4f9f}
    expect: {t: [0x4038949a], flags: inexact}
  - name: "FP32: odd GRS 111"
    given: {a0: 0xbfc6443b, a1: 0xbf8a630d}
    expect: {t: [0x3fb7629e], flags: inexact}
  - name: "FP32: a step past the greatest"
    given: {a0: 0xdf876a85, a1: 0x9f876a85}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32: minus a step past the greatest"
    given: {a0: 0x5f876a85, a1: 0x9f876a85}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32: out of range"
    given: {a0: 0x6d29c102, a1: 0x12b246e5}
    expect: {t: [0x7f800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, several at once)
  tags: [numeric-profile]
  run: &run4 |
    fdiv.fs a0, a1, ->t
    fdiv.fs a2, a3, ->t
    fdiv.fs a4, a5, ->t
    fdiv.fs a6, a7, ->t
    fdiv.fs ra, s0, ->u
    fdiv.fs s1, s2, ->u
    fdiv.fs s3, s4, ->u
    fdiv.fs s5, s6, ->u
  cases:
  - name: "FP32: minus zero and under half, and 6 more"
    given: {a0: 0x19c64783, a1: 0xe5e29adf, a2: 0x9a080000, a3: 0x65080000, a4: 0x9a55c000, a5: 0x65180000, a6: 0x1f8b0cd9, a7: 0xdfc94a65, ra: 0x1fd2fe75, s0: 0xdf000000, s1: 0x2014b556, s2: 0xdf400000, s3: 0x1f345de4, s4: 0xe0400000}
    run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a3, ->t; fdiv.fs a4, a5, ->t; fdiv.fs a6, a7, ->t; fdiv.fs ra, s0, ->u; fdiv.fs s1, s2, ->u; fdiv.fs s3, s4, ->u
    expect: {t: [0x80161afa, 0x80000001, 0x80000000, 0x80000000], u: [0x800783ea, 0x8063238f, 0x80697f3a], flags: underflow inexact}
  - name: "FP32: an even subnormal exactly, and 7 more"
    given: {a0: 0x9ffaf000, a1: 0xdf200000, a2: 0x1ffaf000, a3: 0xdf200000, a4: 0x9ffffffe, a5: 0xdf000000, a6: 0x1ffffffe, a7: 0xdf000000, ra: 0xa022dd13, s0: 0xdf22dd13, s1: 0x2022dd13, s2: 0xdf22dd13, s3: 0xbf7fffff, s4: 0xbf800000, s5: 0x3f7fffff, s6: 0xbf800000}
    expect: {t: [0x807fffff, 0x7fffff, 0x80646000, 0x646000], u: [0xbf7fffff, 0x3f7fffff, 0x80800000, 0x800000]}
  - name: "FP32: even GRS 000, and 5 more"
    given: {a0: 0x3f5319a0, a1: 0x40300000, a2: 0xbf5319a0, a3: 0x40300000, a4: 0x3f4dcd6d, a5: 0x40000000, a6: 0xbf4dcd6d, a7: 0x40000000, ra: 0x5f7fffff, s0: 0x1f800000, s1: 0xdf7fffff, s2: 0x1f800000}
    run: &run5 fdiv.fs a0, a1, ->t; fdiv.fs a2, a3, ->t; fdiv.fs a4, a5, ->t; fdiv.fs a6, a7, ->t; fdiv.fs ra, s0, ->u; fdiv.fs s1, s2, ->u
    expect: {t: [0xbecdcd6d, 0x3ecdcd6d, 0xbe998700, 0x3e998700], u: [0xff7fffff, 0x7f7fffff]}
  - name: "FP32: minus even GRS 001, and 7 more"
    given: {a0: 0x4006e5c2, a1: 0xbf89ce67, a2: 0x40167924, a3: 0xbf500000, a4: 0xbf2e2f9b, a5: 0x400cd699, a6: 0x3fcf7ab4, a7: 0xc0700000, ra: 0xc023ce7f, s0: 0x3f700000, s1: 0x3fac9d4a, s2: 0xbfbd85f3, s3: 0xc01e2088, s4: 0x3f5b4f9f, s5: 0x3fc6443b, s6: 0xbf8a630d}
    expect: {t: [0xbedd4faf, 0xbe9e4ecf, 0xc03932a2, 0xbffa98b0], u: [0xbfb7629e, 0xc038949a, 0xbf692907, 0xc02eba21], flags: inexact}
  - name: "FP32: minus out of range"
    given: {a0: 0xed29c102, a1: 0x12b246e5}
    run: fdiv.fs a0, a1, ->t
    expect: {t: [0xff800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RDN)
  tags: [numeric-profile]
  given: {a1: 0x5f0049d1, rounding: RDN}
  run: fdiv.fs a0, a1, ->t
  expect: {t: [0x7fffff], flags: underflow inexact}
  cases:
  - name: "FP32, RDN: the greatest subnormal and under half"
    given: {a0: 0x200049d0}
  - name: "FP32, RDN: minus the greatest subnormal and under half"
    given: {a0: 0xa00049d0}
    expect: {t: [0x80800000], flags: underflow inexact}
  - name: "FP32, RDN: the greatest subnormal and half"
    given: {a0: 0x1fffffff, a1: 0x5f000000}
  - name: "FP32, RDN: minus the greatest subnormal and half"
    given: {a0: 0x9fffffff, a1: 0x5f000000}
    expect: {t: [0x80800000], flags: underflow inexact}
  - name: "FP32, RDN: a step past the greatest"
    given: {a0: 0xdf876a85, a1: 0x9f876a85}
    expect: {t: [0x7f7fffff], flags: overflow inexact}
  - name: "FP32, RDN: minus a step past the greatest"
    given: {a0: 0x5f876a85, a1: 0x9f876a85}
    expect: {t: [0xff800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: *run4
  cases:
  - name: "FP32, RDN: zero and under half, and 7 more"
    given: {a0: 0x99c64783, a1: 0xe5e29adf, a2: 0x19c64783, a3: 0xe5e29adf, a4: 0x1a080000, a5: 0x65080000, a6: 0x9a080000, a7: 0x65080000, ra: 0x1a55c000, s0: 0x65180000, s1: 0x9a55c000, s2: 0x65180000, s3: 0x9f8b0cd9, s4: 0xdfc94a65, s5: 0x1f8b0cd9, s6: 0xdfc94a65}
    expect: {t: [0x80000001, 0, 0x80000001, 0], u: [0x80161afb, 0x161afa, 0x80000001, 0], flags: underflow inexact}
  - name: "FP32, RDN: an even subnormal and half, and 5 more"
    given: {a0: 0x9fd2fe75, a1: 0xdf000000, a2: 0x1fd2fe75, a3: 0xdf000000, a4: 0xa014b556, a5: 0xdf400000, a6: 0x2014b556, a7: 0xdf400000, ra: 0x9f345de4, s0: 0xe0400000, s1: 0x1f345de4, s2: 0xe0400000}
    run: *run5
    expect: {t: [0x8063238f, 0x63238e, 0x80697f3b, 0x697f3a], u: [0x800783ea, 0x783e9], flags: underflow inexact}
  - name: "FP32, RDN: an even subnormal exactly, and 7 more"
    given: {a0: 0x9ffaf000, a1: 0xdf200000, a2: 0x1ffaf000, a3: 0xdf200000, a4: 0x9ffffffe, a5: 0xdf000000, a6: 0x1ffffffe, a7: 0xdf000000, ra: 0xa022dd13, s0: 0xdf22dd13, s1: 0x2022dd13, s2: 0xdf22dd13, s3: 0xbf7fffff, s4: 0xbf800000, s5: 0x3f7fffff, s6: 0xbf800000}
    expect: {t: [0x807fffff, 0x7fffff, 0x80646000, 0x646000], u: [0xbf7fffff, 0x3f7fffff, 0x80800000, 0x800000]}
  - name: "FP32, RDN: even GRS 000, and 5 more"
    given: {a0: 0x3f5319a0, a1: 0x40300000, a2: 0xbf5319a0, a3: 0x40300000, a4: 0x3f4dcd6d, a5: 0x40000000, a6: 0xbf4dcd6d, a7: 0x40000000, ra: 0x5f7fffff, s0: 0x1f800000, s1: 0xdf7fffff, s2: 0x1f800000}
    run: *run5
    expect: {t: [0xbecdcd6d, 0x3ecdcd6d, 0xbe998700, 0x3e998700], u: [0xff7fffff, 0x7f7fffff]}
  - name: "FP32, RDN: even GRS 001, and 7 more"
    given: {a0: 0xc006e5c2, a1: 0xbf89ce67, a2: 0x4006e5c2, a3: 0xbf89ce67, a4: 0xc0167924, a5: 0xbf500000, a6: 0x40167924, a7: 0xbf500000, ra: 0x3f2e2f9b, s0: 0x400cd699, s1: 0xbf2e2f9b, s2: 0x400cd699, s3: 0xbfcf7ab4, s4: 0xc0700000, s5: 0x3fcf7ab4, s6: 0xc0700000}
    expect: {t: [0xc03932a3, 0x403932a2, 0xbffa98b1, 0x3ffa98b0], u: [0xbedd4faf, 0x3edd4fae, 0xbe9e4ecf, 0x3e9e4ece], flags: inexact}
  - name: "FP32, RDN: odd GRS 001, and 7 more"
    given: {a0: 0x4023ce7f, a1: 0x3f700000, a2: 0xc023ce7f, a3: 0x3f700000, a4: 0xbfac9d4a, a5: 0xbfbd85f3, a6: 0x3fac9d4a, a7: 0xbfbd85f3, ra: 0x401e2088, s0: 0x3f5b4f9f, s1: 0xc01e2088, s2: 0x3f5b4f9f, s3: 0xbfc6443b, s4: 0xbf8a630d, s5: 0x3fc6443b, s6: 0xbf8a630d}
    expect: {t: [0xbf692908, 0x3f692907, 0xc02eba22, 0x402eba21], u: [0xbfb7629e, 0x3fb7629d, 0xc038949a, 0x40389499], flags: inexact}
  - name: "FP32, RDN: out of range, and 1 more"
    given: {a0: 0x6d29c102, a1: 0x12b246e5, a2: 0xed29c102, a3: 0x12b246e5}
    run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a3, ->t
    expect: {t: [0xff800000, 0x7f7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RUP)
  tags: [numeric-profile]
  given: {a1: 0x5f0049d1, rounding: RUP}
  run: fdiv.fs a0, a1, ->t
  expect: {t: [0x800000], flags: underflow inexact}
  cases:
  - name: "FP32, RUP: the greatest subnormal and under half"
    given: {a0: 0x200049d0}
  - name: "FP32, RUP: minus the greatest subnormal and under half"
    given: {a0: 0xa00049d0}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32, RUP: the greatest subnormal and half"
    given: {a0: 0x1fffffff, a1: 0x5f000000}
  - name: "FP32, RUP: minus the greatest subnormal and half"
    given: {a0: 0x9fffffff, a1: 0x5f000000}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32, RUP: a step past the greatest"
    given: {a0: 0xdf876a85, a1: 0x9f876a85}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32, RUP: minus a step past the greatest"
    given: {a0: 0x5f876a85, a1: 0x9f876a85}
    expect: {t: [0xff7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run4
  cases:
  - name: "FP32, RUP: zero and under half, and 7 more"
    given: {a0: 0x99c64783, a1: 0xe5e29adf, a2: 0x19c64783, a3: 0xe5e29adf, a4: 0x1a080000, a5: 0x65080000, a6: 0x9a080000, a7: 0x65080000, ra: 0x1a55c000, s0: 0x65180000, s1: 0x9a55c000, s2: 0x65180000, s3: 0x9f8b0cd9, s4: 0xdfc94a65, s5: 0x1f8b0cd9, s6: 0xdfc94a65}
    expect: {t: [0x80000000, 1, 0x80000000, 1], u: [0x80161afa, 0x161afb, 0x80000000, 1], flags: underflow inexact}
  - name: "FP32, RUP: an even subnormal and half, and 5 more"
    given: {a0: 0x9fd2fe75, a1: 0xdf000000, a2: 0x1fd2fe75, a3: 0xdf000000, a4: 0xa014b556, a5: 0xdf400000, a6: 0x2014b556, a7: 0xdf400000, ra: 0x9f345de4, s0: 0xe0400000, s1: 0x1f345de4, s2: 0xe0400000}
    run: *run5
    expect: {t: [0x8063238e, 0x63238f, 0x80697f3a, 0x697f3b], u: [0x800783e9, 0x783ea], flags: underflow inexact}
  - name: "FP32, RUP: an even subnormal exactly, and 7 more"
    given: {a0: 0x9ffaf000, a1: 0xdf200000, a2: 0x1ffaf000, a3: 0xdf200000, a4: 0x9ffffffe, a5: 0xdf000000, a6: 0x1ffffffe, a7: 0xdf000000, ra: 0xa022dd13, s0: 0xdf22dd13, s1: 0x2022dd13, s2: 0xdf22dd13, s3: 0xbf7fffff, s4: 0xbf800000, s5: 0x3f7fffff, s6: 0xbf800000}
    expect: {t: [0x807fffff, 0x7fffff, 0x80646000, 0x646000], u: [0xbf7fffff, 0x3f7fffff, 0x80800000, 0x800000]}
  - name: "FP32, RUP: even GRS 000, and 5 more"
    given: {a0: 0x3f5319a0, a1: 0x40300000, a2: 0xbf5319a0, a3: 0x40300000, a4: 0x3f4dcd6d, a5: 0x40000000, a6: 0xbf4dcd6d, a7: 0x40000000, ra: 0x5f7fffff, s0: 0x1f800000, s1: 0xdf7fffff, s2: 0x1f800000}
    run: *run5
    expect: {t: [0xbecdcd6d, 0x3ecdcd6d, 0xbe998700, 0x3e998700], u: [0xff7fffff, 0x7f7fffff]}
  - name: "FP32, RUP: even GRS 001, and 7 more"
    given: {a0: 0xc006e5c2, a1: 0xbf89ce67, a2: 0x4006e5c2, a3: 0xbf89ce67, a4: 0xc0167924, a5: 0xbf500000, a6: 0x40167924, a7: 0xbf500000, ra: 0x3f2e2f9b, s0: 0x400cd699, s1: 0xbf2e2f9b, s2: 0x400cd699, s3: 0xbfcf7ab4, s4: 0xc0700000, s5: 0x3fcf7ab4, s6: 0xc0700000}
    expect: {t: [0xc03932a2, 0x403932a3, 0xbffa98b0, 0x3ffa98b1], u: [0xbedd4fae, 0x3edd4faf, 0xbe9e4ece, 0x3e9e4ecf], flags: inexact}
  - name: "FP32, RUP: odd GRS 001, and 7 more"
    given: {a0: 0x4023ce7f, a1: 0x3f700000, a2: 0xc023ce7f, a3: 0x3f700000, a4: 0xbfac9d4a, a5: 0xbfbd85f3, a6: 0x3fac9d4a, a7: 0xbfbd85f3, ra: 0x401e2088, s0: 0x3f5b4f9f, s1: 0xc01e2088, s2: 0x3f5b4f9f, s3: 0xbfc6443b, s4: 0xbf8a630d, s5: 0x3fc6443b, s6: 0xbf8a630d}
    expect: {t: [0xbf692907, 0x3f692908, 0xc02eba21, 0x402eba22], u: [0xbfb7629d, 0x3fb7629e, 0xc0389499, 0x4038949a], flags: inexact}
  - name: "FP32, RUP: out of range, and 1 more"
    given: {a0: 0x6d29c102, a1: 0x12b246e5, a2: 0xed29c102, a3: 0x12b246e5}
    run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a3, ->t
    expect: {t: [0xff7fffff, 0x7f800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RTZ)
  tags: [numeric-profile]
  given: {a1: 0x5f0049d1, rounding: RTZ}
  run: fdiv.fs a0, a1, ->t
  expect: {t: [0x7fffff], flags: underflow inexact}
  cases:
  - name: "FP32, RTZ: the greatest subnormal and under half"
    given: {a0: 0x200049d0}
  - name: "FP32, RTZ: minus the greatest subnormal and under half"
    given: {a0: 0xa00049d0}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32, RTZ: the greatest subnormal and half"
    given: {a0: 0x1fffffff, a1: 0x5f000000}
  - name: "FP32, RTZ: minus the greatest subnormal and half"
    given: {a0: 0x9fffffff, a1: 0x5f000000}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32, RTZ: a step past the greatest"
    given: {a0: 0xdf876a85, a1: 0x9f876a85}
    expect: {t: [0x7f7fffff], flags: overflow inexact}
  - name: "FP32, RTZ: minus a step past the greatest"
    given: {a0: 0x5f876a85, a1: 0x9f876a85}
    expect: {t: [0xff7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run4
  cases:
  - name: "FP32, RTZ: zero and under half, and 7 more"
    given: {a0: 0x99c64783, a1: 0xe5e29adf, a2: 0x19c64783, a3: 0xe5e29adf, a4: 0x1a080000, a5: 0x65080000, a6: 0x9a080000, a7: 0x65080000, ra: 0x1a55c000, s0: 0x65180000, s1: 0x9a55c000, s2: 0x65180000, s3: 0x9f8b0cd9, s4: 0xdfc94a65, s5: 0x1f8b0cd9, s6: 0xdfc94a65}
    expect: {t: [0x80000000, 0, 0x80000000, 0], u: [0x80161afa, 0x161afa, 0x80000000, 0], flags: underflow inexact}
  - name: "FP32, RTZ: an even subnormal and half, and 5 more"
    given: {a0: 0x9fd2fe75, a1: 0xdf000000, a2: 0x1fd2fe75, a3: 0xdf000000, a4: 0xa014b556, a5: 0xdf400000, a6: 0x2014b556, a7: 0xdf400000, ra: 0x9f345de4, s0: 0xe0400000, s1: 0x1f345de4, s2: 0xe0400000}
    run: *run5
    expect: {t: [0x8063238e, 0x63238e, 0x80697f3a, 0x697f3a], u: [0x800783e9, 0x783e9], flags: underflow inexact}
  - name: "FP32, RTZ: an even subnormal exactly, and 7 more"
    given: {a0: 0x9ffaf000, a1: 0xdf200000, a2: 0x1ffaf000, a3: 0xdf200000, a4: 0x9ffffffe, a5: 0xdf000000, a6: 0x1ffffffe, a7: 0xdf000000, ra: 0xa022dd13, s0: 0xdf22dd13, s1: 0x2022dd13, s2: 0xdf22dd13, s3: 0xbf7fffff, s4: 0xbf800000, s5: 0x3f7fffff, s6: 0xbf800000}
    expect: {t: [0x807fffff, 0x7fffff, 0x80646000, 0x646000], u: [0xbf7fffff, 0x3f7fffff, 0x80800000, 0x800000]}
  - name: "FP32, RTZ: even GRS 000, and 5 more"
    given: {a0: 0x3f5319a0, a1: 0x40300000, a2: 0xbf5319a0, a3: 0x40300000, a4: 0x3f4dcd6d, a5: 0x40000000, a6: 0xbf4dcd6d, a7: 0x40000000, ra: 0x5f7fffff, s0: 0x1f800000, s1: 0xdf7fffff, s2: 0x1f800000}
    run: *run5
    expect: {t: [0xbecdcd6d, 0x3ecdcd6d, 0xbe998700, 0x3e998700], u: [0xff7fffff, 0x7f7fffff]}
  - name: "FP32, RTZ: even GRS 001, and 7 more"
    given: {a0: 0xc006e5c2, a1: 0xbf89ce67, a2: 0x4006e5c2, a3: 0xbf89ce67, a4: 0xc0167924, a5: 0xbf500000, a6: 0x40167924, a7: 0xbf500000, ra: 0x3f2e2f9b, s0: 0x400cd699, s1: 0xbf2e2f9b, s2: 0x400cd699, s3: 0xbfcf7ab4, s4: 0xc0700000, s5: 0x3fcf7ab4, s6: 0xc0700000}
    expect: {t: [0xc03932a2, 0x403932a2, 0xbffa98b0, 0x3ffa98b0], u: [0xbedd4fae, 0x3edd4fae, 0xbe9e4ece, 0x3e9e4ece], flags: inexact}
  - name: "FP32, RTZ: odd GRS 001, and 7 more"
    given: {a0: 0x4023ce7f, a1: 0x3f700000, a2: 0xc023ce7f, a3: 0x3f700000, a4: 0xbfac9d4a, a5: 0xbfbd85f3, a6: 0x3fac9d4a, a7: 0xbfbd85f3, ra: 0x401e2088, s0: 0x3f5b4f9f, s1: 0xc01e2088, s2: 0x3f5b4f9f, s3: 0xbfc6443b, s4: 0xbf8a630d, s5: 0x3fc6443b, s6: 0xbf8a630d}
    expect: {t: [0xbf692907, 0x3f692907, 0xc02eba21, 0x402eba21], u: [0xbfb7629d, 0x3fb7629d, 0xc0389499, 0x40389499], flags: inexact}
  - name: "FP32, RTZ: out of range, and 1 more"
    given: {a0: 0x6d29c102, a1: 0x12b246e5, a2: 0xed29c102, a3: 0x12b246e5}
    run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a3, ->t
    expect: {t: [0xff7fffff, 0x7f7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 4: even GRS 011, and 3 more"
    given: {a0: 0xc0167924, a1: 0xbf500000, a2: 0x40167924, a3: 0xbf500000, a4: 0x401e2088, a5: 0x3f5b4f9f, a6: 0xc01e2088, a7: 0x3f5b4f9f, core_state: 0x8000000000}
    run: &run6 fdiv.fs a0, a1, ->t; fdiv.fs a2, a3, ->t; fdiv.fs a4, a5, ->t; fdiv.fs a6, a7, ->t
    expect: {t: [0xc038949a, 0x4038949a, 0xc03932a2, 0x403932a2], core_state: 0x9000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 5: even GRS 011, and 3 more"
    given: {a0: 0xc0167924, a1: 0xbf500000, a2: 0x40167924, a3: 0xbf500000, a4: 0x401e2088, a5: 0x3f5b4f9f, a6: 0xc01e2088, a7: 0x3f5b4f9f, core_state: 0xa000000000}
    run: *run6
    expect: {t: [0xc038949a, 0x4038949a, 0xc03932a2, 0x403932a2], core_state: 0xb000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 6: even GRS 011, and 3 more"
    given: {a0: 0xc0167924, a1: 0xbf500000, a2: 0x40167924, a3: 0xbf500000, a4: 0x401e2088, a5: 0x3f5b4f9f, a6: 0xc01e2088, a7: 0x3f5b4f9f, core_state: 0xc000000000}
    run: *run6
    expect: {t: [0xc038949a, 0x4038949a, 0xc03932a2, 0x403932a2], core_state: 0xd000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32, rounding code 7: even GRS 011, and 3 more"
    given: {a0: 0xc0167924, a1: 0xbf500000, a2: 0x40167924, a3: 0xbf500000, a4: 0x401e2088, a5: 0x3f5b4f9f, a6: 0xc01e2088, a7: 0x3f5b4f9f, core_state: 0xe000000000}
    run: *run6
    expect: {t: [0xc038949a, 0x4038949a, 0xc03932a2, 0x403932a2], core_state: 0xf000000000}
