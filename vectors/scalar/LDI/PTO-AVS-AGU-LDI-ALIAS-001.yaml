id: PTO-AVS-AGU-LDI-ALIAS-001
summary: LDI takes its operands from any register or queue, even one that it writes
instruction: LDI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x458], u: [28, 29, 30, 31], memory: {0x4d0: 4144dc0ce612244d}}
    run: ldi [t#4, 15], ->u
    expect: {u: [0x4d2412e60cdc4441, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x698], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x678: 850fbe7f1eb2965d}}
    run: ldi [u#4, -4], ->t
    expect: {t: [0x5d96b21e7fbe0f85, 24, 25, 26]}
  - name: U to U
    given: {u: [0x430], memory: {0x480: 3f7ea17f459da906}}
    run: ldi [u#1, 10], ->u
    expect: {u: [0x6a99d457fa17e3f, 0x430]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x8b0, memory: {0x928: 59c42331f8ea6f3e}}
    run: ldi [x3, 15], ->x3
    expect: {x3: 0x3e6feaf83123c459}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x6a0: 63fc5e56a64a25ea}}
    run: ldi [zero, 212], ->a0
    expect: {a0: 0xea254aa6565efc63}
  - name: RegDst is zero
    given: {a0: 0x988, memory: {0x910: db3035bcfdde74e1}}
    run: ldi [a0, -15], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x6a0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x628: 490a20deefd988ed}}
    run: |
      ldi [a0, -15], ->discard28
      ldi [a0, -15], ->discard25
      ldi [a0, -15], ->discard24
      ldi [a0, -15], ->discard26
      ldi [a0, -15], ->discard27
      ldi [a0, -15], ->discard29
    expect: {}
