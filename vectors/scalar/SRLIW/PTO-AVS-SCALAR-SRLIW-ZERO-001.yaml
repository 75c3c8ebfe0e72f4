id: PTO-AVS-SCALAR-SRLIW-ZERO-001
summary: SRLIW at a count of 0, and between any registers
instruction: SRLIW
origin: avs fill, with the model's results
run: srliw a0, 0, ->a1
cases:
- rule: A count of 0 moves no bit, but the word is still sign-extended
  given: {a1: -91}
  cases:
  - name: negative, by 0
    given: {a0: 0x36b87f8fa934df09}
    expect: {a1: 0xffffffffa934df09}
  - name: positive, by 0
    given: {a0: 0xa8eadb5956cb20f6}
    expect: {a1: 0x56cb20f6}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x82db63990953e37b], u: [28, 29, 30, 31]}
    run: srliw t#4, 23, ->u
    expect: {u: [18, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x51601ecb0fb6c6e6], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: srliw u#4, 16, ->t
    expect: {t: [0xfb6, 24, 25, 26]}
  - name: U to U
    given: {u: [0x3c04990b3fd38482]}
    run: srliw u#1, 11, ->u
    expect: {u: [0x7fa70, 0x3c04990b3fd38482]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x55e94f3d5a9e09ce}
    run: srliw x3, 7, ->x3
    expect: {x3: 0xb53c13}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: srliw zero, 7, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x1939c026eb4c0286}
    run: srliw a0, 25, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x86792c8a16bc8f3, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      srliw a0, 13, ->discard27
      srliw a0, 13, ->discard28
      srliw a0, 13, ->discard29
      srliw a0, 13, ->discard26
      srliw a0, 13, ->discard25
      srliw a0, 13, ->discard24
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x358aaa376224ebd1]}
    run: srliw t#1, 18, ->t; srliw t#1, 18, ->t
    expect: {t: [0, 0x1889, 0x358aaa376224ebd1]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 29, 30, 31]}
    run: srliw t#3, 10, ->a0
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: srliw u#3, 20, ->a0
