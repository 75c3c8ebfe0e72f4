id: PTO-AVS-AGU-HL-SHI-PO-ALIAS-001
summary: "HL.SHI.PO: routing, aliasing, nowhere, every code"
instruction: HL.SHI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x877240cce1131b0c], u: [28, 29, 30, 0x8f0], memory: {0x8f0: c1de}}
    run: hl.shi.po t#4, [u#4, -1], ->u
    expect: {u: [0x8ee, 28, 29, 30], memory: {0x8f0: 0c1b}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x66e], u: [28, 29, 30, 0x81c925885780cdbb], memory: {0x66e: 33c8}}
    run: hl.shi.po u#4, [t#4, -1], ->t
    expect: {t: [0x66c, 24, 25, 26], memory: {0x66e: bbcd}}
  - name: U to U
    given: {u: [0x16242331e69e826e, 0xaa2], memory: {0xaa2: 79a8}}
    run: hl.shi.po u#1, [u#2, -13], ->u
    expect: {u: [0xa88, 0x16242331e69e826e, 0xaa2], memory: {0xaa2: 6e82}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x98e, x3: 0x822113e69815a49f, memory: {0x98e: 237e}}
    run: hl.shi.po x3, [a0, 12], ->x3
    expect: {x3: 0x9a6, memory: {0x98e: 9fa4}}
  - name: RegDst is SrcR
    given: {a0: 0xa72613204a1e807f, x3: 0x8d8, memory: {0x8d8: 95ab}}
    run: hl.shi.po a0, [x3, 1], ->x3
    expect: {x3: 0x8da, memory: {0x8d8: 7f80}}
  - name: one register in every source
    given: {a0: -91, x3: 0x706, memory: {0x706: 495e}}
    run: hl.shi.po x3, [x3, -6], ->a0
    expect: {a0: 0x6fa, memory: {0x706: 0607}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x858, a1: -91, memory: {0x858: 2ff0}}
    run: hl.shi.po zero, [a0, 8], ->a1
    expect: {a1: 0x868, memory: {0x858: 0000}}
  - name: RegDst is zero
    given: {a0: 0xf05890cc752831f3, a1: 0x830, memory: {0x830: b186}}
    run: hl.shi.po a0, [a1, 15], ->zero
    expect: {memory: {0x830: f331}}
  - name: discard codes
    given: {a0: 0xf8483f9659edd7cf, a1: 0x5ac, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x5ac: 5722}}
    run: |
      hl.shi.po a0, [a1, -15], ->discard24
      hl.shi.po a0, [a1, -15], ->discard29
      hl.shi.po a0, [a1, -15], ->discard25
      hl.shi.po a0, [a1, -15], ->discard28
      hl.shi.po a0, [a1, -15], ->discard26
      hl.shi.po a0, [a1, -15], ->discard27
    expect: {memory: {0x5ac: cfd7}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x69fce28172e45b76, a0: 0x850d0e4b417996f, a1: 0xf019827a51eb52d6, a2: 0x2fcd9c87a8b1f5f0, a3: 0xdce27c441361f943, a4: 0xbc9a01518a855117, a5: 0xcffda3354bfa91b0, a6: 0x68c, a7: 0x6e6, ra: 0x8d4, s0: 0xa78, s1: 0x99e, s2: 0xa50, s3: 0x7de, s4: 0x6aa, memory: {0x68c: 9f04, 0x6aa: dfda, 0x6e6: a72c, 0x7de: 5bb5, 0x8d4: 4b26, 0x99e: 4dc8, 0xa50: f3ef, 0xa78: 69ff}}
    run: |
      hl.shi.po zero, [a6, -7], ->s5
      hl.shi.po sp, [a7, 0], ->s6
      hl.shi.po a0, [ra, 1], ->s7
      hl.shi.po a1, [s0, -1], ->s8
      hl.shi.po a2, [s1, 0xffff], ->x0
      hl.shi.po a3, [s2, -0x10000], ->x1
      hl.shi.po a4, [s3, 15], ->x2
      hl.shi.po a5, [s4, 3], ->x3
    expect: {s5: 0x67e, s6: 0x6e6, s7: 0x8d6, s8: 0xa76, x0: 0x2099c, x1: 0xfffffffffffe0a50, x2: 0x7fc, x3: 0x6b0, memory: {0x68c: 0000, 0x6aa: b091, 0x6e6: 765b, 0x7de: 1751, 0x8d4: 6f99, 0x99e: f0f5, 0xa50: 43f9, 0xa78: d652}}
  - name: turns 8 to 15
    given: {a6: 0xd4017b3891502f82, a7: 0xea563d3445d9bcd3, ra: 0xa529b7db172648f7, s0: 0x283017f0b82fab3f, s1: 0x84fb1a09e9ba2196, s2: 0xb5b7a9054fda5efd, s3: 0xb9b4674d77363e18, s4: 0x4d0776905d06e55e, s5: 0x834, s6: 0x8c8, s7: 0xaca, s8: 0x81a, x0: 0x988, x1: 0x478, x2: 0x8fc, x3: 0x70e, memory: {0x478: f57d, 0x70e: db11, 0x81a: 8d8b, 0x834: 5f11, 0x8c8: 3b73, 0x8fc: 2915, 0x988: 8f05, 0xaca: 2703}}
    run: |
      hl.shi.po a6, [s5, -10], ->zero
      hl.shi.po a7, [s6, 11], ->sp
      hl.shi.po ra, [s7, 4], ->a0
      hl.shi.po s0, [s8, 1], ->a1
      hl.shi.po s1, [x0, -14], ->a2
      hl.shi.po s2, [x1, -15], ->a3
      hl.shi.po s3, [x2, -3], ->a4
      hl.shi.po s4, [x3, -6], ->a5
    expect: {sp: 0x8de, a0: 0xad2, a1: 0x81c, a2: 0x96c, a3: 0x45a, a4: 0x8f6, a5: 0x702, memory: {0x478: fd5e, 0x70e: 5ee5, 0x81a: 3fab, 0x834: 822f, 0x8c8: d3bc, 0x8fc: 183e, 0x988: 9621, 0xaca: f748}}
  - name: turns 17 to 23
    given: {sp: 0xae2, a0: 0x44e, a1: 0xa06, a2: 0x528, a3: 0x89c, a4: 0xa66, a5: 0x494, s6: 0xb4207d2e1909ae48, s7: 0xd604baef19f44531, s8: 0xab2e2c532038ebfa, x0: 0x81c6f85dc8f79cd, x1: 0x7c85cab5a1d07160, x2: 0xfc6dfeea559f6c0b, x3: 0xe1a1b68fec906782, memory: {0x44e: 4329, 0x494: ff69, 0x528: 5142, 0x89c: ad18, 0xa06: 95cd, 0xa66: 8be5, 0xae2: e38f}}
    run: |
      hl.shi.po s6, [sp, -3], ->a7
      hl.shi.po s7, [a0, -4], ->ra
      hl.shi.po s8, [a1, -8], ->s0
      hl.shi.po x0, [a2, -8], ->s1
      hl.shi.po x1, [a3, -14], ->s2
      hl.shi.po x2, [a4, -2], ->s3
      hl.shi.po x3, [a5, -11], ->s4
    expect: {a7: 0xadc, ra: 0x446, s0: 0x9f6, s1: 0x518, s2: 0x880, s3: 0xa62, s4: 0x47e, memory: {0x44e: 3145, 0x494: 8267, 0x528: cd79, 0x89c: 6071, 0xa06: faeb, 0xa66: 0b6c, 0xae2: 48ae}}
  - name: turns 24
    given: {t: [0xdaf3d35ae8325391, 0x96e], memory: {0x96e: 8532}}
    run: hl.shi.po t#1, [t#2, -6], ->s5
    expect: {s5: 0x962, memory: {0x96e: 9153}}
  - name: turns 25
    given: {t: [24, 0x15c5f0b94ba4433f, 0xa84], memory: {0xa84: e39b}}
    run: hl.shi.po t#2, [t#3, 7], ->s6
    expect: {s6: 0xa92, memory: {0xa84: 3f43}}
  - name: turns 26
    given: {t: [24, 25, 0x581f554e9151785f, 0x954], memory: {0x954: ad85}}
    run: hl.shi.po t#3, [t#4, 4], ->s7
    expect: {s7: 0x95c, memory: {0x954: 5f78}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x8b2e0e802d92427e], u: [0x598], memory: {0x598: c10a}}
    run: hl.shi.po t#4, [u#1, 7], ->s8
    expect: {s8: 0x5a6, memory: {0x598: 7e42}}
  - name: turns 28
    given: {u: [0xc5a0797b730c35b3, 0xa5e], memory: {0xa5e: bd4b}}
    run: hl.shi.po u#1, [u#2, 10], ->x0
    expect: {x0: 0xa72, memory: {0xa5e: b335}}
  - name: turns 29
    given: {u: [28, 0x126b2cf7c0d917ff, 0x96c], memory: {0x96c: 8f54}}
    run: hl.shi.po u#2, [u#3, -7], ->x1
    expect: {x1: 0x95e, memory: {0x96c: ff17}}
  - name: turns 30
    given: {u: [28, 29, 0xb2bcbd2e464c085f, 0x7d8], memory: {0x7d8: 9355}}
    run: hl.shi.po u#3, [u#4, 5], ->x2
    expect: {x2: 0x7e2, memory: {0x7d8: 5f08}}
  - name: turns 31
    given: {t: [0xaa6], u: [28, 29, 30, 0xb581b5cb8948cdee], memory: {0xaa6: ddc7}}
    run: hl.shi.po u#4, [t#1, 12], ->x3
    expect: {x3: 0xabe, memory: {0xaa6: eecd}}
