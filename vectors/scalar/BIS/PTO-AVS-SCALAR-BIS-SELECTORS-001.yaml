id: PTO-AVS-SCALAR-BIS-SELECTORS-001
summary: BIS between any registers
instruction: BIS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x1d4877540b4689ff, 25, 26, 27], u: [28, 29, 30, 31]}
    run: bis t#1, 17, 28, ->u
    expect: {u: [0x1d487ffffffe89ff, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x5ce9aaa7f0d83e62, 29, 30, 31]}
    run: bis u#1, 26, 10, ->t
    expect: {t: [0x5ce9aaaffcd83e62, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x897909d92281d522}
    run: bis s0, 45, 7, ->s0
    expect: {s0: 0x897fe9d92281d522}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: bis zero, 51, 6, ->a0
    expect: {a0: 0x1f8000000000000}
  - name: RegDst is zero
    given: {a0: 0xcf99de46e962622e}
    run: bis a0, 56, 35, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x4e67dc0b5f29e68}
    run: bis a0, 50, 12, ->discard24
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x23ce5453f553514f]}
    run: bis t#1, 16, 27, ->t; bis t#1, 16, 27, ->t
    expect: {t: [0x23ce57ffffff514f, 0x23ce57ffffff514f, 0x23ce5453f553514f]}
