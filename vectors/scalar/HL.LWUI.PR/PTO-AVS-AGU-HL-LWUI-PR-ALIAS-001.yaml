id: PTO-AVS-AGU-HL-LWUI-PR-ALIAS-001
summary: "HL.LWUI.PR: routing, aliasing, nowhere, every code"
instruction: HL.LWUI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x730], u: [28, 29, 30, 31], memory: {0x720: c585dc0c}}
    run: hl.lwui.pr [t#4, -4], ->u, t
    expect: {t: [0x720, 24, 25, 26], u: [0xcdc85c5, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x4d8], memory: {0x500: adb5a4e7}}
    run: hl.lwui.pr [u#4, 10], ->t, u
    expect: {t: [0xe7a4b5ad, 24, 25, 26], u: [0x500, 28, 29, 30]}
  - name: U to U
    given: {u: [0x54c], memory: {0x514: 774a2845}}
    run: hl.lwui.pr [u#1, -14], ->u, u
    expect: {u: [0x514, 0x45284a77, 0x54c]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x930, memory: {0x934: dfe39a0c}}
    run: hl.lwui.pr [x3, 1], ->x3, a0
    expect: {a0: 0x934, x3: 0xc9ae3df}
  - name: RegDst1 is SrcL
    given: {x3: 0x660, memory: {0x668: d5412464}}
    run: hl.lwui.pr [x3, 2], ->a0, x3
    expect: {a0: 0x642441d5, x3: 0x668}
  - name: both results to one register
    given: {a0: 0x8a0, x3: -91, memory: {0x8b8: f12f6319}}
    run: hl.lwui.pr [a0, 6], ->x3, x3
    expect: {x3: 0x8b8}
  - name: both results to one queue
    given: {a0: 0x9b0, memory: {0x994: b12edfd3}}
    run: hl.lwui.pr [a0, -7], ->t, t
    expect: {t: [0x994, 0xd3df2eb1]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0xc: 93ee4ff7}}
    run: hl.lwui.pr [zero, 3], ->a0, a1
    expect: {a0: 0xf74fee93, a1: 12}
  - name: RegDst0 is zero
    given: {a0: 0x59c, a1: -91, memory: {0x5a0: 0bbac04b}}
    run: hl.lwui.pr [a0, 1], ->zero, a1
    expect: {a1: 0x5a0}
  - name: RegDst1 is zero
    given: {a0: 0x53c, a1: -91, memory: {0x518: c1f7b363}}
    run: hl.lwui.pr [a0, -9], ->a1, zero
    expect: {a1: 0x63b3f7c1}
  - name: discard codes
    given: {a0: 0xa60, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa48: e95f8b40}}
    run: |
      hl.lwui.pr [a0, -6], ->discard26, discard24
      hl.lwui.pr [a0, -6], ->discard25, discard26
      hl.lwui.pr [a0, -6], ->discard29, discard25
      hl.lwui.pr [a0, -6], ->discard27, discard29
      hl.lwui.pr [a0, -6], ->discard28, discard27
      hl.lwui.pr [a0, -6], ->discard24, discard28
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x464, a0: 0x704, a1: 0x498, a2: 0x5b4, a3: 0xfffffffffffc0af8, a4: 0x405f8, a5: 0x8d8, memory: {0x490: d9f551d5, 0x49c: bb9f9777, 0x5b0: 29330879, 0x5f8: 37db839b, 0x704: f117a1b2, 0x8a0: 33a7cb0e, 0xaf4: b1bb0565}}
    run: |
      hl.lwui.pr [sp, 11], ->a7, s6
      hl.lwui.pr [a0, 0], ->ra, s7
      hl.lwui.pr [a1, 1], ->s0, s8
      hl.lwui.pr [a2, -1], ->s1, x0
      hl.lwui.pr [a3, 0xffff], ->s2, x1
      hl.lwui.pr [a4, -0x10000], ->s3, x2
      hl.lwui.pr [a5, -14], ->s4, x3
    expect: {a7: 0xd551f5d9, ra: 0xb2a117f1, s0: 0x77979fbb, s1: 0x79083329, s2: 0x6505bbb1, s3: 0x9b83db37, s4: 0xecba733, s6: 0x490, s7: 0x704, s8: 0x49c, x0: 0x5b0, x1: 0xaf4, x2: 0x5f8, x3: 0x8a0}
  - name: turns 7 to 13
    given: {a6: 0x588, a7: 0x524, ra: 0x7b0, s0: 0x680, s1: 0xabc, s2: 0x910, s3: 0x74c, memory: {0x550: 57ef28b4, 0x568: a9692e18, 0x654: e53f27b7, 0x758: ddabfccc, 0x7c0: e1392bef, 0x8d4: 63006d34, 0xa8c: ef1087c9}}
    run: |
      hl.lwui.pr [a6, -8], ->s5, sp
      hl.lwui.pr [a7, 11], ->s6, a0
      hl.lwui.pr [ra, 4], ->s7, a1
      hl.lwui.pr [s0, -11], ->s8, a2
      hl.lwui.pr [s1, -12], ->x0, a3
      hl.lwui.pr [s2, -15], ->x1, a4
      hl.lwui.pr [s3, 3], ->x2, a5
    expect: {sp: 0x568, a0: 0x550, a1: 0x7c0, a2: 0x654, a3: 0xa8c, a4: 0x8d4, a5: 0x758, s5: 0x182e69a9, s6: 0xb428ef57, s7: 0xef2b39e1, s8: 0xb7273fe5, x0: 0xc98710ef, x1: 0x346d0063, x2: 0xccfcabdd}
  - name: turns 14 to 20
    given: {s4: 0xa68, s5: 0x688, s6: 0xb00, s7: 0x6c0, s8: 0xa10, x0: 0x4d8, x1: 0x7b8, memory: {0x4e8: d1469777, 0x6ac: 954839ef, 0x6f8: ff654235, 0x7cc: 9d2d705b, 0x9f4: 95d1d75c, 0xa58: 35ad0a6d, 0xac4: 95e242d6}}
    run: |
      hl.lwui.pr [s4, -4], ->x3, a6
      hl.lwui.pr [s5, 9], ->sp, a7
      hl.lwui.pr [s6, -15], ->a0, ra
      hl.lwui.pr [s7, 14], ->a1, s0
      hl.lwui.pr [s8, -7], ->a2, s1
      hl.lwui.pr [x0, 4], ->a3, s2
      hl.lwui.pr [x1, 5], ->a4, s3
    expect: {sp: 0xef394895, a0: 0xd642e295, a1: 0x354265ff, a2: 0x5cd7d195, a3: 0x779746d1, a4: 0x5b702d9d, a6: 0xa58, a7: 0x6ac, ra: 0xac4, s0: 0x6f8, s1: 0x9f4, s2: 0x4e8, s3: 0x7cc, x3: 0x6d0aad35}
  - name: turns 21 to 27
    given: {sp: 0x5ac, x2: 0xaf8, x3: 0x788, t: [0xa34, 0x438, 0x49c, 0x7dc], memory: {0x464: 71cb4d12, 0x4c0: ff80e326, 0x5d8: 87214951, 0x754: 2bf73e51, 0x808: 9bf4e422, 0xa30: bfde18ef, 0xae0: 7f68b2e3}}
    run: |
      hl.lwui.pr [x2, -6], ->a5, s4
      hl.lwui.pr [x3, -13], ->a6, s5
      hl.lwui.pr [sp, 11], ->a7, s6
      hl.lwui.pr [t#1, -1], ->ra, s7
      hl.lwui.pr [t#2, 11], ->s0, s8
      hl.lwui.pr [t#3, 9], ->s1, x0
      hl.lwui.pr [t#4, 11], ->s2, x1
    expect: {a5: 0xe3b2687f, a6: 0x513ef72b, a7: 0x51492187, ra: 0xef18debf, s0: 0x124dcb71, s1: 0x26e380ff, s2: 0x22e4f49b, s4: 0xae0, s5: 0x754, s6: 0x5d8, s7: 0xa30, s8: 0x464, x0: 0x4c0, x1: 0x808}
  - name: turns 28 to 31
    given: {u: [0x82c, 0x82c, 0x798, 0x51c], memory: {0x500: b7fe89fc, 0x7d0: 8f359dd8, 0x80c: a1c24d1e, 0x81c: 63bafc65}}
    run: hl.lwui.pr [u#1, -8], ->s3, x2; hl.lwui.pr [u#2, -4], ->s4, x3; hl.lwui.pr [u#3, 14], ->s5, sp; hl.lwui.pr [u#4, -7], ->s6, a0
    expect: {sp: 0x7d0, a0: 0x500, s3: 0x1e4dc2a1, s4: 0x65fcba63, s5: 0xd89d358f, s6: 0xfc89feb7, x2: 0x80c, x3: 0x81c}
