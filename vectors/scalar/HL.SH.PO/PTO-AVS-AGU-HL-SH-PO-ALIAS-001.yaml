id: PTO-AVS-AGU-HL-SH-PO-ALIAS-001
summary: HL.SH.PO takes its operands from any register or queue, even one that it writes
instruction: HL.SH.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [-15, 25, 26, 0x7af148ee1fcd353a], u: [28, 29, 30, 0x88a], memory: {0x88a: 79bc}}
    run: hl.sh.po t#4, [u#4, t#1<<1], ->u
    expect: {u: [0x86c, 28, 29, 30], memory: {0x88a: 3a35}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x554], u: [5, 29, 30, 0x4f17463364cef5e9], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x554: 6dcc}}
    run: hl.sh.po u#4, [t#4, u#1<<1], ->t
    expect: {t: [0x55e, 24, 25, 26], memory: {0x554: e9f5}}
  - name: U to U
    given: {u: [0xcc90cab7b718880a, 0x604, -6], memory: {0x604: 777a}}
    run: hl.sh.po u#1, [u#2, u#3<<1], ->u
    expect: {u: [0x5f8, 0xcc90cab7b718880a, 0x604, -6], memory: {0x604: 0a88}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x4de, a1: 4, x3: 0x643b7007bd3bbff6, memory: {0x4de: 9525}}
    run: hl.sh.po x3, [a0, a1<<1], ->x3
    expect: {x3: 0x4e6, memory: {0x4de: f6bf}}
  - name: RegDst is SrcL
    given: {a0: 0x7936f24155e0dec5, a1: -7, x3: 0x7de, memory: {0x7de: 9f09}}
    run: hl.sh.po a0, [x3, a1<<1], ->x3
    expect: {x3: 0x7d0, memory: {0x7de: c5de}}
  - name: RegDst is SrcR
    given: {a0: 0x80309f2aa81d1948, a1: 0x7bc, x3: 13, memory: {0x7bc: 97f0}}
    run: hl.sh.po a0, [a1, x3<<1], ->x3
    expect: {x3: 0x7d6, memory: {0x7bc: 4819}}
  - name: one register in every source
    given: {a0: -91, x3: 0x8a0, memory: {0x8a0: 15ce}}
    run: hl.sh.po x3, [x3, x3<<1], ->a0
    expect: {a0: 0x19e0, memory: {0x8a0: a008}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xa46, a1: 10, a2: -91, memory: {0xa46: 2343}}
    run: hl.sh.po zero, [a0, a1<<1], ->a2
    expect: {a2: 0xa5a, memory: {0xa46: 0000}}
  - name: SrcR is zero
    given: {a0: 0xddc021f8ddb2f7dc, a1: 0x96a, a2: -91, memory: {0x96a: f1fa}}
    run: hl.sh.po a0, [a1, zero<<1], ->a2
    expect: {a2: 0x96a, memory: {0x96a: dcf7}}
  - name: RegDst is zero
    given: {a0: 0x9e57583d931bca4b, a1: 0x494, a2: -5, memory: {0x494: 0bbf}}
    run: hl.sh.po a0, [a1, a2<<1], ->zero
    expect: {memory: {0x494: 4bca}}
  - name: discard codes
    given: {a0: 0x2cf1b2e927a39df0, a1: 0x8c4, a2: 7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x8c4: 7ffa}}
    run: |
      hl.sh.po a0, [a1, a2<<1], ->discard26
      hl.sh.po a0, [a1, a2<<1], ->discard24
      hl.sh.po a0, [a1, a2<<1], ->discard25
      hl.sh.po a0, [a1, a2<<1], ->discard28
      hl.sh.po a0, [a1, a2<<1], ->discard27
      hl.sh.po a0, [a1, a2<<1], ->discard29
    expect: {memory: {0x8c4: f09d}}
