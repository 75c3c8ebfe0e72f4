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
    given: {a0: 0x7b9aa92ef34db6b8, a1: 0xa80, memory: {0xa80: 137d}}
    run: hl.shi.po a0, [a1, 8], ->zero
    expect: {memory: {0xa80: b8b6}}
  - name: discard codes
    given: {a0: 0xe199fa75f0ec1b75, a1: 0x712, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x712: cfd7}}
    run: |
      hl.shi.po a0, [a1, -4], ->discard24
      hl.shi.po a0, [a1, -4], ->discard27
      hl.shi.po a0, [a1, -4], ->discard28
      hl.shi.po a0, [a1, -4], ->discard25
      hl.shi.po a0, [a1, -4], ->discard29
      hl.shi.po a0, [a1, -4], ->discard26
    expect: {memory: {0x712: 751b}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x25709c190adce3b7, a0: 0x69fce28172e45b76, a1: 0x850d0e4b417996f, a2: 0xf019827a51eb52d6, a3: 0x2fcd9c87a8b1f5f0, a4: 0xdce27c441361f943, a5: 0xbc9a01518a855117, a7: 0x68c, ra: 0x6e6, s0: 0x8d4, s1: 0xa78, s2: 0x99e, s3: 0xa50, s4: 0x7de, memory: {0x68c: 9f04, 0x6e6: a72c, 0x7de: 5bb5, 0x8d4: 4b26, 0x99e: 4dc8, 0xa50: f3ef, 0xa78: 69ff}}
    run: |
      hl.shi.po sp, [a7, -7], ->s6
      hl.shi.po a0, [ra, 0], ->s7
      hl.shi.po a1, [s0, 1], ->s8
      hl.shi.po a2, [s1, -1], ->x0
      hl.shi.po a3, [s2, 0xffff], ->x1
      hl.shi.po a4, [s3, -0x10000], ->x2
      hl.shi.po a5, [s4, 15], ->x3
    expect: {s6: 0x67e, s7: 0x6e6, s8: 0x8d6, x0: 0xa76, x1: 0x2099c, x2: 0xfffffffffffe0a50, x3: 0x7fc, memory: {0x68c: b7e3, 0x6e6: 765b, 0x7de: 1751, 0x8d4: 6f99, 0x99e: f0f5, 0xa50: 43f9, 0xa78: d652}}
  - name: turns 7 to 13
    given: {a6: 0xcffda3354bfa91b0, a7: 0xd4017b3891502f82, ra: 0xea563d3445d9bcd3, s0: 0xa529b7db172648f7, s1: 0x283017f0b82fab3f, s2: 0x84fb1a09e9ba2196, s3: 0xb5b7a9054fda5efd, s5: 0x6aa, s6: 0x834, s7: 0x8c8, s8: 0xaca, x0: 0x81a, x1: 0x988, x2: 0x478, memory: {0x478: f57d, 0x6aa: dfda, 0x81a: 8d8b, 0x834: 5f11, 0x8c8: 3b73, 0x988: 8f05, 0xaca: 2703}}
    run: |
      hl.shi.po a6, [s5, 3], ->sp
      hl.shi.po a7, [s6, -10], ->a0
      hl.shi.po ra, [s7, 11], ->a1
      hl.shi.po s0, [s8, 4], ->a2
      hl.shi.po s1, [x0, 1], ->a3
      hl.shi.po s2, [x1, -14], ->a4
      hl.shi.po s3, [x2, -15], ->a5
    expect: {sp: 0x6b0, a0: 0x820, a1: 0x8de, a2: 0xad2, a3: 0x81c, a4: 0x96c, a5: 0x45a, memory: {0x478: fd5e, 0x6aa: b091, 0x81a: 3fab, 0x834: 822f, 0x8c8: d3bc, 0x988: 9621, 0xaca: f748}}
  - name: turns 14 to 20
    given: {sp: 0x70e, a0: 0x940, a1: 0x9e0, a2: 0x572, a3: 0x998, a4: 0x480, s4: 0xb9b4674d77363e18, s5: 0x4d0776905d06e55e, s6: 0x25cdf8c1d4533ae4, s7: 0x38c6c5c815b6c4e6, s8: 0x64201a8d2cf1350, x0: 0x3c9b405888004d50, x1: 0x7c85cab5a1d07160, x3: 0x8fc, memory: {0x480: ad18, 0x572: 25d8, 0x70e: db11, 0x8fc: 2915, 0x940: 2f0d, 0x998: 8d26, 0x9e0: 3145}}
    run: |
      hl.shi.po s4, [x3, -3], ->a6
      hl.shi.po s5, [sp, -6], ->a7
      hl.shi.po s6, [a0, -6], ->ra
      hl.shi.po s7, [a1, -1], ->s0
      hl.shi.po s8, [a2, 12], ->s1
      hl.shi.po x0, [a3, 2], ->s2
      hl.shi.po x1, [a4, -14], ->s3
    expect: {a6: 0x8f6, a7: 0x702, ra: 0x934, s0: 0x9de, s1: 0x58a, s2: 0x99c, s3: 0x464, memory: {0x480: 6071, 0x572: 5013, 0x70e: 5ee5, 0x8fc: 183e, 0x940: e43a, 0x998: 504d, 0x9e0: e6c4}}
  - name: turns 21 to 24
    given: {sp: 0xdaf3d35ae8325391, a5: 0xa66, a6: 0x494, a7: 0x96e, x2: 0xfc6dfeea559f6c0b, x3: 0xe1a1b68fec906782, t: [0x15c5f0b94ba4433f, 0xa84], memory: {0x494: ff69, 0x96e: 8532, 0xa66: 8be5, 0xa84: e39b}}
    run: hl.shi.po x2, [a5, -2], ->s4; hl.shi.po x3, [a6, -11], ->s5; hl.shi.po sp, [a7, -6], ->s6; hl.shi.po t#1, [t#2, 7], ->s7
    expect: {s4: 0xa62, s5: 0x47e, s6: 0x962, s7: 0xa92, memory: {0x494: 8267, 0x96e: 9153, 0xa66: 0b6c, 0xa84: 3f43}}
  - name: turns 25
    given: {t: [24, 0x581f554e9151785f, 0x954], memory: {0x954: ad85}}
    run: hl.shi.po t#2, [t#3, 4], ->s8
    expect: {s8: 0x95c, memory: {0x954: 5f78}}
  - name: turns 26
    given: {t: [24, 25, 0x8b2e0e802d92427e, 0x598], memory: {0x598: c10a}}
    run: hl.shi.po t#3, [t#4, 7], ->x0
    expect: {x0: 0x5a6, memory: {0x598: 7e42}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xc5a0797b730c35b3], u: [0xa5e], memory: {0xa5e: bd4b}}
    run: hl.shi.po t#4, [u#1, 10], ->x1
    expect: {x1: 0xa72, memory: {0xa5e: b335}}
  - name: turns 28
    given: {u: [0x126b2cf7c0d917ff, 0x96c], memory: {0x96c: 8f54}}
    run: hl.shi.po u#1, [u#2, -7], ->x2
    expect: {x2: 0x95e, memory: {0x96c: ff17}}
  - name: turns 29
    given: {u: [28, 0xb2bcbd2e464c085f, 0x7d8], memory: {0x7d8: 9355}}
    run: hl.shi.po u#2, [u#3, 5], ->x3
    expect: {x3: 0x7e2, memory: {0x7d8: 5f08}}
  - name: turns 30
    given: {u: [28, 29, 0xb581b5cb8948cdee, 0xaa6], memory: {0xaa6: ddc7}}
    run: hl.shi.po u#3, [u#4, 12], ->sp
    expect: {sp: 0xabe, memory: {0xaa6: eecd}}
  - name: turns 31
    given: {t: [0x7f8], u: [28, 29, 30, 0x611eba5baab40e3c], memory: {0x7f8: 276f}}
    run: hl.shi.po u#4, [t#1, 4], ->a0
    expect: {a0: 0x800, memory: {0x7f8: 3c0e}}
