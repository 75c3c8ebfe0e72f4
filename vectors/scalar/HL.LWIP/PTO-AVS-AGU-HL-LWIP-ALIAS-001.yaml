id: PTO-AVS-AGU-HL-LWIP-ALIAS-001
summary: HL.LWIP takes its operands from any register or queue, even one that it writes
instruction: HL.LWIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x630], u: [28, 29, 30, 31], memory: {0x614: b50fd625d761eabf}}
    run: hl.lwip [t#4, -7], ->u, t
    expect: {t: [0xffffffffbfea61d7, 24, 25, 26], u: [0x25d60fb5, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x694], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x678: b3ae1b532ba2dd3a}}
    run: hl.lwip [u#4, -7], ->t, u
    expect: {t: [0x531baeb3, 24, 25, 26], u: [0x3adda22b, 28, 29, 30]}
  - name: U to U
    given: {u: [0x6ec], memory: {0x6b8: 572cee05059317a1}}
    run: hl.lwip [u#1, -13], ->u, u
    expect: {u: [0xffffffffa1179305, 0x5ee2c57, 0x6ec]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x898, memory: {0x85c: a13adc92c7dbc5a8}}
    run: hl.lwip [x3, -15], ->x3, a0
    expect: {a0: 0xffffffffa8c5dbc7, x3: 0xffffffff92dc3aa1}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x73c, memory: {0x768: 4d423614c9006ba1}}
    run: hl.lwip [x3, 11], ->a0, x3
    expect: {a0: 0x1436424d, x3: 0xffffffffa16b00c9}
  - name: both results to one register
    given: {a0: 0x8e4, x3: -91, memory: {0x8d4: 659f78a505a5292f}}
    run: hl.lwip [a0, -4], ->x3, x3
    expect: {x3: 0x2f29a505}
  - name: both results to one queue
    given: {a0: 0x578, memory: {0x5ac: f51721935bfa6e81}}
    run: hl.lwip [a0, 13], ->t, t
    expect: {t: [0xffffffff816efa5b, 0xffffffff932117f5]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x710: dfccdeb68b1b65d7}}
    run: hl.lwip [zero, 0x1c4], ->a0, a1
    expect: {a0: 0xffffffffb6deccdf, a1: 0xffffffffd7651b8b}
  - name: RegDst0 is zero
    given: {a0: 0x610, a1: -91, memory: {0x618: 312ec7f0491e82a6}}
    run: hl.lwip [a0, 2], ->zero, a1
    expect: {a1: 0xffffffffa6821e49}
  - name: RegDst1 is zero
    given: {a0: 0x8f8, a1: -91, memory: {0x8bc: 016889264f6bb793}}
    run: hl.lwip [a0, -15], ->a1, zero
    expect: {a1: 0x26896801}
  - name: discard codes
    given: {a0: 0x508, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x4d4: 3d971885b96ccf}}
    run: |
      hl.lwip [a0, -13], ->discard26, discard28
      hl.lwip [a0, -13], ->discard29, discard24
      hl.lwip [a0, -13], ->discard25, discard27
    expect: {}
