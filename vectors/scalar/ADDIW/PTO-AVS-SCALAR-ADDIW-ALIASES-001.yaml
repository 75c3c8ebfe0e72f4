id: PTO-AVS-SCALAR-ADDIW-ALIASES-001
summary: ADDIW takes its sources from any register or queue, and sends its result to any
instruction: ADDIW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x3680bfc9f8450347, 25, 26, 27], u: [28, 29, 30, 31]}
    run: addiw t#1, 0x546, ->u
    expect: {u: [0xfffffffff845088d, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0xb90847740c355068, 31]}
    run: addiw u#3, 0x84f, ->t
    expect: {t: [0xc3558b7, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x573d73bc856fbd6e}
    run: addiw s0, 0x360, ->s0
    expect: {s0: 0xffffffff856fc0ce}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: addiw zero, 0xc3e, ->a0
    expect: {a0: 0xc3e}
  - name: RegDst is zero
    given: {a0: 0x1bd415a19841cdff}
    run: addiw a0, 0x539, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xb58a6b90a8aed336}
    run: addiw a0, 0xd28, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xe60e307eecfadd7]}
    run: addiw t#1, 0xe94, ->t; addiw t#1, 0xe94, ->t
    expect: {t: [0xffffffffeecfcaff, 0xffffffffeecfbc6b, 0xe60e307eecfadd7]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31]}
    run: addiw t#3, 0xefd, ->a0
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: addiw u#3, 0xd0b, ->a0
