id: PTO-AVS-AGU-HL-LWI-ALIAS-001
summary: HL.LWI takes its operands from any register or queue, even one that it writes
instruction: HL.LWI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x738], u: [28, 29, 30, 31], memory: {0x710: ab8ff375}}
    run: hl.lwi [t#4, -10], ->u
    expect: {u: [0x75f38fab, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x598], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x5bc: e94ee7ab}}
    run: hl.lwi [u#4, 9], ->t
    expect: {t: [0xffffffffabe74ee9, 24, 25, 26]}
  - name: U to U
    given: {u: [0x56c], memory: {0x574: b9b40ddb}}
    run: hl.lwi [u#1, 2], ->u
    expect: {u: [0xffffffffdb0db4b9, 0x56c]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x63c, memory: {0x608: c3d125a3}}
    run: hl.lwi [x3, -13], ->x3
    expect: {x3: 0xffffffffa325d1c3}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x48c: 2b1de861}}
    run: hl.lwi [zero, 0x123], ->a0
    expect: {a0: 0x61e81d2b}
  - name: RegDst is zero
    given: {a0: 0x82c, memory: {0x7f0: e7c815fb}}
    run: hl.lwi [a0, -15], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x7b0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x794: bd2f8721}}
    run: |
      hl.lwi [a0, -7], ->discard25
      hl.lwi [a0, -7], ->discard26
      hl.lwi [a0, -7], ->discard27
      hl.lwi [a0, -7], ->discard29
      hl.lwi [a0, -7], ->discard24
      hl.lwi [a0, -7], ->discard28
    expect: {}
