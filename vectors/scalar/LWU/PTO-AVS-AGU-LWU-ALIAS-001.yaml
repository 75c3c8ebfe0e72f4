id: PTO-AVS-AGU-LWU-ALIAS-001
summary: LWU takes its operands from any register or queue, even one that it writes
instruction: LWU
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x772], u: [28, 29, 30, -6], memory: {0x76c: ad989c3a}}
    run: lwu [t#4, u#4], ->u
    expect: {u: [0x3a9c98ad, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 10], u: [28, 29, 30, 0x48a], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x494: 25e7f47f}}
    run: lwu [u#4, t#4], ->t
    expect: {t: [0x7ff4e725, 24, 25, 26]}
  - name: U to U
    given: {u: [0x7a2, -10], memory: {0x798: e70b125a}}
    run: lwu [u#1, u#2], ->u
    expect: {u: [0x5a120be7, 0x7a2, -10]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 10, x3: 0x5ba, memory: {0x5c4: f983b954}}
    run: lwu [x3, a0], ->x3
    expect: {x3: 0x54b983f9}
  - name: RegDst is SrcR
    given: {a0: 0xa17, x3: 5, memory: {0xa1c: e53b16a8}}
    run: lwu [a0, x3], ->x3
    expect: {x3: 0xa8163be5}
  - name: one register in every source
    given: {a0: -91, x3: 0x360, memory: {0x6c0: 7d4c49fb}}
    run: lwu [x3, x3], ->a0
    expect: {a0: 0xfb494c7d}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x5d0, a1: -91, memory: {0x5d0: 8546d525}}
    run: lwu [zero, a0], ->a1
    expect: {a1: 0x25d54685}
  - name: SrcR is zero
    given: {a0: 0x694, a1: -91, memory: {0x694: 5f97a694}}
    run: lwu [a0, zero], ->a1
    expect: {a1: 0x94a6975f}
  - name: RegDst is zero
    given: {a0: 0x681, a1: 11, memory: {0x68c: cf46a318}}
    run: lwu [a0, a1], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x873, a1: -7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x86c: 313cd5b4}}
    run: |
      lwu [a0, a1], ->discard24
      lwu [a0, a1], ->discard29
      lwu [a0, a1], ->discard25
      lwu [a0, a1], ->discard27
      lwu [a0, a1], ->discard26
      lwu [a0, a1], ->discard28
    expect: {}
