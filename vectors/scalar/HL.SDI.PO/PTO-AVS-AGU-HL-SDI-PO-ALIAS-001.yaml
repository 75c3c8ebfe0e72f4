id: PTO-AVS-AGU-HL-SDI-PO-ALIAS-001
summary: "HL.SDI.PO: routing, aliasing, nowhere, every code"
instruction: HL.SDI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xac56c9a2c9116850], u: [28, 29, 30, 0x4d8], memory: {0x4d8: 2127298f657ed263}}
    run: hl.sdi.po t#4, [u#4, -15], ->u
    expect: {u: [0x460, 28, 29, 30], memory: {0x4d8: 506811c9a2c956ac}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x8b0], u: [28, 29, 30, 0xff1d4237d5ac10b2], memory: {0x8b0: 1709c999d7e0b1cf}}
    run: hl.sdi.po u#4, [t#4, -13], ->t
    expect: {t: [0x848, 24, 25, 26], memory: {0x8b0: b210acd537421dff}}
  - name: U to U
    given: {u: [0x8bc1e77293267b17, 0x920], memory: {0x920: 8d25f8152119c70b}}
    run: hl.sdi.po u#1, [u#2, -6], ->u
    expect: {u: [0x8f0, 0x8bc1e77293267b17, 0x920], memory: {0x920: 177b269372e7c18b}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x500, x3: 0xfab8e0cada297fdd, memory: {0x500: 35d24932ccf8b088}}
    run: hl.sdi.po x3, [a0, -13], ->x3
    expect: {x3: 0x498, memory: {0x500: dd7f29dacae0b8fa}}
  - name: RegDst is SrcR
    given: {a0: 0xea467bff61a9f820, x3: 0x740, memory: {0x740: 8be1684678da0359}}
    run: hl.sdi.po a0, [x3, -8], ->x3
    expect: {x3: 0x700, memory: {0x740: 20f8a961ff7b46ea}}
  - name: one register in every source
    given: {a0: -91, x3: 0x9d0, memory: {0x9d0: c1b20cf2f0b82aad}}
    run: hl.sdi.po x3, [x3, 9], ->a0
    expect: {a0: 0xa18, memory: {0x9d0: d009000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x540, a1: -91, memory: {0x540: bd8e0a6e97a4d96d}}
    run: hl.sdi.po zero, [a0, 4], ->a1
    expect: {a1: 0x560, memory: {0x540: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x7aee1a65aa125ed9, a1: 0x488, memory: {0x488: f111a5b1bf98e65e}}
    run: hl.sdi.po a0, [a1, 3], ->zero
    expect: {memory: {0x488: d95e12aa651aee7a}}
  - name: discard codes
    given: {a0: 0xe8e0254b7af7790e, a1: 0x738, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x738: 091cc2a00f06c438}}
    run: |
      hl.sdi.po a0, [a1, 4], ->discard27
      hl.sdi.po a0, [a1, 4], ->discard24
      hl.sdi.po a0, [a1, 4], ->discard25
      hl.sdi.po a0, [a1, 4], ->discard28
      hl.sdi.po a0, [a1, 4], ->discard29
      hl.sdi.po a0, [a1, 4], ->discard26
    expect: {memory: {0x738: 0e79f77a4b25e0e8}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0xc00085c31e8f198f, a0: 0xfdfeac78680b52da, a1: 0x73a3774acf79a357, a2: 0xd083630f8fa3aca6, a3: 0x24f9922fdd516f90, a4: 0x424aa05c4cb011cf, a5: 0xdddfbab2437f0042, a6: 0x538, a7: 0x730, ra: 0x9b8, s0: 0x620, s1: 0x540, s2: 0x618, s3: 0x478, s4: 0xa28, memory: {0x478: b1cb176cb962a964, 0x538: cd19f911989b419a 45da2301168dd68d, 0x618: 694a2cc7d8e11aa6 49a2a67ef97f0532, 0x730: 3b8fbde03ab0c61f, 0x9b8: 19d4846545596124, 0xa28: cd68d6d524ea62ed}}
    run: |
      hl.sdi.po zero, [a6, 10], ->s5
      hl.sdi.po sp, [a7, 0], ->s6
      hl.sdi.po a0, [ra, 1], ->s7
      hl.sdi.po a1, [s0, -1], ->s8
      hl.sdi.po a2, [s1, 0xffff], ->x0
      hl.sdi.po a3, [s2, -0x10000], ->x1
      hl.sdi.po a4, [s3, -9], ->x2
      hl.sdi.po a5, [s4, 1], ->x3
    expect: {s5: 0x588, s6: 0x730, s7: 0x9c0, s8: 0x618, x0: 0x80538, x1: 0xfffffffffff80618, x2: 0x430, x3: 0xa30, memory: {0x478: cf11b04c5ca04a42, 0x538: 0000000000000000 a6aca38f0f6383d0, 0x618: 906f51dd2f92f924 57a379cf4a77a373, 0x730: 8f198f1ec38500c0, 0x9b8: da520b6878acfefd, 0xa28: 42007f43b2badfdd}}
  - name: turns 8 to 15
    given: {a6: 0x9b94940d86a5d58e, a7: 0x55cddb7b6bf0e33d, ra: 0x5e6305ed4542b5bc, s0: 0xc38cd99bcdef7840, s1: 0xfe8acbab3e411102, s2: 0x5e6965bb95aa4053, s3: 0xa7568b6e138dcba7, s4: 0x29edb24ff967f7b7, s5: 0x760, s6: 0x760, s7: 0x440, s8: 0x550, x0: 0x8a8, x1: 0x7e0, x2: 0x4e8, x3: 0x6e8, memory: {0x440: 8ded7963c45d40b5, 0x4e8: bffb1ff264e7320f, 0x550: 73b697a91f636bee, 0x6e8: a964551d0285067b, 0x760: c3cf35b99d4ade14, 0x7e0: 53480fe50a496aa4, 0x8a8: 0708dc7327f2998b}}
    run: |
      hl.sdi.po a6, [s5, -5], ->zero
      hl.sdi.po a7, [s6, -13], ->sp
      hl.sdi.po ra, [s7, 6], ->a0
      hl.sdi.po s0, [s8, -3], ->a1
      hl.sdi.po s1, [x0, -2], ->a2
      hl.sdi.po s2, [x1, -11], ->a3
      hl.sdi.po s3, [x2, -15], ->a4
      hl.sdi.po s4, [x3, 9], ->a5
    expect: {sp: 0x6f8, a0: 0x470, a1: 0x538, a2: 0x898, a3: 0x788, a4: 0x470, a5: 0x730, memory: {0x440: bcb54245ed05635e, 0x4e8: a7cb8d136e8b56a7, 0x550: 4078efcd9bd98cc3, 0x6e8: b7f767f94fb2ed29, 0x760: 3de3f06b7bdbcd55, 0x7e1: 40aa95bb65695e, 0x8a8: 0211413eabcb8afe}}
  - name: turns 17 to 23
    given: {sp: 0x458, a0: 0xa48, a1: 0x9a8, a2: 0xa90, a3: 0x998, a4: 0x8a0, a5: 0x908, s6: 0xce4b4601c025b6f3, s7: 0x42158724ffb3cccb, s8: 0x7f7606bc6d96bbc9, x0: 0xd1f33c4f63b2e0c8, x1: 0x97a97d89985f5dea, x2: 0x5a73b63fac47b850, x3: 0x81aa38d1da968450, memory: {0x458: 496deb7b68531626, 0x8a0: f3cfb709229636b6, 0x908: 8b0784502b2aada8, 0x998: 5f3d79cb62f266dd, 0x9a8: 65afc249183fa410, 0xa48: 4f30f4cfef0ab2ad, 0xa90: 9bd07f19c13696a6}}
    run: |
      hl.sdi.po s6, [sp, -4], ->a7
      hl.sdi.po s7, [a0, -11], ->ra
      hl.sdi.po s8, [a1, 1], ->s0
      hl.sdi.po x0, [a2, 13], ->s1
      hl.sdi.po x1, [a3, -9], ->s2
      hl.sdi.po x2, [a4, -10], ->s3
      hl.sdi.po x3, [a5, -15], ->s4
    expect: {a7: 0x438, ra: 0x9f0, s0: 0x9b0, s1: 0xaf8, s2: 0x950, s3: 0x850, s4: 0x890, memory: {0x458: f3b625c001464bce, 0x8a0: 50b847ac3fb6735a, 0x908: 508496dad138aa81, 0x998: ea5d5f98897da997, 0x9a8: c9bb966dbc06767f, 0xa48: cbccb3ff24871542, 0xa90: c8e0b2634f3cf3d1}}
  - name: turns 24
    given: {t: [0xd01ff8a54bfbcf0f, 0x938], memory: {0x938: 67d0486dfa0cd740}}
    run: hl.sdi.po t#1, [t#2, 6], ->s5
    expect: {s5: 0x968, memory: {0x938: 0fcffb4ba5f81fd0}}
  - name: turns 25
    given: {t: [24, 0xbf8e2db379d0d086, 0x6b0], memory: {0x6b0: bbb2dfcbd37f9099}}
    run: hl.sdi.po t#2, [t#3, -11], ->s6
    expect: {s6: 0x658, memory: {0x6b0: 86d0d079b32d8ebf}}
  - name: turns 26
    given: {t: [24, 25, 0xfc6fd9d93ebefe63, 0x9f8], memory: {0x9f8: 87b6fe3e427db92d}}
    run: hl.sdi.po t#3, [t#4, 13], ->s7
    expect: {s7: 0xa60, memory: {0x9f8: 63febe3ed9d96ffc}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xb08422118af4454f], u: [0xa58], memory: {0xa58: d77f3fdc4766132a}}
    run: hl.sdi.po t#4, [u#1, 15], ->s8
    expect: {s8: 0xad0, memory: {0xa58: 4f45f48a112284b0}}
  - name: turns 28
    given: {u: [0xedae0f104c8c281f, 0x780], memory: {0x780: 0927b9d313744497}}
    run: hl.sdi.po u#1, [u#2, 6], ->x0
    expect: {x0: 0x7b0, memory: {0x780: 1f288c4c100faeed}}
  - name: turns 29
    given: {u: [28, 0x3bc9ded4cbcf94a0, 0x778], memory: {0x778: d9527f151f174377}}
    run: hl.sdi.po u#2, [u#3, -9], ->x1
    expect: {x1: 0x730, memory: {0x778: a094cfcbd4dec93b}}
  - name: turns 30
    given: {u: [28, 29, 0x7fa49017652b1d7, 0x918], memory: {0x918: df161514844d1379}}
    run: hl.sdi.po u#3, [u#4, -3], ->x2
    expect: {x2: 0x900, memory: {0x918: d7b152760149fa07}}
  - name: turns 31
    given: {t: [0x590], u: [28, 29, 30, 0x19f6364a39811498], memory: {0x590: 2119bc7490097739}}
    run: hl.sdi.po u#4, [t#1, -9], ->x3
    expect: {x3: 0x548, memory: {0x590: 981481394a36f619}}
