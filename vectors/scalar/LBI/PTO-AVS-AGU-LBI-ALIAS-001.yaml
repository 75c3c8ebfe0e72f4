id: PTO-AVS-AGU-LBI-ALIAS-001
summary: LBI takes its operands from any register or queue, even one that it writes
instruction: LBI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x4b0], u: [28, 29, 30, 31], memory: {0x4b6: 19}}
    run: lbi [t#4, 6], ->u
    expect: {u: [25, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x90a], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x90e: 59}}
    run: lbi [u#4, 4], ->t
    expect: {t: [89, 24, 25, 26]}
  - name: U to U
    given: {u: [0xaa7], memory: {0xab0: ab}}
    run: lbi [u#1, 9], ->u
    expect: {u: [-85, 0xaa7]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x9c1, memory: {0x9c3: 41}}
    run: lbi [x3, 2], ->x3
    expect: {x3: 65}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x49d: f7}}
    run: lbi [zero, 0x49d], ->a0
    expect: {a0: -9}
  - name: RegDst is zero
    given: {a0: 0x8d8, memory: {0x8cd: dd}}
    run: lbi [a0, -11], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xaab, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xaa7: cb}}
    run: |
      lbi [a0, -4], ->discard25
      lbi [a0, -4], ->discard24
      lbi [a0, -4], ->discard28
      lbi [a0, -4], ->discard29
      lbi [a0, -4], ->discard26
      lbi [a0, -4], ->discard27
    expect: {}
