id: PTO-AVS-AGU-HL-SH-UPO-ALIAS-001
summary: HL.SH.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.SH.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [14, 25, 26, 0x46df0c0ed7859c15], u: [28, 29, 30, 0x4ec], memory: {0x4ec: 979a}}
    run: hl.sh.upo t#4, [u#4, t#1], ->u
    expect: {u: [0x4fa, 28, 29, 30], memory: {0x4ec: 159c}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x82a], u: [28, 5, 30, 0xddc7059d3fb32c04], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x82a: 13c3}}
    run: hl.sh.upo u#4, [t#4, u#2], ->t
    expect: {t: [0x82f, 24, 25, 26], memory: {0x82a: 042c}}
  - name: U to U
    given: {u: [0xd48675d07853a65c, 0x9f2, -4], memory: {0x9f2: 8930}}
    run: hl.sh.upo u#1, [u#2, u#3], ->u
    expect: {u: [0x9ee, 0xd48675d07853a65c, 0x9f2, -4], memory: {0x9f2: 5ca6}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x858, a1: -11, x3: 0x2593577048c71f94, memory: {0x858: b5f1}}
    run: hl.sh.upo x3, [a0, a1], ->x3
    expect: {x3: 0x84d, memory: {0x858: 941f}}
  - name: RegDst is SrcL
    given: {a0: 0x3b8c978df7eea67d, a1: 5, x3: 0x4c8, memory: {0x4c8: 55a3}}
    run: hl.sh.upo a0, [x3, a1], ->x3
    expect: {x3: 0x4cd, memory: {0x4c8: 7da6}}
  - name: RegDst is SrcR
    given: {a0: 0x1835c91b3204f519, a1: 0x8ee, x3: 8, memory: {0x8ee: 2b4b}}
    run: hl.sh.upo a0, [a1, x3], ->x3
    expect: {x3: 0x8f6, memory: {0x8ee: 19f5}}
  - name: one register in every source
    given: {a0: -91, x3: 0x730, memory: {0x730: 25b7}}
    run: hl.sh.upo x3, [x3, x3], ->a0
    expect: {a0: 0xe60, memory: {0x730: 3007}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x92a, a1: 3, a2: -91, memory: {0x92a: 6575}}
    run: hl.sh.upo zero, [a0, a1], ->a2
    expect: {a2: 0x92d, memory: {0x92a: 0000}}
  - name: SrcR is zero
    given: {a0: 0x4976a63d780c757b, a1: 0x8d4, a2: -91, memory: {0x8d4: 417b}}
    run: hl.sh.upo a0, [a1, zero], ->a2
    expect: {a2: 0x8d4, memory: {0x8d4: 7b75}}
  - name: RegDst is zero
    given: {a0: 0x4b1b216b039b966b, a1: 0x8a6, a2: -6, memory: {0x8a6: a365}}
    run: hl.sh.upo a0, [a1, a2], ->zero
    expect: {memory: {0x8a6: 6b96}}
  - name: discard codes
    given: {a0: 0x5c446c75d765e40e, a1: 0x954, a2: 10, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x954: cf87}}
    run: |
      hl.sh.upo a0, [a1, a2], ->discard29
      hl.sh.upo a0, [a1, a2], ->discard28
      hl.sh.upo a0, [a1, a2], ->discard24
      hl.sh.upo a0, [a1, a2], ->discard27
      hl.sh.upo a0, [a1, a2], ->discard25
      hl.sh.upo a0, [a1, a2], ->discard26
    expect: {memory: {0x954: 0ee4}}
