id: PTO-AVS-AGU-HL-LWUI-UPR-ALIAS-001
summary: HL.LWUI.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.LWUI.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x73b], u: [28, 29, 30, 31], memory: {0x72c: f334a21e}}
    run: hl.lwui.upr [t#4, -15], ->u, t
    expect: {t: [0x72c, 24, 25, 26], u: [0x1ea234f3, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x7d9], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x7cc: 25c50320}}
    run: hl.lwui.upr [u#4, -13], ->t, u
    expect: {t: [0x2003c525, 24, 25, 26], u: [0x7cc, 28, 29, 30]}
  - name: U to U
    given: {u: [0x993], memory: {0x988: 61b7f4da}}
    run: hl.lwui.upr [u#1, -11], ->u, u
    expect: {u: [0x988, 0xdaf4b761, 0x993]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x68e, memory: {0x680: 9d92b47a}}
    run: hl.lwui.upr [x3, -14], ->x3, a0
    expect: {a0: 0x680, x3: 0x7ab4929d}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x514, memory: {0x50c: ede2b8d8}}
    run: hl.lwui.upr [x3, -8], ->a0, x3
    expect: {a0: 0xd8b8e2ed, x3: 0x50c}
  - name: both results to one register
    given: {a0: 0x73b, x3: -91, memory: {0x730: 3f50a263}}
    run: hl.lwui.upr [a0, -11], ->x3, x3
    expect: {x3: 0x730}
  - name: both results to one queue
    given: {a0: 0x543, memory: {0x53c: 1fdd6359}}
    run: hl.lwui.upr [a0, -7], ->t, t
    expect: {t: [0x53c, 0x5963dd1f]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x6e8: 511ccd3c}}
    run: hl.lwui.upr [zero, 0x6e8], ->a0, a1
    expect: {a0: 0x3ccd1c51, a1: 0x6e8}
  - name: RegDst0 is zero
    given: {a0: 0x84d, a1: -91, memory: {0x850: 77d5010f}}
    run: hl.lwui.upr [a0, 3], ->zero, a1
    expect: {a1: 0x850}
  - name: RegDst1 is zero
    given: {a0: 0x760, a1: -91, memory: {0x758: 2d6ed3c9}}
    run: hl.lwui.upr [a0, -8], ->a1, zero
    expect: {a1: 0xc9d36e2d}
  - name: discard codes
    given: {a0: 0x69e, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x6a4: b7b98f7b}}
    run: |
      hl.lwui.upr [a0, 6], ->discard28, discard27
      hl.lwui.upr [a0, 6], ->discard25, discard29
      hl.lwui.upr [a0, 6], ->discard26, discard24
    expect: {}
