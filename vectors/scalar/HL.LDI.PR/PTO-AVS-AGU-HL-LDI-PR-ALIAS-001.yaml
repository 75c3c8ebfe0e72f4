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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x9c0, memory: {0x9a0: 1fcf5ea61b791efb}}
    run: hl.ldi.pr [x3, -4], ->x3, a0
    expect: {a0: 0x9a0, x3: 0xfb1e791ba65ecf1f}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x4b0, memory: {0x4e8: 41e2a1818d2436e4}}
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
    given: {a0: -91, a1: -91, memory: {0x4e8: ebc39b4408940d8c}}
    run: hl.ldi.pr [zero, 157], ->a0, a1
    expect: {a0: 0x8c0d9408449bc3eb, a1: 0x4e8}
  - name: RegDst0 is zero
    given: {a0: 0x888, a1: -91, memory: {0x840: d397de59bf434db7}}
    run: hl.ldi.pr [a0, -9], ->zero, a1
    expect: {a1: 0x840}
  - name: RegDst1 is zero
    given: {a0: 0x518, a1: -91, memory: {0x540: 232324e3a6a37649}}
    run: hl.ldi.pr [a0, 5], ->a1, zero
    expect: {a1: 0x4976a3a6e3242323}
  - name: discard codes
    given: {a0: 0x670, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x620: 2fa4e46bc65a55e2}}
    run: |
      hl.ldi.pr [a0, -10], ->discard25, discard27
      hl.ldi.pr [a0, -10], ->discard28, discard29
      hl.ldi.pr [a0, -10], ->discard26, discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x980, a0: 0x6b0, a1: 0x688, a2: 0xfffffffffff80718, a3: 0x806e8, a4: 0x658, a5: 0x8f8, memory: {0x5e8: b701020cf5b4413a, 0x640: 99c154edc76223b8, 0x680: e18a8f5cd32b7cc7, 0x6b8: 036e788392eedf6c, 0x6e8: 852c69a383ac1f, 0x710: a180b885476d82b0, 0x8c0: 196a5140d47cc651, 0x980: 197db5b8d6cca85b}}
    run: |
      hl.ldi.pr [zero, 189], ->a6, s5
      hl.ldi.pr [sp, 0], ->a7, s6
      hl.ldi.pr [a0, 1], ->ra, s7
      hl.ldi.pr [a1, -1], ->s0, s8
      hl.ldi.pr [a2, 0xffff], ->s1, x0
      hl.ldi.pr [a3, -0x10000], ->s2, x1
      hl.ldi.pr [a4, -3], ->s3, x2
      hl.ldi.pr [a5, -7], ->s4, x3
    expect: {a6: 0x3a41b4f50c0201b7, a7: 0x5ba8ccd6b8b57d19, ra: 0x6cdfee9283786e03, s0: 0xc77c2bd35c8f8ae1, s1: 0xb0826d4785b880a1, s2: 0x1fac83a3692c85, s3: 0xb82362c7ed54c199, s4: 0x51c67cd440516a19, s5: 0x5e8, s6: 0x980, s7: 0x6b8, s8: 0x680, x0: 0x710, x1: 0x6e8, x2: 0x640, x3: 0x8c0}
  - name: turns 8 to 15
    given: {a6: 0x4a8, a7: 0x7f8, ra: 0x4a8, s0: 0x700, s1: 0x840, s2: 0x4b0, s3: 0x4e0, s4: 0x5e0, memory: {0x4a8: bb08237646dcf406, 0x4c8: e12aabbfb9150d3b, 0x518: ebe048f464e1f2f9, 0x540: 3775181cbf2feb30, 0x5a0: d19e010599de29f0, 0x688: f580f742c58c2f10, 0x7f0: 730a9dfb81cf83f8, 0x800: fdac457fce29f73d}}
    run: |
      hl.ldi.pr [a6, 14], ->s5, zero
      hl.ldi.pr [a7, 1], ->s6, sp
      hl.ldi.pr [ra, 4], ->s7, a0
      hl.ldi.pr [s0, -15], ->s8, a1
      hl.ldi.pr [s1, -10], ->x0, a2
      hl.ldi.pr [s2, -1], ->x1, a3
      hl.ldi.pr [s3, 12], ->x2, a4
      hl.ldi.pr [s4, -8], ->x3, a5
    expect: {sp: 0x800, a0: 0x4c8, a1: 0x688, a2: 0x7f0, a3: 0x4a8, a4: 0x540, a5: 0x5a0, s5: 0xf9f2e164f448e0eb, s6: 0x3df729ce7f45acfd, s7: 0x3b0d15b9bfab2ae1, s8: 0x102f8cc542f780f5, x0: 0xf883cf81fb9d0a73, x1: 0x6f4dc46762308bb, x2: 0x30eb2fbf1c187537, x3: 0xf029de9905019ed1}
  - name: turns 16 to 23
    given: {s5: 0x9a0, s6: 0x6f8, s7: 0x488, s8: 0x8d0, x0: 0x580, x1: 0x8a0, x2: 0x9c8, x3: 0xa08, memory: {0x490: 0b189b7294f1482e, 0x550: 9971afee85e3731d, 0x728: 4772b5a42207009d, 0x880: 95f4fcd364553ca0, 0x8d0: cff68b5ea4826131, 0x950: ad220201ae45beec, 0xa38: 21abbc31cd05f3a3}}
    run: |
      hl.ldi.pr [s5, -10], ->zero, a6
      hl.ldi.pr [s6, 6], ->sp, a7
      hl.ldi.pr [s7, 1], ->a0, ra
      hl.ldi.pr [s8, -10], ->a1, s0
      hl.ldi.pr [x0, -6], ->a2, s1
      hl.ldi.pr [x1, 6], ->a3, s2
      hl.ldi.pr [x2, -15], ->a4, s3
      hl.ldi.pr [x3, 6], ->a5, s4
    expect: {sp: 0x9d000722a4b57247, a0: 0x2e48f194729b180b, a1: 0xa03c5564d3fcf495, a2: 0x1d73e385eeaf7199, a3: 0x316182a45e8bf6cf, a4: 0xecbe45ae010222ad, a5: 0xa3f305cd31bcab21, a6: 0x950, a7: 0x728, ra: 0x490, s0: 0x880, s1: 0x550, s2: 0x8d0, s3: 0x950, s4: 0xa38}
  - name: turns 24 to 31
    given: {t: [0x580, 0x9e0, 0x590, 0x958], u: [0x5e0, 0x580, 0x9e0, 0x558], memory: {0x548: d1ff2dc1f0a6db1f, 0x578: b791c04cf8437f51, 0x5b8: 0d86735f342a9544 375f16984c3babd1, 0x5f8: 2b7927a58741efa6, 0x920: 619353c9c54eae89, 0x998: 6592408e4fb352a6, 0x9d8: af26920159322564}}
    run: |
      hl.ldi.pr [t#1, 8], ->a6, s5
      hl.ldi.pr [t#2, -9], ->a7, s6
      hl.ldi.pr [t#3, -9], ->ra, s7
      hl.ldi.pr [t#4, -7], ->s0, s8
      hl.ldi.pr [u#1, -13], ->s1, x0
      hl.ldi.pr [u#2, 15], ->s2, x1
      hl.ldi.pr [u#3, -1], ->s3, x2
      hl.ldi.pr [u#4, 12], ->s4, x3
    expect: {a6: 0xd1ab3b4c98165f37, a7: 0xa652b34f8e409265, ra: 0x1fdba6f0c12dffd1, s0: 0x89ae4ec5c9539361, s1: 0x517f43f84cc091b7, s2: 0xa6ef4187a527792b, s3: 0x64253259019226af, s4: 0x44952a345f73860d, s5: 0x5c0, s6: 0x998, s7: 0x548, s8: 0x920, x0: 0x578, x1: 0x5f8, x2: 0x9d8, x3: 0x5b8}
