id: PTO-AVS-AGU-HL-SBP-ALIAS-001
summary: HL.SBP takes its operands from any register or queue, even one that it writes
instruction: HL.SBP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 0xe6958f2cbcd8679e, 26, 0x6fa], u: [-10, 29, 0xf1c5b3a0523bd6f0, 31], memory: {0x6f0: c119}}
    run: hl.sbp t#2, u#3, [t#4, u#1]
    expect: {memory: {0x6f0: 9ef0}}
  - name: full queues, U first
    given: {t: [0x41771abdb625eef0, 25, 26, 2], u: [28, 0xb87cdfea147cdb00, 0x4f4, 31], memory: {0x4f6: ad63}}
    run: hl.sbp u#2, t#1, [u#3, t#4]
    expect: {memory: {0x4f6: 00f0}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x508, memory: {0xa10: 9a56}}
    run: hl.sbp s0, s0, [s0, s0]
    expect: {memory: {0xa10: 0808}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x56e925865cba3fd0, a1: 0x8a4, a2: 10, memory: {0x8ae: e58b}}
    run: hl.sbp zero, a0, [a1, a2]
    expect: {memory: {0x8ae: 00d0}}
  - name: SrcD1 is zero
    given: {a0: 0x766b6d24d19fdfa1, a1: 0x5b4, a2: -5, memory: {0x5af: c907}}
    run: hl.sbp a0, zero, [a1, a2]
    expect: {memory: {0x5af: a100}}
  - name: SrcL is zero
    given: {a0: 0xa0f7187cd3a828c0, a1: 0x56ce0acef0e119cb, a2: 0x644, memory: {0x644: 234d}}
    run: hl.sbp a0, a1, [zero, a2]
    expect: {memory: {0x644: c0cb}}
  - name: SrcR is zero
    given: {a0: 0x836c9c1c58479402, a1: 0x1d1a436cc9d861c5, a2: 0xaa3, memory: {0xaa3: 55d3}}
    run: hl.sbp a0, a1, [a2, zero]
    expect: {memory: {0xaa3: 02c5}}
