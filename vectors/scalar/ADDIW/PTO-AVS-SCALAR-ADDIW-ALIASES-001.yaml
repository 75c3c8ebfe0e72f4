id: PTO-AVS-SCALAR-ADDIW-ALIASES-001
summary: ADDIW takes its sources from any register or queue, and sends its result to any
instruction: ADDIW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x3680bfc9f8450347], u: [28, 29, 30, 31]}
    run: addiw t#4, 0x546, ->u
    expect: {u: [0xfffffffff845088d, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xb90847740c355068], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: addiw u#4, 0x84f, ->t
    expect: {t: [0xc3558b7, 24, 25, 26]}
  - name: U to U
    given: {u: [0x573d73bc856fbd6e]}
    run: addiw u#1, 0x360, ->u
    expect: {u: [0xffffffff856fc0ce, 0x573d73bc856fbd6e]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x8f206b66c3e9156f}
    run: addiw x3, 0x648, ->x3
    expect: {x3: 0xffffffffc3e91bb7}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: addiw zero, 0x723, ->a0
    expect: {a0: 0x723}
  - name: RegDst is zero
    given: {a0: 0xaf60e8a4ecec217c}
    run: addiw a0, 0x1bd, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x137ede21b79e7193, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      addiw a0, 0x2bc, ->discard29
      addiw a0, 0x2bc, ->discard25
      addiw a0, 0x2bc, ->discard28
      addiw a0, 0x2bc, ->discard26
      addiw a0, 0x2bc, ->discard27
      addiw a0, 0x2bc, ->discard24
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xdc13842bcf2fbfc]}
    run: addiw t#1, 0xd0b, ->t; addiw t#1, 0xd0b, ->t
    expect: {t: [0xffffffffbcf31612, 0xffffffffbcf30907, 0xdc13842bcf2fbfc]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
    run: addiw t#4, 0xc39, ->a0
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: addiw u#2, 0xa6d, ->a0
