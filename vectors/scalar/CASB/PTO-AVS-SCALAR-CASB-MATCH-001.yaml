id: PTO-AVS-SCALAR-CASB-MATCH-001
summary: CASB stores where it finds what it expects
instruction: CASB
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Memory that equals the low bytes of SrcR gets those of SrcD. The old value is zero-extended
  given: {a3: -91}
  run: casb [a0], a1, a2, ->a3
  cases:
  - name: the smallest
    given: {a0: 0xabf, a1: 0x14297578e8a1b780, a2: 0xe268f30426c31d7f, memory: {0xabd: 96b980ce83}}
    expect: {a3: 0x80, memory: {0xabf: 7f}}
  - name: the largest
    given: {a0: 0x5ed, a1: 0xf10a63851e85057f, a2: 0x3a2abbd010823380, memory: {0x5eb: cc2b7f8668}}
    expect: {a3: 127, memory: {0x5ed: 80}}
  - name: mixed bytes
    given: {a0: 0x6ad, a1: 0x16a00a9e7a906789, a2: 0x8de4b2527ae98976, memory: {0x6ab: cf4489aa67}}
    expect: {a3: 0x89, memory: {0x6ad: 76}}
  - name: zero
    given: {a0: 0x9cb, a1: 0xa1a5d8c7e2330b00, a2: 0x17ec2076a6c01bff, memory: {0x9c9: 93ad005263}}
    expect: {a3: 0, memory: {0x9cb: ff}}
- rule: The last bytes that a ring may reach are like any others
  given: {a3: -91}
  run: casb.aqrl [a0], a1, a2, ->a3
  cases:
  - name: the end of memory
    given: {a0: 0xfff, a1: 0xa56c4f6795ae2ba9, a2: 0x5eadac983b0e1fe, core_state: 1, memory: {0xfff: a9}}
    expect: {a3: 0xa9, memory: {0xfff: fe}}
  - name: the end of an application's memory
    given: {a0: 0xbff, a1: 0x3b311127d2c76ccd, a2: 0xce22d6217db958a8, core_state: 7, memory: {0xbff: cd}}
    expect: {a3: 0xcd, memory: {0xbff: a8}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x7af, 25, 26, 0x697a9ef2a0c8bad8], u: [28, 0x1e8699339c0e208a, 30, 31], memory: {0x7af: 8a}}
    run: casb.rl [t#1], u#2, t#4, ->u
    expect: {u: [0x8a, 28, 0x1e8699339c0e208a, 30], memory: {0x7af: d8}}
  - name: U to T
    given: {t: [24, 0x2b9b7943dc975148, 26, 27], u: [0xff2dc4369295cfdd, 29, 30, 0x66d], memory: {0x66d: 48}}
    run: casb.rl [u#4], t#2, u#1, ->t
    expect: {t: [72, 24, 0x2b9b7943dc975148, 26], memory: {0x66d: dd}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x38543b5a78b5c2fe, a1: 0xf6813c285589df1f, s0: 0x4ee, memory: {0x4ee: fe}}
    run: casb.aqrl [s0], a0, a1, ->s0
    expect: {s0: 0xfe, memory: {0x4ee: 1f}}
  - name: RegDst is SrcR
    given: {a0: 0x917, a1: 0xb88c6a6d8d0cae5a, s0: 0xdee759396513e18b, memory: {0x917: 8b}}
    run: casb.aq [a0], s0, a1, ->s0
    expect: {s0: 0x8b, memory: {0x917: 5a}}
  - name: RegDst is SrcD
    given: {a0: 0x67c, a1: 0x5ca85eb54e259882, s0: 0x9c326168a4416a43, memory: {0x67c: 82}}
    run: casb.aq [a0], a1, s0, ->s0
    expect: {s0: 0x82, memory: {0x67c: 43}}
  - name: one register in every source
    given: {a0: -91, s0: 0xac5, memory: {0xac5: ec}}
    run: casb.aq [s0], s0, s0, ->a0
    expect: {a0: 0xec}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xa85, a1: 0xa0e0b3540a5c1482, a2: -91, memory: {0xa85: 1b}}
    run: casb.aqrl [a0], zero, a1, ->a2
    expect: {a2: 27}
  - name: SrcD is zero
    given: {a0: 0x984, a1: 0x5dd35e151186c7b8, a2: -91, memory: {0x984: b8}}
    run: casb.aq [a0], a1, zero, ->a2
    expect: {a2: 0xb8, memory: {0x984: 00}}
  - name: RegDst is zero
    given: {a0: 0x54a, a1: 0x41d3c24cade924f2, a2: 0xa7fd41d53ac0fc80, memory: {0x54a: f2}}
    run: casb.aq [a0], a1, a2, ->zero
    expect: {memory: {0x54a: 80}}
  - name: RegDst discards
    given: {a0: 0x6a1, a1: 0x10c69c664414396b, a2: 0x31349f6cdaa13c35, memory: {0x6a1: 6b}}
    run: casb.rl [a0], a1, a2, ->discard26
    expect: {memory: {0x6a1: 35}}
