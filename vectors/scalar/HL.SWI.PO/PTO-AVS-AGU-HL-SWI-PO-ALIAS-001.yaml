id: PTO-AVS-AGU-HL-SWI-PO-ALIAS-001
summary: HL.SWI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.SWI.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xb3d4290fff7cda44, 26, 27], u: [28, 29, 30, 0xacc], memory: {0xacc: 717bb518}}
    run: hl.swi.po t#2, [u#4, -3], ->u
    expect: {u: [0xac0, 28, 29, 30], memory: {0xacc: 44da7cff}}
  - name: U to T
    given: {t: [24, 0x448, 26, 27], u: [0x2806212ab0f9b1ce, 29, 30, 31], memory: {0x448: 7d5ccb0a}}
    run: hl.swi.po u#1, [t#2, 6], ->t
    expect: {t: [0x460, 24, 0x448, 26], memory: {0x448: ceb1f9b0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0xac0, s0: 0x2e194a3f95addf41, memory: {0xac0: 430aa83a}}
    run: hl.swi.po s0, [a0, -1], ->s0
    expect: {s0: 0xabc, memory: {0xac0: 41dfad95}}
  - name: RegDst is SrcR
    given: {a0: 0xcbc9dff9fbf30f75, s0: 0x768, memory: {0x768: 991a9db9}}
    run: hl.swi.po a0, [s0, 3], ->s0
    expect: {s0: 0x774, memory: {0x768: 750ff3fb}}
  - name: one register in every source
    given: {a0: -91, s0: 0x678, memory: {0x678: b54ae7b2}}
    run: hl.swi.po s0, [s0, -15], ->a0
    expect: {a0: 0x63c, memory: {0x678: 78060000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xa0c, a1: -91, memory: {0xa0c: 713bbcad}}
    run: hl.swi.po zero, [a0, 10], ->a1
    expect: {a1: 0xa34, memory: {0xa0c: 00000000}}
  - name: RegDst is zero
    given: {a0: 0xaee924b67a64a0ce, a1: 0x9e4, memory: {0x9e4: 99bf1139}}
    run: hl.swi.po a0, [a1, 8], ->zero
    expect: {memory: {0x9e4: cea0647a}}
  - name: RegDst discards
    given: {a0: 0x774e1ccaf9645e91, a1: 0x4d0, memory: {0x4d0: f33ed946}}
    run: hl.swi.po a0, [a1, 1], ->discard26
    expect: {memory: {0x4d0: 915e64f9}}
