id: PTO-AVS-SCALAR-C-MOVR-MATERIALIZE-001
summary: C.MOVR at the limits of its operand
instruction: C.MOVR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The result depends on the source's low 64 bits alone
  given: {a1: -91}
  run: c.movr a0, ->a1
  cases:
  - name: 0
    expect: {a1: 0}
  - name: "-1"
    given: {a0: -1}
    expect: {a1: -1}
  - name: the largest
    given: {a0: 0x7fffffffffffffff}
    expect: {a1: 0x7fffffffffffffff}
  - name: the smallest
    given: {a0: 0x8000000000000000}
    expect: {a1: 0x8000000000000000}
  - name: positive
    given: {a0: 0x7670990fe4235a7e}
    expect: {a1: 0x7670990fe4235a7e}
  - name: negative
    given: {a0: 0xaf8a82abca0c5c62}
    expect: {a1: 0xaf8a82abca0c5c62}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0xc10fa29337df9b0a, 25, 26, 27], u: [28, 29, 30, 31]}
    run: c.movr t#1, ->u
    expect: {u: [0xc10fa29337df9b0a, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x90969e215b12be0d, 29, 30, 31]}
    run: c.movr u#1, ->t
    expect: {t: [0x90969e215b12be0d, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x7b6c527a4a52dae3}
    run: c.movr s0, ->s0
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: c.movr zero, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xabdf2b69d3914334}
    run: c.movr a0, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x207aa1edbfae8d5b}
    run: c.movr a0, ->discard29
    expect: {}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: c.movr t#1, ->a0
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30]}
    run: c.movr u#4, ->a0
