id: PTO-AVS-AGU-HL-LDI-U-ALIAS-001
summary: HL.LDI.U takes its operands from any register or queue, even one that it writes
instruction: HL.LDI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x5db], u: [28, 29, 30, 31], memory: {0x5e0: 3da3d7554c987347}}
    run: hl.ldi.u [t#4, 5], ->u
    expect: {u: [0x4773984c55d7a33d, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x4b4], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x4b8: 43c4a2035e1efdd9}}
    run: hl.ldi.u [u#4, 4], ->t
    expect: {t: [0xd9fd1e5e03a2c443, 24, 25, 26]}
  - name: U to U
    given: {u: [0x932], memory: {0x930: 31097fb52d9cd6e4}}
    run: hl.ldi.u [u#1, -2], ->u
    expect: {u: [0xe4d69c2db57f0931, 0x932]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x437, memory: {0x440: e93efea4a3d14ed0}}
    run: hl.ldi.u [x3, 9], ->x3
    expect: {x3: 0xd04ed1a3a4fe3ee9}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x8c0: 7751f7a139fad0f5}}
    run: hl.ldi.u [zero, 0x8c0], ->a0
    expect: {a0: 0xf5d0fa39a1f75177}
  - name: RegDst is zero
    given: {a0: 0x82a, memory: {0x838: 03fee2ba6066fc1d}}
    run: hl.ldi.u [a0, 14], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x9da, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9e8: 654a827ef89daad0}}
    run: |
      hl.ldi.u [a0, 14], ->discard25
      hl.ldi.u [a0, 14], ->discard28
      hl.ldi.u [a0, 14], ->discard26
      hl.ldi.u [a0, 14], ->discard27
      hl.ldi.u [a0, 14], ->discard24
      hl.ldi.u [a0, 14], ->discard29
    expect: {}
