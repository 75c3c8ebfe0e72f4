id: PTO-AVS-AGU-HL-LHI-U-ALIAS-001
summary: HL.LHI.U takes its operands from any register or queue, even one that it writes
instruction: HL.LHI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xa3a], u: [28, 29, 30, 31], memory: {0xa3c: b90d}}
    run: hl.lhi.u [t#4, 2], ->u
    expect: {u: [0xdb9, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x53a], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x542: 0fbd}}
    run: hl.lhi.u [u#4, 8], ->t
    expect: {t: [0xffffffffffffbd0f, 24, 25, 26]}
  - name: U to U
    given: {u: [0x7c8], memory: {0x7c6: 7be0}}
    run: hl.lhi.u [u#1, -2], ->u
    expect: {u: [0xffffffffffffe07b, 0x7c8]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x9e9, memory: {0x9f8: a3b9}}
    run: hl.lhi.u [x3, 15], ->x3
    expect: {x3: 0xffffffffffffb9a3}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x87a: b963}}
    run: hl.lhi.u [zero, 0x87a], ->a0
    expect: {a0: 0x63b9}
  - name: RegDst is zero
    given: {a0: 0x4ed, memory: {0x4f8: fd96}}
    run: hl.lhi.u [a0, 11], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xa1b, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa1e: 2bae}}
    run: |
      hl.lhi.u [a0, 3], ->discard25
      hl.lhi.u [a0, 3], ->discard28
      hl.lhi.u [a0, 3], ->discard24
      hl.lhi.u [a0, 3], ->discard26
      hl.lhi.u [a0, 3], ->discard29
      hl.lhi.u [a0, 3], ->discard27
    expect: {}
