id: PTO-AVS-SCALAR-HL-ANDIW-SELECTORS-001
summary: HL.ANDIW takes its sources from any register or queue, and sends its result to any
instruction: HL.ANDIW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x3d4fe2deeff8c9c0], u: [28, 29, 30, 31]}
    run: hl.andiw t#4, 0x775c75, ->u
    expect: {u: [0x704840, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x8d235a2b40cb0ef1], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.andiw u#4, 0x2bc739, ->t
    expect: {t: [0xb0631, 24, 25, 26]}
  - name: U to U
    given: {u: [0xf5c8c98ea38b4c5c]}
    run: hl.andiw u#1, 0x519c8f, ->u
    expect: {u: [0x10c0c, 0xf5c8c98ea38b4c5c]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x453dbb79b836fcff}
    run: hl.andiw x3, 0x5ca65d, ->x3
    expect: {x3: 0x14a45d}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.andiw zero, 0x21762c, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x487355f32e3bd815}
    run: hl.andiw a0, 0x3a2aa0, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xf8295dba7a16dafb, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.andiw a0, 0x66a730, ->discard24
      hl.andiw a0, 0x66a730, ->discard27
      hl.andiw a0, 0x66a730, ->discard28
      hl.andiw a0, 0x66a730, ->discard29
      hl.andiw a0, 0x66a730, ->discard26
      hl.andiw a0, 0x66a730, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xe9b3132ae4e9ef5f]}
    run: hl.andiw t#1, -0x3ad164, ->t; hl.andiw t#1, -0x3ad164, ->t
    expect: {t: [0xffffffffe4c12e1c, 0xffffffffe4c12e1c, 0xe9b3132ae4e9ef5f]}
