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
    given: {a0: 0x229378867be9b11d, a1: 0x830, memory: {0x830: d95e12aa651aee7a}}
    run: hl.sdi.po a0, [a1, -11], ->zero
    expect: {memory: {0x830: 1db1e97b86789322}}
  - name: discard codes
    given: {a0: 0xf2954e9d635956bf, a1: 0x8a0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x8a0: af4c1a5f7ddcbb9c}}
    run: |
      hl.sdi.po a0, [a1, 11], ->discard29
      hl.sdi.po a0, [a1, 11], ->discard24
      hl.sdi.po a0, [a1, 11], ->discard25
      hl.sdi.po a0, [a1, 11], ->discard28
      hl.sdi.po a0, [a1, 11], ->discard27
      hl.sdi.po a0, [a1, 11], ->discard26
    expect: {memory: {0x8a0: bf5659639d4e95f2}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x460ee4adf7193102, a0: 0xc00085c31e8f198f, a1: 0xfdfeac78680b52da, a2: 0x73a3774acf79a357, a3: 0xd083630f8fa3aca6, a4: 0x24f9922fdd516f90, a5: 0x424aa05c4cb011cf, a7: 0x538, ra: 0x730, s0: 0x9b8, s1: 0x620, s2: 0x540, s3: 0x618, s4: 0x478, memory: {0x478: b1cb176cb962a964, 0x538: cd19f911989b419a 45da2301168dd68d, 0x618: 694a2cc7d8e11aa6 49a2a67ef97f0532, 0x730: 3b8fbde03ab0c61f, 0x9b8: 19d4846545596124}}
    run: |
      hl.sdi.po sp, [a7, 10], ->s6
      hl.sdi.po a0, [ra, 0], ->s7
      hl.sdi.po a1, [s0, 1], ->s8
      hl.sdi.po a2, [s1, -1], ->x0
      hl.sdi.po a3, [s2, 0xffff], ->x1
      hl.sdi.po a4, [s3, -0x10000], ->x2
      hl.sdi.po a5, [s4, -9], ->x3
    expect: {s6: 0x588, s7: 0x730, s8: 0x9c0, x0: 0x618, x1: 0x80538, x2: 0xfffffffffff80618, x3: 0x430, memory: {0x478: cf11b04c5ca04a42, 0x538: 023119f7ade40e46 a6aca38f0f6383d0, 0x618: 906f51dd2f92f924 57a379cf4a77a373, 0x730: 8f198f1ec38500c0, 0x9b8: da520b6878acfefd}}
  - name: turns 7 to 13
    given: {a6: 0xdddfbab2437f0042, a7: 0x9b94940d86a5d58e, ra: 0x55cddb7b6bf0e33d, s0: 0x5e6305ed4542b5bc, s1: 0xc38cd99bcdef7840, s2: 0xfe8acbab3e411102, s3: 0x5e6965bb95aa4053, s5: 0xa28, s6: 0x760, s7: 0x760, s8: 0x440, x0: 0x550, x1: 0x8a8, x2: 0x7e0, memory: {0x440: 8ded7963c45d40b5, 0x550: 73b697a91f636bee, 0x760: c3cf35b99d4ade14, 0x7e0: 53480fe50a496aa4, 0x8a8: 0708dc7327f2998b, 0xa28: cd68d6d524ea62ed}}
    run: |
      hl.sdi.po a6, [s5, 1], ->sp
      hl.sdi.po a7, [s6, -5], ->a0
      hl.sdi.po ra, [s7, -13], ->a1
      hl.sdi.po s0, [s8, 6], ->a2
      hl.sdi.po s1, [x0, -3], ->a3
      hl.sdi.po s2, [x1, -2], ->a4
      hl.sdi.po s3, [x2, -11], ->a5
    expect: {sp: 0xa30, a0: 0x738, a1: 0x6f8, a2: 0x470, a3: 0x538, a4: 0x898, a5: 0x788, memory: {0x440: bcb54245ed05635e, 0x550: 4078efcd9bd98cc3, 0x760: 3de3f06b7bdbcd55, 0x7e1: 40aa95bb65695e, 0x8a8: 0211413eabcb8afe, 0xa28: 42007f43b2badfdd}}
  - name: turns 14 to 20
    given: {sp: 0x6e8, a0: 0x500, a1: 0xa40, a2: 0x960, a3: 0x7a8, a4: 0x808, s4: 0xa7568b6e138dcba7, s5: 0x29edb24ff967f7b7, s6: 0xee69d29103cee04b, s7: 0xe426c579f3e607de, s8: 0xad0f4951adb20aef, x0: 0xcaf1790610a43f18, x1: 0xa69636c1197fd09a, x3: 0x4e8, memory: {0x4e8: bffb1ff264e7320f, 0x500: d1163d245f5b4332, 0x6e8: a964551d0285067b, 0x7a8: af3864a882b25eaa, 0x808: 9be003ab2d4f9ee8, 0x960: 8df85454fa3045, 0xa40: 797e3ac11cf0083a}}
    run: |
      hl.sdi.po s4, [x3, -15], ->a6
      hl.sdi.po s5, [sp, 9], ->a7
      hl.sdi.po s6, [a0, 12], ->ra
      hl.sdi.po s7, [a1, 3], ->s0
      hl.sdi.po s8, [a2, 13], ->s1
      hl.sdi.po x0, [a3, 5], ->s2
      hl.sdi.po x1, [a4, 14], ->s3
    expect: {a6: 0x470, a7: 0x730, ra: 0x560, s0: 0xa58, s1: 0x9c8, s2: 0x7d0, s3: 0x878, memory: {0x4e8: a7cb8d136e8b56a7, 0x500: 4be0ce0391d269ee, 0x6e8: b7f767f94fb2ed29, 0x7a8: 183fa4100679f1ca, 0x808: 9ad07f19c13696a6, 0x960: ef0ab2ad51490fad, 0xa40: de07e6f379c526e4}}
  - name: turns 21 to 24
    given: {sp: 0xd01ff8a54bfbcf0f, a5: 0x4c8, a6: 0x908, a7: 0x938, x2: 0x5a73b63fac47b850, x3: 0x81aa38d1da968450, t: [0xbf8e2db379d0d086, 0x6b0], memory: {0x4c8: f3cfb709229636b6, 0x6b0: bbb2dfcbd37f9099, 0x908: 8b0784502b2aada8, 0x938: 67d0486dfa0cd740}}
    run: hl.sdi.po x2, [a5, -10], ->s4; hl.sdi.po x3, [a6, -15], ->s5; hl.sdi.po sp, [a7, 6], ->s6; hl.sdi.po t#1, [t#2, -11], ->s7
    expect: {s4: 0x478, s5: 0x890, s6: 0x968, s7: 0x658, memory: {0x4c8: 50b847ac3fb6735a, 0x6b0: 86d0d079b32d8ebf, 0x908: 508496dad138aa81, 0x938: 0fcffb4ba5f81fd0}}
  - name: turns 25
    given: {t: [24, 0xfc6fd9d93ebefe63, 0x9f8], memory: {0x9f8: 87b6fe3e427db92d}}
    run: hl.sdi.po t#2, [t#3, 13], ->s8
    expect: {s8: 0xa60, memory: {0x9f8: 63febe3ed9d96ffc}}
  - name: turns 26
    given: {t: [24, 25, 0xb08422118af4454f, 0xa58], memory: {0xa58: d77f3fdc4766132a}}
    run: hl.sdi.po t#3, [t#4, 15], ->x0
    expect: {x0: 0xad0, memory: {0xa58: 4f45f48a112284b0}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xedae0f104c8c281f], u: [0x780], memory: {0x780: 0927b9d313744497}}
    run: hl.sdi.po t#4, [u#1, 6], ->x1
    expect: {x1: 0x7b0, memory: {0x780: 1f288c4c100faeed}}
  - name: turns 28
    given: {u: [0x3bc9ded4cbcf94a0, 0x778], memory: {0x778: d9527f151f174377}}
    run: hl.sdi.po u#1, [u#2, -9], ->x2
    expect: {x2: 0x730, memory: {0x778: a094cfcbd4dec93b}}
  - name: turns 29
    given: {u: [28, 0x7fa49017652b1d7, 0x918], memory: {0x918: df161514844d1379}}
    run: hl.sdi.po u#2, [u#3, -3], ->x3
    expect: {x3: 0x900, memory: {0x918: d7b152760149fa07}}
  - name: turns 30
    given: {u: [28, 29, 0x19f6364a39811498, 0x590], memory: {0x590: 2119bc7490097739}}
    run: hl.sdi.po u#3, [u#4, -9], ->sp
    expect: {sp: 0x548, memory: {0x590: 981481394a36f619}}
  - name: turns 31
    given: {t: [0x9a8], u: [28, 29, 30, 0x281775c14676e155], memory: {0x9a8: 33d5897708aa55c4}}
    run: hl.sdi.po u#4, [t#1, 3], ->a0
    expect: {a0: 0x9c0, memory: {0x9a8: 55e17646c1751728}}
