id: PTO-AVS-AGU-HL-SHI-PO-ALIAS-001
summary: HL.SHI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.SHI.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x44870515133abc84], u: [0x6a8, 29, 30, 31], memory: {0x6a8: 4559}}
    run: hl.shi.po t#4, [u#1, 13], ->u
    expect: {u: [0x6c2, 0x6a8, 29, 30], memory: {0x6a8: 84bc}}
  - name: U to T
    given: {t: [24, 25, 0x766, 27], u: [28, 0x9441f404ab004a52, 30, 31], memory: {0x766: 5f2b}}
    run: hl.shi.po u#2, [t#3, 15], ->t
    expect: {t: [0x784, 24, 25, 0x766], memory: {0x766: 524a}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x95a, s0: 0x875e9e890fe71701, memory: {0x95a: 9b33}}
    run: hl.shi.po s0, [a0, 15], ->s0
    expect: {s0: 0x978, memory: {0x95a: 0117}}
  - name: RegDst is SrcR
    given: {a0: 0x1b459897a37fac66, s0: 0x822, memory: {0x822: 2b5e}}
    run: hl.shi.po a0, [s0, -5], ->s0
    expect: {s0: 0x818, memory: {0x822: 66ac}}
  - name: one register in every source
    given: {a0: -91, s0: 0x810, memory: {0x810: dde4}}
    run: hl.shi.po s0, [s0, 12], ->a0
    expect: {a0: 0x828, memory: {0x810: 1008}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x9d4, a1: -91, memory: {0x9d4: e7bd}}
    run: hl.shi.po zero, [a0, -1], ->a1
    expect: {a1: 0x9d2, memory: {0x9d4: 0000}}
  - name: RegDst is zero
    given: {a0: 0xad441628c9ece496, a1: 0x814, memory: {0x814: 0fd5}}
    run: hl.shi.po a0, [a1, -7], ->zero
    expect: {memory: {0x814: 96e4}}
  - name: RegDst discards
    given: {a0: 0xbcfadb1dc8381c9c, a1: 0xaa4, memory: {0xaa4: 8d80}}
    run: hl.shi.po a0, [a1, -5], ->discard29
    expect: {memory: {0xaa4: 9c1c}}
