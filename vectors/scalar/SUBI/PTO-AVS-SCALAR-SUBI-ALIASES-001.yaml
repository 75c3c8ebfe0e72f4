id: PTO-AVS-SCALAR-SUBI-ALIASES-001
summary: SUBI takes its sources from any register or queue, and sends its result to any
instruction: SUBI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x885c8fd279478a47], u: [28, 29, 30, 31]}
    run: subi t#4, 0x32c, ->u
    expect: {u: [0x885c8fd27947871b, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x4c6b7c8892086fab], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: subi u#4, 0xdbd, ->t
    expect: {t: [0x4c6b7c88920861ee, 24, 25, 26]}
  - name: U to U
    given: {u: [0x6a5b150d5921f9b9]}
    run: subi u#1, 0x2e9, ->u
    expect: {u: [0x6a5b150d5921f6d0, 0x6a5b150d5921f9b9]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x2e4dbabe3245028d}
    run: subi x3, 0xde8, ->x3
    expect: {x3: 0x2e4dbabe3244f4a5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: subi zero, 0xb05, ->a0
    expect: {a0: 0xfffffffffffff4fb}
  - name: RegDst is zero
    given: {a0: 0x726c02f9d0f66d9e}
    run: subi a0, 0x32a, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x32dd08ef216ef958, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      subi a0, 0x253, ->discard29
      subi a0, 0x253, ->discard26
      subi a0, 0x253, ->discard27
      subi a0, 0x253, ->discard25
      subi a0, 0x253, ->discard28
      subi a0, 0x253, ->discard24
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x547acfd51fa041fc]}
    run: subi t#1, 0x46f, ->t; subi t#1, 0x46f, ->t
    expect: {t: [0x547acfd51fa0391e, 0x547acfd51fa03d8d, 0x547acfd51fa041fc]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: subi t#1, 0xe48, ->a0
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30]}
    run: subi u#4, 0xe81, ->a0
