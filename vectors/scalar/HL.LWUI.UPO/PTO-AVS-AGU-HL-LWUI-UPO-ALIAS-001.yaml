id: PTO-AVS-AGU-HL-LWUI-UPO-ALIAS-001
summary: HL.LWUI.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.LWUI.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x830], u: [28, 29, 30, 31], memory: {0x830: ffec957c}}
    run: hl.lwui.upo [t#4, -11], ->u, t
    expect: {t: [0x825, 24, 25, 26], u: [0x7c95ecff, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x4e4], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x4e4: fd2d66ae}}
    run: hl.lwui.upo [u#4, -9], ->t, u
    expect: {t: [0xae662dfd, 24, 25, 26], u: [0x4db, 28, 29, 30]}
  - name: U to U
    given: {u: [0xaf8], memory: {0xaf8: 11f5bb1e}}
    run: hl.lwui.upo [u#1, 10], ->u, u
    expect: {u: [0xb02, 0x1ebbf511, 0xaf8]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x90c, memory: {0x90c: 994ee126}}
    run: hl.lwui.upo [x3, 3], ->x3, a0
    expect: {a0: 0x90f, x3: 0x26e14e99}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x570, memory: {0x570: 3126ee5a}}
    run: hl.lwui.upo [x3, -7], ->a0, x3
    expect: {a0: 0x5aee2631, x3: 0x569}
  - name: both results to one register
    given: {a0: 0x9a8, x3: -91, memory: {0x9a8: c5e8e738}}
    run: hl.lwui.upo [a0, 9], ->x3, x3
    expect: {x3: 0x9b1}
  - name: both results to one queue
    given: {a0: 0x840, memory: {0x840: fb3a005d}}
    run: hl.lwui.upo [a0, 7], ->t, t
    expect: {t: [0x847, 0x5d003afb]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x880, a1: -91, memory: {0x880: 59c50d33}}
    run: hl.lwui.upo [a0, -12], ->zero, a1
    expect: {a1: 0x874}
  - name: RegDst1 is zero
    given: {a0: 0x8b8, a1: -91, memory: {0x8b8: ff7d892a}}
    run: hl.lwui.upo [a0, -11], ->a1, zero
    expect: {a1: 0x2a897dff}
  - name: discard codes
    given: {a0: 0x540, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x540: 53ed9bbd}}
    run: |
      hl.lwui.upo [a0, -12], ->discard29, discard28
      hl.lwui.upo [a0, -12], ->discard25, discard24
      hl.lwui.upo [a0, -12], ->discard26, discard27
    expect: {}
