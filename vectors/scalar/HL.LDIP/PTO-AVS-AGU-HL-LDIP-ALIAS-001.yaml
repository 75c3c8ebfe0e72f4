id: PTO-AVS-AGU-HL-LDIP-ALIAS-001
summary: HL.LDIP takes its operands from any register or queue, even one that it writes
instruction: HL.LDIP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x858], u: [28, 29, 30, 31], memory: {0x8b8: fb7fc19a58de487f c131efe4b538489f}}
    run: hl.ldip [t#4, 12], ->u, t
    expect: {t: [0x9f4838b5e4ef31c1, 24, 25, 26], u: [0x7f48de589ac17ffb, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x840, 31], memory: {0x7d0: 63b16a67f91a2427 57c9b5789cdd6950}}
    run: hl.ldip [u#3, -14], ->t, u
    expect: {t: [0x27241af9676ab163, 24, 25, 26], u: [0x5069dd9c78b5c957, 28, 29, 0x840]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x7e8, memory: {0x7d8: 275f3150d3fc060d 79a709d7a62b7419}}
    run: hl.ldip [s0, -2], ->s0, a0
    expect: {a0: 0x19742ba6d709a779, s0: 0xd06fcd350315f27}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x9e8, memory: {0xa60: a3f1a80357c10b3b 81ba01872e708034}}
    run: hl.ldip [s0, 15], ->a0, s0
    expect: {a0: 0x3b0bc15703a8f1a3, s0: 0x3480702e8701ba81}
  - name: both results to one register
    given: {a0: 0x5d0, s0: -91, memory: {0x560: e5b66886f485aee4 614272d4491340ad}}
    run: hl.ldip [a0, -14], ->s0, s0
    expect: {s0: 0xad401349d4724261}
  - name: both results to one queue
    given: {a0: 0x848, memory: {0x8a0: 5be299d2e7093669 8f982e3ead8fa762}}
    run: hl.ldip [a0, 11], ->t, t
    expect: {t: [0x62a78fad3e2e988f, 0x693609e7d299e25b]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x7e0: 2f599925fbd1cffc ab0f05c07b0a917d}}
    run: hl.ldip [zero, 252], ->a0, a1
    expect: {a0: 0xfccfd1fb2599592f, a1: 0x7d910a7bc0050fab}
  - name: RegDst0 is zero
    given: {a0: 0x490, memory: {0x458: bb98c3279c8aa2ee a5acccf8fd2ff07a}}
    run: hl.ldip [a0, -7], ->zero, a1
    expect: {a1: 0x7af02ffdf8ccaca5}
  - name: RegDst1 discards
    given: {a0: 0x730, memory: {0x7a8: ef90b2c3dbbd0e32 2f9db1d156e0091f}}
    run: hl.ldip [a0, 15], ->a1, discard25
    expect: {a1: 0x320ebddbc3b290ef}
