id: PTO-AVS-AGU-HL-LWUI-U-ALIAS-001
summary: HL.LWUI.U takes its operands from any register or queue, even one that it writes
instruction: HL.LWUI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x8de], u: [28, 29, 30, 31], memory: {0x8e0: 77f5ddd5}}
    run: hl.lwui.u [t#4, 2], ->u
    expect: {u: [0xd5ddf577, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x628], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x620: 1183e5b1}}
    run: hl.lwui.u [u#4, -8], ->t
    expect: {t: [0xb1e58311, 24, 25, 26]}
  - name: U to U
    given: {u: [0x57f], memory: {0x580: e505e412}}
    run: hl.lwui.u [u#1, 1], ->u
    expect: {u: [0x12e405e5, 0x57f]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x9bf, memory: {0x9bc: 4fdf1543}}
    run: hl.lwui.u [x3, -3], ->x3
    expect: {x3: 0x4315df4f}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x514: b9f68d4d}}
    run: hl.lwui.u [zero, 0x514], ->a0
    expect: {a0: 0x4d8df6b9}
  - name: RegDst is zero
    given: {a0: 0x4cb, memory: {0x4d8: 3725a9b3}}
    run: hl.lwui.u [a0, 13], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x47a, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x46c: b9daa0a2}}
    run: |
      hl.lwui.u [a0, -14], ->discard26
      hl.lwui.u [a0, -14], ->discard29
      hl.lwui.u [a0, -14], ->discard25
      hl.lwui.u [a0, -14], ->discard28
      hl.lwui.u [a0, -14], ->discard24
      hl.lwui.u [a0, -14], ->discard27
    expect: {}
