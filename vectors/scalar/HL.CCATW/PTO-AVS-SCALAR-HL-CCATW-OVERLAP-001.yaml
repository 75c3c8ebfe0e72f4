id: PTO-AVS-SCALAR-HL-CCATW-OVERLAP-001
summary: HL.CCATW with sources and destinations that coincide
instruction: HL.CCATW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xf05eb8cd318ede70], u: [28, 29, 30, 0x4d253d490b8346b0]}
    run: hl.ccatw t#4, u#4, 11, ->u, t
    expect: {t: [0x631db, 24, 25, 26], u: [0xffffffffce017068, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x1f912c4ee5aaf07d], u: [28, 29, 30, 0xf3592e741edffa8b], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.ccatw u#4, t#4, 7, ->t, u
    expect: {t: [0x17cb55e0, 24, 25, 26], u: [0x3dbff5, 28, 29, 30]}
  - name: U to U
    given: {u: [0x903104722b64abec, 0x8b6a2af65d1afd92]}
    run: hl.ccatw u#1, u#2, 15, ->u, u
    expect: {u: [0x56c9, 0x57d8ba35, 0x903104722b64abec, 0x8b6a2af65d1afd92]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x24ca4bd3fd4edb8b, a1: -91, x3: 0xce9e7e32ae6ae752}
    run: hl.ccatw x3, a0, 12, ->x3, a1
    expect: {a1: 0xae6ae, x3: 0x752fd4ed}
  - name: RegDst1 is SrcR
    given: {a0: 0xe5af03ed52c2f67d, a1: -91, x3: 0x3912f9c68ca3600a}
    run: hl.ccatw a0, x3, 20, ->a1, x3
    expect: {a1: 0x2f67d8ca, x3: 0x52c}
  - name: RegDst1 is SrcL
    given: {a0: 0x91817aa0ecb092ba, a1: -91, x3: 0x436e5191f838150e}
    run: hl.ccatw x3, a0, 12, ->a1, x3
    expect: {a1: 0x50eecb09, x3: 0xf8381}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x1c844dd6ad0d04d0}
    run: hl.ccatw x3, x3, 18, ->a0, a1
    expect: {a0: 0x41342b43, a1: 0x2b43}
  - name: both results to one register
    given: {a0: 0x48464a69cccefb30, a1: 0x7ca7187448519e7e, x3: -91}
    run: hl.ccatw a0, a1, 19, ->x3, x3
    expect: {x3: 0x1999}
  - name: both results to one queue
    given: {a0: 0xa9d3bf16d91203c3, a1: 0x8ff488eb0b592ab2}
    run: hl.ccatw a0, a1, 7, ->t, t
    expect: {t: [0x1b22407, 0xffffffff8616b255]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xe09b0e5bcb58e312, a1: -91, a2: -91}
    run: hl.ccatw zero, a0, 9, ->a1, a2
    expect: {a1: 0x65ac71, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xf5e61fb75e91766e, a1: -91, a2: -91}
    run: hl.ccatw a0, zero, 2, ->a1, a2
    expect: {a1: 0xffffffff80000000, a2: 0x17a45d9b}
  - name: RegDst0 is zero
    given: {a0: 0x4077b84acb203e41, a1: 0x102dd713821afdbc, a2: -91}
    run: hl.ccatw a0, a1, 12, ->zero, a2
    expect: {a2: 0xcb203}
  - name: RegDst1 is zero
    given: {a0: 0x657686e4cbd3ece, a1: 0x2e8c2a74d57a4833, a2: -91}
    run: hl.ccatw a0, a1, 6, ->a2, zero
    expect: {a2: 0x3b55e920}
  - name: discard codes
    given: {a0: 0xf5a15bb4d29d2273, a1: 0xd7655aefd0834996, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.ccatw a0, a1, 9, ->discard29, discard25
      hl.ccatw a0, a1, 9, ->discard27, discard26
      hl.ccatw a0, a1, 9, ->discard28, discard24
    expect: {}
