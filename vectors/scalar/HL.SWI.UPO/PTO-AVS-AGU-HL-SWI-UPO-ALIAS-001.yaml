id: PTO-AVS-AGU-HL-SWI-UPO-ALIAS-001
summary: HL.SWI.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.SWI.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xecf6db5a0d8f24d5], u: [28, 29, 30, 0xaec], memory: {0xaec: 95507e82}}
    run: hl.swi.upo t#4, [u#4, -3], ->u
    expect: {u: [0xae9, 28, 29, 30], memory: {0xaec: d5248f0d}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x90c], u: [28, 29, 30, 0x1a588fa2d3af47ba], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x90c: ff55673e}}
    run: hl.swi.upo u#4, [t#4, -14], ->t
    expect: {t: [0x8fe, 24, 25, 26], memory: {0x90c: ba47afd3}}
  - name: U to U
    given: {u: [0xe978e8a75f2b81f5, 0x5e4], memory: {0x5e4: e97b194c}}
    run: hl.swi.upo u#1, [u#2, 12], ->u
    expect: {u: [0x5f0, 0xe978e8a75f2b81f5, 0x5e4], memory: {0x5e4: f5812b5f}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x638, x3: 0x3647151e38c7e64f, memory: {0x638: 2b7e5383}}
    run: hl.swi.upo x3, [a0, -10], ->x3
    expect: {x3: 0x62e, memory: {0x638: 4fe6c738}}
  - name: RegDst is SrcR
    given: {a0: 0xf669fb54e929ff79, x3: 0x5d8, memory: {0x5d8: db21984c}}
    run: hl.swi.upo a0, [x3, 14], ->x3
    expect: {x3: 0x5e6, memory: {0x5d8: 79ff29e9}}
  - name: one register in every source
    given: {a0: -91, x3: 0x5c4, memory: {0x5c4: b3ccbe10}}
    run: hl.swi.upo x3, [x3, 10], ->a0
    expect: {a0: 0x5ce, memory: {0x5c4: c4050000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x6f8, a1: -91, memory: {0x6f8: d3a98225}}
    run: hl.swi.upo zero, [a0, 7], ->a1
    expect: {a1: 0x6ff, memory: {0x6f8: 00000000}}
  - name: RegDst is zero
    given: {a0: 0xb772340bd60c4b09, a1: 0x8f8, memory: {0x8f8: e3055865}}
    run: hl.swi.upo a0, [a1, -9], ->zero
    expect: {memory: {0x8f8: 094b0cd6}}
  - name: discard codes
    given: {a0: 0x6f5228be413b0bd7, a1: 0x7a8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7a8: d3627905}}
    run: |
      hl.swi.upo a0, [a1, 15], ->discard25
      hl.swi.upo a0, [a1, 15], ->discard28
      hl.swi.upo a0, [a1, 15], ->discard27
      hl.swi.upo a0, [a1, 15], ->discard24
      hl.swi.upo a0, [a1, 15], ->discard29
      hl.swi.upo a0, [a1, 15], ->discard26
    expect: {memory: {0x7a8: d70b3b41}}
