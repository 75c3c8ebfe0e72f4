id: PTO-AVS-AGU-HL-LDI-PR-ALIAS-001
summary: HL.LDI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LDI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xb10], u: [28, 29, 30, 31], memory: {0xac0: 9dbc263520519f8e}}
    run: hl.ldi.pr [t#4, -10], ->u, t
    expect: {t: [0xac0, 24, 25, 26], u: [0x8e9f51203526bc9d, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x8c0], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x8a8: cb04c3c2d7f6023d}}
    run: hl.ldi.pr [u#4, -3], ->t, u
    expect: {t: [0x3d02f6d7c2c304cb, 24, 25, 26], u: [0x8a8, 28, 29, 30]}
  - name: U to U
    given: {u: [0xa38], memory: {0xa40: 6fbf794f703db489}}
    run: hl.ldi.pr [u#1, 1], ->u, u
    expect: {u: [0xa40, 0x89b43d704f79bf6f, 0xa38]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x510, memory: {0x500: 4527feaf04d74d80}}
    run: hl.ldi.pr [x3, -2], ->x3, a0
    expect: {a0: 0x500, x3: 0x804dd704affe2745}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x928, memory: {0x8b8: bb8c7aba878127de}}
    run: hl.ldi.pr [x3, -14], ->a0, x3
    expect: {a0: 0xde278187ba7a8cbb, x3: 0x8b8}
  - name: both results to one register
    given: {a0: 0x9a8, x3: -91, memory: {0x9c0: 11e6cde10af990ab}}
    run: hl.ldi.pr [a0, 3], ->x3, x3
    expect: {x3: 0x9c0}
  - name: both results to one queue
    given: {a0: 0x8f8, memory: {0x950: dd8a166a7bec89d2}}
    run: hl.ldi.pr [a0, 11], ->t, t
    expect: {t: [0x950, 0xd289ec7b6a168add]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0xa90: d9d03a9b24b47cc9}}
    run: hl.ldi.pr [zero, 0x152], ->a0, a1
    expect: {a0: 0xc97cb4249b3ad0d9, a1: 0xa90}
  - name: RegDst0 is zero
    given: {a0: 0x580, a1: -91, memory: {0x530: 4b95c84e6458f6d3}}
    run: hl.ldi.pr [a0, -10], ->zero, a1
    expect: {a1: 0x530}
  - name: RegDst1 is zero
    given: {a0: 0x720, a1: -91, memory: {0x778: 71928609e8e25a09}}
    run: hl.ldi.pr [a0, 11], ->a1, zero
    expect: {a1: 0x95ae2e809869271}
  - name: discard codes
    given: {a0: 0xaf8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xaa8: 418cc15971462c44}}
    run: |
      hl.ldi.pr [a0, -10], ->discard24, discard28
      hl.ldi.pr [a0, -10], ->discard26, discard29
      hl.ldi.pr [a0, -10], ->discard27, discard25
    expect: {}
