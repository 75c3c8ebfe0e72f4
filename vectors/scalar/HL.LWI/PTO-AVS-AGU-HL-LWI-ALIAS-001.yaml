id: PTO-AVS-AGU-HL-LWI-ALIAS-001
summary: "HL.LWI: routing, aliasing, nowhere, every code"
instruction: HL.LWI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x630], u: [28, 29, 30, 31], memory: {0x62c: 9116b1e9}}
    run: hl.lwi [t#4, -1], ->u
    expect: {u: [0xffffffffe9b11691, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x62c], memory: {0x61c: a766159e}}
    run: hl.lwi [u#4, -4], ->t
    expect: {t: [0xffffffff9e1566a7, 24, 25, 26]}
  - name: U to U
    given: {u: [0x52c], memory: {0x560: 979fb9e1}}
    run: hl.lwi [u#1, 13], ->u
    expect: {u: [0xffffffffe1b99f97, 0x52c]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xa94, memory: {0xac4: 7f8155b1}}
    run: hl.lwi [x3, 12], ->x3
    expect: {x3: 0xffffffffb155817f}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0xab8: cf26a740}}
    run: hl.lwi [zero, 0x2ae], ->a0
    expect: {a0: 0x40a726cf}
  - name: RegDst is zero
    given: {a0: 0x924, memory: {0x8ec: 0586da9f}}
    run: hl.lwi [a0, -14], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xac0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xaa8: 5f10cff6}}
    run: |
      hl.lwi [a0, -6], ->discard27
      hl.lwi [a0, -6], ->discard24
      hl.lwi [a0, -6], ->discard29
      hl.lwi [a0, -6], ->discard26
      hl.lwi [a0, -6], ->discard28
      hl.lwi [a0, -6], ->discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x584, a0: 0x68c, a1: 0x88c, a2: 0xffffffffff8006a4, a3: 0x800558, a4: 0x9b4, a5: 0x8e8, a6: 0x48c, a7: 0xab4, ra: 0x564, s0: 0xa18, memory: {0x490: 99e652a2, 0x52c: 13e18fc5, 0x558: 87839fb2, 0x584: 230a4b70, 0x690: e93d4c44, 0x6a0: 7bc5c3eb, 0x888: 3d704477, 0x8bc: 4ffac1e1, 0x9d8: 473aaa66, 0x9fc: 73fa0bcc, 0xa30: ffa8e0aa, 0xad4: bd7038f4}}
    run: |
      hl.lwi [zero, 0x28c], ->s1
      hl.lwi [sp, 0], ->s2
      hl.lwi [a0, 1], ->s3
      hl.lwi [a1, -1], ->s4
      hl.lwi [a2, 0x1fffff], ->s5
      hl.lwi [a3, -0x200000], ->s6
      hl.lwi [a4, 9], ->s7
      hl.lwi [a5, -11], ->s8
      hl.lwi [a6, 1], ->x0
      hl.lwi [a7, 8], ->x1
      hl.lwi [ra, -14], ->x2
      hl.lwi [s0, -7], ->x3
    expect: {s1: 0xffffffffaae0a8ff, s2: 0x704b0a23, s3: 0x444c3de9, s4: 0x7744703d, s5: 0xffffffffebc3c57b, s6: 0xffffffffb29f8387, s7: 0x66aa3a47, s8: 0xffffffffe1c1fa4f, x0: 0xffffffffa252e699, x1: 0xfffffffff43870bd, x2: 0xffffffffc58fe113, x3: 0xffffffffcc0bfa73}
  - name: turns 12 to 23
    given: {s1: 0x878, s2: 0x62c, s3: 0x4a8, s4: 0x7c0, s5: 0x5f8, s6: 0x684, s7: 0x728, s8: 0xaa0, x0: 0x8a4, x1: 0x810, x2: 0x5d8, x3: 0xab8, memory: {0x474: 51a03af5, 0x5c4: a1150e03, 0x60c: b5fc073e, 0x63c: 55b8c9ce, 0x660: 3b0474af, 0x72c: 1b050a87, 0x7e8: 23ae1f37, 0x82c: 5db45503, 0x86c: 29ce2609, 0x894: 430ea7e3, 0xa88: b5e9444f, 0xa9c: af638177}}
    run: |
      hl.lwi [s1, 7], ->zero
      hl.lwi [s2, 4], ->sp
      hl.lwi [s3, -13], ->a0
      hl.lwi [s4, 10], ->a1
      hl.lwi [s5, -13], ->a2
      hl.lwi [s6, -9], ->a3
      hl.lwi [s7, 1], ->a4
      hl.lwi [s8, -1], ->a5
      hl.lwi [x0, -14], ->a6
      hl.lwi [x1, 7], ->a7
      hl.lwi [x2, 13], ->ra
      hl.lwi [x3, -12], ->s0
    expect: {sp: 0xffffffffcec9b855, a0: 0xfffffffff53aa051, a1: 0x371fae23, a2: 0x30e15a1, a3: 0xffffffffaf74043b, a4: 0xffffffff870a051b, a5: 0x778163af, a6: 0x926ce29, a7: 0x355b45d, ra: 0x3e07fcb5, s0: 0x4f44e9b5}
  - name: turns 24 to 31
    given: {t: [0x8dc, 0x8ac, 0x550, 0x7b4], u: [0xa48, 0x8a8, 0x470, 0x654], memory: {0x498: 73fe632c, 0x560: 1da62206, 0x650: d52ae40c, 0x790: d19b86a6, 0x89c: e5b83c22, 0x8cc: a31d4aa5, 0x8ec: cb9b33cf, 0xa44: 717b7add}}
    run: |
      hl.lwi [t#1, 4], ->s1
      hl.lwi [t#2, -4], ->s2
      hl.lwi [t#3, 4], ->s3
      hl.lwi [t#4, -9], ->s4
      hl.lwi [u#1, -1], ->s5
      hl.lwi [u#2, 9], ->s6
      hl.lwi [u#3, 10], ->s7
      hl.lwi [u#4, -1], ->s8
    expect: {s1: 0xffffffffcf339bcb, s2: 0x223cb8e5, s3: 0x622a61d, s4: 0xffffffffa6869bd1, s5: 0xffffffffdd7a7b71, s6: 0xffffffffa54a1da3, s7: 0x2c63fe73, s8: 0xce42ad5}
