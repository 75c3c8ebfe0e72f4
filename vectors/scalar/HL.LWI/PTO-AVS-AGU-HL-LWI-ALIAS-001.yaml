id: PTO-AVS-AGU-HL-LWI-ALIAS-001
summary: "HL.LWI: routing, aliasing, nowhere, every code"
instruction: HL.LWI
origin: avs fill, with the model's results
expect: {}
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
    given: {a0: -91, memory: {0x34: cf26a740}}
    run: hl.lwi [zero, 13], ->a0
    expect: {a0: 0x40a726cf}
  - name: RegDst is zero
    given: {a0: 0xa88, memory: {0xa68: c93906cb}}
    run: hl.lwi [a0, -8], ->zero
  - name: discard codes
    given: {a0: 0x48c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x450: a37720a6}}
    run: |
      hl.lwi [a0, -15], ->discard28
      hl.lwi [a0, -15], ->discard26
      hl.lwi [a0, -15], ->discard24
      hl.lwi [a0, -15], ->discard27
      hl.lwi [a0, -15], ->discard29
      hl.lwi [a0, -15], ->discard25
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xa6c, a0: 0x7c0, a1: 0x60c, a2: 0xa28, a3: 0xffffffffff8007fc, a4: 0x800458, a5: 0xac8, a6: 0x8e8, a7: 0x48c, ra: 0xab4, s0: 0x564, memory: {0x458: 4764249c, 0x490: 99e652a2, 0x52c: 13e18fc5, 0x610: 69e42989, 0x7c0: 9b4dcbb7, 0x7f8: 9b64a402, 0x8bc: 4ffac1e1, 0xa24: 2524604c, 0xa30: d32e6e28, 0xad4: bd7038f4, 0xaec: 473aaa66}}
    run: |
      hl.lwi [sp, -15], ->s2
      hl.lwi [a0, 0], ->s3
      hl.lwi [a1, 1], ->s4
      hl.lwi [a2, -1], ->s5
      hl.lwi [a3, 0x1fffff], ->s6
      hl.lwi [a4, -0x200000], ->s7
      hl.lwi [a5, 9], ->s8
      hl.lwi [a6, -11], ->x0
      hl.lwi [a7, 1], ->x1
      hl.lwi [ra, 8], ->x2
      hl.lwi [s0, -14], ->x3
    expect: {s2: 0x286e2ed3, s3: 0xffffffffb7cb4d9b, s4: 0xffffffff8929e469, s5: 0x4c602425, s6: 0x2a4649b, s7: 0xffffffff9c246447, s8: 0x66aa3a47, x0: 0xffffffffe1c1fa4f, x1: 0xffffffffa252e699, x2: 0xfffffffff43870bd, x3: 0xffffffffc58fe113}
  - name: turns 11 to 21
    given: {s1: 0xa18, s2: 0x878, s3: 0x62c, s4: 0x4a8, s5: 0x7c0, s6: 0x5f8, s7: 0x684, s8: 0x728, x0: 0xaa0, x1: 0x8a4, x2: 0x810, memory: {0x474: 51a03af5, 0x5c4: a1150e03, 0x63c: 55b8c9ce, 0x660: 3b0474af, 0x72c: 1b050a87, 0x7e8: 23ae1f37, 0x82c: 5db45503, 0x86c: 29ce2609, 0x894: 430ea7e3, 0x9fc: 73fa0bcc, 0xa9c: af638177}}
    run: |
      hl.lwi [s1, -7], ->sp
      hl.lwi [s2, 7], ->a0
      hl.lwi [s3, 4], ->a1
      hl.lwi [s4, -13], ->a2
      hl.lwi [s5, 10], ->a3
      hl.lwi [s6, -13], ->a4
      hl.lwi [s7, -9], ->a5
      hl.lwi [s8, 1], ->a6
      hl.lwi [x0, -1], ->a7
      hl.lwi [x1, -14], ->ra
      hl.lwi [x2, 7], ->s0
    expect: {sp: 0xffffffffcc0bfa73, a0: 0xffffffffe3a70e43, a1: 0xffffffffcec9b855, a2: 0xfffffffff53aa051, a3: 0x371fae23, a4: 0x30e15a1, a5: 0xffffffffaf74043b, a6: 0xffffffff870a051b, a7: 0x778163af, ra: 0x926ce29, s0: 0x355b45d}
  - name: turns 22 to 31
    given: {sp: 0xab8, x3: 0x5d8, t: [0x8dc, 0x8ac, 0x550, 0x7b4], u: [0xa48, 0x8a8, 0x470, 0x654], memory: {0x498: 73fe632c, 0x560: 1da62206, 0x60c: b5fc073e, 0x650: d52ae40c, 0x790: d19b86a6, 0x89c: e5b83c22, 0x8cc: a31d4aa5, 0x8ec: cb9b33cf, 0xa44: 717b7add, 0xa88: b5e9444f}}
    run: |
      hl.lwi [x3, 13], ->s1
      hl.lwi [sp, -12], ->s2
      hl.lwi [t#1, 4], ->s3
      hl.lwi [t#2, -4], ->s4
      hl.lwi [t#3, 4], ->s5
      hl.lwi [t#4, -9], ->s6
      hl.lwi [u#1, -1], ->s7
      hl.lwi [u#2, 9], ->s8
      hl.lwi [u#3, 10], ->x0
      hl.lwi [u#4, -1], ->x1
    expect: {s1: 0x3e07fcb5, s2: 0x4f44e9b5, s3: 0xffffffffcf339bcb, s4: 0x223cb8e5, s5: 0x622a61d, s6: 0xffffffffa6869bd1, s7: 0xffffffffdd7a7b71, s8: 0xffffffffa54a1da3, x0: 0x2c63fe73, x1: 0xce42ad5}
