id: PTO-AVS-SCALAR-ADDI-ALIASES-001
summary: ADDI takes its sources from any register or queue, and sends its result to any
instruction: ADDI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x1492d9a598a1c5f1], u: [28, 29, 30, 31]}
    run: addi t#4, 0x11d, ->u
    expect: {u: [0x1492d9a598a1c70e, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xf3b66c730bd77d8], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: addi u#4, 0xe9e, ->t
    expect: {t: [0xf3b66c730bd8676, 24, 25, 26]}
  - name: U to U
    given: {u: [0x828335bdcb3f106c]}
    run: addi u#1, 0x682, ->u
    expect: {u: [0x828335bdcb3f16ee, 0x828335bdcb3f106c]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x62b185c7745a9c09}
    run: addi x3, 160, ->x3
    expect: {x3: 0x62b185c7745a9ca9}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: addi zero, 0x9fc, ->a0
    expect: {a0: 0x9fc}
  - name: RegDst is zero
    given: {a0: 0xed9c60183c88ec44}
    run: addi a0, 0xd6a, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x788d4d890a559460, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      addi a0, 0x762, ->discard25
      addi a0, 0x762, ->discard28
      addi a0, 0x762, ->discard29
      addi a0, 0x762, ->discard27
      addi a0, 0x762, ->discard24
      addi a0, 0x762, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x91f6cc68e41e5bd2]}
    run: addi t#1, 0xf21, ->t; addi t#1, 0xf21, ->t
    expect: {t: [0x91f6cc68e41e7a14, 0x91f6cc68e41e6af3, 0x91f6cc68e41e5bd2]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: addi t#2, 0x93b, ->a0
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: addi u#2, 0x45f, ->a0
