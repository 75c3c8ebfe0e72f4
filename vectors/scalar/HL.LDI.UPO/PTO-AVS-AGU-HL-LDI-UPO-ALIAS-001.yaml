id: PTO-AVS-AGU-HL-LDI-UPO-ALIAS-001
summary: HL.LDI.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.LDI.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x4d8], u: [28, 29, 30, 31], memory: {0x4d8: 23a56a941ac6520a}}
    run: hl.ldi.upo [t#4, -9], ->u, t
    expect: {t: [0x4cf, 24, 25, 26], u: [0xa52c61a946aa523, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xa18], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xa18: 91328c0dd5b8c2b3}}
    run: hl.ldi.upo [u#4, -14], ->t, u
    expect: {t: [0xb3c2b8d50d8c3291, 24, 25, 26], u: [0xa0a, 28, 29, 30]}
  - name: U to U
    given: {u: [0x5d0], memory: {0x5d0: 0bbf5e5b1f2347ff}}
    run: hl.ldi.upo [u#1, -9], ->u, u
    expect: {u: [0x5c7, 0xff47231f5b5ebf0b, 0x5d0]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x448, memory: {0x448: e990c0d56afec3db}}
    run: hl.ldi.upo [x3, -13], ->x3, a0
    expect: {a0: 0x43b, x3: 0xdbc3fe6ad5c090e9}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x508, memory: {0x508: fb0d61f527795e7d}}
    run: hl.ldi.upo [x3, 7], ->a0, x3
    expect: {a0: 0x7d5e7927f5610dfb, x3: 0x50f}
  - name: both results to one register
    given: {a0: 0x900, x3: -91, memory: {0x900: 4f4466817724c905}}
    run: hl.ldi.upo [a0, -8], ->x3, x3
    expect: {x3: 0x8f8}
  - name: both results to one queue
    given: {a0: 0x5d0, memory: {0x5d0: 03b31d80bdc2a54f}}
    run: hl.ldi.upo [a0, -6], ->t, t
    expect: {t: [0x5ca, 0x4fa5c2bd801db303]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x888, a1: -91, memory: {0x888: 4d414270be36ae01}}
    run: hl.ldi.upo [a0, -14], ->zero, a1
    expect: {a1: 0x87a}
  - name: RegDst1 is zero
    given: {a0: 0x798, a1: -91, memory: {0x798: 3d8e832b51a41f13}}
    run: hl.ldi.upo [a0, 4], ->a1, zero
    expect: {a1: 0x131fa4512b838e3d}
  - name: discard codes
    given: {a0: 0x498, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x498: 8bb3189346bbb6a6}}
    run: |
      hl.ldi.upo [a0, 1], ->discard28, discard26
      hl.ldi.upo [a0, 1], ->discard27, discard24
      hl.ldi.upo [a0, 1], ->discard29, discard25
    expect: {}
