id: PTO-AVS-AGU-HL-LWI-PO-ALIAS-001
summary: HL.LWI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LWI.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x970, 26, 27], u: [28, 29, 30, 31], memory: {0x970: 69aa0e61}}
    run: hl.lwi.po [t#2, 1], ->u, t
    expect: {t: [0x974, 24, 0x970, 26], u: [0x610eaa69, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x838, 30, 31], memory: {0x838: 9b20aa09}}
    run: hl.lwi.po [u#2, 10], ->t, u
    expect: {t: [0x9aa209b, 24, 25, 26], u: [0x860, 28, 0x838, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x73c, memory: {0x73c: a108ba1a}}
    run: hl.lwi.po [s0, -7], ->s0, a0
    expect: {a0: 0x720, s0: 0x1aba08a1}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0xa48, memory: {0xa48: fbd2033f}}
    run: hl.lwi.po [s0, -14], ->a0, s0
    expect: {a0: 0x3f03d2fb, s0: 0xa10}
  - name: both results to one register
    given: {a0: 0x7b8, s0: -91, memory: {0x7b8: e98de85b}}
    run: hl.lwi.po [a0, -4], ->s0, s0
    expect: {s0: 0x7a8}
  - name: both results to one queue
    given: {a0: 0xa38, memory: {0xa38: 23348c18}}
    run: hl.lwi.po [a0, -13], ->t, t
    expect: {t: [0xa04, 0x188c3423]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x558, memory: {0x558: 79344626}}
    run: hl.lwi.po [a0, 3], ->zero, a1
    expect: {a1: 0x564}
  - name: RegDst1 discards
    given: {a0: 0xa88, memory: {0xa88: 5d7eab5d}}
    run: hl.lwi.po [a0, 1], ->a1, discard27
    expect: {a1: 0x5dab7e5d}
