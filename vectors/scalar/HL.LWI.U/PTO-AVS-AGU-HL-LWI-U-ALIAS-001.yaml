id: PTO-AVS-AGU-HL-LWI-U-ALIAS-001
summary: "HL.LWI.U: routing, aliasing, nowhere, every code"
instruction: HL.LWI.U
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5b9], u: [28, 29, 30, 31], memory: {0x5c8: 2f338045}}
    run: hl.lwi.u [t#4, 15], ->u
    expect: {u: [0x4580332f, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x743], memory: {0x734: 713c2071}}
    run: hl.lwi.u [u#4, -15], ->t
    expect: {t: [0x71203c71, 24, 25, 26]}
  - name: U to U
    given: {u: [0x634], memory: {0x62c: 81c83573}}
    run: hl.lwi.u [u#1, -8], ->u
    expect: {u: [0x7335c881, 0x634]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x8ab, memory: {0x8b0: 05fbe04a}}
    run: hl.lwi.u [x3, 5], ->x3
    expect: {x3: 0x4ae0fb05}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x28: 233c0509}}
    run: hl.lwi.u [zero, 40], ->a0
    expect: {a0: 0x9053c23}
  - name: RegDst is zero
    given: {a0: 0x906, memory: {0x914: 3128cc5a}}
    run: hl.lwi.u [a0, 14], ->zero
  - name: discard codes
    given: {a0: 0x9e1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9d8: f96317b7}}
    run: |
      hl.lwi.u [a0, -9], ->discard25
      hl.lwi.u [a0, -9], ->discard26
      hl.lwi.u [a0, -9], ->discard27
      hl.lwi.u [a0, -9], ->discard24
      hl.lwi.u [a0, -9], ->discard28
      hl.lwi.u [a0, -9], ->discard29
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x51a, a0: 0x9d0, a1: 0x6bb, a2: 0x881, a3: 0xffffffffffe005f5, a4: 0x20089c, a5: 0x6eb, a6: 0x91f, a7: 0x947, ra: 0x9e2, s0: 0x933, memory: {0x520: 117c6932, 0x5f4: abe73a6e, 0x6bc: f52035c9, 0x6e4: cb630691, 0x880: 274e6ff2, 0x89c: 1575f6a3, 0x924: fd682b849b217842, 0x948: f7b2e18c, 0x9d0: e7e2770c00000000 1b846f84}}
    run: |
      hl.lwi.u [sp, 6], ->s2
      hl.lwi.u [a0, 0], ->s3
      hl.lwi.u [a1, 1], ->s4
      hl.lwi.u [a2, -1], ->s5
      hl.lwi.u [a3, 0x1fffff], ->s6
      hl.lwi.u [a4, -0x200000], ->s7
      hl.lwi.u [a5, -7], ->s8
      hl.lwi.u [a6, 9], ->x0
      hl.lwi.u [a7, 1], ->x1
      hl.lwi.u [ra, -10], ->x2
      hl.lwi.u [s0, -15], ->x3
    expect: {s2: 0x32697c11, s3: 0xc77e2e7, s4: 0xffffffffc93520f5, s5: 0xfffffffff26f4e27, s6: 0x6e3ae7ab, s7: 0xffffffffa3f67515, s8: 0xffffffff910663cb, x0: 0x4278219b, x1: 0xffffffff8ce1b2f7, x2: 0xffffffff846f841b, x3: 0xffffffff842b68fd}
  - name: turns 11 to 21
    given: {s1: 0xae2, s2: 0x87b, s3: 0xaad, s4: 0x87b, s5: 0x446, s6: 0x6da, s7: 0x58a, s8: 0x80f, x0: 0xa2f, x1: 0x9e7, x2: 0x4cd, memory: {0x440: 1b4c595b, 0x4c4: 790bf888, 0x584: 29b84957, 0x6d4: af3d3e0a, 0x814: e5bb5d75, 0x874: fd7fe23e4560f5b9, 0x9e0: df4574ee, 0xa38: bff8e832, 0xaac: 6db21a77, 0xae4: b73c856d}}
    run: |
      hl.lwi.u [s1, 2], ->sp
      hl.lwi.u [s2, -3], ->a0
      hl.lwi.u [s3, -1], ->a1
      hl.lwi.u [s4, -7], ->a2
      hl.lwi.u [s5, -6], ->a3
      hl.lwi.u [s6, -6], ->a4
      hl.lwi.u [s7, -6], ->a5
      hl.lwi.u [s8, 5], ->a6
      hl.lwi.u [x0, 9], ->a7
      hl.lwi.u [x1, -7], ->ra
      hl.lwi.u [x2, -9], ->s0
    expect: {sp: 0x6d853cb7, a0: 0xffffffffb9f56045, a1: 0x771ab26d, a2: 0x3ee27ffd, a3: 0x5b594c1b, a4: 0xa3e3daf, a5: 0x5749b829, a6: 0x755dbbe5, a7: 0x32e8f8bf, ra: 0xffffffffee7445df, s0: 0xffffffff88f80b79}
  - name: turns 22 to 31
    given: {sp: 0x860, x3: 0x742, t: [0x6be, 0xae7, 0x87c, 0xb00], u: [0x98c, 0xb07, 0xa36, 0x6ba], memory: {0x6b0: 175f2e55, 0x6c0: db6f15fd, 0x748: fdf3d39d, 0x858: d5c3e9d6, 0x874: 17fe4a0e, 0x984: 3100892a, 0xa34: d773940b, 0xae4: 9929a738, 0xaf4: cb4ee5051790df66}}
    run: |
      hl.lwi.u [x3, 6], ->s1
      hl.lwi.u [sp, -8], ->s2
      hl.lwi.u [t#1, 2], ->s3
      hl.lwi.u [t#2, -3], ->s4
      hl.lwi.u [t#3, -8], ->s5
      hl.lwi.u [t#4, -12], ->s6
      hl.lwi.u [u#1, -8], ->s7
      hl.lwi.u [u#2, -15], ->s8
      hl.lwi.u [u#3, -2], ->x0
      hl.lwi.u [u#4, -10], ->x1
    expect: {s1: 0xffffffff9dd3f3fd, s2: 0xffffffffd6e9c3d5, s3: 0xfffffffffd156fdb, s4: 0x38a72999, s5: 0xe4afe17, s6: 0x5e54ecb, s7: 0x2a890031, s8: 0x66df9017, x0: 0xb9473d7, x1: 0x552e5f17}
