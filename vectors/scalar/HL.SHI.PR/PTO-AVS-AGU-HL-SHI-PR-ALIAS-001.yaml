id: PTO-AVS-AGU-HL-SHI-PR-ALIAS-001
summary: HL.SHI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.SHI.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x90aefd717e39ef78, 27], u: [28, 29, 30, 0x5de], memory: {0x5c2: a37c}}
    run: hl.shi.pr t#3, [u#4, -14], ->u
    expect: {u: [0x5c2, 28, 29, 30], memory: {0x5c2: 78ef}}
  - name: U to T
    given: {t: [24, 25, 0x556, 27], u: [28, 29, 30, 0x585cd11ccf7fa178], memory: {0x54a: 7514}}
    run: hl.shi.pr u#4, [t#3, -6], ->t
    expect: {t: [0x54a, 24, 25, 0x556], memory: {0x54a: 78a1}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x71a, s0: 0xd40bae8641c693fb, memory: {0x70c: 215f}}
    run: hl.shi.pr s0, [a0, -7], ->s0
    expect: {s0: 0x70c, memory: {0x70c: fb93}}
  - name: RegDst is SrcR
    given: {a0: 0x1fde5d221159b17b, s0: 0x9b8, memory: {0x9d0: b7b5}}
    run: hl.shi.pr a0, [s0, 12], ->s0
    expect: {s0: 0x9d0, memory: {0x9d0: 7bb1}}
  - name: one register in every source
    given: {a0: -91, s0: 0xab8, memory: {0xabe: 75c5}}
    run: hl.shi.pr s0, [s0, 3], ->a0
    expect: {a0: 0xabe, memory: {0xabe: b80a}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x922, a1: -91, memory: {0x912: e3f0}}
    run: hl.shi.pr zero, [a0, -8], ->a1
    expect: {a1: 0x912, memory: {0x912: 0000}}
  - name: SrcR is zero
    given: {a0: 0x34a1ff4a6d9e2dea, a1: -91, memory: {0x7bc: 370a}}
    run: hl.shi.pr a0, [zero, 0x3de], ->a1
    expect: {a1: 0x7bc, memory: {0x7bc: ea2d}}
  - name: RegDst is zero
    given: {a0: 0x7a4ff2efc4af3fa3, a1: 0x808, memory: {0x826: 932f}}
    run: hl.shi.pr a0, [a1, 15], ->zero
    expect: {memory: {0x826: a33f}}
  - name: RegDst discards
    given: {a0: 0x6ba856c532ff32ff, a1: 0x57a, memory: {0x58e: 9def}}
    run: hl.shi.pr a0, [a1, 10], ->discard25
    expect: {memory: {0x58e: ff32}}
