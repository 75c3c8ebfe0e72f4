id: PTO-AVS-SCALAR-SUBIW-ALIASES-001
summary: SUBIW takes its sources from any register or queue, and sends its result to any
instruction: SUBIW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0xe82c1dc33b875ee5, 26, 27], u: [28, 29, 30, 31]}
    run: subiw t#2, 0x9f5, ->u
    expect: {u: [0x3b8754f0, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0xfa22368fb90f044, 29, 30, 31]}
    run: subiw u#1, 0xc7f, ->t
    expect: {t: [0xfffffffffb90e3c5, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x7ff82f1481cdc1ca}
    run: subiw s0, 0xdda, ->s0
    expect: {s0: 0xffffffff81cdb3f0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: subiw zero, 0xaa1, ->a0
    expect: {a0: 0xfffffffffffff55f}
  - name: RegDst is zero
    given: {a0: 0x497c05d421daf9a4}
    run: subiw a0, 0x6f3, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xfff90293f72b978a}
    run: subiw a0, 0xbe7, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x55cef3c82fb171cc]}
    run: subiw t#1, 0x3ab, ->t; subiw t#1, 0x3ab, ->t
    expect: {t: [0x2fb16a76, 0x2fb16e21, 0x55cef3c82fb171cc]}
- rule: A queue entry that is not available faults before any effect
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: subiw t#2, 0x32e, ->a0
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: subiw u#3, 0x2f4, ->a0
