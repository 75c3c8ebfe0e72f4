id: PTO-AVS-AGU-HL-LWUI-PO-ALIAS-001
summary: HL.LWUI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LWUI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x79c], u: [28, 29, 30, 31], memory: {0x79c: 8b1bdc20}}
    run: hl.lwui.po [t#4, -15], ->u, t
    expect: {t: [0x760, 24, 25, 26], u: [0x20dc1b8b, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xad8], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xad8: fff6ffb6}}
    run: hl.lwui.po [u#4, -7], ->t, u
    expect: {t: [0xb6fff6ff, 24, 25, 26], u: [0xabc, 28, 29, 30]}
  - name: U to U
    given: {u: [0x98c], memory: {0x98c: 15d254ae}}
    run: hl.lwui.po [u#1, 12], ->u, u
    expect: {u: [0x9bc, 0xae54d215, 0x98c]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0xa50, memory: {0xa50: ad380a7d}}
    run: hl.lwui.po [x3, -14], ->x3, a0
    expect: {a0: 0xa18, x3: 0x7d0a38ad}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x66c, memory: {0x66c: 115d19b9}}
    run: hl.lwui.po [x3, 10], ->a0, x3
    expect: {a0: 0xb9195d11, x3: 0x694}
  - name: both results to one register
    given: {a0: 0x890, x3: -91, memory: {0x890: 5d529b98}}
    run: hl.lwui.po [a0, -5], ->x3, x3
    expect: {x3: 0x87c}
  - name: both results to one queue
    given: {a0: 0x574, memory: {0x574: a5af5748}}
    run: hl.lwui.po [a0, -4], ->t, t
    expect: {t: [0x564, 0x4857afa5]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x5cc, a1: -91, memory: {0x5cc: 77ff1b5b}}
    run: hl.lwui.po [a0, -14], ->zero, a1
    expect: {a1: 0x594}
  - name: RegDst1 is zero
    given: {a0: 0x5f0, a1: -91, memory: {0x5f0: 9de70bb2}}
    run: hl.lwui.po [a0, -9], ->a1, zero
    expect: {a1: 0xb20be79d}
  - name: discard codes
    given: {a0: 0x788, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x788: 39720a6e}}
    run: |
      hl.lwui.po [a0, 6], ->discard29, discard28
      hl.lwui.po [a0, 6], ->discard24, discard27
      hl.lwui.po [a0, 6], ->discard25, discard26
    expect: {}
