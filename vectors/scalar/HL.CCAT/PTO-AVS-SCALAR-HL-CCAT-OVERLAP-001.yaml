id: PTO-AVS-SCALAR-HL-CCAT-OVERLAP-001
summary: HL.CCAT with sources and destinations that coincide
instruction: HL.CCAT
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x9ac335c313c82a79, 27], u: [0xd15aa7d3e7a93467, 29, 30, 31]}
    run: hl.ccat t#3, u#1, 5, ->u, t
    expect: {t: [0x4d619ae189e4153, 24, 25, 0x9ac335c313c82a79], u: [0xce8ad53e9f3d49a3, 0xd15aa7d3e7a93467, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 0x5d3aff272405cfb0], u: [28, 29, 0x1e4f2d9ef64cf9fe, 31]}
    run: hl.ccat u#3, t#4, 19, ->t, u
    expect: {t: [0x9f3fcba75fe4e480, 24, 25, 26], u: [0x3c9e5b3dec9, 28, 29, 0x1e4f2d9ef64cf9fe]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x9e1f50cf5aed2741, a1: -91, s0: 0x5217967c714a118b}
    run: hl.ccat s0, a0, 22, ->s0, a1
    expect: {a1: 0x1485e59f1c5, s0: 0x28462e787d433d6b}
  - name: RegDst1 is SrcR
    given: {a0: 0xbc1081a84c4a0bb, a1: -91, s0: 0x73b39d70acb21de6}
    run: hl.ccat a0, s0, 19, ->a1, s0
    expect: {a1: 0x94176e7673ae1596, s0: 0x17821035098}
  - name: RegDst1 is SrcL
    given: {a0: 0xb07c9fcded1bb23c, a1: -91, s0: 0x6805b84bda093a12}
    run: hl.ccat s0, a0, 2, ->a1, s0
    expect: {a1: 0xac1f27f37b46ec8f, s0: 0x1a016e12f6824e84}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x34359f23e86cc383}
    run: hl.ccat s0, s0, 11, ->a0, a1
    expect: {a0: 0x706686b3e47d0d98, a1: 0x686b3e47d0d98}
  - name: both results to one register
    given: {a0: 0x3eece3a02ca1eaa2, a1: 0x482374bafa5bea19, s0: -91}
    run: hl.ccat a0, a1, 22, ->s0, s0
    expect: {s0: 0xfbb38e80b2}
  - name: both results to one queue
    given: {a0: 0x4fadcdff94e4aa19, a1: 0x35592bcd7c3749d2}
    run: hl.ccat a0, a1, 12, ->t, t
    expect: {t: [0x4fadcdff94e4a, 0xa1935592bcd7c374]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xd17bfa0671153734, a1: -91}
    run: hl.ccat zero, a0, 16, ->a1, a2
    expect: {a1: 0xd17bfa067115, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x5ce77c8c533481f3, a1: -91}
    run: hl.ccat a0, zero, 14, ->a1, a2
    expect: {a1: 0x7cc000000000000, a2: 0x1739df2314cd2}
  - name: RegDst0 is zero
    given: {a0: 0xd6cdf67e15b311e9, a1: 0xa0ca8e13664bf144}
    run: hl.ccat a0, a1, 5, ->zero, a2
    expect: {a2: 0x6b66fb3f0ad988f}
  - name: RegDst1 discards
    given: {a0: 0x5b8508dfa1726da7, a1: 0xf0767d862e626b30}
    run: hl.ccat a0, a1, 9, ->a2, discard25
    expect: {a2: 0xd3f83b3ec3173135}
