id: PTO-AVS-AGU-HL-LWUI-ALIAS-001
summary: HL.LWUI takes its operands from any register or queue, even one that it writes
instruction: HL.LWUI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x9fc], u: [28, 29, 30, 31], memory: {0xa38: 1b126ded}}
    run: hl.lwui [t#4, 15], ->u
    expect: {u: [0xed6d121b, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x72c], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x73c: 2fc067a7}}
    run: hl.lwui [u#4, 4], ->t
    expect: {t: [0xa767c02f, 24, 25, 26]}
  - name: U to U
    given: {u: [0x8f0], memory: {0x918: eb48680a}}
    run: hl.lwui [u#1, 10], ->u
    expect: {u: [0xa6848eb, 0x8f0]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x440, memory: {0x444: 5734b0b3}}
    run: hl.lwui [x3, 1], ->x3
    expect: {x3: 0xb3b03457}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0xa84: 2592ff65}}
    run: hl.lwui [zero, 0x2a1], ->a0
    expect: {a0: 0x65ff9225}
  - name: RegDst is zero
    given: {a0: 0x8bc, memory: {0x8a0: c938c69e}}
    run: hl.lwui [a0, -7], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xa28, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa18: a51474b4}}
    run: |
      hl.lwui [a0, -4], ->discard29
      hl.lwui [a0, -4], ->discard28
      hl.lwui [a0, -4], ->discard27
      hl.lwui [a0, -4], ->discard24
      hl.lwui [a0, -4], ->discard26
      hl.lwui [a0, -4], ->discard25
    expect: {}
