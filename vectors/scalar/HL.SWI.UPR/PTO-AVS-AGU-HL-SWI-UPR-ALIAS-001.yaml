id: PTO-AVS-AGU-HL-SWI-UPR-ALIAS-001
summary: HL.SWI.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.SWI.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x5f5904ffa3cfb921], u: [28, 29, 30, 0x577], memory: {0x57c: 1f2867da}}
    run: hl.swi.upr t#4, [u#4, 5], ->u
    expect: {u: [0x57c, 28, 29, 30], memory: {0x57c: 21b9cfa3}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x566], u: [28, 29, 30, 0x16d292023c6bab45], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x55c: bb783152}}
    run: hl.swi.upr u#4, [t#4, -10], ->t
    expect: {t: [0x55c, 24, 25, 26], memory: {0x55c: 45ab6b3c}}
  - name: U to U
    given: {u: [0x4bb900bb2584c950, 0x517], memory: {0x51c: 7b67d382}}
    run: hl.swi.upr u#1, [u#2, 5], ->u
    expect: {u: [0x51c, 0x4bb900bb2584c950, 0x517], memory: {0x51c: 50c98425}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x4c5, x3: 0x9f49f217909fc205, memory: {0x4c4: ab30418e}}
    run: hl.swi.upr x3, [a0, -1], ->x3
    expect: {x3: 0x4c4, memory: {0x4c4: 05c29f90}}
  - name: RegDst is SrcR
    given: {a0: 0x2933585de58b31db, x3: 0x72d, memory: {0x72c: e5d005bf}}
    run: hl.swi.upr a0, [x3, -1], ->x3
    expect: {x3: 0x72c, memory: {0x72c: db318be5}}
  - name: one register in every source
    given: {a0: -91, x3: 0x785, memory: {0x778: bb0f744d}}
    run: hl.swi.upr x3, [x3, -13], ->a0
    expect: {a0: 0x778, memory: {0x778: 85070000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x89d, a1: -91, memory: {0x894: b1025aa9}}
    run: hl.swi.upr zero, [a0, -9], ->a1
    expect: {a1: 0x894, memory: {0x894: 00000000}}
  - name: SrcR is zero
    given: {a0: 0x58fc145320d9ca1, a1: -91, memory: {0x5a0: d30389e9}}
    run: hl.swi.upr a0, [zero, 0x5a0], ->a1
    expect: {a1: 0x5a0, memory: {0x5a0: a19c0d32}}
  - name: RegDst is zero
    given: {a0: 0xd649b3830b9d72dd, a1: 0x82d, memory: {0x828: 67046002}}
    run: hl.swi.upr a0, [a1, -5], ->zero
    expect: {memory: {0x828: dd729d0b}}
  - name: discard codes
    given: {a0: 0xd7c9b9e3cc3bcb9f, a1: 0x4cc, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x4d8: 7f7d9b07}}
    run: |
      hl.swi.upr a0, [a1, 12], ->discard27
      hl.swi.upr a0, [a1, 12], ->discard26
      hl.swi.upr a0, [a1, 12], ->discard28
      hl.swi.upr a0, [a1, 12], ->discard25
      hl.swi.upr a0, [a1, 12], ->discard24
      hl.swi.upr a0, [a1, 12], ->discard29
    expect: {memory: {0x4d8: 9fcb3bcc}}
