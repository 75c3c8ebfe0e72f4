id: PTO-AVS-AGU-HL-SBI-PR-ALIAS-001
summary: HL.SBI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.SBI.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0xa04822e15fceab6d, 27], u: [28, 29, 30, 0x6b3], memory: {0x6bd: d7}}
    run: hl.sbi.pr t#3, [u#4, 10], ->u
    expect: {u: [0x6bd, 28, 29, 30], memory: {0x6bd: 6d}}
  - name: U to T
    given: {t: [24, 0x6a5, 26, 27], u: [28, 29, 30, 0x4099c4c2d03372d], memory: {0x6ab: c9}}
    run: hl.sbi.pr u#4, [t#2, 6], ->t
    expect: {t: [0x6ab, 24, 0x6a5, 26], memory: {0x6ab: 2d}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x847, s0: 0x70b5fe115b98bc4e, memory: {0x845: 3d}}
    run: hl.sbi.pr s0, [a0, -2], ->s0
    expect: {s0: 0x845, memory: {0x845: 4e}}
  - name: RegDst is SrcR
    given: {a0: 0xbfadb270d167e918, s0: 0x4e6, memory: {0x4e0: db}}
    run: hl.sbi.pr a0, [s0, -6], ->s0
    expect: {s0: 0x4e0, memory: {0x4e0: 18}}
  - name: one register in every source
    given: {a0: -91, s0: 0x8a0, memory: {0x897: 85}}
    run: hl.sbi.pr s0, [s0, -9], ->a0
    expect: {a0: 0x897, memory: {0x897: a0}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x8dd, a1: -91, memory: {0x8d7: cf}}
    run: hl.sbi.pr zero, [a0, -6], ->a1
    expect: {a1: 0x8d7, memory: {0x8d7: 00}}
  - name: SrcR is zero
    given: {a0: 0x3c1e6f0a6e29ab21, a1: -91, memory: {0x4ef: df}}
    run: hl.sbi.pr a0, [zero, 0x4ef], ->a1
    expect: {a1: 0x4ef, memory: {0x4ef: 21}}
  - name: RegDst is zero
    given: {a0: 0x9b635d7562fb92df, a1: 0x963, memory: {0x955: db}}
    run: hl.sbi.pr a0, [a1, -14], ->zero
    expect: {memory: {0x955: df}}
  - name: RegDst discards
    given: {a0: 0xa6011f3441646650, a1: 0x5c6, memory: {0x5bb: 7f}}
    run: hl.sbi.pr a0, [a1, -11], ->discard25
    expect: {memory: {0x5bb: 50}}
