id: PTO-AVS-AGU-HL-LDI-PR-ALIAS-001
summary: "HL.LDI.PR: routing, aliasing, nowhere, every code"
instruction: HL.LDI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x6b8], u: [28, 29, 30, 31], memory: {0x680: 05ce956bdfb587e4}}
    run: hl.ldi.pr [t#4, -7], ->u, t
    expect: {t: [0x680, 24, 25, 26], u: [0xe487b5df6b95ce05, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x868], memory: {0x7f0: 21b2663d3ff48db1}}
    run: hl.ldi.pr [u#4, -15], ->t, u
    expect: {t: [0xb18df43f3d66b221, 24, 25, 26], u: [0x7f0, 28, 29, 30]}
  - name: U to U
    given: {u: [0x8b0], memory: {0x868: a1b9d2a3c107b916}}
    run: hl.ldi.pr [u#1, -9], ->u, u
    expect: {u: [0x868, 0x16b907c1a3d2b9a1, 0x8b0]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x9c0, memory: {0x9a0: 1fcf5ea61b791efb}}
    run: hl.ldi.pr [x3, -4], ->x3, a0
    expect: {a0: 0x9a0, x3: 0xfb1e791ba65ecf1f}
  - name: RegDst1 is SrcL
    given: {x3: 0x4b0, memory: {0x4e8: 41e2a1818d2436e4}}
    run: hl.ldi.pr [x3, 7], ->a0, x3
    expect: {a0: 0xe436248d81a1e241, x3: 0x4e8}
  - name: both results to one register
    given: {a0: 0xaa0, x3: -91, memory: {0xa90: 5f89979f5c6a689c}}
    run: hl.ldi.pr [a0, -2], ->x3, x3
    expect: {x3: 0xa90}
  - name: both results to one queue
    given: {a0: 0x950, memory: {0x8f8: d503401704d0966f}}
    run: hl.ldi.pr [a0, -11], ->t, t
    expect: {t: [0x8f8, 0x6f96d004174003d5]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x10: ebc39b4408940d8c}}
    run: hl.ldi.pr [zero, 2], ->a0, a1
    expect: {a0: 0x8c0d9408449bc3eb, a1: 16}
  - name: RegDst0 is zero
    given: {a0: 0x980, a1: -91, memory: {0x938: d397de59bf434db7}}
    run: hl.ldi.pr [a0, -9], ->zero, a1
    expect: {a1: 0x938}
  - name: RegDst1 is zero
    given: {a0: 0x518, a1: -91, memory: {0x540: 232324e3a6a37649}}
    run: hl.ldi.pr [a0, 5], ->a1, zero
    expect: {a1: 0x4976a3a6e3242323}
  - name: discard codes
    given: {a0: 0x670, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x620: 2fa4e46bc65a55e2}}
    run: |
      hl.ldi.pr [a0, -10], ->discard25, discard27
      hl.ldi.pr [a0, -10], ->discard29, discard25
      hl.ldi.pr [a0, -10], ->discard28, discard29
      hl.ldi.pr [a0, -10], ->discard24, discard28
      hl.ldi.pr [a0, -10], ->discard26, discard24
      hl.ldi.pr [a0, -10], ->discard27, discard26
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x608, a0: 0xae8, a1: 0x850, a2: 0xa88, a3: 0xfffffffffff805c8, a4: 0x80788, a5: 0x5c8, memory: {0x590: 196a5140d47cc651, 0x5c0: 67c8deeff3390814, 0x5e8: ad8070a8b4251250, 0x788: 25af9e22a2bc52fb, 0x858: 87e5f6ca9d96c566, 0xa80: 2756285a353b6234, 0xae8: 9512700d94aad4d2}}
    run: |
      hl.ldi.pr [sp, -4], ->a7, s6
      hl.ldi.pr [a0, 0], ->ra, s7
      hl.ldi.pr [a1, 1], ->s0, s8
      hl.ldi.pr [a2, -1], ->s1, x0
      hl.ldi.pr [a3, 0xffff], ->s2, x1
      hl.ldi.pr [a4, -0x10000], ->s3, x2
      hl.ldi.pr [a5, -7], ->s4, x3
    expect: {a7: 0x501225b4a87080ad, ra: 0xd2d4aa940d701295, s0: 0x66c5969dcaf6e587, s1: 0x34623b355a285627, s2: 0x140839f3efdec867, s3: 0xfb52bca2229eaf25, s4: 0x51c67cd440516a19, s6: 0x5e8, s7: 0xae8, s8: 0x858, x0: 0xa80, x1: 0x5c0, x2: 0x788, x3: 0x590}
  - name: turns 7 to 13
    given: {a6: 0x4a8, a7: 0x7f8, ra: 0x4a8, s0: 0x700, s1: 0x840, s2: 0x4b0, s3: 0x4e0, memory: {0x4a8: bb08237646dcf406, 0x4c8: e12aabbfb9150d3b, 0x518: ebe048f464e1f2f9, 0x540: 3775181cbf2feb30, 0x688: f580f742c58c2f10, 0x7f0: 730a9dfb81cf83f8, 0x800: fdac457fce29f73d}}
    run: |
      hl.ldi.pr [a6, 14], ->s5, sp
      hl.ldi.pr [a7, 1], ->s6, a0
      hl.ldi.pr [ra, 4], ->s7, a1
      hl.ldi.pr [s0, -15], ->s8, a2
      hl.ldi.pr [s1, -10], ->x0, a3
      hl.ldi.pr [s2, -1], ->x1, a4
      hl.ldi.pr [s3, 12], ->x2, a5
    expect: {sp: 0x518, a0: 0x800, a1: 0x4c8, a2: 0x688, a3: 0x7f0, a4: 0x4a8, a5: 0x540, s5: 0xf9f2e164f448e0eb, s6: 0x3df729ce7f45acfd, s7: 0x3b0d15b9bfab2ae1, s8: 0x102f8cc542f780f5, x0: 0xf883cf81fb9d0a73, x1: 0x6f4dc46762308bb, x2: 0x30eb2fbf1c187537}
  - name: turns 14 to 20
    given: {s4: 0x5e0, s5: 0x9a0, s6: 0x6f8, s7: 0x488, s8: 0x8d0, x0: 0x580, x1: 0x8a0, memory: {0x490: 0b189b7294f1482e, 0x550: 9971afee85e3731d, 0x5a0: d19e010599de29f0, 0x728: 4772b5a42207009d, 0x880: 95f4fcd364553ca0, 0x8d0: cff68b5ea4826131, 0x950: c96fbda174199c5e}}
    run: |
      hl.ldi.pr [s4, -8], ->x3, a6
      hl.ldi.pr [s5, -10], ->sp, a7
      hl.ldi.pr [s6, 6], ->a0, ra
      hl.ldi.pr [s7, 1], ->a1, s0
      hl.ldi.pr [s8, -10], ->a2, s1
      hl.ldi.pr [x0, -6], ->a3, s2
      hl.ldi.pr [x1, 6], ->a4, s3
    expect: {sp: 0x5e9c1974a1bd6fc9, a0: 0x9d000722a4b57247, a1: 0x2e48f194729b180b, a2: 0xa03c5564d3fcf495, a3: 0x1d73e385eeaf7199, a4: 0x316182a45e8bf6cf, a6: 0x5a0, a7: 0x950, ra: 0x728, s0: 0x490, s1: 0x880, s2: 0x550, s3: 0x8d0, x3: 0xf029de9905019ed1}
  - name: turns 21 to 27
    given: {sp: 0x580, x2: 0x9c8, x3: 0xa08, t: [0x9e0, 0x590, 0x958, 0x5e0], memory: {0x548: d1ff2dc1f0a6db1f, 0x578: b791c04cf8437f51, 0x5c0: 375f16984c3babd1, 0x920: 619353c9c54eae89, 0x950: ad220201ae45beec, 0x998: 6592408e4fb352a6, 0xa38: 21abbc31cd05f3a3}}
    run: |
      hl.ldi.pr [x2, -15], ->a5, s4
      hl.ldi.pr [x3, 6], ->a6, s5
      hl.ldi.pr [sp, 8], ->a7, s6
      hl.ldi.pr [t#1, -9], ->ra, s7
      hl.ldi.pr [t#2, -9], ->s0, s8
      hl.ldi.pr [t#3, -7], ->s1, x0
      hl.ldi.pr [t#4, -13], ->s2, x1
    expect: {a5: 0xecbe45ae010222ad, a6: 0xa3f305cd31bcab21, a7: 0xd1ab3b4c98165f37, ra: 0xa652b34f8e409265, s0: 0x1fdba6f0c12dffd1, s1: 0x89ae4ec5c9539361, s2: 0x517f43f84cc091b7, s4: 0x950, s5: 0xa38, s6: 0x5c0, s7: 0x998, s8: 0x548, x0: 0x920, x1: 0x578}
  - name: turns 28 to 31
    given: {u: [0x580, 0x9e0, 0x558, 0x798], memory: {0x5b8: 0d86735f342a9544, 0x5f8: 2b7927a58741efa6, 0x730: e56186822c0cc65e, 0x9d8: af26920159322564}}
    run: hl.ldi.pr [u#1, 15], ->s3, x2; hl.ldi.pr [u#2, -1], ->s4, x3; hl.ldi.pr [u#3, 12], ->s5, sp; hl.ldi.pr [u#4, -13], ->s6, a0
    expect: {sp: 0x5b8, a0: 0x730, s3: 0xa6ef4187a527792b, s4: 0x64253259019226af, s5: 0x44952a345f73860d, s6: 0x5ec60c2c828661e5, x2: 0x5f8, x3: 0x9d8}
