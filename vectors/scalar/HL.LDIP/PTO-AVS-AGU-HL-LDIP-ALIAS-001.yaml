id: PTO-AVS-AGU-HL-LDIP-ALIAS-001
summary: HL.LDIP takes its operands from any register or queue, even one that it writes
instruction: HL.LDIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x9b0], u: [28, 29, 30, 31], memory: {0xa28: b538489fbef3bd5f c1e02972f73dd5b8}}
    run: hl.ldip [t#4, 15], ->u, t
    expect: {t: [0xb8d53df77229e0c1, 24, 25, 26], u: [0x5fbdf3be9f4838b5, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x548], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x578: 07aa4e7316008a82 1720f9d89c1eafae}}
    run: hl.ldip [u#4, 6], ->t, u
    expect: {t: [0x828a0016734eaa07, 24, 25, 26], u: [0xaeaf1e9cd8f92017, 28, 29, 30]}
  - name: U to U
    given: {u: [0x978], memory: {0x968: 275f3150d3fc060d 79a709d7a62b7419}}
    run: hl.ldip [u#1, -2], ->u, u
    expect: {u: [0x19742ba6d709a779, 0xd06fcd350315f27, 0x978]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x9e8, memory: {0xa60: a3f1a80357c10b3b 81ba01872e708034}}
    run: hl.ldip [x3, 15], ->x3, a0
    expect: {a0: 0x3480702e8701ba81, x3: 0x3b0bc15703a8f1a3}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x5d0, memory: {0x560: e5b66886f485aee4 614272d4491340ad}}
    run: hl.ldip [x3, -14], ->a0, x3
    expect: {a0: 0xe4ae85f48668b6e5, x3: 0xad401349d4724261}
  - name: both results to one register
    given: {a0: 0x848, x3: -91, memory: {0x8a0: 5be299d2e7093669 8f982e3ead8fa762}}
    run: hl.ldip [a0, 11], ->x3, x3
    expect: {x3: 0x62a78fad3e2e988f}
  - name: both results to one queue
    given: {a0: 0x568, memory: {0x580: fbd1cffcaa0f05c0 7b0a917d59849493}}
    run: hl.ldip [a0, 3], ->t, t
    expect: {t: [0x939484597d910a7b, 0xc0050faafccfd1fb]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0xa50: 793ab3096c23f283 392dd46d161ed2bb}}
    run: hl.ldip [zero, 0x14a], ->a0, a1
    expect: {a0: 0x83f2236c09b33a79, a1: 0xbbd21e166dd42d39}
  - name: RegDst0 is zero
    given: {a0: 0x7b8, a1: -91, memory: {0x810: b319019480aa1476 d9b779e4ee90b2c3}}
    run: hl.ldip [a0, 11], ->zero, a1
    expect: {a1: 0xc3b290eee479b7d9}
  - name: RegDst1 is zero
    given: {a0: 0x608, a1: -91, memory: {0x5d0: f56f87d81d328ab0 792018dce1347ee3}}
    run: hl.ldip [a0, -7], ->a1, zero
    expect: {a1: 0xb08a321dd8876ff5}
  - name: discard codes
    given: {a0: 0x598, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x538: 7319a48cd36d15db b71dc7e908e283c4}}
    run: |
      hl.ldip [a0, -12], ->discard24, discard28
      hl.ldip [a0, -12], ->discard25, discard26
      hl.ldip [a0, -12], ->discard27, discard29
    expect: {}
