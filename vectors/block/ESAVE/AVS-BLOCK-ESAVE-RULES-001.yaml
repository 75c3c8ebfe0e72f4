id: AVS-BLOCK-ESAVE-RULES-001
summary: "ESAVE: bystanders, routing, aliasing, nowhere, readiness"
instruction: ESAVE
origin: avs fill, with the model's results
cases:
- rule: What the instruction does not name stays as it is
  breaks: command-executable
  cases:
  - name: among other values
    given: {sp: -1, a0: 0x600, a1: 0x600, a2: 0x600, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: ESAVE [a0, a1, a2]
    expect: {fault: IllegalInstruction, ring: 1}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  breaks: command-executable
  expect: {fault: IllegalInstruction}
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 0x600, 0x600], u: [28, 29, 30, 0x600]}
    run: ESAVE [t#4, u#4, t#3]
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x600], u: [28, 0x600, 30, 0x600]}
    run: ESAVE [u#4, t#4, u#2]
- rule: Sources are read before any result is written, and results are written in order
  breaks: command-executable
  cases:
  - name: one register in every source
    given: {x3: 0x600}
    run: ESAVE [x3, x3, x3]
    expect: {fault: IllegalInstruction}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  breaks: command-executable
  given: {a0: 0x600, a1: 0x600}
  expect: {fault: IllegalInstruction}
  cases:
  - name: RegSrc0 is zero
    run: ESAVE [zero, a0, a1]
  - name: RegSrc1 is zero
    run: ESAVE [a0, zero, a1]
  - name: RegSrc2 is zero
    run: ESAVE [a0, a1, zero]
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: RegSrc0 finds no t#3
    given: {t: [24, 25], u: [28, 0x600, 0x600, 31]}
    run: ESAVE [t#3, u#2, u#3]
  - name: RegSrc1 finds no u#1
    given: {t: [0x600, 25, 0x600, 27]}
    run: ESAVE [t#1, u#1, t#3]
  - name: RegSrc2 finds no t#3
    given: {t: [24, 25], u: [0x600, 0x600, 30, 31]}
    run: ESAVE [u#1, u#2, t#3]
