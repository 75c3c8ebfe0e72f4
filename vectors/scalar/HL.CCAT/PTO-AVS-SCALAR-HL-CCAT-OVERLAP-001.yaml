id: PTO-AVS-SCALAR-HL-CCAT-OVERLAP-001
summary: HL.CCAT with sources and destinations that coincide
instruction: HL.CCAT
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x9ac335c313c82a79], u: [28, 29, 30, 0xd15aa7d3e7a93467]}
    run: hl.ccat t#4, u#4, 5, ->u, t
    expect: {t: [0x4d619ae189e4153, 24, 25, 26], u: [0xce8ad53e9f3d49a3, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xc3c3d497aa2bff7a], u: [28, 29, 30, 0xee1468de5d3aff27], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.ccat u#4, t#4, 4, ->t, u
    expect: {t: [0x7c3c3d497aa2bff7, 24, 25, 26], u: [0xee1468de5d3aff2, 28, 29, 30]}
  - name: U to U
    given: {u: [0x9e1f50cf5aed2741, 0x78459359914d0ce4]}
    run: hl.ccat u#1, u#2, 15, ->u, u
    expect: {u: [0x13c3ea19eb5da, 0x4e82f08b26b3229a, 0x9e1f50cf5aed2741, 0x78459359914d0ce4]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0xf09e2d200a0fb920, a1: -91, x3: 0x73b39d70acb21de6}
    run: hl.ccat x3, a0, 17, ->x3, a1
    expect: {a1: 0x39d9ceb85659, x3: 0xef3784f16900507}
  - name: RegDst1 is SrcR
    given: {a0: 0xcc2d1165b07c9fcd, a1: -91, x3: 0x502f605add5f68db}
    run: hl.ccat a0, x3, 14, ->a1, x3
    expect: {a1: 0x7f3540bd816b757d, x3: 0x330b44596c1f2}
  - name: RegDst1 is SrcL
    given: {a0: 0x62ad8a16ae84461d, a1: -91, x3: 0x34359f23e86cc383}
    run: hl.ccat x3, a0, 9, ->a1, x3
    expect: {a1: 0xc1b156c50b574223, x3: 0x1a1acf91f43661}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x1503d6264cd764cc}
    run: hl.ccat x3, x3, 6, ->a0, a1
    expect: {a0: 0x30540f5899335d93, a1: 0x540f5899335d93}
  - name: both results to one register
    given: {a0: 0xbe670bf99addd828, a1: 0xf925447a9c1e9d60, x3: -91}
    run: hl.ccat a0, a1, 10, ->x3, x3
    expect: {x3: 0x2f99c2fe66b776}
  - name: both results to one queue
    given: {a0: 0x7115373498c51bc3, a1: 0x7f0e9a47d17bfa06}
    run: hl.ccat a0, a1, 22, ->t, t
    expect: {t: [0x1c454dcd263, 0x146f0dfc3a691f45]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x5045eb365913bcfc, a1: -91, a2: -91}
    run: hl.ccat zero, a0, 11, ->a1, a2
    expect: {a1: 0xa08bd66cb2277, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x3e85aeed332ec647, a1: -91, a2: -91}
    run: hl.ccat a0, zero, 18, ->a1, a2
    expect: {a1: 0xb191c00000000000, a2: 0xfa16bbb4ccb}
  - name: RegDst0 is zero
    given: {a0: 0xcceed427daa2f48e, a1: 0x25f84c953f27fe4c, a2: -91}
    run: hl.ccat a0, a1, 16, ->zero, a2
    expect: {a2: 0xcceed427daa2}
  - name: RegDst1 is zero
    given: {a0: 0xcf1e780a77200569, a1: 0x25e2cc781319b7d1, a2: -91}
    run: hl.ccat a0, a1, 10, ->a2, zero
    expect: {a2: 0x5a4978b31e04c66d}
  - name: discard codes
    given: {a0: 0x886bc54a2c4f280d, a1: 0xbfe9a8d54d3822d9, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.ccat a0, a1, 22, ->discard28, discard24
      hl.ccat a0, a1, 22, ->discard25, discard27
      hl.ccat a0, a1, 22, ->discard26, discard29
    expect: {}
