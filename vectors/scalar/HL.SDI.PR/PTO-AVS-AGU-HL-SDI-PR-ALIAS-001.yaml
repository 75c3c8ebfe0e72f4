id: PTO-AVS-AGU-HL-SDI-PR-ALIAS-001
summary: "HL.SDI.PR: routing, aliasing, nowhere, every code"
instruction: HL.SDI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xf8da24e7f6cc029c], u: [28, 29, 30, 0x600], memory: {0x5a8: ab5a4382f7660e10}}
    run: hl.sdi.pr t#4, [u#4, -11], ->u
    expect: {u: [0x5a8, 28, 29, 30], memory: {0x5a8: 9c02ccf6e724daf8}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x980], u: [28, 29, 30, 0x40bd1a5905a563ce], memory: {0x978: d99ee3e4650c5fbd}}
    run: hl.sdi.pr u#4, [t#4, -1], ->t
    expect: {t: [0x978, 24, 25, 26], memory: {0x978: ce63a505591abd40}}
  - name: U to U
    given: {u: [0x802429b8b268a638, 0x6e8], memory: {0x6a0: 9d1e283026f452b0}}
    run: hl.sdi.pr u#1, [u#2, -9], ->u
    expect: {u: [0x6a0, 0x802429b8b268a638, 0x6e8], memory: {0x6a0: 38a668b2b8292480}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x520, x3: 0xac552a9a81ca4420, memory: {0x508: 017ad6cf671a22aa}}
    run: hl.sdi.pr x3, [a0, -3], ->x3
    expect: {x3: 0x508, memory: {0x508: 2044ca819a2a55ac}}
  - name: RegDst is SrcR
    given: {a0: 0x773551c8f35af220, x3: 0x940, memory: {0x8f0: 0930b2f003500868}}
    run: hl.sdi.pr a0, [x3, -10], ->x3
    expect: {x3: 0x8f0, memory: {0x8f0: 20f25af3c8513577}}
  - name: one register in every source
    given: {a0: -91, x3: 0x530, memory: {0x550: 5f25d9b8d7c79354}}
    run: hl.sdi.pr x3, [x3, 4], ->a0
    expect: {a0: 0x550, memory: {0x550: 3005000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x6b0, memory: {0x6f8: eb9f31d22a74c7c9}}
    run: hl.sdi.pr zero, [a0, 9], ->a1
    expect: {a1: 0x6f8, memory: {0x6f8: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0xc7bf23e38b65b158, memory: {0x68: c9937ffbeb2856f9}}
    run: hl.sdi.pr a0, [zero, 13], ->a1
    expect: {a1: 104, memory: {0x68: 58b1658be323bfc7}}
  - name: RegDst is zero
    given: {a0: 0x21c60a60f95d5809, a1: 0x4e0, memory: {0x4b0: 87e4ec7a9b01eae8}}
    run: hl.sdi.pr a0, [a1, -6], ->zero
    expect: {memory: {0x4b0: 09585df9600ac621}}
  - name: discard codes
    given: {a0: 0xfc65f58ce4c89878, a1: 0x610, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x5c8: 615045c9badaa101}}
    run: |
      hl.sdi.pr a0, [a1, -9], ->discard28
      hl.sdi.pr a0, [a1, -9], ->discard25
      hl.sdi.pr a0, [a1, -9], ->discard29
      hl.sdi.pr a0, [a1, -9], ->discard27
      hl.sdi.pr a0, [a1, -9], ->discard24
      hl.sdi.pr a0, [a1, -9], ->discard26
    expect: {memory: {0x5c8: 7898c8e48cf565fc}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xb8dc827d3eb5bb4e, a0: 0x6ccb3453dde72c8b, a1: 0xd6e48720d3916abd, a2: 0xc2a18049901de710, a3: 0x83fb573d50973293, a4: 0xe6dd6b2fa7c05d24, a5: 0x3aba8244b58ec83f, a7: 0xad0, ra: 0x5d0, s0: 0xa00, s1: 0x738, s2: 0xfffffffffff80af0, s3: 0x80658, s4: 0x608, memory: {0x5d0: bf54e62d5017a98d, 0x5f8: 1bd3c33243f4ea7a, 0x658: 5785f730fd780667, 0x730: 510b0a80a5cd39c1, 0xa08: bd330370e09aeee0, 0xa60: 1f68c5857fdbe3c1, 0xae8: 8d8b071a4b175c9e}}
    run: |
      hl.sdi.pr sp, [a7, -14], ->s6
      hl.sdi.pr a0, [ra, 0], ->s7
      hl.sdi.pr a1, [s0, 1], ->s8
      hl.sdi.pr a2, [s1, -1], ->x0
      hl.sdi.pr a3, [s2, 0xffff], ->x1
      hl.sdi.pr a4, [s3, -0x10000], ->x2
      hl.sdi.pr a5, [s4, -2], ->x3
    expect: {s6: 0xa60, s7: 0x5d0, s8: 0xa08, x0: 0x730, x1: 0xae8, x2: 0x658, x3: 0x5f8, memory: {0x5d0: 8b2ce7dd5334cb6c, 0x5f8: 3fc88eb54482ba3a, 0x658: 245dc0a72f6bdde6, 0x730: 10e71d904980a1c2, 0xa09: 6a91d32087e4d6, 0xa60: 4ebbb53e7d82dcb8, 0xae8: 933297503d57fb83}}
  - name: turns 7 to 13
    given: {a6: 0x879b44ccb4629f85, a7: 0xe349c0d8898870e7, ra: 0xf9fc432397311613, s0: 0x8b35472ec314302e, s1: 0xa3bdea4498407440, s2: 0xd511b0125ee27343, s3: 0xc4fd07a6fc2ddf9e, s5: 0x688, s6: 0x9c0, s7: 0x760, s8: 0x7d0, x0: 0x628, x1: 0x748, x2: 0x6b0, memory: {0x658: 6de0f445956b4aaa, 0x680: 23a41b0886ae117a, 0x690: 11ab7fef377c539b, 0x7a8: 47bc886e56f2a877, 0x820: 4f7ae326d763a547, 0x968: c95581683af721d2}}
    run: |
      hl.sdi.pr a6, [s5, -1], ->sp
      hl.sdi.pr a7, [s6, -11], ->a0
      hl.sdi.pr ra, [s7, 9], ->a1
      hl.sdi.pr s0, [s8, 10], ->a2
      hl.sdi.pr s1, [x0, 13], ->a3
      hl.sdi.pr s2, [x1, 12], ->a4
      hl.sdi.pr s3, [x2, -11], ->a5
    expect: {sp: 0x680, a0: 0x968, a1: 0x7a8, a2: 0x820, a3: 0x690, a4: 0x7a8, a5: 0x658, memory: {0x658: 9edf2dfca607fdc4, 0x680: 859f62b4cc449b87, 0x690: 4074409844eabda3, 0x7a8: 4373e25e12b011d5, 0x820: 2e3014c32e47358b, 0x968: e7708889d8c049e3}}
  - name: turns 14 to 20
    given: {sp: 0x818, a0: 0x878, a1: 0x538, a2: 0x830, a3: 0x9f8, a4: 0x870, s4: 0xb48ad50ddd402de2, s5: 0x1fdaf06a349ff220, s6: 0x36788ed7123c4144, s7: 0x7093e218ac8b1415, s8: 0x87992a15dfcd5e2a, x0: 0xbb43ca0ff6471940, x1: 0xd6382231a5cb3b9f, x3: 0x728, memory: {0x540: 85c231cf9b586175, 0x780: 33966714521e3672, 0x7a8: 31c4002eec389751, 0x828: c3d7604e83847cfa, 0x850: 61d4d53dc274c7b9 13277fc2391b2d25, 0xa08: 934668b62a3158a9}}
    run: |
      hl.sdi.pr s4, [x3, 11], ->a6
      hl.sdi.pr s5, [sp, -14], ->a7
      hl.sdi.pr s6, [a0, -5], ->ra
      hl.sdi.pr s7, [a1, 1], ->s0
      hl.sdi.pr s8, [a2, -1], ->s1
      hl.sdi.pr x0, [a3, 2], ->s2
      hl.sdi.pr x1, [a4, -3], ->s3
    expect: {a6: 0x780, a7: 0x7a8, ra: 0x850, s0: 0x540, s1: 0x828, s2: 0xa08, s3: 0x858, memory: {0x540: 15148bac18e29370, 0x780: e22d40dd0dd58ab4, 0x7a8: 20f29f346af0da1f, 0x828: 2a5ecddf152a9987, 0x850: 44413c12d78e7836 9f3bcba5312238d6, 0xa08: 401947f60fca43bb}}
  - name: turns 21 to 24
    given: {sp: 0x9e74b6d9f804be66, a5: 0x950, a6: 0x6a8, a7: 0x7c8, x2: 0x439f843af246a585, x3: 0xc38d2e7559f97215, t: [0xf95e8e0b6c737fc8, 0x4a0], memory: {0x4b8: d54556f7aaf4ef85, 0x648: a5aa96566eadeb32, 0x758: a76691e5e0aaa10a, 0x938: 6d27a4a2a32d85cf}}
    run: hl.sdi.pr x2, [a5, -3], ->s4; hl.sdi.pr x3, [a6, -12], ->s5; hl.sdi.pr sp, [a7, -14], ->s6; hl.sdi.pr t#1, [t#2, 3], ->s7
    expect: {s4: 0x938, s5: 0x648, s6: 0x758, s7: 0x4b8, memory: {0x4b8: c87f736c0b8e5ef9, 0x648: 1572f959752e8dc3, 0x758: 66be04f8d9b6749e, 0x938: 85a546f23a849f43}}
  - name: turns 25
    given: {t: [24, 0x4f470a8e3e3bec36, 0x6d8], memory: {0x700: af7e142a9d2b13ea}}
    run: hl.sdi.pr t#2, [t#3, 5], ->s8
    expect: {s8: 0x700, memory: {0x700: 36ec3b3e8e0a474f}}
  - name: turns 26
    given: {t: [24, 25, 0xfbb93aff901cd9df, 0x5c0], memory: {0x560: b50f25cdff7262b6}}
    run: hl.sdi.pr t#3, [t#4, -12], ->x0
    expect: {x0: 0x560, memory: {0x560: dfd91c90ff3ab9fb}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xb731f1b68b769fb2], u: [0xa58], memory: {0xa40: 497ad481c1419470}}
    run: hl.sdi.pr t#4, [u#1, -3], ->x1
    expect: {x1: 0xa40, memory: {0xa40: b29f768bb6f131b7}}
  - name: turns 28
    given: {u: [0xe61b017b0f1ce585, 0x4e0], memory: {0x4b8: f9c8cab88fb19368}}
    run: hl.sdi.pr u#1, [u#2, -5], ->x2
    expect: {x2: 0x4b8, memory: {0x4b8: 85e51c0f7b011be6}}
  - name: turns 29
    given: {u: [28, 0xe684b04e0f6abc23, 0xaa8], memory: {0xa50: 8b065b3712659cb7}}
    run: hl.sdi.pr u#2, [u#3, -11], ->x3
    expect: {x3: 0xa50, memory: {0xa50: 23bc6a0f4eb084e6}}
  - name: turns 30
    given: {u: [28, 29, 0x52bef29295bcc158, 0x8e8], memory: {0x880: 13ee2b2469cdc312}}
    run: hl.sdi.pr u#3, [u#4, -13], ->sp
    expect: {sp: 0x880, memory: {0x880: 58c1bc9592f2be52}}
  - name: turns 31
    given: {t: [0x8c0], u: [28, 29, 30, 0xe1482f2689fb9bfd], memory: {0x908: 5d5f5aed10deed4b}}
    run: hl.sdi.pr u#4, [t#1, 9], ->a0
    expect: {a0: 0x908, memory: {0x908: fd9bfb89262f48e1}}
