id: AVS-BLOCK-ERCOV-RULES-001
summary: "ERCOV: bystanders, every code, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: ERCOV
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  cases:
  - name: among other values
    breaks: command-executable
    given: {sp: -1, a0: 0x600, a1: 0x608, a2: 0x610, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: ERCOV [a0, a1, a2]
    expect: {fault: IllegalInstruction, ring: 1}
- rule: Each code of each field means what it should
  breaks: command-executable
  cases:
  - name: turn 0
    given: {a5: 0x608, s3: 0x610}
    run: ERCOV [zero, a5, s3]
  - name: turn 1
    given: {sp: 0x600, a6: 0x608, s4: 0x610}
    run: ERCOV [sp, a6, s4]
  - name: turn 2
    given: {a0: 0x600, a7: 0x608, s5: 0x610}
    run: ERCOV [a0, a7, s5]
  - name: turn 3
    given: {a1: 0x600, ra: 0x608, s6: 0x610}
    run: ERCOV [a1, ra, s6]
  - name: turn 4
    given: {a2: 0x600, s0: 0x608, s7: 0x610}
    run: ERCOV [a2, s0, s7]
  - name: turn 5
    given: {a3: 0x600, s1: 0x608, s8: 0x610}
    run: ERCOV [a3, s1, s8]
  - name: turn 6
    given: {a4: 0x600, s2: 0x608, x0: 0x610}
    run: ERCOV [a4, s2, x0]
  - name: turn 7
    given: {a5: 0x600, s3: 0x608, x1: 0x610}
    run: ERCOV [a5, s3, x1]
  - name: turn 8
    given: {a6: 0x600, s4: 0x608, x2: 0x610}
    run: ERCOV [a6, s4, x2]
  - name: turn 9
    given: {a7: 0x600, s5: 0x608, x3: 0x610}
    run: ERCOV [a7, s5, x3]
  - name: turn 10
    given: {ra: 0x600, s6: 0x608, t: [0x610]}
    run: ERCOV [ra, s6, t#1]
  - name: turn 11
    given: {s0: 0x600, s7: 0x608, t: [24, 0x610]}
    run: ERCOV [s0, s7, t#2]
  - name: turn 12
    given: {s1: 0x600, s8: 0x608, t: [24, 25, 0x610]}
    run: ERCOV [s1, s8, t#3]
  - name: turn 13
    given: {s2: 0x600, x0: 0x608, t: [24, 25, 26, 0x610]}
    run: ERCOV [s2, x0, t#4]
  - name: turn 14
    given: {s3: 0x600, x1: 0x608, u: [0x610]}
    run: ERCOV [s3, x1, u#1]
  - name: turn 15
    given: {s4: 0x600, x2: 0x608, u: [28, 0x610]}
    run: ERCOV [s4, x2, u#2]
  - name: turn 16
    given: {s5: 0x600, x3: 0x608, u: [28, 29, 0x610]}
    run: ERCOV [s5, x3, u#3]
  - name: turn 17
    given: {s6: 0x600, t: [0x608], u: [28, 29, 30, 0x610]}
    run: ERCOV [s6, t#1, u#4]
  - name: turn 18
    given: {s7: 0x600, t: [24, 0x608]}
    run: ERCOV [s7, t#2, zero]
  - name: turn 19
    given: {sp: 0x610, s8: 0x600, t: [24, 25, 0x608]}
    run: ERCOV [s8, t#3, sp]
  - name: turn 20
    given: {a0: 0x610, x0: 0x600, t: [24, 25, 26, 0x608]}
    run: ERCOV [x0, t#4, a0]
  - name: turn 21
    given: {a1: 0x610, x1: 0x600, u: [0x608]}
    run: ERCOV [x1, u#1, a1]
  - name: turn 22
    given: {a2: 0x610, x2: 0x600, u: [28, 0x608]}
    run: ERCOV [x2, u#2, a2]
  - name: turn 23
    given: {a3: 0x610, x3: 0x600, u: [28, 29, 0x608]}
    run: ERCOV [x3, u#3, a3]
  - name: turn 24
    given: {a4: 0x610, t: [0x600], u: [28, 29, 30, 0x608]}
    run: ERCOV [t#1, u#4, a4]
  - name: turn 25
    given: {a5: 0x610, t: [24, 0x600]}
    run: ERCOV [t#2, zero, a5]
  - name: turn 26
    given: {sp: 0x608, a6: 0x610, t: [24, 25, 0x600]}
    run: ERCOV [t#3, sp, a6]
  - name: turn 27
    given: {a0: 0x608, a7: 0x610, t: [24, 25, 26, 0x600]}
    run: ERCOV [t#4, a0, a7]
  - name: turn 28
    given: {a1: 0x608, ra: 0x610, u: [0x600]}
    run: ERCOV [u#1, a1, ra]
  - name: turn 29
    given: {a2: 0x608, s0: 0x610, u: [28, 0x600]}
    run: ERCOV [u#2, a2, s0]
  - name: turn 30
    given: {a3: 0x608, s1: 0x610, u: [28, 29, 0x600]}
    run: ERCOV [u#3, a3, s1]
  - name: turn 31
    given: {a4: 0x608, s2: 0x610, u: [28, 29, 30, 0x600]}
    run: ERCOV [u#4, a4, s2]
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  breaks: command-executable
  cases:
  - name: full queues, T to U
    given: {t: [24, 0x610, 26, 0x600], u: [28, 29, 30, 0x608]}
    run: ERCOV [t#4, u#4, t#2]
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x608], u: [28, 0x610, 30, 0x600]}
    run: ERCOV [u#4, t#4, u#2]
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    breaks: command-executable
    given: {x3: 0x610}
    run: ERCOV [x3, x3, x3]
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  breaks: command-executable
  given: {a0: 0x600, a1: 0x610}
  cases:
  - name: RegSrc0 is zero
    given: {a0: 0x608}
    run: ERCOV [zero, a0, a1]
  - name: RegSrc1 is zero
    run: ERCOV [a0, zero, a1]
  - name: RegSrc2 is zero
    given: {a1: 0x608}
    run: ERCOV [a0, a1, zero]
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x600, a1: 0x608, a2: 0x610}
  cases:
  - name: RegSrc0 is t#1
    given: {u: [28, 29, 30, 31]}
    run: ERCOV [t#1, u#2, u#3]
  - name: RegSrc0 is t#2
    given: {t: [24]}
    run: ERCOV [t#2, a1, a2]
  - name: RegSrc0 is t#3
    given: {t: [24, 25]}
    run: ERCOV [t#3, a1, a2]
  - name: RegSrc0 is t#4
    given: {t: [24, 25, 26]}
    run: ERCOV [t#4, a1, a2]
  - name: RegSrc0 is u#1
    given: {t: [24, 25, 26, 27]}
    run: ERCOV [u#1, t#2, t#3]
  - name: RegSrc0 is u#2
    given: {u: [28]}
    run: ERCOV [u#2, a1, a2]
  - name: RegSrc0 is u#3
    given: {u: [28, 29]}
    run: ERCOV [u#3, a1, a2]
  - name: RegSrc0 is u#4
    given: {u: [28, 29, 30]}
    run: ERCOV [u#4, a1, a2]
  - name: RegSrc1 is t#1
    given: {u: [28, 29, 30, 31]}
    run: ERCOV [u#1, t#1, u#3]
  - name: RegSrc1 is t#2
    given: {t: [24]}
    run: ERCOV [a0, t#2, a2]
  - name: RegSrc1 is t#3
    given: {t: [24, 25]}
    run: ERCOV [a0, t#3, a2]
  - name: RegSrc1 is t#4
    given: {t: [24, 25, 26]}
    run: ERCOV [a0, t#4, a2]
  - name: RegSrc1 is u#1
    given: {t: [24, 25, 26, 27]}
    run: ERCOV [t#1, u#1, t#3]
  - name: RegSrc1 is u#2
    given: {u: [28]}
    run: ERCOV [a0, u#2, a2]
  - name: RegSrc1 is u#3
    given: {u: [28, 29]}
    run: ERCOV [a0, u#3, a2]
  - name: RegSrc1 is u#4
    given: {u: [28, 29, 30]}
    run: ERCOV [a0, u#4, a2]
  - name: RegSrc2 is t#1
    given: {u: [28, 29, 30, 31]}
    run: ERCOV [u#1, u#2, t#1]
  - name: RegSrc2 is t#2
    given: {t: [24]}
    run: ERCOV [a0, a1, t#2]
  - name: RegSrc2 is t#3
    given: {t: [24, 25]}
    run: ERCOV [a0, a1, t#3]
  - name: RegSrc2 is t#4
    given: {t: [24, 25, 26]}
    run: ERCOV [a0, a1, t#4]
  - name: RegSrc2 is u#1
    given: {t: [24, 25, 26, 27]}
    run: ERCOV [t#1, t#2, u#1]
  - name: RegSrc2 is u#2
    given: {u: [28]}
    run: ERCOV [a0, a1, u#2]
  - name: RegSrc2 is u#3
    given: {u: [28, 29]}
    run: ERCOV [a0, a1, u#3]
  - name: RegSrc2 is u#4
    given: {u: [28, 29, 30]}
    run: ERCOV [a0, a1, u#4]
