id: PTO-AVS-SCALAR-HL-ANDI-SELECTORS-001
summary: HL.ANDI takes its sources from any register or queue, and sends its result to any
instruction: HL.ANDI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x5205c32d061ab4d2], u: [28, 29, 30, 31]}
    run: hl.andi t#4, -0x3e7d50, ->u
    expect: {u: [0x5205c32d06008090, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xbdc0bcfdae38ea08], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.andi u#4, -0x58e54d, ->t
    expect: {t: [0xbdc0bcfdae200a00, 24, 25, 26]}
  - name: U to U
    given: {u: [0xbb1825c125fa8904]}
    run: hl.andi u#1, -0x5fe58e, ->u
    expect: {u: [0xbb1825c125a00800, 0xbb1825c125fa8904]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xf6929600a5d8ab00}
    run: hl.andi x3, 0x252cd0, ->x3
    expect: {x3: 0x2800}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.andi zero, 0x4ac2f8, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0xae8f9045ab50be85}
    run: hl.andi a0, -0x50a8cc, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x2782fbed628f9612, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.andi a0, -0x5d8d4, ->discard25
      hl.andi a0, -0x5d8d4, ->discard27
      hl.andi a0, -0x5d8d4, ->discard24
      hl.andi a0, -0x5d8d4, ->discard26
      hl.andi a0, -0x5d8d4, ->discard28
      hl.andi a0, -0x5d8d4, ->discard29
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xb3a710ce9c474624]}
    run: hl.andi t#1, 0x48f4c2, ->t; hl.andi t#1, 0x48f4c2, ->t
    expect: {t: [0x404400, 0x404400, 0xb3a710ce9c474624]}
