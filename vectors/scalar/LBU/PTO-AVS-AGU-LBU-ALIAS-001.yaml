id: PTO-AVS-AGU-LBU-ALIAS-001
summary: LBU takes its operands from any register or queue, even one that it writes
instruction: LBU
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x71b], u: [28, 29, 30, -2], memory: {0x719: c9}}
    run: lbu [t#4, u#4], ->u
    expect: {u: [0xc9, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, -6], u: [28, 29, 30, 0x9c8], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x9c2: 59}}
    run: lbu [u#4, t#4], ->t
    expect: {t: [89, 24, 25, 26]}
  - name: U to U
    given: {u: [0x827, -13], memory: {0x81a: 69}}
    run: lbu [u#1, u#2], ->u
    expect: {u: [105, 0x827, -13]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: -13, x3: 0x5e8, memory: {0x5db: 7f}}
    run: lbu [x3, a0], ->x3
    expect: {x3: 127}
  - name: RegDst is SrcR
    given: {a0: 0xaca, x3: 6, memory: {0xad0: b5}}
    run: lbu [a0, x3], ->x3
    expect: {x3: 0xb5}
  - name: one register in every source
    given: {a0: -91, x3: 0x438, memory: {0x870: ab}}
    run: lbu [x3, x3], ->a0
    expect: {a0: 0xab}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xace, a1: -91, memory: {0xace: 05}}
    run: lbu [zero, a0], ->a1
    expect: {a1: 5}
  - name: SrcR is zero
    given: {a0: 0x83f, a1: -91, memory: {0x83f: fb}}
    run: lbu [a0, zero], ->a1
    expect: {a1: 0xfb}
  - name: RegDst is zero
    given: {a0: 0xa29, a1: -4, memory: {0xa25: 35}}
    run: lbu [a0, a1], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x635, a1: -5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x630: 95}}
    run: |
      lbu [a0, a1], ->discard25
      lbu [a0, a1], ->discard24
      lbu [a0, a1], ->discard27
      lbu [a0, a1], ->discard28
      lbu [a0, a1], ->discard26
      lbu [a0, a1], ->discard29
    expect: {}
