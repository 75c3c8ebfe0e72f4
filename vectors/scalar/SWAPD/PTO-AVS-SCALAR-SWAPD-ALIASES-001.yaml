id: PTO-AVS-SCALAR-SWAPD-ALIASES-001
summary: SWAPD takes its operands from any register or queue, with any hints
instruction: SWAPD
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x5a0], u: [28, 29, 30, 0x1838b8205e1f7701], memory: {0x5a0: 2882b72875558998}}
    run: swapd.aqrl [t#4], u#4, ->u
    expect: {u: [0x9889557528b78228, 28, 29, 30], memory: {0x5a0: 01771f5e20b83818}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xb3b3ad9a8a05160], u: [28, 29, 30, 0x720], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x720: 6234cb274fc015af}}
    run: swapd.rl [u#4], t#4, ->t
    expect: {t: [0xaf15c04f27cb3462, 24, 25, 26], memory: {0x720: 6051a0a8d93a3b0b}}
  - name: U to U
    given: {u: [0x5a8, 0x612f55e9e14677f8], memory: {0x5a8: 40f04a1c1329bd06}}
    run: swapd.aq [u#1], u#2, ->u
    expect: {u: [0x6bd29131c4af040, 0x5a8, 0x612f55e9e14677f8], memory: {0x5a8: f87746e1e9552f61}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x28b50daf58631cc7, x3: 0x868, memory: {0x868: 9a1bec42ee512159}}
    run: swapd.aq [x3], a0, ->x3
    expect: {x3: 0x592151ee42ec1b9a, memory: {0x868: c71c6358af0db528}}
  - name: RegDst is SrcR
    given: {a0: 0x7f8, x3: 0x67223d01b6960953, memory: {0x7f8: 4d0da2855b3e11d5}}
    run: swapd.aqrlf [a0], x3, ->x3
    expect: {x3: 0xd5113e5b85a20d4d, memory: {0x7f8: 530996b6013d2267}}
  - name: one register in every source
    given: {a0: -91, x3: 0x510, memory: {0x510: 31d8ef055dda6224}}
    run: swapd.f [x3], x3, ->a0
    expect: {a0: 0x2462da5d05efd831, memory: {0x510: 1005000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x698, a1: -91, memory: {0x698: ca06fb9d5b2bbc0c}}
    run: swapd.rl [a0], zero, ->a1
    expect: {a1: 0xcbc2b5b9dfb06ca, memory: {0x698: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x890, a1: 0x452f3fbebd62829c, memory: {0x890: 36557e00ae100eff}}
    run: swapd.aqrlf [a0], a1, ->zero
    expect: {memory: {0x890: 9c8262bdbe3f2f45}}
  - name: discard codes
    given: {a0: 0x868, a1: 0x52e43db339c424f8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x868: 3a572dd9763f08ac}}
    run: |
      swapd.aq [a0], a1, ->discard24
      swapd.aq [a0], a1, ->discard28
      swapd.aq [a0], a1, ->discard25
      swapd.aq [a0], a1, ->discard27
      swapd.aq [a0], a1, ->discard26
      swapd.aq [a0], a1, ->discard29
    expect: {memory: {0x868: f824c439b33de452}}
