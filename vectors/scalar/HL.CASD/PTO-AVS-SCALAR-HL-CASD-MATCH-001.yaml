id: PTO-AVS-SCALAR-HL-CASD-MATCH-001
summary: HL.CASD stores where it finds what it expects
instruction: HL.CASD
origin: avs fill, with the model's results
run: hl.casd [a0], a1, a2, ->a3
cases:
- rule: Memory that equals the low bytes of SrcR gets those of SrcD
  given: {a3: -91}
  cases:
  - name: the smallest
    given: {a0: 0x578, a1: 0x8000000000000000, a2: 0x7fffffffffffffff, memory: {0x576: 5278000000000000 0080360b}}
    expect: {a3: 0x8000000000000000, memory: {0x578: ffffffffffffff7f}}
  - name: the largest
    given: {a0: 0x700, a1: 0x7fffffffffffffff, a2: 0x8000000000000000, memory: {0x6fe: 096dffffffffffff ff7fcaa7}}
    expect: {a3: 0x7fffffffffffffff, memory: {0x700: 0000000000000080}}
  - name: mixed bytes
    given: {a0: 0x5a8, a1: 0x97faa20aeec450a0, a2: 0x68055df5113baf5f, memory: {0x5a6: 7f33a050c4ee0aa2 fa977281}}
    expect: {a3: 0x97faa20aeec450a0, memory: {0x5a8: 5faf3b11f55d0568}}
  - name: zero
    given: {a0: 0x7b8, a2: -1, memory: {0x7b6: a450, 0x7c0: fb2f}}
    expect: {a3: 0, memory: {0x7b8: ffffffffffffffff}}
  - name: zero for all ones
    given: {a0: 0x780, a1: -1, memory: {0x77e: c450ffffffffffff ffffde4b}}
    expect: {a3: -1, memory: {0x780: 0000000000000000}}
- rule: The last bytes that a ring may reach are like any others
  given: {a3: -91}
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x1dc2e71f632a40fb, a2: 0xa6ae78acf986856, memory: {0xff8: fb402a631fe7c21d}}
    run: hl.casd.aqrl [a0], a1, a2, ->a3
    expect: {a3: 0x1dc2e71f632a40fb, memory: {0xff8: 566898cf8ae76a0a}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0xd0af74595aa4fcc5, a2: 0xf90c63e1bc99ccfa, ring: 2, memory: {0xbf8: c5fca45a5974afd0}}
    run: hl.casd.aqf [a0], a1, a2, ->a3
    expect: {a3: 0xd0af74595aa4fcc5, memory: {0xbf8: facc99bce1630cf9}}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 0xeba235116f299e9d, 0xaa8], u: [28, 29, 30, 0x40dd513af7a41146], memory: {0xaa8: 4611a4f73a51dd40}}
    run: hl.casd.aqrlf [t#4], u#4, t#3, ->u
    expect: {u: [0x40dd513af7a41146, 28, 29, 30], memory: {0xaa8: 9d9e296f1135a2eb}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x1547ca28f4416650], u: [28, 29, 0x5f699a0b982790e5, 0x5f8], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x5f8: 506641f428ca4715}}
    run: hl.casd.aqrl [u#4], t#4, u#3, ->t
    expect: {t: [0x1547ca28f4416650, 24, 25, 26], memory: {0x5f8: e59027980b9a695f}}
  - name: U to U
    given: {u: [0xae8, 0xfc091045d33b5971, 0x59982672153092ac], memory: {0xae8: 71593bd3451009fc}}
    run: hl.casd [u#1], u#2, u#3, ->u
    expect: {u: [0xfc091045d33b5971, 0xae8, 0xfc091045d33b5971, 0x59982672153092ac], memory: {0xae8: ac92301572269859}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x9cf70687f0a3a3c3, a1: 0xa318ea75a8ffe0cf, x3: 0xa70, memory: {0xa70: c3a3a3f08706f79c}}
    run: hl.casd.rlf [x3], a0, a1, ->x3
    expect: {x3: 0x9cf70687f0a3a3c3, memory: {0xa70: cfe0ffa875ea18a3}}
  - name: RegDst is SrcR
    given: {a0: 0xaf8, a1: 0x957f570b84b2ad92, x3: 0x3683a9486302b267, memory: {0xaf8: 67b2026348a98336}}
    run: hl.casd [a0], x3, a1, ->x3
    expect: {memory: {0xaf8: 92adb2840b577f95}}
  - name: RegDst is SrcD
    given: {a0: 0xac0, a1: 0x61c8740699d3309a, x3: 0x4ed51e219e0d030f, memory: {0xac0: 9a30d3990674c861}}
    run: hl.casd.f [a0], a1, x3, ->x3
    expect: {x3: 0x61c8740699d3309a, memory: {0xac0: 0f030d9e211ed54e}}
  - name: one register in every source
    given: {a0: -91, x3: 0xa50, memory: {0xa50: a497a191818b92a1}}
    run: hl.casd.rlf [x3], x3, x3, ->a0
    expect: {a0: 0xa1928b8191a197a4}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x570, a1: 0x8bbdf8a76cd5bca5, a2: -91, memory: {0x570: d63598cdbb4cab12}}
    run: hl.casd.f [a0], zero, a1, ->a2
    expect: {a2: 0x12ab4cbbcd9835d6}
  - name: SrcD is zero
    given: {a0: 0x870, a1: 0x385c6349b2f1a1c0, a2: -91, memory: {0x870: c0a1f1b249635c38}}
    run: hl.casd [a0], a1, zero, ->a2
    expect: {a2: 0x385c6349b2f1a1c0, memory: {0x870: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x9b8, a1: 0x4dd4a7ce5b03b2df, a2: 0xe1f218fb4990c37b, memory: {0x9b8: dfb2035bcea7d44d}}
    run: hl.casd.aqrl [a0], a1, a2, ->zero
    expect: {memory: {0x9b8: 7bc39049fb18f2e1}}
  - name: discard codes
    given: {a0: 0x838, a1: 0xb15d426cd1d2308e, a2: 0x9716ae5e6fe4f952, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x838: 8e30d2d16c425db1}}
    run: |
      hl.casd.f [a0], a1, a2, ->discard29
      hl.casd.f [a0], a1, a2, ->discard24
      hl.casd.f [a0], a1, a2, ->discard28
      hl.casd.f [a0], a1, a2, ->discard25
      hl.casd.f [a0], a1, a2, ->discard26
      hl.casd.f [a0], a1, a2, ->discard27
    expect: {memory: {0x838: 52f9e46f5eae1697}}
