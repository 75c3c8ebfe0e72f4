id: PTO-AVS-SCALAR-HL-CCATW-OVERLAP-001
summary: HL.CCATW with sources and destinations that coincide
instruction: HL.CCATW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x4d253d490b8346b0], u: [28, 0xf767b277c7c0b826, 30, 31]}
    run: hl.ccatw t#4, u#2, 7, ->u, t
    expect: {t: [0x17068d, 24, 25, 26], u: [0x618f8170, 28, 0xf767b277c7c0b826, 30]}
  - name: U to T
    given: {t: [0x1f912c4ee5aaf07d, 25, 26, 27], u: [28, 29, 0xf3592e741edffa8b, 31]}
    run: hl.ccatw u#3, t#1, 7, ->t, u
    expect: {t: [0x17cb55e0, 0x1f912c4ee5aaf07d, 25, 26], u: [0x3dbff5, 28, 29, 0xf3592e741edffa8b]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x8b6a2af65d1afd92, a1: -91, s0: 0x903104722b64abec}
    run: hl.ccatw s0, a0, 15, ->s0, a1
    expect: {a1: 0x56c9, s0: 0x57d8ba35}
  - name: RegDst1 is SrcR
    given: {a0: 0xce9e7e32ae6ae752, a1: -91, s0: 0x24ca4bd3fd4edb8b}
    run: hl.ccatw a0, s0, 12, ->a1, s0
    expect: {a1: 0x752fd4ed, s0: 0xae6ae}
  - name: RegDst1 is SrcL
    given: {a0: 0x3912f9c68ca3600a, a1: -91, s0: 0xe5af03ed52c2f67d}
    run: hl.ccatw s0, a0, 20, ->a1, s0
    expect: {a1: 0x2f67d8ca, s0: 0x52c}
  - name: one register in every source
    given: {a0: -91, a1: -91, s0: 0x91817aa0ecb092ba}
    run: hl.ccatw s0, s0, 12, ->a0, a1
    expect: {a0: 0x2baecb09, a1: 0xecb09}
  - name: both results to one register
    given: {a0: 0xadbde6ac748a3dbb, a1: 0x1c844dd6ad0d04d0, s0: -91}
    run: hl.ccatw a0, a1, 18, ->s0, s0
    expect: {s0: 0x1d22}
  - name: both results to one queue
    given: {a0: 0xdc2f5c997d97d243, a1: 0x6b5c6ba8b65a181}
    run: hl.ccatw a0, a1, 6, ->t, t
    expect: {t: [0x1f65f49, 0xe2d9686]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xcf41ec288ff488eb, a1: -91}
    run: hl.ccatw zero, a0, 16, ->a1, a2
    expect: {a1: 0x8ff4, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xc0c0f9632fee6b1a, a1: -91}
    run: hl.ccatw a0, zero, 11, ->a1, a2
    expect: {a1: 0x63400000, a2: 0x5fdcd}
  - name: RegDst0 is zero
    given: {a0: 0x7eff855e8a1428c7, a1: 0xd893587971923973}
    run: hl.ccatw a0, a1, 22, ->zero, a2
    expect: {a2: 0x228}
  - name: RegDst1 discards
    given: {a0: 0xf44037c52c7a35f8, a1: 0x57b392bf16f0ffa1}
    run: hl.ccatw a0, a1, 10, ->a2, discard25
    expect: {a2: 0x7e05bc3f}
