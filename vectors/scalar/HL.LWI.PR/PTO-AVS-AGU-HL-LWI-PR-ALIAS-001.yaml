id: PTO-AVS-AGU-HL-LWI-PR-ALIAS-001
summary: HL.LWI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LWI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x48c], u: [28, 29, 30, 31], memory: {0x49c: fb5dd64c}}
    run: hl.lwi.pr [t#4, 4], ->u, t
    expect: {t: [0x49c, 24, 25, 26], u: [0x4cd65dfb, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x560], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x54c: f16383e7}}
    run: hl.lwi.pr [u#4, -5], ->t, u
    expect: {t: [0xffffffffe78363f1, 24, 25, 26], u: [0x54c, 28, 29, 30]}
  - name: U to U
    given: {u: [0x718], memory: {0x73c: fb4dd5db}}
    run: hl.lwi.pr [u#1, 9], ->u, u
    expect: {u: [0x73c, 0xffffffffdbd54dfb, 0x718]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x52c, memory: {0x558: 35cd34a7}}
    run: hl.lwi.pr [x3, 11], ->x3, a0
    expect: {a0: 0x558, x3: 0xffffffffa734cd35}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x4a8, memory: {0x480: 595a6442}}
    run: hl.lwi.pr [x3, -10], ->a0, x3
    expect: {a0: 0x42645a59, x3: 0x480}
  - name: both results to one register
    given: {a0: 0x5b8, x3: -91, memory: {0x584: 8d232023}}
    run: hl.lwi.pr [a0, -13], ->x3, x3
    expect: {x3: 0x584}
  - name: both results to one queue
    given: {a0: 0x664, memory: {0x644: c77ed6bc}}
    run: hl.lwi.pr [a0, -8], ->t, t
    expect: {t: [0x644, 0xffffffffbcd67ec7]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x8dc: ff6b47cb}}
    run: hl.lwi.pr [zero, 0x237], ->a0, a1
    expect: {a0: 0xffffffffcb476bff, a1: 0x8dc}
  - name: RegDst0 is zero
    given: {a0: 0x47c, a1: -91, memory: {0x484: 67e0e007}}
    run: hl.lwi.pr [a0, 2], ->zero, a1
    expect: {a1: 0x484}
  - name: RegDst1 is zero
    given: {a0: 0x76c, a1: -91, memory: {0x73c: 6b06013f}}
    run: hl.lwi.pr [a0, -12], ->a1, zero
    expect: {a1: 0x3f01066b}
  - name: discard codes
    given: {a0: 0x8c0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x888: 798547a4}}
    run: |
      hl.lwi.pr [a0, -14], ->discard25, discard28
      hl.lwi.pr [a0, -14], ->discard24, discard26
      hl.lwi.pr [a0, -14], ->discard29, discard27
    expect: {}
