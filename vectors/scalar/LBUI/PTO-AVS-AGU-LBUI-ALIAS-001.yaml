id: PTO-AVS-AGU-LBUI-ALIAS-001
summary: LBUI takes its operands from any register or queue, even one that it writes
instruction: LBUI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x871, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x87e: ed}}
    run: lbui [t#1, 13], ->u
    expect: {u: [0xed, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x858, 29, 30, 31], memory: {0x865: e3}}
    run: lbui [u#1, 13], ->t
    expect: {t: [0xe3, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x634, memory: {0x637: 0d}}
    run: lbui [s0, 3], ->s0
    expect: {s0: 13}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x71c: ff}}
    run: lbui [zero, 0x71c], ->a0
    expect: {a0: 0xff}
  - name: RegDst is zero
    given: {a0: 0x601, memory: {0x5fb: 5b}}
    run: lbui [a0, -6], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x9d4, memory: {0x9ce: 29}}
    run: lbui [a0, -6], ->discard26
    expect: {}
