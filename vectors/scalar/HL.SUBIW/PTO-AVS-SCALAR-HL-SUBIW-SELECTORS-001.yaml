id: PTO-AVS-SCALAR-HL-SUBIW-SELECTORS-001
summary: HL.SUBIW takes its sources from any register or queue, and sends its result to any
instruction: HL.SUBIW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xb957528f7b358e5], u: [28, 29, 30, 31]}
    run: hl.subiw t#4, 0xe1498e, ->u
    expect: {u: [0xfffffffff6d20f57, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x5ce1d7385c76469b], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.subiw u#4, 0xb844ea, ->t
    expect: {t: [0x5bbe01b1, 24, 25, 26]}
  - name: U to U
    given: {u: [0xf5745439ea25a435]}
    run: hl.subiw u#1, 0xd1ac86, ->u
    expect: {u: [0xffffffffe953f7af, 0xf5745439ea25a435]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x13fc4211ba369bd6}
    run: hl.subiw x3, 0x4d21ec, ->x3
    expect: {x3: 0xffffffffb9e979ea}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.subiw zero, 0xc42894, ->a0
    expect: {a0: 0xffffffffff3bd76c}
  - name: RegDst is zero
    given: {a0: 0x7f61c2db8bb09603}
    run: hl.subiw a0, 0x6ebeeb, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xf132fe5aa05613c0, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.subiw a0, 0xe77aa, ->discard29
      hl.subiw a0, 0xe77aa, ->discard24
      hl.subiw a0, 0xe77aa, ->discard27
      hl.subiw a0, 0xe77aa, ->discard28
      hl.subiw a0, 0xe77aa, ->discard26
      hl.subiw a0, 0xe77aa, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x569aee843190e659]}
    run: hl.subiw t#1, 0xe0b750, ->t; hl.subiw t#1, 0xe0b750, ->t
    expect: {t: [0x2fcf77b9, 0x30b02f09, 0x569aee843190e659]}
