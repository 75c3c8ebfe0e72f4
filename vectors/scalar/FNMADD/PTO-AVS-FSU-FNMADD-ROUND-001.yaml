id: PTO-AVS-FSU-FNMADD-ROUND-001
summary: "FNMADD: rounding"
instruction: FNMADD
origin: avs fill, with the model's results
given: {a1: 0x3ff0000000000000}
run: fnmadd.fd a0, a1, a2, ->t
expect:
- {t: [0]}
- {t: [0x8000000000000000]}
cases:
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64)
  tags: [numeric-profile]
  cases:
  - name: "FP64: 1.5 1 -1.5"
    given: {a0: 0xbff8000000000000, a2: 0x3ff8000000000000}
  - name: "FP64: -1.5 1 1.5"
    given: {a0: 0x3ff8000000000000, a2: 0xbff8000000000000}
  - name: "FP64: 0 1 -0"
    given: {a0: 0x8000000000000000}
  - name: "FP64: -0 1 0"
    given: {a2: 0x8000000000000000}
  - name: "FP64: tiny tiny -0"
    given: {a0: 0x8000000000000001, a1: 1}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP64: tiny -tiny 0"
    given: {a0: 0x8000000000000001, a1: 0x8000000000000001, a2: 0x8000000000000000}
    expect: {t: [0x8000000000000000], flags: underflow inexact}
  - name: "FP64: zero and under half"
    given: {a0: 0x1e452769110cf2bb, a1: 0x9e53aa5516bae6af, a2: 0x8000000000000000}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP64: zero and half"
    given: {a0: 0x9e50000000000000, a1: 0x1e60000000000000, a2: 0x8000000000000000}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP64: zero and over half"
    given: {a0: 0x9e50000000000000, a1: 0x9e56000000000000, a2: 0x8000000000000001}
    expect: {t: [1], flags: underflow inexact}
  - name: "FP64: an even subnormal and under half"
    given: {a0: 0x1ff3f0e7984c66d2, a1: 0x9fe6c134a2f87623, a2: 0x8002214e6a4324b1}
    expect: {t: [0x5accfa8e599b4], flags: underflow inexact}
  - name: "FP64: an even subnormal and half"
    given: {a0: 0x1fe8000000000000, a1: 0x9feb8bf76dba5b10, a2: 0x8cf5dc40b477}
    expect: {t: [0x208295608c412], flags: underflow inexact}
  - name: "FP64: an even subnormal and over half"
    given: {a0: 0x1ffc531ade424dcb, a1: 0xa0039843fac56967, a2: 0x3c00000000000}
    expect: {t: [0xd981edf8f594f], flags: underflow inexact}
  - name: "FP64: an odd subnormal and half"
    given: {a0: 0x9ff2b864b4e73758, a1: 0x1ffc000000000000, a2: 0x8007667df1899bb1}
    expect: {t: [0xf972a00aec3e8], flags: underflow inexact}
  - name: "FP64: the greatest subnormal and under half"
    given: {a0: 0x200a5a5a5a5a5a59, a1: 0x9ff1000000000000, a2: 0x8002000000000000}
    expect: {t: [0xfffffffffffff], flags: underflow inexact}
  - name: "FP64: minus the greatest subnormal and under half"
    given: {a0: 0xa00a5a5a5a5a5a59, a1: 0x9ff1000000000000, a2: 0x2000000000000}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64: the greatest subnormal and half"
    given: {a0: 0x1ff8000000000000, a1: 0x9ff5857e7d4f946c, a2: 0x8007edf091022857}
    expect: {t: [0x10000000000000], flags: underflow inexact}
  - name: "FP64: minus the greatest subnormal and half"
    given: {a0: 0x9ff8000000000000, a1: 0x9ff5857e7d4f946c, a2: 0x7edf091022857}
    expect: {t: [0x8010000000000000], flags: underflow inexact}
  - name: "FP64: the greatest subnormal and over half"
    given: {a0: 0xa001000000000000, a1: 0x2002f0be7e4c0da9, a2: 0x41fca6630ce84}
    expect: {t: [0x10000000000000], flags: underflow inexact}
  - name: "FP64: minus the greatest subnormal and over half"
    given: {a0: 0x2001000000000000, a1: 0x2002f0be7e4c0da9, a2: 0x80041fca6630ce84}
    expect: {t: [0x8010000000000000], flags: underflow inexact}
  - name: "FP64: the greatest subnormal and three quarters"
    given: {a0: 0xa001000000000000, a1: 0x20000b87a9a5644c, a2: 0x10c40243fba91}
    expect: {t: [0x10000000000000], flags: inexact}
  - name: "FP64: minus the greatest subnormal and three quarters"
    given: {a0: 0x2001000000000000, a1: 0x20000b87a9a5644c, a2: 0x80010c40243fba91}
    expect: {t: [0x8010000000000000], flags: inexact}
  - name: "FP64: the greatest subnormal and nearly a step"
    given: {a0: 0x9ff5d70b18a2a6a1, a1: 0x1ffbd6bc546fd8af, a2: 0x8006800000000000}
    expect: {t: [0x10000000000000], flags: inexact}
  - name: "FP64: minus the greatest subnormal and nearly a step"
    given: {a0: 0x1ff5d70b18a2a6a1, a1: 0x1ffbd6bc546fd8af, a2: 0x6800000000000}
    expect: {t: [0x8010000000000000], flags: inexact}
  - name: "FP64: the least normal and under half"
    given: {a0: 0x2001b2c372a7f3c8, a1: 0xa008e5fbf6bd837d, a2: 0xb8a8a6e9d2641}
    expect: {t: [0x10000000000000], flags: inexact}
  - name: "FP64: all ones and under half"
    given: {a0: 0x3fd968a87a5370fe, a1: 0xbfe5000000000000, a2: 0xbfcea6a2df727bb1}
    expect: {t: [0x3fdfffffffffffff], flags: inexact}
  - name: "FP64: all ones and half"
    given: {a0: 0xbfef1c9215a8ecb4, a1: 0x3fe8000000000000, a2: 0x3fcd55b640fac61d}
    expect: {t: [0x3fe0000000000000], flags: inexact}
  - name: "FP64: all ones and over half"
    given: {a0: 0xbfe664af254e7e46, a1: 0x3ff9c82c0f54d75d, a2: 0x3fc055e787cf0d15}
    expect: {t: [0x3ff0000000000000], flags: inexact}
  - name: "FP64: even GRS 001"
    given: {a0: 0xbfcbe2ce8f5a5fa6, a1: 0x3fd8000000000000, a2: 0xbfd4ef96a62377cd}
    expect: {t: [0x3fda2a1d610469bc], flags: inexact}
  - name: "FP64: even GRS 010"
    given: {a0: 0xbff0000000000000, a1: 0x40012df3d468dcd3, a2: 0xbfe338e507da0ee5}
    expect: {t: [0x4005fc2d165f608c], flags: inexact}
  - name: "FP64: even GRS 011"
    given: {a0: 0x3ff1403f44d82264, a1: 0xbffaff024bd1f45f, a2: 0x3fcae11ff45859f5}
    expect: {t: [0x3ff9bf353b74d12a], flags: inexact}
  - name: "FP64: even GRS 100"
    given: {a0: 0x3ff8000000000000, a1: 0xbff26e6a63717019, a2: 0xbfe1668a09e1704f}
    expect: {t: [0x40022c724d0d7026], flags: inexact}
  - name: "FP64: even GRS 101"
    given: {a0: 0xbfda0bd761cf5e21, a1: 0x3fe0bd4caf9c990d, a2: 0xbfcd1b2ced22aad3}
    expect: {t: [0x3fdc2d9682a275b7], flags: inexact}
  - name: "FP64: even GRS 110"
    given: {a0: 0xbffa2a5bcbc0d3b9, a1: 0xbfe0000000000000, a2: 0xc00e5b878fc69fe3}
    expect: {t: [0x4007d0f09cd66af5], flags: inexact}
  - name: "FP64: even GRS 111"
    given: {a0: 0xbfedab85c19829dc, a1: 0x3fe7000000000000, a2: 0xbfd8c948429a3ccf}
    expect: {t: [0x3ff0dbf622393e3f], flags: inexact}
  - name: "FP64: odd GRS 001"
    given: {a0: 0x3fd24c6dfbafc6c7, a1: 0xbfe9b35d39b47757, a2: 0xbfa9000000000000}
    expect: {t: [0x3fd1d246c2f82c13], flags: inexact}
  - name: "FP64: odd GRS 010"
    given: {a0: 0xbffef50827b74e4e, a1: 0x3ff6000000000000, a2: 0x3fef000000000000}
    expect: {t: [0x3ffb10eb369c0bab], flags: inexact}
  - name: "FP64: odd GRS 011"
    given: {a0: 0x3fead4116edbe041, a1: 0xbffd8c1e173a9493, a2: 0xbfe351f435191153}
    expect: {t: [0x4001375176c9579f], flags: inexact}
  - name: "FP64: odd GRS 100"
    given: {a0: 0x3fef5d686973cc28, a1: 0xbffe000000000000, a2: 0x3fea000000000000}
    expect: {t: [0x3ff06791e2dc8f66], flags: inexact}
  - name: "FP64: odd GRS 101"
    given: {a0: 0xbfdde0c913b2e295, a1: 0x3fe84f639644ce4b, a2: 0xc004370cf8cd0ffb}
    expect: {t: [0x40070d63d02a69a6], flags: inexact}
  - name: "FP64: odd GRS 110"
    given: {a0: 0x3fe0000000000000, a1: 0xbff6480035204bee, a2: 0x3fc88c7f0f432659}
    expect: {t: [0x3fe024e0714f8258], flags: inexact}
  - name: "FP64: odd GRS 111"
    given: {a0: 0xbfee000000000000, a1: 0x3fd670b599ac95de, a2: 0xbfcf01d37fd2d067}
    expect: {t: [0x3fe24549fffd9a5a], flags: inexact}
  - name: "FP64: the greatest and under half"
    given: {a0: 0xdff5bacf61bbebce, a1: 0x5ff49dee586e5167, a2: 0x7fe8000000000000}
    expect: {t: [0x7fefffffffffffff], flags: inexact}
  - name: "FP64: minus the greatest and under half"
    given: {a0: 0x5ff5bacf61bbebce, a1: 0x5ff49dee586e5167, a2: 0xffe8000000000000}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64: the greatest and half"
    given: {a0: 0x5ffa000000000000, a1: 0xdfe54ec4ec4ec4ec, a2: 0x7fb5000000000000}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64: minus the greatest and half"
    given: {a0: 0xdffa000000000000, a1: 0xdfe54ec4ec4ec4ec, a2: 0xffb5000000000000}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64: the greatest and over half"
    given: {a0: 0xdfefa1998d0ac290, a1: 0x5ffe95010029b495, a2: 0x7fec7592c8d1aced}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64: minus the greatest and over half"
    given: {a0: 0x5fefa1998d0ac290, a1: 0x5ffe95010029b495, a2: 0xffec7592c8d1aced}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64: a step past the greatest"
    given: {a0: 0xdfe54230214cb33a, a1: 0x5ffe000000000000, a2: 0x7fcf7068f9bf4033}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64: minus a step past the greatest"
    given: {a0: 0x5fe54230214cb33a, a1: 0x5ffe000000000000, a2: 0xffcf7068f9bf4033}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64: out of range"
    given: {a0: 0xe7775301eacd1c5d, a1: 0x6788000000000000, a2: 0xffefffffffffffff}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, several at once)
  tags: [numeric-profile]
  run: &run1 |
    fnmadd.fd a0, a1, a2, ->t
    fnmadd.fd a3, a4, a5, ->t
    fnmadd.fd a6, a7, ra, ->t
    fnmadd.fd s0, s1, s2, ->t
    fnmadd.fd s3, s4, s5, ->u
    fnmadd.fd s6, s7, s8, ->u
    fnmadd.fd x0, x1, x2, ->u
  cases:
  - name: "FP64: 0 1 0, and 6 more"
    given: {a0: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x3ff0000000000000, a6: 0x1fd0000000000000, a7: 0x1fe5000000000000, ra: 0x800a000000000000, s0: 0x9fd0000000000000, s1: 0x1fe5000000000000, s2: 0xa000000000000, s3: 0x9ff9d55555555554, s4: 0x2008000000000000, s5: 0x3600000000000, s6: 0x1ff9d55555555554, s7: 0x2008000000000000, s8: 0x8003600000000000, x0: 0xa000000000000000, x1: 0x2014000000000000, x2: 0x18000000000000}
    expect: {t: [0x8009580000000000, 0x9580000000000, 0x8000000000000000, 0], u: [0x10000000000000, 0x800fffffffffffff, 0xfffffffffffff]}
  - name: "FP64: minus the least normal exactly, and 6 more"
    given: {a0: 0x2000000000000000, a1: 0x2014000000000000, a2: 0x8018000000000000, a3: 0x3ff77a45130e3aee, a4: 0xbffa000000000000, a5: 0x3fd89ac0fbdc7f0f, a6: 0xbff77a45130e3aee, a7: 0xbffa000000000000, ra: 0xbfd89ac0fbdc7f0f, s0: 0xc00d841f68000000, s1: 0x4000000000000000, s2: 0x400e000000000000, s3: 0x400d841f68000000, s4: 0x4000000000000000, s5: 0xc00e000000000000, s6: 0xc004000000000000, s7: 0x3ffbc8d5b9b72b27, s8: 0x3fe58f912a8eb6f7, x0: 0x4004000000000000, x1: 0x3ffbc8d5b9b72b27, x2: 0xbfe58f912a8eb6f7}
    expect: {t: [0x400d083ed0000000, 0xbfffffffffffffff, 0x3fffffffffffffff, 0x8010000000000000], u: [0xc00d5726dd814833, 0x400d5726dd814833, 0xc00d083ed0000000]}
  - name: "FP64: the greatest exactly, and 1 more"
    given: {a0: 0x5fec000000000000, a1: 0xdff0924924924924, a2: 0xffb8000000000000, a3: 0xdfec000000000000, a4: 0xdff0924924924924, a5: 0x7fb8000000000000}
    run: &run2 fnmadd.fd a0, a1, a2, ->t; fnmadd.fd a3, a4, a5, ->t
    expect: {t: [0xffefffffffffffff, 0x7fefffffffffffff]}
  - name: "FP64: minus zero and under half, and 6 more"
    given: {a0: 0x9e452769110cf2bb, a1: 0x9e53aa5516bae6af, a3: 0x1e50000000000000, a4: 0x1e60000000000000, a6: 0x1e50000000000000, a7: 0x9e56000000000000, ra: 1, s0: 0x9ff3f0e7984c66d2, s1: 0x9fe6c134a2f87623, s2: 0x2214e6a4324b1, s3: 0x9fe8000000000000, s4: 0x9feb8bf76dba5b10, s5: 0x80008cf5dc40b477, s6: 0x9ffc531ade424dcb, s7: 0xa0039843fac56967, s8: 0x8003c00000000000, x0: 0x1ff2b864b4e73758, x1: 0x1ffc000000000000, x2: 0x7667df1899bb1}
    expect: {t: [0x8005accfa8e599b4, 0x8000000000000001, 0x8000000000000000, 0x8000000000000000], u: [0x800f972a00aec3e8, 0x800d981edf8f594f, 0x800208295608c412], flags: underflow inexact}
  - name: "FP64: minus the least normal and under half, and 6 more"
    given: {a0: 0xa001b2c372a7f3c8, a1: 0xa008e5fbf6bd837d, a2: 0x800b8a8a6e9d2641, a3: 0xbfd968a87a5370fe, a4: 0xbfe5000000000000, a5: 0x3fcea6a2df727bb1, a6: 0x3fef1c9215a8ecb4, a7: 0x3fe8000000000000, ra: 0xbfcd55b640fac61d, s0: 0x3fe664af254e7e46, s1: 0x3ff9c82c0f54d75d, s2: 0xbfc055e787cf0d15, s3: 0x3fcbe2ce8f5a5fa6, s4: 0x3fd8000000000000, s5: 0x3fd4ef96a62377cd, s6: 0x3ff0000000000000, s7: 0x40012df3d468dcd3, s8: 0x3fe338e507da0ee5, x0: 0xbff1403f44d82264, x1: 0xbffaff024bd1f45f, x2: 0xbfcae11ff45859f5}
    expect: {t: [0xbff0000000000000, 0xbfe0000000000000, 0xbfdfffffffffffff, 0x8010000000000000], u: [0xbff9bf353b74d12a, 0xc005fc2d165f608c, 0xbfda2a1d610469bc], flags: inexact}
  - name: "FP64: minus even GRS 100, and 6 more"
    given: {a0: 0xbff8000000000000, a1: 0xbff26e6a63717019, a2: 0x3fe1668a09e1704f, a3: 0x3fda0bd761cf5e21, a4: 0x3fe0bd4caf9c990d, a5: 0x3fcd1b2ced22aad3, a6: 0x3ffa2a5bcbc0d3b9, a7: 0xbfe0000000000000, ra: 0x400e5b878fc69fe3, s0: 0x3fedab85c19829dc, s1: 0x3fe7000000000000, s2: 0x3fd8c948429a3ccf, s3: 0xbfd24c6dfbafc6c7, s4: 0xbfe9b35d39b47757, s5: 0x3fa9000000000000, s6: 0x3ffef50827b74e4e, s7: 0x3ff6000000000000, s8: 0xbfef000000000000, x0: 0xbfead4116edbe041, x1: 0xbffd8c1e173a9493, x2: 0x3fe351f435191153}
    expect: {t: [0xbff0dbf622393e3f, 0xc007d0f09cd66af5, 0xbfdc2d9682a275b7, 0xc0022c724d0d7026], u: [0xc001375176c9579f, 0xbffb10eb369c0bab, 0xbfd1d246c2f82c13], flags: inexact}
  - name: "FP64: minus odd GRS 100, and 3 more"
    given: {a0: 0xbfef5d686973cc28, a1: 0xbffe000000000000, a2: 0xbfea000000000000, a3: 0x3fdde0c913b2e295, a4: 0x3fe84f639644ce4b, a5: 0x4004370cf8cd0ffb, a6: 0xbfe0000000000000, a7: 0xbff6480035204bee, ra: 0xbfc88c7f0f432659, s0: 0x3fee000000000000, s1: 0x3fd670b599ac95de, s2: 0x3fcf01d37fd2d067}
    run: fnmadd.fd a0, a1, a2, ->t; fnmadd.fd a3, a4, a5, ->t; fnmadd.fd a6, a7, ra, ->t; fnmadd.fd s0, s1, s2, ->t
    expect: {t: [0xbfe24549fffd9a5a, 0xbfe024e0714f8258, 0xc0070d63d02a69a6, 0xbff06791e2dc8f66], flags: inexact}
  - name: "FP64: minus out of range"
    given: {a0: 0x67775301eacd1c5d, a1: 0x6788000000000000, a2: 0x7fefffffffffffff}
    run: fnmadd.fd a0, a1, a2, ->t
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RDN)
  tags: [numeric-profile]
  given: {rounding: RDN}
  expect: {t: [0xfffffffffffff], flags: underflow inexact}
  cases:
  - name: "FP64, RDN: 1.5 1 -1.5"
    given: {a0: 0xbff8000000000000, a2: 0x3ff8000000000000}
    expect:
    - {t: [0x8000000000000000]}
    - {t: [0]}
  - name: "FP64, RDN: -1.5 1 1.5"
    given: {a0: 0x3ff8000000000000, a2: 0xbff8000000000000}
    expect:
    - {t: [0x8000000000000000]}
    - {t: [0]}
  - name: "FP64, RDN: 0 1 -0"
    given: {a0: 0x8000000000000000}
    expect:
    - {t: [0x8000000000000000]}
    - {t: [0]}
  - name: "FP64, RDN: -0 1 0"
    given: {a2: 0x8000000000000000}
    expect:
    - {t: [0x8000000000000000]}
    - {t: [0]}
  - name: "FP64, RDN: the greatest subnormal and under half"
    given: {a0: 0x200a5a5a5a5a5a59, a1: 0x9ff1000000000000, a2: 0x8002000000000000}
  - name: "FP64, RDN: minus the greatest subnormal and under half"
    given: {a0: 0xa00a5a5a5a5a5a59, a1: 0x9ff1000000000000, a2: 0x2000000000000}
    expect: {t: [0x8010000000000000], flags: underflow inexact}
  - name: "FP64, RDN: the greatest subnormal and half"
    given: {a0: 0x1ff8000000000000, a1: 0x9ff5857e7d4f946c, a2: 0x8007edf091022857}
  - name: "FP64, RDN: minus the greatest subnormal and half"
    given: {a0: 0x9ff8000000000000, a1: 0x9ff5857e7d4f946c, a2: 0x7edf091022857}
    expect: {t: [0x8010000000000000], flags: underflow inexact}
  - name: "FP64, RDN: the greatest subnormal and over half"
    given: {a0: 0xa001000000000000, a1: 0x2002f0be7e4c0da9, a2: 0x41fca6630ce84}
  - name: "FP64, RDN: minus the greatest subnormal and over half"
    given: {a0: 0x2001000000000000, a1: 0x2002f0be7e4c0da9, a2: 0x80041fca6630ce84}
    expect: {t: [0x8010000000000000], flags: inexact}
  - name: "FP64, RDN: the greatest subnormal and three quarters"
    given: {a0: 0xa001000000000000, a1: 0x20000b87a9a5644c, a2: 0x10c40243fba91}
  - name: "FP64, RDN: minus the greatest subnormal and three quarters"
    given: {a0: 0x2001000000000000, a1: 0x20000b87a9a5644c, a2: 0x80010c40243fba91}
    expect: {t: [0x8010000000000000], flags: inexact}
  - name: "FP64, RDN: the greatest subnormal and nearly a step"
    given: {a0: 0x9ff5d70b18a2a6a1, a1: 0x1ffbd6bc546fd8af, a2: 0x8006800000000000}
  - name: "FP64, RDN: minus the greatest subnormal and nearly a step"
    given: {a0: 0x1ff5d70b18a2a6a1, a1: 0x1ffbd6bc546fd8af, a2: 0x6800000000000}
    expect: {t: [0x8010000000000000], flags: inexact}
  - name: "FP64, RDN: the greatest and under half"
    given: {a0: 0xdff5bacf61bbebce, a1: 0x5ff49dee586e5167, a2: 0x7fe8000000000000}
    expect: {t: [0x7fefffffffffffff], flags: inexact}
  - name: "FP64, RDN: minus the greatest and under half"
    given: {a0: 0x5ff5bacf61bbebce, a1: 0x5ff49dee586e5167, a2: 0xffe8000000000000}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64, RDN: the greatest and half"
    given: {a0: 0x5ffa000000000000, a1: 0xdfe54ec4ec4ec4ec, a2: 0x7fb5000000000000}
    expect: {t: [0x7fefffffffffffff], flags: inexact}
  - name: "FP64, RDN: minus the greatest and half"
    given: {a0: 0xdffa000000000000, a1: 0xdfe54ec4ec4ec4ec, a2: 0xffb5000000000000}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64, RDN: the greatest and over half"
    given: {a0: 0xdfefa1998d0ac290, a1: 0x5ffe95010029b495, a2: 0x7fec7592c8d1aced}
    expect: {t: [0x7fefffffffffffff], flags: inexact}
  - name: "FP64, RDN: minus the greatest and over half"
    given: {a0: 0x5fefa1998d0ac290, a1: 0x5ffe95010029b495, a2: 0xffec7592c8d1aced}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
  - name: "FP64, RDN: a step past the greatest"
    given: {a0: 0xdfe54230214cb33a, a1: 0x5ffe000000000000, a2: 0x7fcf7068f9bf4033}
    expect: {t: [0x7fefffffffffffff], flags: overflow inexact}
  - name: "FP64, RDN: minus a step past the greatest"
    given: {a0: 0x5fe54230214cb33a, a1: 0x5ffe000000000000, a2: 0xffcf7068f9bf4033}
    expect: {t: [0xfff0000000000000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: *run1
  cases:
  - name: "FP64, RDN: 0 1 0, and 6 more"
    given: {a0: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x3ff0000000000000, a6: 0x1fd0000000000000, a7: 0x1fe5000000000000, ra: 0x800a000000000000, s0: 0x9fd0000000000000, s1: 0x1fe5000000000000, s2: 0xa000000000000, s3: 0x9ff9d55555555554, s4: 0x2008000000000000, s5: 0x3600000000000, s6: 0x1ff9d55555555554, s7: 0x2008000000000000, s8: 0x8003600000000000, x0: 0xa000000000000000, x1: 0x2014000000000000, x2: 0x18000000000000}
    expect: {t: [0x8009580000000000, 0x9580000000000, 0x8000000000000000, 0], u: [0x10000000000000, 0x800fffffffffffff, 0xfffffffffffff]}
  - name: "FP64, RDN: minus the least normal exactly, and 6 more"
    given: {a0: 0x2000000000000000, a1: 0x2014000000000000, a2: 0x8018000000000000, a3: 0x3ff77a45130e3aee, a4: 0xbffa000000000000, a5: 0x3fd89ac0fbdc7f0f, a6: 0xbff77a45130e3aee, a7: 0xbffa000000000000, ra: 0xbfd89ac0fbdc7f0f, s0: 0xc00d841f68000000, s1: 0x4000000000000000, s2: 0x400e000000000000, s3: 0x400d841f68000000, s4: 0x4000000000000000, s5: 0xc00e000000000000, s6: 0xc004000000000000, s7: 0x3ffbc8d5b9b72b27, s8: 0x3fe58f912a8eb6f7, x0: 0x4004000000000000, x1: 0x3ffbc8d5b9b72b27, x2: 0xbfe58f912a8eb6f7}
    expect: {t: [0x400d083ed0000000, 0xbfffffffffffffff, 0x3fffffffffffffff, 0x8010000000000000], u: [0xc00d5726dd814833, 0x400d5726dd814833, 0xc00d083ed0000000]}
  - name: "FP64, RDN: the greatest exactly, and 1 more"
    given: {a0: 0x5fec000000000000, a1: 0xdff0924924924924, a2: 0xffb8000000000000, a3: 0xdfec000000000000, a4: 0xdff0924924924924, a5: 0x7fb8000000000000}
    run: *run2
    expect: {t: [0xffefffffffffffff, 0x7fefffffffffffff]}
  - name: "FP64, RDN: tiny tiny -0, and 6 more"
    given: {a0: 0x8000000000000001, a1: 1, a3: 0x8000000000000001, a4: 0x8000000000000001, a5: 0x8000000000000000, a6: 0x1e452769110cf2bb, a7: 0x9e53aa5516bae6af, ra: 0x8000000000000000, s0: 0x9e452769110cf2bb, s1: 0x9e53aa5516bae6af, s3: 0x9e50000000000000, s4: 0x1e60000000000000, s5: 0x8000000000000000, s6: 0x1e50000000000000, s7: 0x1e60000000000000, x0: 0x9e50000000000000, x1: 0x9e56000000000000, x2: 0x8000000000000001}
    expect: {t: [0x8000000000000001, 0, 0x8000000000000001, 0], u: [0, 0x8000000000000001, 0], flags: underflow inexact}
  - name: "FP64, RDN: minus zero and over half, and 6 more"
    given: {a0: 0x1e50000000000000, a1: 0x9e56000000000000, a2: 1, a3: 0x1ff3f0e7984c66d2, a4: 0x9fe6c134a2f87623, a5: 0x8002214e6a4324b1, a6: 0x9ff3f0e7984c66d2, a7: 0x9fe6c134a2f87623, ra: 0x2214e6a4324b1, s0: 0x1fe8000000000000, s1: 0x9feb8bf76dba5b10, s2: 0x8cf5dc40b477, s3: 0x9fe8000000000000, s4: 0x9feb8bf76dba5b10, s5: 0x80008cf5dc40b477, s6: 0x1ffc531ade424dcb, s7: 0xa0039843fac56967, s8: 0x3c00000000000, x0: 0x9ffc531ade424dcb, x1: 0xa0039843fac56967, x2: 0x8003c00000000000}
    expect: {t: [0x208295608c412, 0x8005accfa8e599b5, 0x5accfa8e599b4, 0x8000000000000001], u: [0x800d981edf8f594f, 0xd981edf8f594e, 0x800208295608c413], flags: underflow inexact}
  - name: "FP64, RDN: an odd subnormal and half, and 1 more"
    given: {a0: 0x9ff2b864b4e73758, a1: 0x1ffc000000000000, a2: 0x8007667df1899bb1, a3: 0x1ff2b864b4e73758, a4: 0x1ffc000000000000, a5: 0x7667df1899bb1}
    run: *run2
    expect: {t: [0x800f972a00aec3e8, 0xf972a00aec3e7], flags: underflow inexact}
  - name: "FP64, RDN: the least normal and under half, and 6 more"
    given: {a0: 0x2001b2c372a7f3c8, a1: 0xa008e5fbf6bd837d, a2: 0xb8a8a6e9d2641, a3: 0xa001b2c372a7f3c8, a4: 0xa008e5fbf6bd837d, a5: 0x800b8a8a6e9d2641, a6: 0x3fd968a87a5370fe, a7: 0xbfe5000000000000, ra: 0xbfcea6a2df727bb1, s0: 0xbfd968a87a5370fe, s1: 0xbfe5000000000000, s2: 0x3fcea6a2df727bb1, s3: 0xbfef1c9215a8ecb4, s4: 0x3fe8000000000000, s5: 0x3fcd55b640fac61d, s6: 0x3fef1c9215a8ecb4, s7: 0x3fe8000000000000, s8: 0xbfcd55b640fac61d, x0: 0xbfe664af254e7e46, x1: 0x3ff9c82c0f54d75d, x2: 0x3fc055e787cf0d15}
    expect: {t: [0xbfe0000000000000, 0x3fdfffffffffffff, 0x8010000000000001, 0x10000000000000], u: [0x3fefffffffffffff, 0xbfe0000000000000, 0x3fdfffffffffffff], flags: inexact}
  - name: "FP64, RDN: minus all ones and over half, and 6 more"
    given: {a0: 0x3fe664af254e7e46, a1: 0x3ff9c82c0f54d75d, a2: 0xbfc055e787cf0d15, a3: 0xbfcbe2ce8f5a5fa6, a4: 0x3fd8000000000000, a5: 0xbfd4ef96a62377cd, a6: 0x3fcbe2ce8f5a5fa6, a7: 0x3fd8000000000000, ra: 0x3fd4ef96a62377cd, s0: 0xbff0000000000000, s1: 0x40012df3d468dcd3, s2: 0xbfe338e507da0ee5, s3: 0x3ff0000000000000, s4: 0x40012df3d468dcd3, s5: 0x3fe338e507da0ee5, s6: 0x3ff1403f44d82264, s7: 0xbffaff024bd1f45f, s8: 0x3fcae11ff45859f5, x0: 0xbff1403f44d82264, x1: 0xbffaff024bd1f45f, x2: 0xbfcae11ff45859f5}
    expect: {t: [0x4005fc2d165f608c, 0xbfda2a1d610469bd, 0x3fda2a1d610469bc, 0xbff0000000000000], u: [0xbff9bf353b74d12b, 0x3ff9bf353b74d12a, 0xc005fc2d165f608d], flags: inexact}
  - name: "FP64, RDN: even GRS 100, and 6 more"
    given: {a0: 0x3ff8000000000000, a1: 0xbff26e6a63717019, a2: 0xbfe1668a09e1704f, a3: 0xbff8000000000000, a4: 0xbff26e6a63717019, a5: 0x3fe1668a09e1704f, a6: 0xbfda0bd761cf5e21, a7: 0x3fe0bd4caf9c990d, ra: 0xbfcd1b2ced22aad3, s0: 0x3fda0bd761cf5e21, s1: 0x3fe0bd4caf9c990d, s2: 0x3fcd1b2ced22aad3, s3: 0xbffa2a5bcbc0d3b9, s4: 0xbfe0000000000000, s5: 0xc00e5b878fc69fe3, s6: 0x3ffa2a5bcbc0d3b9, s7: 0xbfe0000000000000, s8: 0x400e5b878fc69fe3, x0: 0xbfedab85c19829dc, x1: 0x3fe7000000000000, x2: 0xbfd8c948429a3ccf}
    expect: {t: [0xbfdc2d9682a275b7, 0x3fdc2d9682a275b6, 0xc0022c724d0d7027, 0x40022c724d0d7026], u: [0x3ff0dbf622393e3e, 0xc007d0f09cd66af5, 0x4007d0f09cd66af4], flags: inexact}
  - name: "FP64, RDN: minus even GRS 111, and 6 more"
    given: {a0: 0x3fedab85c19829dc, a1: 0x3fe7000000000000, a2: 0x3fd8c948429a3ccf, a3: 0x3fd24c6dfbafc6c7, a4: 0xbfe9b35d39b47757, a5: 0xbfa9000000000000, a6: 0xbfd24c6dfbafc6c7, a7: 0xbfe9b35d39b47757, ra: 0x3fa9000000000000, s0: 0xbffef50827b74e4e, s1: 0x3ff6000000000000, s2: 0x3fef000000000000, s3: 0x3ffef50827b74e4e, s4: 0x3ff6000000000000, s5: 0xbfef000000000000, s6: 0x3fead4116edbe041, s7: 0xbffd8c1e173a9493, s8: 0xbfe351f435191153, x0: 0xbfead4116edbe041, x1: 0xbffd8c1e173a9493, x2: 0x3fe351f435191153}
    expect: {t: [0x3ffb10eb369c0bab, 0xbfd1d246c2f82c14, 0x3fd1d246c2f82c13, 0xbff0dbf622393e3f], u: [0xc001375176c957a0, 0x4001375176c9579f, 0xbffb10eb369c0bac], flags: inexact}
  - name: "FP64, RDN: odd GRS 100, and 6 more"
    given: {a0: 0x3fef5d686973cc28, a1: 0xbffe000000000000, a2: 0x3fea000000000000, a3: 0xbfef5d686973cc28, a4: 0xbffe000000000000, a5: 0xbfea000000000000, a6: 0xbfdde0c913b2e295, a7: 0x3fe84f639644ce4b, ra: 0xc004370cf8cd0ffb, s0: 0x3fdde0c913b2e295, s1: 0x3fe84f639644ce4b, s2: 0x4004370cf8cd0ffb, s3: 0x3fe0000000000000, s4: 0xbff6480035204bee, s5: 0x3fc88c7f0f432659, s6: 0xbfe0000000000000, s7: 0xbff6480035204bee, s8: 0xbfc88c7f0f432659, x0: 0xbfee000000000000, x1: 0x3fd670b599ac95de, x2: 0xbfcf01d37fd2d067}
    expect: {t: [0xc0070d63d02a69a6, 0x40070d63d02a69a5, 0xbff06791e2dc8f66, 0x3ff06791e2dc8f65], u: [0x3fe24549fffd9a59, 0xbfe024e0714f8258, 0x3fe024e0714f8257], flags: inexact}
  - name: "FP64, RDN: minus odd GRS 111"
    given: {a0: 0x3fee000000000000, a1: 0x3fd670b599ac95de, a2: 0x3fcf01d37fd2d067}
    run: fnmadd.fd a0, a1, a2, ->t
    expect: {t: [0xbfe24549fffd9a5a], flags: inexact}
  - name: "FP64, RDN: out of range, and 1 more"
    given: {a0: 0xe7775301eacd1c5d, a1: 0x6788000000000000, a2: 0xffefffffffffffff, a3: 0x67775301eacd1c5d, a4: 0x6788000000000000, a5: 0x7fefffffffffffff}
    run: *run2
    expect: {t: [0xfff0000000000000, 0x7fefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RUP)
  tags: [numeric-profile]
  given: {rounding: RUP}
  cases:
  - name: "FP64, RUP: 1.5 1 -1.5"
    given: {a0: 0xbff8000000000000, a2: 0x3ff8000000000000}
  - name: "FP64, RUP: -1.5 1 1.5"
    given: {a0: 0x3ff8000000000000, a2: 0xbff8000000000000}
  - name: "FP64, RUP: 0 1 -0"
    given: {a0: 0x8000000000000000}
  - name: "FP64, RUP: -0 1 0"
    given: {a2: 0x8000000000000000}
  - name: "FP64, RUP: the greatest subnormal and under half"
    given: {a0: 0x200a5a5a5a5a5a59, a1: 0x9ff1000000000000, a2: 0x8002000000000000}
    expect: {t: [0x10000000000000], flags: underflow inexact}
  - name: "FP64, RUP: minus the greatest subnormal and under half"
    given: {a0: 0xa00a5a5a5a5a5a59, a1: 0x9ff1000000000000, a2: 0x2000000000000}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RUP: the greatest subnormal and half"
    given: {a0: 0x1ff8000000000000, a1: 0x9ff5857e7d4f946c, a2: 0x8007edf091022857}
    expect: {t: [0x10000000000000], flags: underflow inexact}
  - name: "FP64, RUP: minus the greatest subnormal and half"
    given: {a0: 0x9ff8000000000000, a1: 0x9ff5857e7d4f946c, a2: 0x7edf091022857}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RUP: the greatest subnormal and over half"
    given: {a0: 0xa001000000000000, a1: 0x2002f0be7e4c0da9, a2: 0x41fca6630ce84}
    expect: {t: [0x10000000000000], flags: inexact}
  - name: "FP64, RUP: minus the greatest subnormal and over half"
    given: {a0: 0x2001000000000000, a1: 0x2002f0be7e4c0da9, a2: 0x80041fca6630ce84}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RUP: the greatest subnormal and three quarters"
    given: {a0: 0xa001000000000000, a1: 0x20000b87a9a5644c, a2: 0x10c40243fba91}
    expect: {t: [0x10000000000000], flags: inexact}
  - name: "FP64, RUP: minus the greatest subnormal and three quarters"
    given: {a0: 0x2001000000000000, a1: 0x20000b87a9a5644c, a2: 0x80010c40243fba91}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RUP: the greatest subnormal and nearly a step"
    given: {a0: 0x9ff5d70b18a2a6a1, a1: 0x1ffbd6bc546fd8af, a2: 0x8006800000000000}
    expect: {t: [0x10000000000000], flags: inexact}
  - name: "FP64, RUP: minus the greatest subnormal and nearly a step"
    given: {a0: 0x1ff5d70b18a2a6a1, a1: 0x1ffbd6bc546fd8af, a2: 0x6800000000000}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RUP: the greatest and under half"
    given: {a0: 0xdff5bacf61bbebce, a1: 0x5ff49dee586e5167, a2: 0x7fe8000000000000}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64, RUP: minus the greatest and under half"
    given: {a0: 0x5ff5bacf61bbebce, a1: 0x5ff49dee586e5167, a2: 0xffe8000000000000}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64, RUP: the greatest and half"
    given: {a0: 0x5ffa000000000000, a1: 0xdfe54ec4ec4ec4ec, a2: 0x7fb5000000000000}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64, RUP: minus the greatest and half"
    given: {a0: 0xdffa000000000000, a1: 0xdfe54ec4ec4ec4ec, a2: 0xffb5000000000000}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64, RUP: the greatest and over half"
    given: {a0: 0xdfefa1998d0ac290, a1: 0x5ffe95010029b495, a2: 0x7fec7592c8d1aced}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64, RUP: minus the greatest and over half"
    given: {a0: 0x5fefa1998d0ac290, a1: 0x5ffe95010029b495, a2: 0xffec7592c8d1aced}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64, RUP: a step past the greatest"
    given: {a0: 0xdfe54230214cb33a, a1: 0x5ffe000000000000, a2: 0x7fcf7068f9bf4033}
    expect: {t: [0x7ff0000000000000], flags: overflow inexact}
  - name: "FP64, RUP: minus a step past the greatest"
    given: {a0: 0x5fe54230214cb33a, a1: 0x5ffe000000000000, a2: 0xffcf7068f9bf4033}
    expect: {t: [0xffefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run1
  cases:
  - name: "FP64, RUP: 0 1 0, and 6 more"
    given: {a0: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x3ff0000000000000, a6: 0x1fd0000000000000, a7: 0x1fe5000000000000, ra: 0x800a000000000000, s0: 0x9fd0000000000000, s1: 0x1fe5000000000000, s2: 0xa000000000000, s3: 0x9ff9d55555555554, s4: 0x2008000000000000, s5: 0x3600000000000, s6: 0x1ff9d55555555554, s7: 0x2008000000000000, s8: 0x8003600000000000, x0: 0xa000000000000000, x1: 0x2014000000000000, x2: 0x18000000000000}
    expect: {t: [0x8009580000000000, 0x9580000000000, 0x8000000000000000, 0], u: [0x10000000000000, 0x800fffffffffffff, 0xfffffffffffff]}
  - name: "FP64, RUP: minus the least normal exactly, and 6 more"
    given: {a0: 0x2000000000000000, a1: 0x2014000000000000, a2: 0x8018000000000000, a3: 0x3ff77a45130e3aee, a4: 0xbffa000000000000, a5: 0x3fd89ac0fbdc7f0f, a6: 0xbff77a45130e3aee, a7: 0xbffa000000000000, ra: 0xbfd89ac0fbdc7f0f, s0: 0xc00d841f68000000, s1: 0x4000000000000000, s2: 0x400e000000000000, s3: 0x400d841f68000000, s4: 0x4000000000000000, s5: 0xc00e000000000000, s6: 0xc004000000000000, s7: 0x3ffbc8d5b9b72b27, s8: 0x3fe58f912a8eb6f7, x0: 0x4004000000000000, x1: 0x3ffbc8d5b9b72b27, x2: 0xbfe58f912a8eb6f7}
    expect: {t: [0x400d083ed0000000, 0xbfffffffffffffff, 0x3fffffffffffffff, 0x8010000000000000], u: [0xc00d5726dd814833, 0x400d5726dd814833, 0xc00d083ed0000000]}
  - name: "FP64, RUP: the greatest exactly, and 1 more"
    given: {a0: 0x5fec000000000000, a1: 0xdff0924924924924, a2: 0xffb8000000000000, a3: 0xdfec000000000000, a4: 0xdff0924924924924, a5: 0x7fb8000000000000}
    run: *run2
    expect: {t: [0xffefffffffffffff, 0x7fefffffffffffff]}
  - name: "FP64, RUP: tiny tiny -0, and 6 more"
    given: {a0: 0x8000000000000001, a1: 1, a3: 0x8000000000000001, a4: 0x8000000000000001, a5: 0x8000000000000000, a6: 0x1e452769110cf2bb, a7: 0x9e53aa5516bae6af, ra: 0x8000000000000000, s0: 0x9e452769110cf2bb, s1: 0x9e53aa5516bae6af, s3: 0x9e50000000000000, s4: 0x1e60000000000000, s5: 0x8000000000000000, s6: 0x1e50000000000000, s7: 0x1e60000000000000, x0: 0x9e50000000000000, x1: 0x9e56000000000000, x2: 0x8000000000000001}
    expect: {t: [0x8000000000000000, 1, 0x8000000000000000, 1], u: [1, 0x8000000000000000, 1], flags: underflow inexact}
  - name: "FP64, RUP: minus zero and over half, and 6 more"
    given: {a0: 0x1e50000000000000, a1: 0x9e56000000000000, a2: 1, a3: 0x1ff3f0e7984c66d2, a4: 0x9fe6c134a2f87623, a5: 0x8002214e6a4324b1, a6: 0x9ff3f0e7984c66d2, a7: 0x9fe6c134a2f87623, ra: 0x2214e6a4324b1, s0: 0x1fe8000000000000, s1: 0x9feb8bf76dba5b10, s2: 0x8cf5dc40b477, s3: 0x9fe8000000000000, s4: 0x9feb8bf76dba5b10, s5: 0x80008cf5dc40b477, s6: 0x1ffc531ade424dcb, s7: 0xa0039843fac56967, s8: 0x3c00000000000, x0: 0x9ffc531ade424dcb, x1: 0xa0039843fac56967, x2: 0x8003c00000000000}
    expect: {t: [0x208295608c413, 0x8005accfa8e599b4, 0x5accfa8e599b5, 0x8000000000000000], u: [0x800d981edf8f594e, 0xd981edf8f594f, 0x800208295608c412], flags: underflow inexact}
  - name: "FP64, RUP: an odd subnormal and half, and 1 more"
    given: {a0: 0x9ff2b864b4e73758, a1: 0x1ffc000000000000, a2: 0x8007667df1899bb1, a3: 0x1ff2b864b4e73758, a4: 0x1ffc000000000000, a5: 0x7667df1899bb1}
    run: *run2
    expect: {t: [0x800f972a00aec3e7, 0xf972a00aec3e8], flags: underflow inexact}
  - name: "FP64, RUP: the least normal and under half, and 6 more"
    given: {a0: 0x2001b2c372a7f3c8, a1: 0xa008e5fbf6bd837d, a2: 0xb8a8a6e9d2641, a3: 0xa001b2c372a7f3c8, a4: 0xa008e5fbf6bd837d, a5: 0x800b8a8a6e9d2641, a6: 0x3fd968a87a5370fe, a7: 0xbfe5000000000000, ra: 0xbfcea6a2df727bb1, s0: 0xbfd968a87a5370fe, s1: 0xbfe5000000000000, s2: 0x3fcea6a2df727bb1, s3: 0xbfef1c9215a8ecb4, s4: 0x3fe8000000000000, s5: 0x3fcd55b640fac61d, s6: 0x3fef1c9215a8ecb4, s7: 0x3fe8000000000000, s8: 0xbfcd55b640fac61d, x0: 0xbfe664af254e7e46, x1: 0x3ff9c82c0f54d75d, x2: 0x3fc055e787cf0d15}
    expect: {t: [0xbfdfffffffffffff, 0x3fe0000000000000, 0x8010000000000000, 0x10000000000001], u: [0x3ff0000000000000, 0xbfdfffffffffffff, 0x3fe0000000000000], flags: inexact}
  - name: "FP64, RUP: minus all ones and over half, and 6 more"
    given: {a0: 0x3fe664af254e7e46, a1: 0x3ff9c82c0f54d75d, a2: 0xbfc055e787cf0d15, a3: 0xbfcbe2ce8f5a5fa6, a4: 0x3fd8000000000000, a5: 0xbfd4ef96a62377cd, a6: 0x3fcbe2ce8f5a5fa6, a7: 0x3fd8000000000000, ra: 0x3fd4ef96a62377cd, s0: 0xbff0000000000000, s1: 0x40012df3d468dcd3, s2: 0xbfe338e507da0ee5, s3: 0x3ff0000000000000, s4: 0x40012df3d468dcd3, s5: 0x3fe338e507da0ee5, s6: 0x3ff1403f44d82264, s7: 0xbffaff024bd1f45f, s8: 0x3fcae11ff45859f5, x0: 0xbff1403f44d82264, x1: 0xbffaff024bd1f45f, x2: 0xbfcae11ff45859f5}
    expect: {t: [0x4005fc2d165f608d, 0xbfda2a1d610469bc, 0x3fda2a1d610469bd, 0xbfefffffffffffff], u: [0xbff9bf353b74d12a, 0x3ff9bf353b74d12b, 0xc005fc2d165f608c], flags: inexact}
  - name: "FP64, RUP: even GRS 100, and 6 more"
    given: {a0: 0x3ff8000000000000, a1: 0xbff26e6a63717019, a2: 0xbfe1668a09e1704f, a3: 0xbff8000000000000, a4: 0xbff26e6a63717019, a5: 0x3fe1668a09e1704f, a6: 0xbfda0bd761cf5e21, a7: 0x3fe0bd4caf9c990d, ra: 0xbfcd1b2ced22aad3, s0: 0x3fda0bd761cf5e21, s1: 0x3fe0bd4caf9c990d, s2: 0x3fcd1b2ced22aad3, s3: 0xbffa2a5bcbc0d3b9, s4: 0xbfe0000000000000, s5: 0xc00e5b878fc69fe3, s6: 0x3ffa2a5bcbc0d3b9, s7: 0xbfe0000000000000, s8: 0x400e5b878fc69fe3, x0: 0xbfedab85c19829dc, x1: 0x3fe7000000000000, x2: 0xbfd8c948429a3ccf}
    expect: {t: [0xbfdc2d9682a275b6, 0x3fdc2d9682a275b7, 0xc0022c724d0d7026, 0x40022c724d0d7027], u: [0x3ff0dbf622393e3f, 0xc007d0f09cd66af4, 0x4007d0f09cd66af5], flags: inexact}
  - name: "FP64, RUP: minus even GRS 111, and 6 more"
    given: {a0: 0x3fedab85c19829dc, a1: 0x3fe7000000000000, a2: 0x3fd8c948429a3ccf, a3: 0x3fd24c6dfbafc6c7, a4: 0xbfe9b35d39b47757, a5: 0xbfa9000000000000, a6: 0xbfd24c6dfbafc6c7, a7: 0xbfe9b35d39b47757, ra: 0x3fa9000000000000, s0: 0xbffef50827b74e4e, s1: 0x3ff6000000000000, s2: 0x3fef000000000000, s3: 0x3ffef50827b74e4e, s4: 0x3ff6000000000000, s5: 0xbfef000000000000, s6: 0x3fead4116edbe041, s7: 0xbffd8c1e173a9493, s8: 0xbfe351f435191153, x0: 0xbfead4116edbe041, x1: 0xbffd8c1e173a9493, x2: 0x3fe351f435191153}
    expect: {t: [0x3ffb10eb369c0bac, 0xbfd1d246c2f82c13, 0x3fd1d246c2f82c14, 0xbff0dbf622393e3e], u: [0xc001375176c9579f, 0x4001375176c957a0, 0xbffb10eb369c0bab], flags: inexact}
  - name: "FP64, RUP: odd GRS 100, and 6 more"
    given: {a0: 0x3fef5d686973cc28, a1: 0xbffe000000000000, a2: 0x3fea000000000000, a3: 0xbfef5d686973cc28, a4: 0xbffe000000000000, a5: 0xbfea000000000000, a6: 0xbfdde0c913b2e295, a7: 0x3fe84f639644ce4b, ra: 0xc004370cf8cd0ffb, s0: 0x3fdde0c913b2e295, s1: 0x3fe84f639644ce4b, s2: 0x4004370cf8cd0ffb, s3: 0x3fe0000000000000, s4: 0xbff6480035204bee, s5: 0x3fc88c7f0f432659, s6: 0xbfe0000000000000, s7: 0xbff6480035204bee, s8: 0xbfc88c7f0f432659, x0: 0xbfee000000000000, x1: 0x3fd670b599ac95de, x2: 0xbfcf01d37fd2d067}
    expect: {t: [0xc0070d63d02a69a5, 0x40070d63d02a69a6, 0xbff06791e2dc8f65, 0x3ff06791e2dc8f66], u: [0x3fe24549fffd9a5a, 0xbfe024e0714f8257, 0x3fe024e0714f8258], flags: inexact}
  - name: "FP64, RUP: minus odd GRS 111"
    given: {a0: 0x3fee000000000000, a1: 0x3fd670b599ac95de, a2: 0x3fcf01d37fd2d067}
    run: fnmadd.fd a0, a1, a2, ->t
    expect: {t: [0xbfe24549fffd9a59], flags: inexact}
  - name: "FP64, RUP: out of range, and 1 more"
    given: {a0: 0xe7775301eacd1c5d, a1: 0x6788000000000000, a2: 0xffefffffffffffff, a3: 0x67775301eacd1c5d, a4: 0x6788000000000000, a5: 0x7fefffffffffffff}
    run: *run2
    expect: {t: [0xffefffffffffffff, 0x7ff0000000000000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RTZ)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  cases:
  - name: "FP64, RTZ: 1.5 1 -1.5"
    given: {a0: 0xbff8000000000000, a2: 0x3ff8000000000000}
  - name: "FP64, RTZ: -1.5 1 1.5"
    given: {a0: 0x3ff8000000000000, a2: 0xbff8000000000000}
  - name: "FP64, RTZ: 0 1 -0"
    given: {a0: 0x8000000000000000}
  - name: "FP64, RTZ: -0 1 0"
    given: {a2: 0x8000000000000000}
  - name: "FP64, RTZ: the greatest subnormal and under half"
    given: {a0: 0x200a5a5a5a5a5a59, a1: 0x9ff1000000000000, a2: 0x8002000000000000}
    expect: {t: [0xfffffffffffff], flags: underflow inexact}
  - name: "FP64, RTZ: minus the greatest subnormal and under half"
    given: {a0: 0xa00a5a5a5a5a5a59, a1: 0x9ff1000000000000, a2: 0x2000000000000}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RTZ: the greatest subnormal and half"
    given: {a0: 0x1ff8000000000000, a1: 0x9ff5857e7d4f946c, a2: 0x8007edf091022857}
    expect: {t: [0xfffffffffffff], flags: underflow inexact}
  - name: "FP64, RTZ: minus the greatest subnormal and half"
    given: {a0: 0x9ff8000000000000, a1: 0x9ff5857e7d4f946c, a2: 0x7edf091022857}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RTZ: the greatest subnormal and over half"
    given: {a0: 0xa001000000000000, a1: 0x2002f0be7e4c0da9, a2: 0x41fca6630ce84}
    expect: {t: [0xfffffffffffff], flags: underflow inexact}
  - name: "FP64, RTZ: minus the greatest subnormal and over half"
    given: {a0: 0x2001000000000000, a1: 0x2002f0be7e4c0da9, a2: 0x80041fca6630ce84}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RTZ: the greatest subnormal and three quarters"
    given: {a0: 0xa001000000000000, a1: 0x20000b87a9a5644c, a2: 0x10c40243fba91}
    expect: {t: [0xfffffffffffff], flags: underflow inexact}
  - name: "FP64, RTZ: minus the greatest subnormal and three quarters"
    given: {a0: 0x2001000000000000, a1: 0x20000b87a9a5644c, a2: 0x80010c40243fba91}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RTZ: the greatest subnormal and nearly a step"
    given: {a0: 0x9ff5d70b18a2a6a1, a1: 0x1ffbd6bc546fd8af, a2: 0x8006800000000000}
    expect: {t: [0xfffffffffffff], flags: underflow inexact}
  - name: "FP64, RTZ: minus the greatest subnormal and nearly a step"
    given: {a0: 0x1ff5d70b18a2a6a1, a1: 0x1ffbd6bc546fd8af, a2: 0x6800000000000}
    expect: {t: [0x800fffffffffffff], flags: underflow inexact}
  - name: "FP64, RTZ: the greatest and under half"
    given: {a0: 0xdff5bacf61bbebce, a1: 0x5ff49dee586e5167, a2: 0x7fe8000000000000}
    expect: {t: [0x7fefffffffffffff], flags: inexact}
  - name: "FP64, RTZ: minus the greatest and under half"
    given: {a0: 0x5ff5bacf61bbebce, a1: 0x5ff49dee586e5167, a2: 0xffe8000000000000}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64, RTZ: the greatest and half"
    given: {a0: 0x5ffa000000000000, a1: 0xdfe54ec4ec4ec4ec, a2: 0x7fb5000000000000}
    expect: {t: [0x7fefffffffffffff], flags: inexact}
  - name: "FP64, RTZ: minus the greatest and half"
    given: {a0: 0xdffa000000000000, a1: 0xdfe54ec4ec4ec4ec, a2: 0xffb5000000000000}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64, RTZ: the greatest and over half"
    given: {a0: 0xdfefa1998d0ac290, a1: 0x5ffe95010029b495, a2: 0x7fec7592c8d1aced}
    expect: {t: [0x7fefffffffffffff], flags: inexact}
  - name: "FP64, RTZ: minus the greatest and over half"
    given: {a0: 0x5fefa1998d0ac290, a1: 0x5ffe95010029b495, a2: 0xffec7592c8d1aced}
    expect: {t: [0xffefffffffffffff], flags: inexact}
  - name: "FP64, RTZ: a step past the greatest"
    given: {a0: 0xdfe54230214cb33a, a1: 0x5ffe000000000000, a2: 0x7fcf7068f9bf4033}
    expect: {t: [0x7fefffffffffffff], flags: overflow inexact}
  - name: "FP64, RTZ: minus a step past the greatest"
    given: {a0: 0x5fe54230214cb33a, a1: 0x5ffe000000000000, a2: 0xffcf7068f9bf4033}
    expect: {t: [0xffefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run1
  cases:
  - name: "FP64, RTZ: 0 1 0, and 6 more"
    given: {a0: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x3ff0000000000000, a6: 0x1fd0000000000000, a7: 0x1fe5000000000000, ra: 0x800a000000000000, s0: 0x9fd0000000000000, s1: 0x1fe5000000000000, s2: 0xa000000000000, s3: 0x9ff9d55555555554, s4: 0x2008000000000000, s5: 0x3600000000000, s6: 0x1ff9d55555555554, s7: 0x2008000000000000, s8: 0x8003600000000000, x0: 0xa000000000000000, x1: 0x2014000000000000, x2: 0x18000000000000}
    expect: {t: [0x8009580000000000, 0x9580000000000, 0x8000000000000000, 0], u: [0x10000000000000, 0x800fffffffffffff, 0xfffffffffffff]}
  - name: "FP64, RTZ: minus the least normal exactly, and 6 more"
    given: {a0: 0x2000000000000000, a1: 0x2014000000000000, a2: 0x8018000000000000, a3: 0x3ff77a45130e3aee, a4: 0xbffa000000000000, a5: 0x3fd89ac0fbdc7f0f, a6: 0xbff77a45130e3aee, a7: 0xbffa000000000000, ra: 0xbfd89ac0fbdc7f0f, s0: 0xc00d841f68000000, s1: 0x4000000000000000, s2: 0x400e000000000000, s3: 0x400d841f68000000, s4: 0x4000000000000000, s5: 0xc00e000000000000, s6: 0xc004000000000000, s7: 0x3ffbc8d5b9b72b27, s8: 0x3fe58f912a8eb6f7, x0: 0x4004000000000000, x1: 0x3ffbc8d5b9b72b27, x2: 0xbfe58f912a8eb6f7}
    expect: {t: [0x400d083ed0000000, 0xbfffffffffffffff, 0x3fffffffffffffff, 0x8010000000000000], u: [0xc00d5726dd814833, 0x400d5726dd814833, 0xc00d083ed0000000]}
  - name: "FP64, RTZ: the greatest exactly, and 1 more"
    given: {a0: 0x5fec000000000000, a1: 0xdff0924924924924, a2: 0xffb8000000000000, a3: 0xdfec000000000000, a4: 0xdff0924924924924, a5: 0x7fb8000000000000}
    run: *run2
    expect: {t: [0xffefffffffffffff, 0x7fefffffffffffff]}
  - name: "FP64, RTZ: tiny tiny -0, and 6 more"
    given: {a0: 0x8000000000000001, a1: 1, a3: 0x8000000000000001, a4: 0x8000000000000001, a5: 0x8000000000000000, a6: 0x1e452769110cf2bb, a7: 0x9e53aa5516bae6af, ra: 0x8000000000000000, s0: 0x9e452769110cf2bb, s1: 0x9e53aa5516bae6af, s3: 0x9e50000000000000, s4: 0x1e60000000000000, s5: 0x8000000000000000, s6: 0x1e50000000000000, s7: 0x1e60000000000000, x0: 0x9e50000000000000, x1: 0x9e56000000000000, x2: 0x8000000000000001}
    expect: {t: [0x8000000000000000, 0, 0x8000000000000000, 0], u: [0, 0x8000000000000000, 0], flags: underflow inexact}
  - name: "FP64, RTZ: minus zero and over half, and 6 more"
    given: {a0: 0x1e50000000000000, a1: 0x9e56000000000000, a2: 1, a3: 0x1ff3f0e7984c66d2, a4: 0x9fe6c134a2f87623, a5: 0x8002214e6a4324b1, a6: 0x9ff3f0e7984c66d2, a7: 0x9fe6c134a2f87623, ra: 0x2214e6a4324b1, s0: 0x1fe8000000000000, s1: 0x9feb8bf76dba5b10, s2: 0x8cf5dc40b477, s3: 0x9fe8000000000000, s4: 0x9feb8bf76dba5b10, s5: 0x80008cf5dc40b477, s6: 0x1ffc531ade424dcb, s7: 0xa0039843fac56967, s8: 0x3c00000000000, x0: 0x9ffc531ade424dcb, x1: 0xa0039843fac56967, x2: 0x8003c00000000000}
    expect: {t: [0x208295608c412, 0x8005accfa8e599b4, 0x5accfa8e599b4, 0x8000000000000000], u: [0x800d981edf8f594e, 0xd981edf8f594e, 0x800208295608c412], flags: underflow inexact}
  - name: "FP64, RTZ: an odd subnormal and half, and 1 more"
    given: {a0: 0x9ff2b864b4e73758, a1: 0x1ffc000000000000, a2: 0x8007667df1899bb1, a3: 0x1ff2b864b4e73758, a4: 0x1ffc000000000000, a5: 0x7667df1899bb1}
    run: *run2
    expect: {t: [0x800f972a00aec3e7, 0xf972a00aec3e7], flags: underflow inexact}
  - name: "FP64, RTZ: the least normal and under half, and 6 more"
    given: {a0: 0x2001b2c372a7f3c8, a1: 0xa008e5fbf6bd837d, a2: 0xb8a8a6e9d2641, a3: 0xa001b2c372a7f3c8, a4: 0xa008e5fbf6bd837d, a5: 0x800b8a8a6e9d2641, a6: 0x3fd968a87a5370fe, a7: 0xbfe5000000000000, ra: 0xbfcea6a2df727bb1, s0: 0xbfd968a87a5370fe, s1: 0xbfe5000000000000, s2: 0x3fcea6a2df727bb1, s3: 0xbfef1c9215a8ecb4, s4: 0x3fe8000000000000, s5: 0x3fcd55b640fac61d, s6: 0x3fef1c9215a8ecb4, s7: 0x3fe8000000000000, s8: 0xbfcd55b640fac61d, x0: 0xbfe664af254e7e46, x1: 0x3ff9c82c0f54d75d, x2: 0x3fc055e787cf0d15}
    expect: {t: [0xbfdfffffffffffff, 0x3fdfffffffffffff, 0x8010000000000000, 0x10000000000000], u: [0x3fefffffffffffff, 0xbfdfffffffffffff, 0x3fdfffffffffffff], flags: inexact}
  - name: "FP64, RTZ: minus all ones and over half, and 6 more"
    given: {a0: 0x3fe664af254e7e46, a1: 0x3ff9c82c0f54d75d, a2: 0xbfc055e787cf0d15, a3: 0xbfcbe2ce8f5a5fa6, a4: 0x3fd8000000000000, a5: 0xbfd4ef96a62377cd, a6: 0x3fcbe2ce8f5a5fa6, a7: 0x3fd8000000000000, ra: 0x3fd4ef96a62377cd, s0: 0xbff0000000000000, s1: 0x40012df3d468dcd3, s2: 0xbfe338e507da0ee5, s3: 0x3ff0000000000000, s4: 0x40012df3d468dcd3, s5: 0x3fe338e507da0ee5, s6: 0x3ff1403f44d82264, s7: 0xbffaff024bd1f45f, s8: 0x3fcae11ff45859f5, x0: 0xbff1403f44d82264, x1: 0xbffaff024bd1f45f, x2: 0xbfcae11ff45859f5}
    expect: {t: [0x4005fc2d165f608c, 0xbfda2a1d610469bc, 0x3fda2a1d610469bc, 0xbfefffffffffffff], u: [0xbff9bf353b74d12a, 0x3ff9bf353b74d12a, 0xc005fc2d165f608c], flags: inexact}
  - name: "FP64, RTZ: even GRS 100, and 6 more"
    given: {a0: 0x3ff8000000000000, a1: 0xbff26e6a63717019, a2: 0xbfe1668a09e1704f, a3: 0xbff8000000000000, a4: 0xbff26e6a63717019, a5: 0x3fe1668a09e1704f, a6: 0xbfda0bd761cf5e21, a7: 0x3fe0bd4caf9c990d, ra: 0xbfcd1b2ced22aad3, s0: 0x3fda0bd761cf5e21, s1: 0x3fe0bd4caf9c990d, s2: 0x3fcd1b2ced22aad3, s3: 0xbffa2a5bcbc0d3b9, s4: 0xbfe0000000000000, s5: 0xc00e5b878fc69fe3, s6: 0x3ffa2a5bcbc0d3b9, s7: 0xbfe0000000000000, s8: 0x400e5b878fc69fe3, x0: 0xbfedab85c19829dc, x1: 0x3fe7000000000000, x2: 0xbfd8c948429a3ccf}
    expect: {t: [0xbfdc2d9682a275b6, 0x3fdc2d9682a275b6, 0xc0022c724d0d7026, 0x40022c724d0d7026], u: [0x3ff0dbf622393e3e, 0xc007d0f09cd66af4, 0x4007d0f09cd66af4], flags: inexact}
  - name: "FP64, RTZ: minus even GRS 111, and 6 more"
    given: {a0: 0x3fedab85c19829dc, a1: 0x3fe7000000000000, a2: 0x3fd8c948429a3ccf, a3: 0x3fd24c6dfbafc6c7, a4: 0xbfe9b35d39b47757, a5: 0xbfa9000000000000, a6: 0xbfd24c6dfbafc6c7, a7: 0xbfe9b35d39b47757, ra: 0x3fa9000000000000, s0: 0xbffef50827b74e4e, s1: 0x3ff6000000000000, s2: 0x3fef000000000000, s3: 0x3ffef50827b74e4e, s4: 0x3ff6000000000000, s5: 0xbfef000000000000, s6: 0x3fead4116edbe041, s7: 0xbffd8c1e173a9493, s8: 0xbfe351f435191153, x0: 0xbfead4116edbe041, x1: 0xbffd8c1e173a9493, x2: 0x3fe351f435191153}
    expect: {t: [0x3ffb10eb369c0bab, 0xbfd1d246c2f82c13, 0x3fd1d246c2f82c13, 0xbff0dbf622393e3e], u: [0xc001375176c9579f, 0x4001375176c9579f, 0xbffb10eb369c0bab], flags: inexact}
  - name: "FP64, RTZ: odd GRS 100, and 6 more"
    given: {a0: 0x3fef5d686973cc28, a1: 0xbffe000000000000, a2: 0x3fea000000000000, a3: 0xbfef5d686973cc28, a4: 0xbffe000000000000, a5: 0xbfea000000000000, a6: 0xbfdde0c913b2e295, a7: 0x3fe84f639644ce4b, ra: 0xc004370cf8cd0ffb, s0: 0x3fdde0c913b2e295, s1: 0x3fe84f639644ce4b, s2: 0x4004370cf8cd0ffb, s3: 0x3fe0000000000000, s4: 0xbff6480035204bee, s5: 0x3fc88c7f0f432659, s6: 0xbfe0000000000000, s7: 0xbff6480035204bee, s8: 0xbfc88c7f0f432659, x0: 0xbfee000000000000, x1: 0x3fd670b599ac95de, x2: 0xbfcf01d37fd2d067}
    expect: {t: [0xc0070d63d02a69a5, 0x40070d63d02a69a5, 0xbff06791e2dc8f65, 0x3ff06791e2dc8f65], u: [0x3fe24549fffd9a59, 0xbfe024e0714f8257, 0x3fe024e0714f8257], flags: inexact}
  - name: "FP64, RTZ: minus odd GRS 111"
    given: {a0: 0x3fee000000000000, a1: 0x3fd670b599ac95de, a2: 0x3fcf01d37fd2d067}
    run: fnmadd.fd a0, a1, a2, ->t
    expect: {t: [0xbfe24549fffd9a59], flags: inexact}
  - name: "FP64, RTZ: out of range, and 1 more"
    given: {a0: 0xe7775301eacd1c5d, a1: 0x6788000000000000, a2: 0xffefffffffffffff, a3: 0x67775301eacd1c5d, a4: 0x6788000000000000, a5: 0x7fefffffffffffff}
    run: *run2
    expect: {t: [0xffefffffffffffff, 0x7fefffffffffffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 4, several at once)
  tags: [numeric-profile]
  given: {core_state: 0x8000000000}
  cases:
  - name: "FP64, rounding code 4: even GRS 011, and 6 more"
    given: {a0: 0x3ff1403f44d82264, a1: 0xbffaff024bd1f45f, a2: 0x3fcae11ff45859f5, a3: 0xbff1403f44d82264, a4: 0xbffaff024bd1f45f, a5: 0xbfcae11ff45859f5, a6: 0x3ff8000000000000, a7: 0xbff26e6a63717019, ra: 0xbfe1668a09e1704f, s0: 0xbff8000000000000, s1: 0xbff26e6a63717019, s2: 0x3fe1668a09e1704f, s3: 0x3fef5d686973cc28, s4: 0xbffe000000000000, s5: 0x3fea000000000000, s6: 0xbfef5d686973cc28, s7: 0xbffe000000000000, s8: 0xbfea000000000000, x0: 0xbfdde0c913b2e295, x1: 0x3fe84f639644ce4b, x2: 0xc004370cf8cd0ffb}
    run: *run1
    expect: {t: [0xc0022c724d0d7026, 0x40022c724d0d7026, 0xbff9bf353b74d12a, 0x3ff9bf353b74d12a], u: [0x40070d63d02a69a6, 0xbff06791e2dc8f66, 0x3ff06791e2dc8f66], core_state: 0x9000000000}
  - name: "FP64, rounding code 4: minus odd GRS 101"
    given: {a0: 0x3fdde0c913b2e295, a1: 0x3fe84f639644ce4b, a2: 0x4004370cf8cd0ffb}
    expect: {t: [0xc0070d63d02a69a6], core_state: 0x9000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 5, several at once)
  tags: [numeric-profile]
  given: {core_state: 0xa000000000}
  cases:
  - name: "FP64, rounding code 5: even GRS 011, and 6 more"
    given: {a0: 0x3ff1403f44d82264, a1: 0xbffaff024bd1f45f, a2: 0x3fcae11ff45859f5, a3: 0xbff1403f44d82264, a4: 0xbffaff024bd1f45f, a5: 0xbfcae11ff45859f5, a6: 0x3ff8000000000000, a7: 0xbff26e6a63717019, ra: 0xbfe1668a09e1704f, s0: 0xbff8000000000000, s1: 0xbff26e6a63717019, s2: 0x3fe1668a09e1704f, s3: 0x3fef5d686973cc28, s4: 0xbffe000000000000, s5: 0x3fea000000000000, s6: 0xbfef5d686973cc28, s7: 0xbffe000000000000, s8: 0xbfea000000000000, x0: 0xbfdde0c913b2e295, x1: 0x3fe84f639644ce4b, x2: 0xc004370cf8cd0ffb}
    run: *run1
    expect: {t: [0xc0022c724d0d7026, 0x40022c724d0d7026, 0xbff9bf353b74d12a, 0x3ff9bf353b74d12a], u: [0x40070d63d02a69a6, 0xbff06791e2dc8f66, 0x3ff06791e2dc8f66], core_state: 0xb000000000}
  - name: "FP64, rounding code 5: minus odd GRS 101"
    given: {a0: 0x3fdde0c913b2e295, a1: 0x3fe84f639644ce4b, a2: 0x4004370cf8cd0ffb}
    expect: {t: [0xc0070d63d02a69a6], core_state: 0xb000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 6, several at once)
  tags: [numeric-profile]
  given: {core_state: 0xc000000000}
  cases:
  - name: "FP64, rounding code 6: even GRS 011, and 6 more"
    given: {a0: 0x3ff1403f44d82264, a1: 0xbffaff024bd1f45f, a2: 0x3fcae11ff45859f5, a3: 0xbff1403f44d82264, a4: 0xbffaff024bd1f45f, a5: 0xbfcae11ff45859f5, a6: 0x3ff8000000000000, a7: 0xbff26e6a63717019, ra: 0xbfe1668a09e1704f, s0: 0xbff8000000000000, s1: 0xbff26e6a63717019, s2: 0x3fe1668a09e1704f, s3: 0x3fef5d686973cc28, s4: 0xbffe000000000000, s5: 0x3fea000000000000, s6: 0xbfef5d686973cc28, s7: 0xbffe000000000000, s8: 0xbfea000000000000, x0: 0xbfdde0c913b2e295, x1: 0x3fe84f639644ce4b, x2: 0xc004370cf8cd0ffb}
    run: *run1
    expect: {t: [0xc0022c724d0d7026, 0x40022c724d0d7026, 0xbff9bf353b74d12a, 0x3ff9bf353b74d12a], u: [0x40070d63d02a69a6, 0xbff06791e2dc8f66, 0x3ff06791e2dc8f66], core_state: 0xd000000000}
  - name: "FP64, rounding code 6: minus odd GRS 101"
    given: {a0: 0x3fdde0c913b2e295, a1: 0x3fe84f639644ce4b, a2: 0x4004370cf8cd0ffb}
    expect: {t: [0xc0070d63d02a69a6], core_state: 0xd000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP64, rounding code 7, several at once)
  tags: [numeric-profile]
  given: {core_state: 0xe000000000}
  cases:
  - name: "FP64, rounding code 7: even GRS 011, and 6 more"
    given: {a0: 0x3ff1403f44d82264, a1: 0xbffaff024bd1f45f, a2: 0x3fcae11ff45859f5, a3: 0xbff1403f44d82264, a4: 0xbffaff024bd1f45f, a5: 0xbfcae11ff45859f5, a6: 0x3ff8000000000000, a7: 0xbff26e6a63717019, ra: 0xbfe1668a09e1704f, s0: 0xbff8000000000000, s1: 0xbff26e6a63717019, s2: 0x3fe1668a09e1704f, s3: 0x3fef5d686973cc28, s4: 0xbffe000000000000, s5: 0x3fea000000000000, s6: 0xbfef5d686973cc28, s7: 0xbffe000000000000, s8: 0xbfea000000000000, x0: 0xbfdde0c913b2e295, x1: 0x3fe84f639644ce4b, x2: 0xc004370cf8cd0ffb}
    run: *run1
    expect: {t: [0xc0022c724d0d7026, 0x40022c724d0d7026, 0xbff9bf353b74d12a, 0x3ff9bf353b74d12a], u: [0x40070d63d02a69a6, 0xbff06791e2dc8f66, 0x3ff06791e2dc8f66], core_state: 0xf000000000}
  - name: "FP64, rounding code 7: minus odd GRS 101"
    given: {a0: 0x3fdde0c913b2e295, a1: 0x3fe84f639644ce4b, a2: 0x4004370cf8cd0ffb}
    expect: {t: [0xc0070d63d02a69a6], core_state: 0xf000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32)
  tags: [numeric-profile]
  given: {a1: 0x3f800000}
  run: fnmadd.fs a0, a1, a2, ->t
  expect:
  - {t: [0]}
  - {t: [0x80000000]}
  cases:
  - name: "FP32: 1.5 1 -1.5"
    given: {a0: 0xbfc00000, a2: 0x3fc00000}
  - name: "FP32: -1.5 1 1.5"
    given: {a0: 0x3fc00000, a2: 0xbfc00000}
  - name: "FP32: 0 1 -0"
    given: {a0: 0x80000000}
  - name: "FP32: -0 1 0"
    given: {a2: 0x80000000}
  - name: "FP32: tiny tiny -0"
    given: {a0: 0x80000001, a1: 1}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP32: tiny -tiny 0"
    given: {a0: 0x80000001, a1: 0x80000001, a2: 0x80000000}
    expect: {t: [0x80000000], flags: underflow inexact}
  - name: "FP32: zero and under half"
    given: {a0: 0x99bc941c, a1: 0x19adc35d, a2: 0x80000000}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP32: zero and half"
    given: {a0: 0x9a000000, a1: 0x1a000000, a2: 0x80000000}
    expect: {t: [0], flags: underflow inexact}
  - name: "FP32: zero and over half"
    given: {a0: 0x9a280000, a1: 0x1a124925, a2: 0x80000000}
    expect: {t: [1], flags: underflow inexact}
  - name: "FP32: an even subnormal and under half"
    given: {a0: 0x9ed94527, a1: 0x1eba2dff, a2: 0x8003fef0}
    expect: {t: [0x8ef0a], flags: underflow inexact}
  - name: "FP32: an even subnormal and half"
    given: {a0: 0x1f800000, a1: 0x1fdd3666, a2: 0x807933b6}
    expect: {t: [0x41e61c], flags: underflow inexact}
  - name: "FP32: an even subnormal and over half"
    given: {a0: 0x9f2e7f64, a1: 0x1f4ec557, a2: 0x80030000}
    expect: {t: [0x149e21], flags: underflow inexact}
  - name: "FP32: an odd subnormal and half"
    given: {a0: 0x1fcb2504, a1: 0x9fc00000, a2: 0x2bf0f6}
    expect: {t: [0x203cec], flags: underflow inexact}
  - name: "FP32: the greatest subnormal and under half"
    given: {a0: 0x1fc66d5e, a1: 0x9f25237b, a2: 0x80600000}
    expect: {t: [0x7fffff], flags: underflow inexact}
  - name: "FP32: minus the greatest subnormal and under half"
    given: {a0: 0x9fc66d5e, a1: 0x9f25237b, a2: 0x600000}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32: the greatest subnormal and half"
    given: {a0: 0x1f800000, a1: 0xa052018b, a2: 0x8016ff3a}
    expect: {t: [0x800000], flags: underflow inexact}
  - name: "FP32: minus the greatest subnormal and half"
    given: {a0: 0x9f800000, a1: 0xa052018b, a2: 0x16ff3a}
    expect: {t: [0x80800000], flags: underflow inexact}
  - name: "FP32: the greatest subnormal and over half"
    given: {a0: 0x9ff7de2b, a1: 0x1fe7595d, a2: 0x80100000}
    expect: {t: [0x800000], flags: underflow inexact}
  - name: "FP32: minus the greatest subnormal and over half"
    given: {a0: 0x1ff7de2b, a1: 0x1fe7595d, a2: 0x100000}
    expect: {t: [0x80800000], flags: underflow inexact}
  - name: "FP32: the greatest subnormal and three quarters"
    given: {a0: 0x9febf018, a1: 0x1f900000, a2: 0x803da479}
    expect: {t: [0x800000], flags: inexact}
  - name: "FP32: minus the greatest subnormal and three quarters"
    given: {a0: 0x1febf018, a1: 0x1f900000, a2: 0x3da479}
    expect: {t: [0x80800000], flags: inexact}
  - name: "FP32: the greatest subnormal and nearly a step"
    given: {a0: 0x201a976d, a1: 0xa04b0ea1, a2: 0x753dd2}
    expect: {t: [0x800000], flags: inexact}
  - name: "FP32: minus the greatest subnormal and nearly a step"
    given: {a0: 0xa01a976d, a1: 0xa04b0ea1, a2: 0x80753dd2}
    expect: {t: [0x80800000], flags: inexact}
  - name: "FP32: the least normal and under half"
    given: {a0: 0x9f980000, a1: 0x1fe50d7a, a2: 0x803c0000}
    expect: {t: [0x800000], flags: inexact}
  - name: "FP32: all ones and under half"
    given: {a0: 0xc0500958, a1: 0x3f893d91, a2: 0xbf03c7bb}
    expect: {t: [0x407fffff], flags: inexact}
  - name: "FP32: all ones and half"
    given: {a0: 0xbf8f5810, a1: 0x3f200000, a2: 0xbe99a3d7}
    expect: {t: [0x3f800000], flags: inexact}
  - name: "FP32: all ones and over half"
    given: {a0: 0xbee6a16a, a1: 0x3f1b60af, a2: 0xbf3a0295}
    expect: {t: [0x3f800000], flags: inexact}
  - name: "FP32: even GRS 001"
    given: {a0: 0xbeb50a75, a1: 0x3f2dc767, a2: 0xbeed2e03}
    expect: {t: [0x3f34098c], flags: inexact}
  - name: "FP32: even GRS 010"
    given: {a0: 0xbf680000, a1: 0x3f2dc1c0, a2: 0xbee15455}
    expect: {t: [0x3f8710e0], flags: inexact}
  - name: "FP32: even GRS 011"
    given: {a0: 0x3f879f0f, a1: 0xbf9666ea, a2: 0xbe000000}
    expect: {t: [0x3faf5b70], flags: inexact}
  - name: "FP32: even GRS 100"
    given: {a0: 0x3ecd9160, a1: 0xbef00000, a2: 0xbe6cf0cf}
    expect: {t: [0x3ed6d48c], flags: inexact}
  - name: "FP32: even GRS 101"
    given: {a0: 0x3f3c51fd, a1: 0xbe9d1795, a2: 0xbf400000}
    expect: {t: [0x3f79c7d1], flags: inexact}
  - name: "FP32: even GRS 110"
    given: {a0: 0xbf000000, a1: 0x3f3ccbab, a2: 0xbfc00000}
    expect: {t: [0x3fef32eb], flags: inexact}
  - name: "FP32: even GRS 111"
    given: {a0: 0x3f24c25b, a1: 0xbff76bd1, a2: 0xbfd00000}
    expect: {t: [0x40379e75], flags: inexact}
  - name: "FP32: odd GRS 001"
    given: {a0: 0xbf8a8cc2, a1: 0x3f0b5035, a2: 0xbfe00000}
    expect: {t: [0x4015b2eb], flags: inexact}
  - name: "FP32: odd GRS 010"
    given: {a0: 0x3f90025e, a1: 0xbf000000, a2: 0xbe15b1a5}
    expect: {t: [0x3f356ec7], flags: inexact}
  - name: "FP32: odd GRS 011"
    given: {a0: 0xbf36d55d, a1: 0x3f5ed9c6, a2: 0xbf400000}
    expect: {t: [0x3faf9447], flags: inexact}
  - name: "FP32: odd GRS 100"
    given: {a0: 0x3d121e00, a1: 0xbd200000, a2: 0xbe800000}
    expect: {t: [0x3e80b6a6], flags: inexact}
  - name: "FP32: odd GRS 101"
    given: {a0: 0xbf6df48d, a1: 0x3f22d8a7, a2: 0x3df80000}
    expect: {t: [0x3ef0bc46], flags: inexact}
  - name: "FP32: odd GRS 110"
    given: {a0: 0x3e000000, a1: 0x3ec69e3a, a2: 0xbef29eb5}
    expect: {t: [0x3ed9caee], flags: inexact}
  - name: "FP32: odd GRS 111"
    given: {a0: 0xbed21e53, a1: 0xbeb77ae3, a2: 0xbef1dbef}
    expect: {t: [0x3ea68faa], flags: inexact}
  - name: "FP32: the greatest and under half"
    given: {a0: 0x5f61f763, a1: 0xdf727173, a2: 0xfe280000}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP32: minus the greatest and under half"
    given: {a0: 0xdf61f763, a1: 0xdf727173, a2: 0x7e280000}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32: the greatest and half"
    given: {a0: 0x5d800000, a1: 0xde46c8a0, a2: 0xff7ce4dd}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32: minus the greatest and half"
    given: {a0: 0xdd800000, a1: 0xde46c8a0, a2: 0x7f7ce4dd}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32: the greatest and over half"
    given: {a0: 0x5eca8df1, a1: 0xdebc1b49, a2: 0xff5aca8b}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32: minus the greatest and over half"
    given: {a0: 0xdeca8df1, a1: 0xdebc1b49, a2: 0x7f5aca8b}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32: a step past the greatest"
    given: {a0: 0x5f021208, a1: 0xdec00000, a2: 0xff4f393d}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32: minus a step past the greatest"
    given: {a0: 0xdf021208, a1: 0xdec00000, a2: 0x7f4f393d}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32: out of range"
    given: {a0: 0xfb1f4cdc, a1: 0x7ab046a7, a2: 0x7f7fffff}
    expect: {t: [0x7f800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, several at once)
  tags: [numeric-profile]
  run: &run3 |
    fnmadd.fs a0, a1, a2, ->t
    fnmadd.fs a3, a4, a5, ->t
    fnmadd.fs a6, a7, ra, ->t
    fnmadd.fs s0, s1, s2, ->t
    fnmadd.fs s3, s4, s5, ->u
    fnmadd.fs s6, s7, s8, ->u
    fnmadd.fs x0, x1, x2, ->u
  cases:
  - name: "FP32: 0 1 0, and 6 more"
    given: {a0: 0x80000000, a1: 0x3f800000, a2: 0x80000000, a4: 0x3f800000, a6: 0x201889d9, a7: 0xa0000000, ra: 0x2d7ed9, s0: 0xa01889d9, s1: 0xa0000000, s2: 0x802d7ed9, s3: 0xa00d9a7c, s4: 0x20000000, s5: 0xd9a7d, s6: 0x200d9a7c, s7: 0x20000000, s8: 0x800d9a7d, x0: 0x1fa7f094, x1: 0x9f800000, x2: 0x805603db}
    expect: {t: [0x806b0b00, 0x6b0b00, 0x80000000, 0], u: [0x800000, 0x807fffff, 0x7fffff]}
  - name: "FP32: minus the least normal exactly, and 6 more"
    given: {a0: 0x9fa7f094, a1: 0x9f800000, a2: 0x5603db, a3: 0x3e700000, a4: 0xbe888880, a5: 0xbf700000, a6: 0xbe700000, a7: 0xbe888880, ra: 0x3f700000, s0: 0xbf700000, s1: 0x3f000000, s2: 0x3e200000, s3: 0x3f700000, s4: 0x3f000000, s5: 0xbe200000, s6: 0xbfc00000, s7: 0x4013cbca, s8: 0x3e900000, x0: 0x3fc00000, x1: 0x4013cbca, x2: 0xbe900000}
    expect: {t: [0x3ea00000, 0xbf7fffff, 0x3f7fffff, 0x80800000], u: [0xc04bb1af, 0x404bb1af, 0xbea00000]}
  - name: "FP32: the greatest exactly, and 1 more"
    given: {a0: 0x5f8a3d70, a1: 0xdf480000, a2: 0xfe200000, a3: 0xdf8a3d70, a4: 0xdf480000, a5: 0x7e200000}
    run: &run4 fnmadd.fs a0, a1, a2, ->t; fnmadd.fs a3, a4, a5, ->t
    expect: {t: [0xff7fffff, 0x7f7fffff]}
  - name: "FP32: minus zero and under half, and 6 more"
    given: {a0: 0x19bc941c, a1: 0x19adc35d, a3: 0x1a000000, a4: 0x1a000000, a6: 0x1a280000, a7: 0x1a124925, s0: 0x1ed94527, s1: 0x1eba2dff, s2: 0x3fef0, s3: 0x9f800000, s4: 0x1fdd3666, s5: 0x7933b6, s6: 0x1f2e7f64, s7: 0x1f4ec557, s8: 0x30000, x0: 0x9fcb2504, x1: 0x9fc00000, x2: 0x802bf0f6}
    expect: {t: [0x8008ef0a, 0x80000001, 0x80000000, 0x80000000], u: [0x80203cec, 0x80149e21, 0x8041e61c], flags: underflow inexact}
  - name: "FP32: minus the least normal and under half, and 6 more"
    given: {a0: 0x1f980000, a1: 0x1fe50d7a, a2: 0x3c0000, a3: 0x40500958, a4: 0x3f893d91, a5: 0x3f03c7bb, a6: 0x3f8f5810, a7: 0x3f200000, ra: 0x3e99a3d7, s0: 0x3ee6a16a, s1: 0x3f1b60af, s2: 0x3f3a0295, s3: 0x3eb50a75, s4: 0x3f2dc767, s5: 0x3eed2e03, s6: 0x3f680000, s7: 0x3f2dc1c0, s8: 0x3ee15455, x0: 0xbf879f0f, x1: 0xbf9666ea, x2: 0x3e000000}
    expect: {t: [0xbf800000, 0xbf800000, 0xc07fffff, 0x80800000], u: [0xbfaf5b70, 0xbf8710e0, 0xbf34098c], flags: inexact}
  - name: "FP32: minus even GRS 100, and 6 more"
    given: {a0: 0xbecd9160, a1: 0xbef00000, a2: 0x3e6cf0cf, a3: 0xbf3c51fd, a4: 0xbe9d1795, a5: 0x3f400000, a6: 0x3f000000, a7: 0x3f3ccbab, ra: 0x3fc00000, s0: 0xbf24c25b, s1: 0xbff76bd1, s2: 0x3fd00000, s3: 0x3f8a8cc2, s4: 0x3f0b5035, s5: 0x3fe00000, s6: 0xbf90025e, s7: 0xbf000000, s8: 0x3e15b1a5, x0: 0x3f36d55d, x1: 0x3f5ed9c6, x2: 0x3f400000}
    expect: {t: [0xc0379e75, 0xbfef32eb, 0xbf79c7d1, 0xbed6d48c], u: [0xbfaf9447, 0xbf356ec7, 0xc015b2eb], flags: inexact}
  - name: "FP32: minus odd GRS 100, and 3 more"
    given: {a0: 0xbd121e00, a1: 0xbd200000, a2: 0x3e800000, a3: 0x3f6df48d, a4: 0x3f22d8a7, a5: 0xbdf80000, a6: 0xbe000000, a7: 0x3ec69e3a, ra: 0x3ef29eb5, s0: 0x3ed21e53, s1: 0xbeb77ae3, s2: 0x3ef1dbef}
    run: fnmadd.fs a0, a1, a2, ->t; fnmadd.fs a3, a4, a5, ->t; fnmadd.fs a6, a7, ra, ->t; fnmadd.fs s0, s1, s2, ->t
    expect: {t: [0xbea68faa, 0xbed9caee, 0xbef0bc46, 0xbe80b6a6], flags: inexact}
  - name: "FP32: minus out of range"
    given: {a0: 0x7b1f4cdc, a1: 0x7ab046a7, a2: 0xff7fffff}
    run: fnmadd.fs a0, a1, a2, ->t
    expect: {t: [0xff800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RDN)
  tags: [numeric-profile]
  given: {a1: 0x3f800000, rounding: RDN}
  run: fnmadd.fs a0, a1, a2, ->t
  expect: {t: [0x7fffff], flags: underflow inexact}
  cases:
  - name: "FP32, RDN: 1.5 1 -1.5"
    given: {a0: 0xbfc00000, a2: 0x3fc00000}
    expect:
    - {t: [0x80000000]}
    - {t: [0]}
  - name: "FP32, RDN: -1.5 1 1.5"
    given: {a0: 0x3fc00000, a2: 0xbfc00000}
    expect:
    - {t: [0x80000000]}
    - {t: [0]}
  - name: "FP32, RDN: 0 1 -0"
    given: {a0: 0x80000000}
    expect:
    - {t: [0x80000000]}
    - {t: [0]}
  - name: "FP32, RDN: -0 1 0"
    given: {a2: 0x80000000}
    expect:
    - {t: [0x80000000]}
    - {t: [0]}
  - name: "FP32, RDN: the greatest subnormal and under half"
    given: {a0: 0x1fc66d5e, a1: 0x9f25237b, a2: 0x80600000}
  - name: "FP32, RDN: minus the greatest subnormal and under half"
    given: {a0: 0x9fc66d5e, a1: 0x9f25237b, a2: 0x600000}
    expect: {t: [0x80800000], flags: underflow inexact}
  - name: "FP32, RDN: the greatest subnormal and half"
    given: {a0: 0x1f800000, a1: 0xa052018b, a2: 0x8016ff3a}
  - name: "FP32, RDN: minus the greatest subnormal and half"
    given: {a0: 0x9f800000, a1: 0xa052018b, a2: 0x16ff3a}
    expect: {t: [0x80800000], flags: underflow inexact}
  - name: "FP32, RDN: the greatest subnormal and over half"
    given: {a0: 0x9ff7de2b, a1: 0x1fe7595d, a2: 0x80100000}
  - name: "FP32, RDN: minus the greatest subnormal and over half"
    given: {a0: 0x1ff7de2b, a1: 0x1fe7595d, a2: 0x100000}
    expect: {t: [0x80800000], flags: inexact}
  - name: "FP32, RDN: the greatest subnormal and three quarters"
    given: {a0: 0x9febf018, a1: 0x1f900000, a2: 0x803da479}
  - name: "FP32, RDN: minus the greatest subnormal and three quarters"
    given: {a0: 0x1febf018, a1: 0x1f900000, a2: 0x3da479}
    expect: {t: [0x80800000], flags: inexact}
  - name: "FP32, RDN: the greatest subnormal and nearly a step"
    given: {a0: 0x201a976d, a1: 0xa04b0ea1, a2: 0x753dd2}
  - name: "FP32, RDN: minus the greatest subnormal and nearly a step"
    given: {a0: 0xa01a976d, a1: 0xa04b0ea1, a2: 0x80753dd2}
    expect: {t: [0x80800000], flags: inexact}
  - name: "FP32, RDN: the greatest and under half"
    given: {a0: 0x5f61f763, a1: 0xdf727173, a2: 0xfe280000}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP32, RDN: minus the greatest and under half"
    given: {a0: 0xdf61f763, a1: 0xdf727173, a2: 0x7e280000}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32, RDN: the greatest and half"
    given: {a0: 0x5d800000, a1: 0xde46c8a0, a2: 0xff7ce4dd}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP32, RDN: minus the greatest and half"
    given: {a0: 0xdd800000, a1: 0xde46c8a0, a2: 0x7f7ce4dd}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32, RDN: the greatest and over half"
    given: {a0: 0x5eca8df1, a1: 0xdebc1b49, a2: 0xff5aca8b}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP32, RDN: minus the greatest and over half"
    given: {a0: 0xdeca8df1, a1: 0xdebc1b49, a2: 0x7f5aca8b}
    expect: {t: [0xff800000], flags: overflow inexact}
  - name: "FP32, RDN: a step past the greatest"
    given: {a0: 0x5f021208, a1: 0xdec00000, a2: 0xff4f393d}
    expect: {t: [0x7f7fffff], flags: overflow inexact}
  - name: "FP32, RDN: minus a step past the greatest"
    given: {a0: 0xdf021208, a1: 0xdec00000, a2: 0x7f4f393d}
    expect: {t: [0xff800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: *run3
  cases:
  - name: "FP32, RDN: 0 1 0, and 6 more"
    given: {a0: 0x80000000, a1: 0x3f800000, a2: 0x80000000, a4: 0x3f800000, a6: 0x201889d9, a7: 0xa0000000, ra: 0x2d7ed9, s0: 0xa01889d9, s1: 0xa0000000, s2: 0x802d7ed9, s3: 0xa00d9a7c, s4: 0x20000000, s5: 0xd9a7d, s6: 0x200d9a7c, s7: 0x20000000, s8: 0x800d9a7d, x0: 0x1fa7f094, x1: 0x9f800000, x2: 0x805603db}
    expect: {t: [0x806b0b00, 0x6b0b00, 0x80000000, 0], u: [0x800000, 0x807fffff, 0x7fffff]}
  - name: "FP32, RDN: minus the least normal exactly, and 6 more"
    given: {a0: 0x9fa7f094, a1: 0x9f800000, a2: 0x5603db, a3: 0x3e700000, a4: 0xbe888880, a5: 0xbf700000, a6: 0xbe700000, a7: 0xbe888880, ra: 0x3f700000, s0: 0xbf700000, s1: 0x3f000000, s2: 0x3e200000, s3: 0x3f700000, s4: 0x3f000000, s5: 0xbe200000, s6: 0xbfc00000, s7: 0x4013cbca, s8: 0x3e900000, x0: 0x3fc00000, x1: 0x4013cbca, x2: 0xbe900000}
    expect: {t: [0x3ea00000, 0xbf7fffff, 0x3f7fffff, 0x80800000], u: [0xc04bb1af, 0x404bb1af, 0xbea00000]}
  - name: "FP32, RDN: the greatest exactly, and 1 more"
    given: {a0: 0x5f8a3d70, a1: 0xdf480000, a2: 0xfe200000, a3: 0xdf8a3d70, a4: 0xdf480000, a5: 0x7e200000}
    run: *run4
    expect: {t: [0xff7fffff, 0x7f7fffff]}
  - name: "FP32, RDN: tiny tiny -0, and 6 more"
    given: {a0: 0x80000001, a1: 1, a3: 0x80000001, a4: 0x80000001, a5: 0x80000000, a6: 0x99bc941c, a7: 0x19adc35d, ra: 0x80000000, s0: 0x19bc941c, s1: 0x19adc35d, s3: 0x9a000000, s4: 0x1a000000, s5: 0x80000000, s6: 0x1a000000, s7: 0x1a000000, x0: 0x9a280000, x1: 0x1a124925, x2: 0x80000000}
    expect: {t: [0x80000001, 0, 0x80000001, 0], u: [0, 0x80000001, 0], flags: underflow inexact}
  - name: "FP32, RDN: minus zero and over half, and 6 more"
    given: {a0: 0x1a280000, a1: 0x1a124925, a3: 0x9ed94527, a4: 0x1eba2dff, a5: 0x8003fef0, a6: 0x1ed94527, a7: 0x1eba2dff, ra: 0x3fef0, s0: 0x1f800000, s1: 0x1fdd3666, s2: 0x807933b6, s3: 0x9f800000, s4: 0x1fdd3666, s5: 0x7933b6, s6: 0x9f2e7f64, s7: 0x1f4ec557, s8: 0x80030000, x0: 0x1f2e7f64, x1: 0x1f4ec557, x2: 0x30000}
    expect: {t: [0x41e61c, 0x8008ef0b, 0x8ef0a, 0x80000001], u: [0x80149e21, 0x149e20, 0x8041e61d], flags: underflow inexact}
  - name: "FP32, RDN: an odd subnormal and half, and 1 more"
    given: {a0: 0x1fcb2504, a1: 0x9fc00000, a2: 0x2bf0f6, a3: 0x9fcb2504, a4: 0x9fc00000, a5: 0x802bf0f6}
    run: *run4
    expect: {t: [0x80203cec, 0x203ceb], flags: underflow inexact}
  - name: "FP32, RDN: the least normal and under half, and 6 more"
    given: {a0: 0x9f980000, a1: 0x1fe50d7a, a2: 0x803c0000, a3: 0x1f980000, a4: 0x1fe50d7a, a5: 0x3c0000, a6: 0xc0500958, a7: 0x3f893d91, ra: 0xbf03c7bb, s0: 0x40500958, s1: 0x3f893d91, s2: 0x3f03c7bb, s3: 0xbf8f5810, s4: 0x3f200000, s5: 0xbe99a3d7, s6: 0x3f8f5810, s7: 0x3f200000, s8: 0x3e99a3d7, x0: 0xbee6a16a, x1: 0x3f1b60af, x2: 0xbf3a0295}
    expect: {t: [0xc0800000, 0x407fffff, 0x80800001, 0x800000], u: [0x3f7fffff, 0xbf800000, 0x3f7fffff], flags: inexact}
  - name: "FP32, RDN: minus all ones and over half, and 6 more"
    given: {a0: 0x3ee6a16a, a1: 0x3f1b60af, a2: 0x3f3a0295, a3: 0xbeb50a75, a4: 0x3f2dc767, a5: 0xbeed2e03, a6: 0x3eb50a75, a7: 0x3f2dc767, ra: 0x3eed2e03, s0: 0xbf680000, s1: 0x3f2dc1c0, s2: 0xbee15455, s3: 0x3f680000, s4: 0x3f2dc1c0, s5: 0x3ee15455, s6: 0x3f879f0f, s7: 0xbf9666ea, s8: 0xbe000000, x0: 0xbf879f0f, x1: 0xbf9666ea, x2: 0x3e000000}
    expect: {t: [0x3f8710e0, 0xbf34098d, 0x3f34098c, 0xbf800000], u: [0xbfaf5b71, 0x3faf5b70, 0xbf8710e1], flags: inexact}
  - name: "FP32, RDN: even GRS 100, and 6 more"
    given: {a0: 0x3ecd9160, a1: 0xbef00000, a2: 0xbe6cf0cf, a3: 0xbecd9160, a4: 0xbef00000, a5: 0x3e6cf0cf, a6: 0x3f3c51fd, a7: 0xbe9d1795, ra: 0xbf400000, s0: 0xbf3c51fd, s1: 0xbe9d1795, s2: 0x3f400000, s3: 0xbf000000, s4: 0x3f3ccbab, s5: 0xbfc00000, s6: 0x3f000000, s7: 0x3f3ccbab, s8: 0x3fc00000, x0: 0x3f24c25b, x1: 0xbff76bd1, x2: 0xbfd00000}
    expect: {t: [0xbf79c7d1, 0x3f79c7d0, 0xbed6d48d, 0x3ed6d48c], u: [0x40379e74, 0xbfef32eb, 0x3fef32ea], flags: inexact}
  - name: "FP32, RDN: minus even GRS 111, and 6 more"
    given: {a0: 0xbf24c25b, a1: 0xbff76bd1, a2: 0x3fd00000, a3: 0xbf8a8cc2, a4: 0x3f0b5035, a5: 0xbfe00000, a6: 0x3f8a8cc2, a7: 0x3f0b5035, ra: 0x3fe00000, s0: 0x3f90025e, s1: 0xbf000000, s2: 0xbe15b1a5, s3: 0xbf90025e, s4: 0xbf000000, s5: 0x3e15b1a5, s6: 0xbf36d55d, s7: 0x3f5ed9c6, s8: 0xbf400000, x0: 0x3f36d55d, x1: 0x3f5ed9c6, x2: 0x3f400000}
    expect: {t: [0x3f356ec7, 0xc015b2ec, 0x4015b2eb, 0xc0379e75], u: [0xbfaf9448, 0x3faf9447, 0xbf356ec8], flags: inexact}
  - name: "FP32, RDN: odd GRS 100, and 6 more"
    given: {a0: 0x3d121e00, a1: 0xbd200000, a2: 0xbe800000, a3: 0xbd121e00, a4: 0xbd200000, a5: 0x3e800000, a6: 0xbf6df48d, a7: 0x3f22d8a7, ra: 0x3df80000, s0: 0x3f6df48d, s1: 0x3f22d8a7, s2: 0xbdf80000, s3: 0x3e000000, s4: 0x3ec69e3a, s5: 0xbef29eb5, s6: 0xbe000000, s7: 0x3ec69e3a, s8: 0x3ef29eb5, x0: 0xbed21e53, x1: 0xbeb77ae3, x2: 0xbef1dbef}
    expect: {t: [0xbef0bc46, 0x3ef0bc45, 0xbe80b6a6, 0x3e80b6a5], u: [0x3ea68fa9, 0xbed9caee, 0x3ed9caed], flags: inexact}
  - name: "FP32, RDN: minus odd GRS 111"
    given: {a0: 0x3ed21e53, a1: 0xbeb77ae3, a2: 0x3ef1dbef}
    run: fnmadd.fs a0, a1, a2, ->t
    expect: {t: [0xbea68faa], flags: inexact}
  - name: "FP32, RDN: out of range, and 1 more"
    given: {a0: 0xfb1f4cdc, a1: 0x7ab046a7, a2: 0x7f7fffff, a3: 0x7b1f4cdc, a4: 0x7ab046a7, a5: 0xff7fffff}
    run: *run4
    expect: {t: [0xff800000, 0x7f7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RUP)
  tags: [numeric-profile]
  given: {a1: 0x3f800000, rounding: RUP}
  run: fnmadd.fs a0, a1, a2, ->t
  expect: {t: [0x807fffff], flags: underflow inexact}
  cases:
  - name: "FP32, RUP: 1.5 1 -1.5"
    given: {a0: 0xbfc00000, a2: 0x3fc00000}
    expect:
    - {t: [0]}
    - {t: [0x80000000]}
  - name: "FP32, RUP: -1.5 1 1.5"
    given: {a0: 0x3fc00000, a2: 0xbfc00000}
    expect:
    - {t: [0]}
    - {t: [0x80000000]}
  - name: "FP32, RUP: 0 1 -0"
    given: {a0: 0x80000000}
    expect:
    - {t: [0]}
    - {t: [0x80000000]}
  - name: "FP32, RUP: -0 1 0"
    given: {a2: 0x80000000}
    expect:
    - {t: [0]}
    - {t: [0x80000000]}
  - name: "FP32, RUP: the greatest subnormal and under half"
    given: {a0: 0x1fc66d5e, a1: 0x9f25237b, a2: 0x80600000}
    expect: {t: [0x800000], flags: underflow inexact}
  - name: "FP32, RUP: minus the greatest subnormal and under half"
    given: {a0: 0x9fc66d5e, a1: 0x9f25237b, a2: 0x600000}
  - name: "FP32, RUP: the greatest subnormal and half"
    given: {a0: 0x1f800000, a1: 0xa052018b, a2: 0x8016ff3a}
    expect: {t: [0x800000], flags: underflow inexact}
  - name: "FP32, RUP: minus the greatest subnormal and half"
    given: {a0: 0x9f800000, a1: 0xa052018b, a2: 0x16ff3a}
  - name: "FP32, RUP: the greatest subnormal and over half"
    given: {a0: 0x9ff7de2b, a1: 0x1fe7595d, a2: 0x80100000}
    expect: {t: [0x800000], flags: inexact}
  - name: "FP32, RUP: minus the greatest subnormal and over half"
    given: {a0: 0x1ff7de2b, a1: 0x1fe7595d, a2: 0x100000}
  - name: "FP32, RUP: the greatest subnormal and three quarters"
    given: {a0: 0x9febf018, a1: 0x1f900000, a2: 0x803da479}
    expect: {t: [0x800000], flags: inexact}
  - name: "FP32, RUP: minus the greatest subnormal and three quarters"
    given: {a0: 0x1febf018, a1: 0x1f900000, a2: 0x3da479}
  - name: "FP32, RUP: the greatest subnormal and nearly a step"
    given: {a0: 0x201a976d, a1: 0xa04b0ea1, a2: 0x753dd2}
    expect: {t: [0x800000], flags: inexact}
  - name: "FP32, RUP: minus the greatest subnormal and nearly a step"
    given: {a0: 0xa01a976d, a1: 0xa04b0ea1, a2: 0x80753dd2}
  - name: "FP32, RUP: the greatest and under half"
    given: {a0: 0x5f61f763, a1: 0xdf727173, a2: 0xfe280000}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32, RUP: minus the greatest and under half"
    given: {a0: 0xdf61f763, a1: 0xdf727173, a2: 0x7e280000}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32, RUP: the greatest and half"
    given: {a0: 0x5d800000, a1: 0xde46c8a0, a2: 0xff7ce4dd}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32, RUP: minus the greatest and half"
    given: {a0: 0xdd800000, a1: 0xde46c8a0, a2: 0x7f7ce4dd}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32, RUP: the greatest and over half"
    given: {a0: 0x5eca8df1, a1: 0xdebc1b49, a2: 0xff5aca8b}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32, RUP: minus the greatest and over half"
    given: {a0: 0xdeca8df1, a1: 0xdebc1b49, a2: 0x7f5aca8b}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32, RUP: a step past the greatest"
    given: {a0: 0x5f021208, a1: 0xdec00000, a2: 0xff4f393d}
    expect: {t: [0x7f800000], flags: overflow inexact}
  - name: "FP32, RUP: minus a step past the greatest"
    given: {a0: 0xdf021208, a1: 0xdec00000, a2: 0x7f4f393d}
    expect: {t: [0xff7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run3
  cases:
  - name: "FP32, RUP: 0 1 0, and 6 more"
    given: {a0: 0x80000000, a1: 0x3f800000, a2: 0x80000000, a4: 0x3f800000, a6: 0x201889d9, a7: 0xa0000000, ra: 0x2d7ed9, s0: 0xa01889d9, s1: 0xa0000000, s2: 0x802d7ed9, s3: 0xa00d9a7c, s4: 0x20000000, s5: 0xd9a7d, s6: 0x200d9a7c, s7: 0x20000000, s8: 0x800d9a7d, x0: 0x1fa7f094, x1: 0x9f800000, x2: 0x805603db}
    expect: {t: [0x806b0b00, 0x6b0b00, 0x80000000, 0], u: [0x800000, 0x807fffff, 0x7fffff]}
  - name: "FP32, RUP: minus the least normal exactly, and 6 more"
    given: {a0: 0x9fa7f094, a1: 0x9f800000, a2: 0x5603db, a3: 0x3e700000, a4: 0xbe888880, a5: 0xbf700000, a6: 0xbe700000, a7: 0xbe888880, ra: 0x3f700000, s0: 0xbf700000, s1: 0x3f000000, s2: 0x3e200000, s3: 0x3f700000, s4: 0x3f000000, s5: 0xbe200000, s6: 0xbfc00000, s7: 0x4013cbca, s8: 0x3e900000, x0: 0x3fc00000, x1: 0x4013cbca, x2: 0xbe900000}
    expect: {t: [0x3ea00000, 0xbf7fffff, 0x3f7fffff, 0x80800000], u: [0xc04bb1af, 0x404bb1af, 0xbea00000]}
  - name: "FP32, RUP: the greatest exactly, and 1 more"
    given: {a0: 0x5f8a3d70, a1: 0xdf480000, a2: 0xfe200000, a3: 0xdf8a3d70, a4: 0xdf480000, a5: 0x7e200000}
    run: *run4
    expect: {t: [0xff7fffff, 0x7f7fffff]}
  - name: "FP32, RUP: tiny tiny -0, and 6 more"
    given: {a0: 0x80000001, a1: 1, a3: 0x80000001, a4: 0x80000001, a5: 0x80000000, a6: 0x99bc941c, a7: 0x19adc35d, ra: 0x80000000, s0: 0x19bc941c, s1: 0x19adc35d, s3: 0x9a000000, s4: 0x1a000000, s5: 0x80000000, s6: 0x1a000000, s7: 0x1a000000, x0: 0x9a280000, x1: 0x1a124925, x2: 0x80000000}
    expect: {t: [0x80000000, 1, 0x80000000, 1], u: [1, 0x80000000, 1], flags: underflow inexact}
  - name: "FP32, RUP: minus zero and over half, and 6 more"
    given: {a0: 0x1a280000, a1: 0x1a124925, a3: 0x9ed94527, a4: 0x1eba2dff, a5: 0x8003fef0, a6: 0x1ed94527, a7: 0x1eba2dff, ra: 0x3fef0, s0: 0x1f800000, s1: 0x1fdd3666, s2: 0x807933b6, s3: 0x9f800000, s4: 0x1fdd3666, s5: 0x7933b6, s6: 0x9f2e7f64, s7: 0x1f4ec557, s8: 0x80030000, x0: 0x1f2e7f64, x1: 0x1f4ec557, x2: 0x30000}
    expect: {t: [0x41e61d, 0x8008ef0a, 0x8ef0b, 0x80000000], u: [0x80149e20, 0x149e21, 0x8041e61c], flags: underflow inexact}
  - name: "FP32, RUP: an odd subnormal and half, and 1 more"
    given: {a0: 0x1fcb2504, a1: 0x9fc00000, a2: 0x2bf0f6, a3: 0x9fcb2504, a4: 0x9fc00000, a5: 0x802bf0f6}
    run: *run4
    expect: {t: [0x80203ceb, 0x203cec], flags: underflow inexact}
  - name: "FP32, RUP: the least normal and under half, and 6 more"
    given: {a0: 0x9f980000, a1: 0x1fe50d7a, a2: 0x803c0000, a3: 0x1f980000, a4: 0x1fe50d7a, a5: 0x3c0000, a6: 0xc0500958, a7: 0x3f893d91, ra: 0xbf03c7bb, s0: 0x40500958, s1: 0x3f893d91, s2: 0x3f03c7bb, s3: 0xbf8f5810, s4: 0x3f200000, s5: 0xbe99a3d7, s6: 0x3f8f5810, s7: 0x3f200000, s8: 0x3e99a3d7, x0: 0xbee6a16a, x1: 0x3f1b60af, x2: 0xbf3a0295}
    expect: {t: [0xc07fffff, 0x40800000, 0x80800000, 0x800001], u: [0x3f800000, 0xbf7fffff, 0x3f800000], flags: inexact}
  - name: "FP32, RUP: minus all ones and over half, and 6 more"
    given: {a0: 0x3ee6a16a, a1: 0x3f1b60af, a2: 0x3f3a0295, a3: 0xbeb50a75, a4: 0x3f2dc767, a5: 0xbeed2e03, a6: 0x3eb50a75, a7: 0x3f2dc767, ra: 0x3eed2e03, s0: 0xbf680000, s1: 0x3f2dc1c0, s2: 0xbee15455, s3: 0x3f680000, s4: 0x3f2dc1c0, s5: 0x3ee15455, s6: 0x3f879f0f, s7: 0xbf9666ea, s8: 0xbe000000, x0: 0xbf879f0f, x1: 0xbf9666ea, x2: 0x3e000000}
    expect: {t: [0x3f8710e1, 0xbf34098c, 0x3f34098d, 0xbf7fffff], u: [0xbfaf5b70, 0x3faf5b71, 0xbf8710e0], flags: inexact}
  - name: "FP32, RUP: even GRS 100, and 6 more"
    given: {a0: 0x3ecd9160, a1: 0xbef00000, a2: 0xbe6cf0cf, a3: 0xbecd9160, a4: 0xbef00000, a5: 0x3e6cf0cf, a6: 0x3f3c51fd, a7: 0xbe9d1795, ra: 0xbf400000, s0: 0xbf3c51fd, s1: 0xbe9d1795, s2: 0x3f400000, s3: 0xbf000000, s4: 0x3f3ccbab, s5: 0xbfc00000, s6: 0x3f000000, s7: 0x3f3ccbab, s8: 0x3fc00000, x0: 0x3f24c25b, x1: 0xbff76bd1, x2: 0xbfd00000}
    expect: {t: [0xbf79c7d0, 0x3f79c7d1, 0xbed6d48c, 0x3ed6d48d], u: [0x40379e75, 0xbfef32ea, 0x3fef32eb], flags: inexact}
  - name: "FP32, RUP: minus even GRS 111, and 6 more"
    given: {a0: 0xbf24c25b, a1: 0xbff76bd1, a2: 0x3fd00000, a3: 0xbf8a8cc2, a4: 0x3f0b5035, a5: 0xbfe00000, a6: 0x3f8a8cc2, a7: 0x3f0b5035, ra: 0x3fe00000, s0: 0x3f90025e, s1: 0xbf000000, s2: 0xbe15b1a5, s3: 0xbf90025e, s4: 0xbf000000, s5: 0x3e15b1a5, s6: 0xbf36d55d, s7: 0x3f5ed9c6, s8: 0xbf400000, x0: 0x3f36d55d, x1: 0x3f5ed9c6, x2: 0x3f400000}
    expect: {t: [0x3f356ec8, 0xc015b2eb, 0x4015b2ec, 0xc0379e74], u: [0xbfaf9447, 0x3faf9448, 0xbf356ec7], flags: inexact}
  - name: "FP32, RUP: odd GRS 100, and 6 more"
    given: {a0: 0x3d121e00, a1: 0xbd200000, a2: 0xbe800000, a3: 0xbd121e00, a4: 0xbd200000, a5: 0x3e800000, a6: 0xbf6df48d, a7: 0x3f22d8a7, ra: 0x3df80000, s0: 0x3f6df48d, s1: 0x3f22d8a7, s2: 0xbdf80000, s3: 0x3e000000, s4: 0x3ec69e3a, s5: 0xbef29eb5, s6: 0xbe000000, s7: 0x3ec69e3a, s8: 0x3ef29eb5, x0: 0xbed21e53, x1: 0xbeb77ae3, x2: 0xbef1dbef}
    expect: {t: [0xbef0bc45, 0x3ef0bc46, 0xbe80b6a5, 0x3e80b6a6], u: [0x3ea68faa, 0xbed9caed, 0x3ed9caee], flags: inexact}
  - name: "FP32, RUP: minus odd GRS 111"
    given: {a0: 0x3ed21e53, a1: 0xbeb77ae3, a2: 0x3ef1dbef}
    run: fnmadd.fs a0, a1, a2, ->t
    expect: {t: [0xbea68fa9], flags: inexact}
  - name: "FP32, RUP: out of range, and 1 more"
    given: {a0: 0xfb1f4cdc, a1: 0x7ab046a7, a2: 0x7f7fffff, a3: 0x7b1f4cdc, a4: 0x7ab046a7, a5: 0xff7fffff}
    run: *run4
    expect: {t: [0xff7fffff, 0x7f800000], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RTZ)
  tags: [numeric-profile]
  given: {a1: 0x3f800000, rounding: RTZ}
  run: fnmadd.fs a0, a1, a2, ->t
  expect: {t: [0x7fffff], flags: underflow inexact}
  cases:
  - name: "FP32, RTZ: 1.5 1 -1.5"
    given: {a0: 0xbfc00000, a2: 0x3fc00000}
    expect:
    - {t: [0]}
    - {t: [0x80000000]}
  - name: "FP32, RTZ: -1.5 1 1.5"
    given: {a0: 0x3fc00000, a2: 0xbfc00000}
    expect:
    - {t: [0]}
    - {t: [0x80000000]}
  - name: "FP32, RTZ: 0 1 -0"
    given: {a0: 0x80000000}
    expect:
    - {t: [0]}
    - {t: [0x80000000]}
  - name: "FP32, RTZ: -0 1 0"
    given: {a2: 0x80000000}
    expect:
    - {t: [0]}
    - {t: [0x80000000]}
  - name: "FP32, RTZ: the greatest subnormal and under half"
    given: {a0: 0x1fc66d5e, a1: 0x9f25237b, a2: 0x80600000}
  - name: "FP32, RTZ: minus the greatest subnormal and under half"
    given: {a0: 0x9fc66d5e, a1: 0x9f25237b, a2: 0x600000}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32, RTZ: the greatest subnormal and half"
    given: {a0: 0x1f800000, a1: 0xa052018b, a2: 0x8016ff3a}
  - name: "FP32, RTZ: minus the greatest subnormal and half"
    given: {a0: 0x9f800000, a1: 0xa052018b, a2: 0x16ff3a}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32, RTZ: the greatest subnormal and over half"
    given: {a0: 0x9ff7de2b, a1: 0x1fe7595d, a2: 0x80100000}
  - name: "FP32, RTZ: minus the greatest subnormal and over half"
    given: {a0: 0x1ff7de2b, a1: 0x1fe7595d, a2: 0x100000}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32, RTZ: the greatest subnormal and three quarters"
    given: {a0: 0x9febf018, a1: 0x1f900000, a2: 0x803da479}
  - name: "FP32, RTZ: minus the greatest subnormal and three quarters"
    given: {a0: 0x1febf018, a1: 0x1f900000, a2: 0x3da479}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32, RTZ: the greatest subnormal and nearly a step"
    given: {a0: 0x201a976d, a1: 0xa04b0ea1, a2: 0x753dd2}
  - name: "FP32, RTZ: minus the greatest subnormal and nearly a step"
    given: {a0: 0xa01a976d, a1: 0xa04b0ea1, a2: 0x80753dd2}
    expect: {t: [0x807fffff], flags: underflow inexact}
  - name: "FP32, RTZ: the greatest and under half"
    given: {a0: 0x5f61f763, a1: 0xdf727173, a2: 0xfe280000}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP32, RTZ: minus the greatest and under half"
    given: {a0: 0xdf61f763, a1: 0xdf727173, a2: 0x7e280000}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32, RTZ: the greatest and half"
    given: {a0: 0x5d800000, a1: 0xde46c8a0, a2: 0xff7ce4dd}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP32, RTZ: minus the greatest and half"
    given: {a0: 0xdd800000, a1: 0xde46c8a0, a2: 0x7f7ce4dd}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32, RTZ: the greatest and over half"
    given: {a0: 0x5eca8df1, a1: 0xdebc1b49, a2: 0xff5aca8b}
    expect: {t: [0x7f7fffff], flags: inexact}
  - name: "FP32, RTZ: minus the greatest and over half"
    given: {a0: 0xdeca8df1, a1: 0xdebc1b49, a2: 0x7f5aca8b}
    expect: {t: [0xff7fffff], flags: inexact}
  - name: "FP32, RTZ: a step past the greatest"
    given: {a0: 0x5f021208, a1: 0xdec00000, a2: 0xff4f393d}
    expect: {t: [0x7f7fffff], flags: overflow inexact}
  - name: "FP32, RTZ: minus a step past the greatest"
    given: {a0: 0xdf021208, a1: 0xdec00000, a2: 0x7f4f393d}
    expect: {t: [0xff7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run3
  cases:
  - name: "FP32, RTZ: 0 1 0, and 6 more"
    given: {a0: 0x80000000, a1: 0x3f800000, a2: 0x80000000, a4: 0x3f800000, a6: 0x201889d9, a7: 0xa0000000, ra: 0x2d7ed9, s0: 0xa01889d9, s1: 0xa0000000, s2: 0x802d7ed9, s3: 0xa00d9a7c, s4: 0x20000000, s5: 0xd9a7d, s6: 0x200d9a7c, s7: 0x20000000, s8: 0x800d9a7d, x0: 0x1fa7f094, x1: 0x9f800000, x2: 0x805603db}
    expect: {t: [0x806b0b00, 0x6b0b00, 0x80000000, 0], u: [0x800000, 0x807fffff, 0x7fffff]}
  - name: "FP32, RTZ: minus the least normal exactly, and 6 more"
    given: {a0: 0x9fa7f094, a1: 0x9f800000, a2: 0x5603db, a3: 0x3e700000, a4: 0xbe888880, a5: 0xbf700000, a6: 0xbe700000, a7: 0xbe888880, ra: 0x3f700000, s0: 0xbf700000, s1: 0x3f000000, s2: 0x3e200000, s3: 0x3f700000, s4: 0x3f000000, s5: 0xbe200000, s6: 0xbfc00000, s7: 0x4013cbca, s8: 0x3e900000, x0: 0x3fc00000, x1: 0x4013cbca, x2: 0xbe900000}
    expect: {t: [0x3ea00000, 0xbf7fffff, 0x3f7fffff, 0x80800000], u: [0xc04bb1af, 0x404bb1af, 0xbea00000]}
  - name: "FP32, RTZ: the greatest exactly, and 1 more"
    given: {a0: 0x5f8a3d70, a1: 0xdf480000, a2: 0xfe200000, a3: 0xdf8a3d70, a4: 0xdf480000, a5: 0x7e200000}
    run: *run4
    expect: {t: [0xff7fffff, 0x7f7fffff]}
  - name: "FP32, RTZ: tiny tiny -0, and 6 more"
    given: {a0: 0x80000001, a1: 1, a3: 0x80000001, a4: 0x80000001, a5: 0x80000000, a6: 0x99bc941c, a7: 0x19adc35d, ra: 0x80000000, s0: 0x19bc941c, s1: 0x19adc35d, s3: 0x9a000000, s4: 0x1a000000, s5: 0x80000000, s6: 0x1a000000, s7: 0x1a000000, x0: 0x9a280000, x1: 0x1a124925, x2: 0x80000000}
    expect: {t: [0x80000000, 0, 0x80000000, 0], u: [0, 0x80000000, 0], flags: underflow inexact}
  - name: "FP32, RTZ: minus zero and over half, and 6 more"
    given: {a0: 0x1a280000, a1: 0x1a124925, a3: 0x9ed94527, a4: 0x1eba2dff, a5: 0x8003fef0, a6: 0x1ed94527, a7: 0x1eba2dff, ra: 0x3fef0, s0: 0x1f800000, s1: 0x1fdd3666, s2: 0x807933b6, s3: 0x9f800000, s4: 0x1fdd3666, s5: 0x7933b6, s6: 0x9f2e7f64, s7: 0x1f4ec557, s8: 0x80030000, x0: 0x1f2e7f64, x1: 0x1f4ec557, x2: 0x30000}
    expect: {t: [0x41e61c, 0x8008ef0a, 0x8ef0a, 0x80000000], u: [0x80149e20, 0x149e20, 0x8041e61c], flags: underflow inexact}
  - name: "FP32, RTZ: an odd subnormal and half, and 1 more"
    given: {a0: 0x1fcb2504, a1: 0x9fc00000, a2: 0x2bf0f6, a3: 0x9fcb2504, a4: 0x9fc00000, a5: 0x802bf0f6}
    run: *run4
    expect: {t: [0x80203ceb, 0x203ceb], flags: underflow inexact}
  - name: "FP32, RTZ: the least normal and under half, and 6 more"
    given: {a0: 0x9f980000, a1: 0x1fe50d7a, a2: 0x803c0000, a3: 0x1f980000, a4: 0x1fe50d7a, a5: 0x3c0000, a6: 0xc0500958, a7: 0x3f893d91, ra: 0xbf03c7bb, s0: 0x40500958, s1: 0x3f893d91, s2: 0x3f03c7bb, s3: 0xbf8f5810, s4: 0x3f200000, s5: 0xbe99a3d7, s6: 0x3f8f5810, s7: 0x3f200000, s8: 0x3e99a3d7, x0: 0xbee6a16a, x1: 0x3f1b60af, x2: 0xbf3a0295}
    expect: {t: [0xc07fffff, 0x407fffff, 0x80800000, 0x800000], u: [0x3f7fffff, 0xbf7fffff, 0x3f7fffff], flags: inexact}
  - name: "FP32, RTZ: minus all ones and over half, and 6 more"
    given: {a0: 0x3ee6a16a, a1: 0x3f1b60af, a2: 0x3f3a0295, a3: 0xbeb50a75, a4: 0x3f2dc767, a5: 0xbeed2e03, a6: 0x3eb50a75, a7: 0x3f2dc767, ra: 0x3eed2e03, s0: 0xbf680000, s1: 0x3f2dc1c0, s2: 0xbee15455, s3: 0x3f680000, s4: 0x3f2dc1c0, s5: 0x3ee15455, s6: 0x3f879f0f, s7: 0xbf9666ea, s8: 0xbe000000, x0: 0xbf879f0f, x1: 0xbf9666ea, x2: 0x3e000000}
    expect: {t: [0x3f8710e0, 0xbf34098c, 0x3f34098c, 0xbf7fffff], u: [0xbfaf5b70, 0x3faf5b70, 0xbf8710e0], flags: inexact}
  - name: "FP32, RTZ: even GRS 100, and 6 more"
    given: {a0: 0x3ecd9160, a1: 0xbef00000, a2: 0xbe6cf0cf, a3: 0xbecd9160, a4: 0xbef00000, a5: 0x3e6cf0cf, a6: 0x3f3c51fd, a7: 0xbe9d1795, ra: 0xbf400000, s0: 0xbf3c51fd, s1: 0xbe9d1795, s2: 0x3f400000, s3: 0xbf000000, s4: 0x3f3ccbab, s5: 0xbfc00000, s6: 0x3f000000, s7: 0x3f3ccbab, s8: 0x3fc00000, x0: 0x3f24c25b, x1: 0xbff76bd1, x2: 0xbfd00000}
    expect: {t: [0xbf79c7d0, 0x3f79c7d0, 0xbed6d48c, 0x3ed6d48c], u: [0x40379e74, 0xbfef32ea, 0x3fef32ea], flags: inexact}
  - name: "FP32, RTZ: minus even GRS 111, and 6 more"
    given: {a0: 0xbf24c25b, a1: 0xbff76bd1, a2: 0x3fd00000, a3: 0xbf8a8cc2, a4: 0x3f0b5035, a5: 0xbfe00000, a6: 0x3f8a8cc2, a7: 0x3f0b5035, ra: 0x3fe00000, s0: 0x3f90025e, s1: 0xbf000000, s2: 0xbe15b1a5, s3: 0xbf90025e, s4: 0xbf000000, s5: 0x3e15b1a5, s6: 0xbf36d55d, s7: 0x3f5ed9c6, s8: 0xbf400000, x0: 0x3f36d55d, x1: 0x3f5ed9c6, x2: 0x3f400000}
    expect: {t: [0x3f356ec7, 0xc015b2eb, 0x4015b2eb, 0xc0379e74], u: [0xbfaf9447, 0x3faf9447, 0xbf356ec7], flags: inexact}
  - name: "FP32, RTZ: odd GRS 100, and 6 more"
    given: {a0: 0x3d121e00, a1: 0xbd200000, a2: 0xbe800000, a3: 0xbd121e00, a4: 0xbd200000, a5: 0x3e800000, a6: 0xbf6df48d, a7: 0x3f22d8a7, ra: 0x3df80000, s0: 0x3f6df48d, s1: 0x3f22d8a7, s2: 0xbdf80000, s3: 0x3e000000, s4: 0x3ec69e3a, s5: 0xbef29eb5, s6: 0xbe000000, s7: 0x3ec69e3a, s8: 0x3ef29eb5, x0: 0xbed21e53, x1: 0xbeb77ae3, x2: 0xbef1dbef}
    expect: {t: [0xbef0bc45, 0x3ef0bc45, 0xbe80b6a5, 0x3e80b6a5], u: [0x3ea68fa9, 0xbed9caed, 0x3ed9caed], flags: inexact}
  - name: "FP32, RTZ: minus odd GRS 111"
    given: {a0: 0x3ed21e53, a1: 0xbeb77ae3, a2: 0x3ef1dbef}
    run: fnmadd.fs a0, a1, a2, ->t
    expect: {t: [0xbea68fa9], flags: inexact}
  - name: "FP32, RTZ: out of range, and 1 more"
    given: {a0: 0xfb1f4cdc, a1: 0x7ab046a7, a2: 0x7f7fffff, a3: 0x7b1f4cdc, a4: 0x7ab046a7, a5: 0xff7fffff}
    run: *run4
    expect: {t: [0xff7fffff, 0x7f7fffff], flags: overflow inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 4, several at once)
  tags: [numeric-profile]
  given: {core_state: 0x8000000000}
  cases:
  - name: "FP32, rounding code 4: even GRS 011, and 6 more"
    given: {a0: 0x3f879f0f, a1: 0xbf9666ea, a2: 0xbe000000, a3: 0xbf879f0f, a4: 0xbf9666ea, a5: 0x3e000000, a6: 0x3ecd9160, a7: 0xbef00000, ra: 0xbe6cf0cf, s0: 0xbecd9160, s1: 0xbef00000, s2: 0x3e6cf0cf, s3: 0x3d121e00, s4: 0xbd200000, s5: 0xbe800000, s6: 0xbd121e00, s7: 0xbd200000, s8: 0x3e800000, x0: 0xbf6df48d, x1: 0x3f22d8a7, x2: 0x3df80000}
    run: *run3
    expect: {t: [0xbed6d48c, 0x3ed6d48c, 0xbfaf5b70, 0x3faf5b70], u: [0x3ef0bc46, 0xbe80b6a6, 0x3e80b6a6], core_state: 0x9000000000}
  - name: "FP32, rounding code 4: minus odd GRS 101"
    given: {a0: 0x3f6df48d, a1: 0x3f22d8a7, a2: 0xbdf80000}
    run: fnmadd.fs a0, a1, a2, ->t
    expect: {t: [0xbef0bc46], core_state: 0x9000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 5, several at once)
  tags: [numeric-profile]
  given: {core_state: 0xa000000000}
  cases:
  - name: "FP32, rounding code 5: even GRS 011, and 6 more"
    given: {a0: 0x3f879f0f, a1: 0xbf9666ea, a2: 0xbe000000, a3: 0xbf879f0f, a4: 0xbf9666ea, a5: 0x3e000000, a6: 0x3ecd9160, a7: 0xbef00000, ra: 0xbe6cf0cf, s0: 0xbecd9160, s1: 0xbef00000, s2: 0x3e6cf0cf, s3: 0x3d121e00, s4: 0xbd200000, s5: 0xbe800000, s6: 0xbd121e00, s7: 0xbd200000, s8: 0x3e800000, x0: 0xbf6df48d, x1: 0x3f22d8a7, x2: 0x3df80000}
    run: *run3
    expect: {t: [0xbed6d48c, 0x3ed6d48c, 0xbfaf5b70, 0x3faf5b70], u: [0x3ef0bc46, 0xbe80b6a6, 0x3e80b6a6], core_state: 0xb000000000}
  - name: "FP32, rounding code 5: minus odd GRS 101"
    given: {a0: 0x3f6df48d, a1: 0x3f22d8a7, a2: 0xbdf80000}
    run: fnmadd.fs a0, a1, a2, ->t
    expect: {t: [0xbef0bc46], core_state: 0xb000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 6, several at once)
  tags: [numeric-profile]
  given: {core_state: 0xc000000000}
  cases:
  - name: "FP32, rounding code 6: even GRS 011, and 6 more"
    given: {a0: 0x3f879f0f, a1: 0xbf9666ea, a2: 0xbe000000, a3: 0xbf879f0f, a4: 0xbf9666ea, a5: 0x3e000000, a6: 0x3ecd9160, a7: 0xbef00000, ra: 0xbe6cf0cf, s0: 0xbecd9160, s1: 0xbef00000, s2: 0x3e6cf0cf, s3: 0x3d121e00, s4: 0xbd200000, s5: 0xbe800000, s6: 0xbd121e00, s7: 0xbd200000, s8: 0x3e800000, x0: 0xbf6df48d, x1: 0x3f22d8a7, x2: 0x3df80000}
    run: *run3
    expect: {t: [0xbed6d48c, 0x3ed6d48c, 0xbfaf5b70, 0x3faf5b70], u: [0x3ef0bc46, 0xbe80b6a6, 0x3e80b6a6], core_state: 0xd000000000}
  - name: "FP32, rounding code 6: minus odd GRS 101"
    given: {a0: 0x3f6df48d, a1: 0x3f22d8a7, a2: 0xbdf80000}
    run: fnmadd.fs a0, a1, a2, ->t
    expect: {t: [0xbef0bc46], core_state: 0xd000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (FP32, rounding code 7, several at once)
  tags: [numeric-profile]
  given: {core_state: 0xe000000000}
  cases:
  - name: "FP32, rounding code 7: even GRS 011, and 6 more"
    given: {a0: 0x3f879f0f, a1: 0xbf9666ea, a2: 0xbe000000, a3: 0xbf879f0f, a4: 0xbf9666ea, a5: 0x3e000000, a6: 0x3ecd9160, a7: 0xbef00000, ra: 0xbe6cf0cf, s0: 0xbecd9160, s1: 0xbef00000, s2: 0x3e6cf0cf, s3: 0x3d121e00, s4: 0xbd200000, s5: 0xbe800000, s6: 0xbd121e00, s7: 0xbd200000, s8: 0x3e800000, x0: 0xbf6df48d, x1: 0x3f22d8a7, x2: 0x3df80000}
    run: *run3
    expect: {t: [0xbed6d48c, 0x3ed6d48c, 0xbfaf5b70, 0x3faf5b70], u: [0x3ef0bc46, 0xbe80b6a6, 0x3e80b6a6], core_state: 0xf000000000}
  - name: "FP32, rounding code 7: minus odd GRS 101"
    given: {a0: 0x3f6df48d, a1: 0x3f22d8a7, a2: 0xbdf80000}
    run: fnmadd.fs a0, a1, a2, ->t
    expect: {t: [0xbef0bc46], core_state: 0xf000000000}
