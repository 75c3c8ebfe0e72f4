id: PTO-AVS-AGU-LDI-U-ALIAS-001
summary: LDI.U takes its operands from any register or queue, even one that it writes
instruction: LDI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x8e1], u: [28, 29, 30, 31], memory: {0x8e8: 436b3d46beec3d94}}
    run: ldi.u [t#4, 7], ->u
    expect: {u: [0x943decbe463d6b43, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x51b], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x518: 779f7ed206287468}}
    run: ldi.u [u#4, -3], ->t
    expect: {t: [0x68742806d27e9f77, 24, 25, 26]}
  - name: U to U
    given: {u: [0x4fa], memory: {0x4f0: dbd21c4816a97f05}}
    run: ldi.u [u#1, -10], ->u
    expect: {u: [0x57fa916481cd2db, 0x4fa]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x9b1, memory: {0x9a8: 4dc281dd07322416}}
    run: ldi.u [x3, -9], ->x3
    expect: {x3: 0x16243207dd81c24d}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x7d0: 8b00507139f555a6}}
    run: ldi.u [zero, 0x7d0], ->a0
    expect: {a0: 0xa655f5397150008b}
  - name: RegDst is zero
    given: {a0: 0xa15, memory: {0xa18: 6d76e68ddc352484}}
    run: ldi.u [a0, 3], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x709, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x718: 5f02655996fa63f0}}
    run: |
      ldi.u [a0, 15], ->discard29
      ldi.u [a0, 15], ->discard26
      ldi.u [a0, 15], ->discard27
      ldi.u [a0, 15], ->discard28
      ldi.u [a0, 15], ->discard24
      ldi.u [a0, 15], ->discard25
    expect: {}
