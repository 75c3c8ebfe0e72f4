id: PTO-AVS-SCALAR-SD-SMIN-FORMS-001
summary: "SD.SMIN: routing, aliasing, nowhere, every code"
instruction: SD.SMIN
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x6f8], u: [28, 29, 30, 0x4064627590bdb3bb], memory: {0x6f8: b59493ec1a329468}}
    run: sd.smin.rlf [t#4], u#4
    expect: {memory: {0x6f8: bbb3bd9075626440}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x434e900ed2f9f260], u: [28, 29, 30, 0x930], memory: {0x930: a07af786e2d9fa5a}}
    run: sd.smin.f [u#4], t#4
    expect: {memory: {0x930: 60f2f9d20e904e43}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x648, memory: {0x648: 0ac3d95ed289d34e}}
    run: sd.smin.f [x3], x3
    expect: {memory: {0x648: 4806000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x46214c4367766395, memory: {0x0: 6d6e25fa4764a94e}}
    run: sd.smin.rl [zero], a0
    expect: {memory: {0x0: 95637667434c2146}}
  - name: SrcR is zero
    given: {a0: 0xa78, memory: {0xa78: 1324d294a66a6973}}
    run: sd.smin.rlf [a0], zero
    expect: {memory: {0xa78: 0000000000000000}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x928, a0: 0x780, a1: 0x458, a2: 0x610, a3: 0x678, a4: 0x7c8, a5: 0x4e0, a6: 0x658, a7: 0x640, ra: 0x558, s0: 0x658, s2: 0x5cf5024531c600a4, s3: 0x432ad22dfb32ec16, s4: 0x5bf249192a5494f8, s5: 0x465e2efa37476024, s6: 0x498662a3a9286f87, s7: 0x630cc1cbec3717fa, s8: 0x55dea7f98bf2250b, x0: 0x56d8dddebed089bb, x1: 0x5d73eef67dc22f29, x2: 0x405a6dbe05dc6166, x3: 0x4156f42de0c8e745, memory: {0x458: 523aa82987098b78, 0x4e0: c90115565fd0e07e, 0x558: 32ca2425f95c7a7c, 0x610: b2e17da5ccd0da52, 0x640: b1656b46de15f27e, 0x658: 8fba89b08a6a4550, 0x678: c5028dedffd98076, 0x780: 615f36ea0cd74270, 0x7c8: 171fa0660e93b96b, 0x928: 80987f4d4855176e}}
    run: |
      sd.smin.f [sp], s2
      sd.smin.rl [a0], s3
      sd.smin.f [a1], s4
      sd.smin.rl [a2], s5
      sd.smin.f [a3], s6
      sd.smin.rl [a4], s7
      sd.smin.f [a5], s8
      sd.smin.rl [a6], x0
      sd.smin.f [a7], x1
      sd.smin.rl [ra], x2
      sd.smin.f [s0], x3
    expect: {memory: {0x458: f894542a1949f25b, 0x4e0: 0b25f28bf9a7de55, 0x558: 6661dc05be6d5a40, 0x610: 24604737fa2e5e46, 0x640: 292fc27df6ee735d, 0x658: 45e7c8e02df45641, 0x678: 876f28a9a3628649, 0x780: 16ec32fb2dd22a43, 0x7c8: fa1737eccbc10c63, 0x928: a400c6314502f55c}}
  - name: turns 11 to 21
    given: {sp: 0x51115b07187c6c5c, a0: 0x48a31d592dedd622, a1: 0x5dfc3b9e9b1cdae6, a2: 0x6bce7fc219b17baf, a3: 0x4586c0b07726030e, a4: 0x4fe8981dd3edb2cb, a5: 0x5f82ccc993188823, a6: 0x464392d01820b5e8, a7: 0x4e17628ba9853417, ra: 0x5df5b2c68fa38a1a, s0: 0x505325d3378890ad, s1: 0x710, s2: 0x750, s3: 0xae0, s4: 0x870, s5: 0xa30, s6: 0x7b0, s7: 0x778, s8: 0x6c8, x0: 0xad0, x1: 0x4e0, x2: 0x900, memory: {0x4e0: 122c1c5b7e268c63, 0x6c8: 9f5a6a5f8b67865c, 0x710: 5f658a91fb5b8d62, 0x750: 296e67c24400e54d, 0x778: 37894c1108b4fc65, 0x7b0: 1060694c552bb055, 0x870: ed66dc3388628e7c, 0x900: f5a46cd45425e965, 0xa30: 3efdfe3b6e91be65, 0xad0: 34a3dee9a953bd75, 0xae0: 9c767f00134d8d6e}}
    run: |
      sd.smin.rl [s1], sp
      sd.smin.f [s2], a0
      sd.smin.rl [s3], a1
      sd.smin.f [s4], a2
      sd.smin.rl [s5], a3
      sd.smin.f [s6], a4
      sd.smin.rl [s7], a5
      sd.smin.f [s8], a6
      sd.smin.rl [x0], a7
      sd.smin.f [x1], ra
      sd.smin.rl [x2], s0
    expect: {memory: {0x4e0: 1a8aa38fc6b2f55d, 0x6c8: e8b52018d0924346, 0x710: 5c6c7c18075b1151, 0x750: 22d6ed2d591da348, 0x778: 23881893c9cc825f, 0x7b0: cbb2edd31d98e84f, 0x870: af7bb119c27fce6b, 0x900: ad908837d3255350, 0xa30: 0e032677b0c08645, 0xad0: 173485a98b62174e, 0xae0: e6da1c9b9e3bfc5d}}
  - name: turns 22 to 26
    given: {sp: 0x448, s1: 0x420f9aa59eaf35a5, s2: 0x5bf24cce05743204, x3: 0x9d0, t: [0x878, 0x610, 0xa58], u: [28, 0x6e2f7d6396994f88, 0x4995d2ab9abdb0ac, 0x4f3711caf4c327ae], memory: {0x448: c821539a6ac48460, 0x610: feb6e112ca246352, 0x878: 2afd6679cec73f7a, 0x9d0: 37fb69c450216c72, 0xa58: 3eb250786b62857d}}
    run: sd.smin.f [x3], s1; sd.smin.rl [sp], s2; sd.smin.f [t#1], u#2; sd.smin.rl [t#2], u#3; sd.smin.f [t#3], u#4
    expect: {memory: {0x448: 04327405ce4cf25b, 0x610: acb0bd9aabd29549, 0x878: 884f9996637d2f6e, 0x9d0: a535af9ea59a0f42, 0xa58: ae27c3f4ca11374f}}
  - name: turns 27 to 29
    given: {t: [0x5bbc35a575834bda, 0x5bab138515cd5c3d, 0x5eb0c93f7c4c10f4, 0xaa8], u: [0xac0, 0x690], memory: {0x690: 27b98cd657c1fa65, 0xaa8: 14372f0c2c236c7e, 0xac0: 597cc8b1f3a1d760}}
    run: sd.smin.rl [t#4], t#1; sd.smin.f [u#1], t#2; sd.smin.rl [u#2], t#3
    expect: {memory: {0x690: f4104c7c3fc9b05e, 0xaa8: da4b8375a535bc5b, 0xac0: 3d5ccd158513ab5b}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x471f687185b7f8aa], u: [0x536d617dca631b57, 29, 0x6b0, 0x6a0], memory: {0x6a0: 673cc75c2bc7eb7f, 0x6b0: b272faaefe91a672}}
    run: sd.smin.f [u#3], t#4; sd.smin.rl [u#4], u#1
    expect: {memory: {0x6a0: 571b63ca7d616d53, 0x6b0: aaf8b78571681f47}}
