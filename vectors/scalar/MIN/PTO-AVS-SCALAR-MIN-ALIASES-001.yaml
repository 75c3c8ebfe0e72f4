id: PTO-AVS-SCALAR-MIN-ALIASES-001
summary: MIN takes its sources from any register or queue, and sends its result to any
instruction: MIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xaafc8034792a15e, 26, 27], u: [28, 29, 30, 0x4bf67908daa6107a]}
    run: min t#2, u#4, ->u
    expect: {u: [0xaafc8034792a15e, 28, 29, 30]}
  - name: U to T
    given: {t: [0xb29648f589532c5a, 25, 26, 27], u: [28, 29, 30, 0x8e14c512d2fd855f]}
    run: min u#4, t#1, ->t
    expect: {t: [0x8e14c512d2fd855f, 0xb29648f589532c5a, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x669407e79a04347f, s0: 0xf9c1688b88d5b391}
    run: min s0, a0, ->s0
    expect: {}
  - name: RegDst is SrcR
    given: {a0: 0x54aa662dbf443a24, s0: 0x40b10c13af4bbbfb}
    run: min a0, s0, ->s0
    expect: {}
  - name: one register in every source
    given: {a0: -91, s0: 0x50a20ec3400c8bcb}
    run: min s0, s0, ->a0
    expect: {a0: 0x50a20ec3400c8bcb}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xa6d6f965076adc3b, a1: -91}
    run: min zero, a0, ->a1
    expect: {a1: 0xa6d6f965076adc3b}
  - name: SrcR is zero
    given: {a0: 0x72bc11f6b5bd3fa8, a1: -91}
    run: min a0, zero, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x93b890f64668decd, a1: 0x46860d5456a47b00}
    run: min a0, a1, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x107218bd6c9f924d, a1: 0x4fa1dc8b0e95b0c}
    run: min a0, a1, ->discard28
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x6eb83e339e3970e1, t: [0x64ccaae35295d6ad]}
    run: min t#1, a0, ->t; min t#1, a0, ->t
    expect: {t: [0x64ccaae35295d6ad, 0x64ccaae35295d6ad, 0x64ccaae35295d6ad]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x1b36455afe7fb8fe, 30, 31]}
    run: min t#2, u#2, ->a0
  - name: SrcR finds no u#2
    given: {t: [0xf82b493f1a9fb89a, 25, 26, 27], u: [28]}
    run: min t#1, u#2, ->a0
