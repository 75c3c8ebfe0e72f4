id: PTO-AVS-AGU-HL-SDIP-BOUND-001
summary: "HL.SDIP: offsets, crossings, last places"
instruction: HL.SDIP
origin: avs fill, with the model's results
run: hl.sdip a0, a1, [a2, 1]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0xb0250b7baa246987, a0: 0xb31cfcb869aff037, a1: 0x870, a2: 0xa204b3fc747881d9, a3: 0x4a70e5b773930ed0, a4: 0x8f0, a5: 0x5a891d18ebc5d1ce, a6: 0xe2994f0bf7e8be08, a7: 0x568, ra: 0xd943c52807dfc303, s0: 0x459df8a4758192ef, s1: 0xfffffffffff80550, s2: 0x241ca63bd8ec38f6, s3: 0x1b8dc333ff7e1ec7, s4: 0x80528, memory: {0x528: f7ec7ce87aea1cf1 0db429e35e33b85a, 0x548: f7b5ce1bfc9dead7 2b38ebeb5d8f5cf2, 0x560: 65a7812ac6ceeccf 3d139cac7c2df1c4, 0x870: 23e80d71f6664edd 3ddedc3e3f1bf29f, 0x8f8: f53b3f8f82030575 11de616122e2fb68}}
    run: hl.sdip sp, a0, [a1, 0]; hl.sdip a2, a3, [a4, 1]; hl.sdip a5, a6, [a7, -1]; hl.sdip ra, s0, [s1, 0xffff]; hl.sdip s2, s3, [s4, -0x10000]
    expect: {memory: {0x528: f638ecd83ba61c24 c71e7eff33c38d1b, 0x548: 03c3df0728c543d9 ef928175a4f89d45, 0x560: ced1c5eb181d895a 08bee8f70b4f99e2, 0x870: 876924aa7b0b25b0 37f0af69b8fc1cb3, 0x8f8: d9817874fcb304a2 d00e9373b7e5704a}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0xfddeff80e1b10904, a1: 0xf4526f9f61ce72da, a2: 0x538, memory: {0x540: 8b6051975ecf08ba 0fda061e48eaaccb}}
    expect: {memory: {0x540: 0409b1e180ffdefd da72ce619f6f52f4}}
  - name: down across a line
    given: {a0: 0x72012886ce72f941, a1: 0x98dfbe7cf7540713, a2: 0xa80, memory: {0xa78: e7ae7e4824314f1e 45eea7df72484061}}
    run: hl.sdip a0, a1, [a2, -1]
    expect: {memory: {0xa78: 41f972ce86280172 130754f77cbedf98}}
  - name: up across a page
    given: {a0: 0x74ef739f43df48de, a1: 0x8f8f8e03d2c38b36, a2: 0x4ff8, memory_size: 32768, memory: {0x5000: 85eed7bda4a4b03f d1d32cff0de68c7f}}
    expect: {memory: {0x5000: de48df439f73ef74 368bc3d2038e8f8f}}
  - name: down across a page
    given: {a0: 0xfdb8c43f282582ef, a1: 0xa9cac01f04d83872, a2: 0xf000, memory_size: 65536, memory: {0xeff8: 31b0ef5a515ae53e 2b261426cacb6822}}
    run: hl.sdip a0, a1, [a2, -1]
    expect: {memory: {0xeff8: ef8225283fc4b8fd 7238d8041fc0caa9}}
  - name: up past the top
    given: {a0: 0x78baa869329464f4, a1: 0x5c184247402c6d55, a2: -8, memory: {0x8: b7eaf1becbb6ec90 5d414b653e736929}}
    run: hl.sdip a0, a1, [a2, 2]
    expect: {memory: {0x8: f464943269a8ba78 556d2c404742185c}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x22362ed6281f85bd, a1: 0x5a8b67e557f1a854, a2: 0x1008, memory: {0xff0: 75bd54576fd52bcc 855db936547facb6}}
    run: hl.sdip a0, a1, [a2, -3]
    expect: {memory: {0xff0: bd851f28d62e3622 54a8f157e5678b5a}}
  - name: the end of an application's memory
    given: {a0: 0x7365bf38d22e0b46, a1: 0x321fcccd6522733, a2: 0xc28, ring: 7, memory: {0xbf0: f105bcd88695c1c5 81152b21656ec7e3}}
    run: hl.sdip a0, a1, [a2, -7]
    expect: {memory: {0xbf0: 460b2ed238bf6573 332752d6ccfc2103}}
