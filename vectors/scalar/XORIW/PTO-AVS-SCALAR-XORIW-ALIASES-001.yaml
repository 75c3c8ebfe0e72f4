id: PTO-AVS-SCALAR-XORIW-ALIASES-001
summary: XORIW takes its sources from any register or queue, and sends its result to any
instruction: XORIW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xc02b3d08b71c4d4b], u: [28, 29, 30, 31]}
    run: xoriw t#4, -0x385, ->u
    expect: {u: [0x48e3b130, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xb91df59dbf2699b0], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: xoriw u#4, 0x1c4, ->t
    expect: {t: [0xffffffffbf269874, 24, 25, 26]}
  - name: U to U
    given: {u: [0x11fb4f1b07f04aa9]}
    run: xoriw u#1, -0x16b, ->u
    expect: {u: [0xfffffffff80fb43c, 0x11fb4f1b07f04aa9]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x9b4b81a364493f2f}
    run: xoriw x3, 0x245, ->x3
    expect: {x3: 0x64493d6a}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: xoriw zero, 0x3ce, ->a0
    expect: {a0: 0x3ce}
  - name: RegDst is zero
    given: {a0: 0x8eb0326f1e71efb2}
    run: xoriw a0, 0x49f, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x1a4fe4ac21a28605, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      xoriw a0, -0x54d, ->discard29
      xoriw a0, -0x54d, ->discard28
      xoriw a0, -0x54d, ->discard26
      xoriw a0, -0x54d, ->discard24
      xoriw a0, -0x54d, ->discard25
      xoriw a0, -0x54d, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xd4075d4a8bdf7e2c]}
    run: xoriw t#1, 0x44b, ->t; xoriw t#1, 0x44b, ->t
    expect: {t: [0xffffffff8bdf7e2c, 0xffffffff8bdf7a67, 0xd4075d4a8bdf7e2c]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: xoriw t#2, 0x598, ->a0
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: xoriw u#3, -0x694, ->a0
