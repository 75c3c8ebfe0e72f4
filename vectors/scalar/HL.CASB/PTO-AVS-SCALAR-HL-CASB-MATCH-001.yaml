id: PTO-AVS-SCALAR-HL-CASB-MATCH-001
summary: HL.CASB stores where it finds what it expects
instruction: HL.CASB
origin: avs fill, with the model's results
run: hl.casb [a0], a1, a2, ->a3
cases:
- rule: Memory that equals the low bytes of SrcR gets those of SrcD. The old value is zero-extended
  given: {a3: -91}
  cases:
  - name: the smallest
    given: {a0: 0x73f, a1: 0x563ae6dc199aff80, a2: 0xd60328ca35ce5f7f, memory: {0x73d: d15f80df6b}}
    expect: {a3: 0x80, memory: {0x73f: 7f}}
  - name: the largest
    given: {a0: 0x7c0, a1: 0xaf160f9ec57d0d7f, a2: 0x3c0903d682e86d80, memory: {0x7be: b0a37fde08}}
    expect: {a3: 127, memory: {0x7c0: 80}}
  - name: mixed bytes
    given: {a0: 0x5ec, a1: 0x43867d34c2898bb0, a2: 0xc87ee779199c594f, memory: {0x5ea: e175b0f915}}
    expect: {a3: 0xb0, memory: {0x5ec: 4f}}
  - name: zero
    given: {a0: 0xa7f, a1: 0xe33ff6fdd3ebdd00, a2: 0x40f762c36eb319ff, memory: {0xa7d: 162e007440}}
    expect: {a3: 0, memory: {0xa7f: ff}}
  - name: zero for all ones
    given: {a0: 0x780, a1: 0x57baf699947abff, a2: 0xb25bafba30c67700, memory: {0x77e: 349bff6ad7}}
    expect: {a3: 0xff, memory: {0x780: 00}}
- rule: The last bytes that a ring may reach are like any others
  given: {a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xfff, a1: 0xea7ee7fe9d91a841, a2: 0xb5bb07d583b10150, memory: {0xfff: 41}}
    run: hl.casb.aqf [a0], a1, a2, ->a3
    expect: {a3: 65, memory: {0xfff: 50}}
  - name: the end of an application's memory
    given: {a0: 0xbff, a1: 0x83ff88a8a723e1cd, a2: 0xe464a15593db3c5e, ring: 2, memory: {0xbff: cd}}
    run: hl.casb.f [a0], a1, a2, ->a3
    expect: {a3: 0xcd, memory: {0xbff: 5e}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 0x59257d42ad3e6f42, 26, 0x603], u: [28, 29, 30, 0xf3dbd0ef138723f8], memory: {0x603: f8}}
    run: hl.casb.aq [t#4], u#4, t#2, ->u
    expect: {u: [0xf8, 28, 29, 30], memory: {0x603: 42}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xe3c3b0b14401d889], u: [0x3b1a048abbdb13d7, 29, 30, 0x977], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x977: 89}}
    run: hl.casb.aqrl [u#4], t#4, u#1, ->t
    expect: {t: [0x89, 24, 25, 26], memory: {0x977: d7}}
  - name: U to U
    given: {u: [0x6ac, 0x5182f3069480bcc8, 0xe202926fcbace078], memory: {0x6ac: c8}}
    run: hl.casb.rl [u#1], u#2, u#3, ->u
    expect: {u: [0xc8, 0x6ac, 0x5182f3069480bcc8, 0xe202926fcbace078], memory: {0x6ac: 78}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xfd8dd6dfd58650dc, a1: 0x9e4a09f2ceeefc49, x3: 0xa69, memory: {0xa69: dc}}
    run: hl.casb.aqf [x3], a0, a1, ->x3
    expect: {x3: 0xdc, memory: {0xa69: 49}}
  - name: RegDst is SrcR
    given: {a0: 0x4a7, a1: 0x622b609f8f8dc884, x3: 0xb2e701ebbab90b9d, memory: {0x4a7: 9d}}
    run: hl.casb.aq [a0], x3, a1, ->x3
    expect: {x3: 0x9d, memory: {0x4a7: 84}}
  - name: RegDst is SrcD
    given: {a0: 0x7f7, a1: 0xefe2223bb21cb5d9, x3: 0x378696f3f2604a0b, memory: {0x7f7: d9}}
    run: hl.casb.aq [a0], a1, x3, ->x3
    expect: {x3: 0xd9, memory: {0x7f7: 0b}}
  - name: one register in every source
    given: {a0: -91, x3: 0x46a, memory: {0x46a: 6e}}
    run: hl.casb.rlf [x3], x3, x3, ->a0
    expect: {a0: 110}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x8e9, a1: 0xd381315b3bc02da4, a2: -91, memory: {0x8e9: 29}}
    run: hl.casb.f [a0], zero, a1, ->a2
    expect: {a2: 41}
  - name: SrcD is zero
    given: {a0: 0x7ce, a1: 0x4110792eef4fcefa, a2: -91, memory: {0x7ce: fa}}
    run: hl.casb [a0], a1, zero, ->a2
    expect: {a2: 0xfa, memory: {0x7ce: 00}}
  - name: RegDst is zero
    given: {a0: 0x9a1, a1: 0x248a77486a718dbf, a2: 0xff02511eed6706a3, memory: {0x9a1: bf}}
    run: hl.casb.aqrl [a0], a1, a2, ->zero
    expect: {memory: {0x9a1: a3}}
  - name: discard codes
    given: {a0: 0x546, a1: 0x280e5cfdb8426557, a2: 0x7d3fd8aa34aa4b86, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x546: 57}}
    run: |
      hl.casb.aqrlf [a0], a1, a2, ->discard25
      hl.casb.aqrlf [a0], a1, a2, ->discard24
      hl.casb.aqrlf [a0], a1, a2, ->discard29
      hl.casb.aqrlf [a0], a1, a2, ->discard27
      hl.casb.aqrlf [a0], a1, a2, ->discard28
      hl.casb.aqrlf [a0], a1, a2, ->discard26
    expect: {memory: {0x546: 86}}
