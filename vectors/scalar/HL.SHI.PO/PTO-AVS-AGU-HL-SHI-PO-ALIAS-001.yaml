id: PTO-AVS-AGU-HL-SHI-PO-ALIAS-001
summary: HL.SHI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.SHI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x44870515133abc84], u: [28, 29, 30, 0x6a8], memory: {0x6a8: 4559}}
    run: hl.shi.po t#4, [u#4, 13], ->u
    expect: {u: [0x6c2, 28, 29, 30], memory: {0x6a8: 84bc}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x8dc], u: [28, 29, 30, 0x9441f404ab004a52], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x8dc: 5f2b}}
    run: hl.shi.po u#4, [t#4, 15], ->t
    expect: {t: [0x8fa, 24, 25, 26], memory: {0x8dc: 524a}}
  - name: U to U
    given: {u: [0x875e9e890fe71701, 0x95a], memory: {0x95a: 9b33}}
    run: hl.shi.po u#1, [u#2, 15], ->u
    expect: {u: [0x978, 0x875e9e890fe71701, 0x95a], memory: {0x95a: 0117}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x822, x3: 0x1b459897a37fac66, memory: {0x822: 2b5e}}
    run: hl.shi.po x3, [a0, -5], ->x3
    expect: {x3: 0x818, memory: {0x822: 66ac}}
  - name: RegDst is SrcR
    given: {a0: 0x7667377df0fce3b5, x3: 0x810, memory: {0x810: dde4}}
    run: hl.shi.po a0, [x3, 12], ->x3
    expect: {x3: 0x828, memory: {0x810: b5e3}}
  - name: one register in every source
    given: {a0: -91, x3: 0x9ac, memory: {0x9ac: e7bd}}
    run: hl.shi.po x3, [x3, -1], ->a0
    expect: {a0: 0x9aa, memory: {0x9ac: ac09}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x566, a1: -91, memory: {0x566: 2f2b}}
    run: hl.shi.po zero, [a0, -3], ->a1
    expect: {a1: 0x560, memory: {0x566: 0000}}
  - name: RegDst is zero
    given: {a0: 0xbcfadb1dc8381c9c, a1: 0x6e2, memory: {0x6e2: 8d80}}
    run: hl.shi.po a0, [a1, -5], ->zero
    expect: {memory: {0x6e2: 9c1c}}
  - name: discard codes
    given: {a0: 0xfe763a2820f83f04, a1: 0x968, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x968: dd57}}
    run: |
      hl.shi.po a0, [a1, -1], ->discard28
      hl.shi.po a0, [a1, -1], ->discard24
      hl.shi.po a0, [a1, -1], ->discard29
      hl.shi.po a0, [a1, -1], ->discard25
      hl.shi.po a0, [a1, -1], ->discard27
      hl.shi.po a0, [a1, -1], ->discard26
    expect: {memory: {0x968: 043f}}
