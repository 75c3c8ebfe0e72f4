id: PTO-AVS-AGU-LWI-ALIAS-001
summary: LWI takes its operands from any register or queue, even one that it writes
instruction: LWI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x814, 26, 27], u: [28, 29, 30, 31], memory: {0x83c: 398d0683}}
    run: lwi [t#2, 10], ->u
    expect: {u: [0xffffffff83068d39, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x694, 30, 31], memory: {0x6bc: 59875fc1}}
    run: lwi [u#2, 10], ->t
    expect: {t: [0xffffffffc15f8759, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x8c0, memory: {0x8f0: d348f5d2}}
    run: lwi [s0, 12], ->s0
    expect: {s0: 0xffffffffd2f548d3}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x87c: b741e2e3}}
    run: lwi [zero, 0x21f], ->a0
    expect: {a0: 0xffffffffe3e241b7}
  - name: RegDst is zero
    given: {a0: 0x984, memory: {0x954: 57a44a45}}
    run: lwi [a0, -12], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x5b8, memory: {0x5ac: 17463e26}}
    run: lwi [a0, -3], ->discard26
    expect: {}
