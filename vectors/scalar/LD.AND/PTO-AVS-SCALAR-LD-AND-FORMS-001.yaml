id: PTO-AVS-SCALAR-LD-AND-FORMS-001
summary: "LD.AND: routing, aliasing, nowhere, every code"
instruction: LD.AND
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x910], u: [28, 29, 30, 0x67612535b652a06], memory: {0x910: e08506b5698de84d}}
    run: ld.and.aqf [t#4], u#4, ->u
    expect: {u: [0x4de88d69b50685e0, 28, 29, 30], memory: {0x910: 0000041141006004}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xfa039b0ed7d723f4], u: [28, 29, 30, 0x908], memory: {0x908: 8ea6f584b220412b}}
    run: ld.and.aqrl [u#4], t#4, ->t
    expect: {t: [0x2b4120b284f5a68e, 24, 25, 26], memory: {0x908: 8422d5840200012a}}
  - name: U to U
    given: {u: [0xad0, 0x6d191c9de0da6c56], memory: {0xad0: a27b58f21a7939ab}}
    run: ld.and.aqf [u#1], u#2, ->u
    expect: {u: [0xab39791af2587ba2, 0xad0, 0x6d191c9de0da6c56], memory: {0xad0: 026858e018181929}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xa9da917565915002, x3: 0x740, memory: {0x740: a872485cb0cad3a2}}
    run: ld.and.aq [x3], a0, ->x3
    expect: {x3: 0xa2d3cab05c4872a8, memory: {0x740: 005000443080d2a0}}
  - name: RegDst is SrcR
    given: {a0: 0x7c0, x3: 0x76a1b730c66d861a, memory: {0x7c0: fa50c0b955b79ebc}}
    run: ld.and.aq [a0], x3, ->x3
    expect: {x3: 0xbc9eb755b9c050fa, memory: {0x7c0: 1a00408010b78034}}
  - name: one register in every source
    given: {a0: -91, x3: 0xa48, memory: {0xa48: b885f0c00b069f4e}}
    run: ld.and.aqrl [x3], x3, ->a0
    expect: {a0: 0x4e9f060bc0f085b8, memory: {0xa48: 0800000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x872efbaa427ff7de, memory: {0x0: 428355fac3e0d2e5}}
    run: ld.and.aqf [zero], a0, ->a1
    expect: {a1: 0xe5d2e0c3fa558342, memory: {0x3: 4282e00285}}
  - name: SrcR is zero
    given: {a0: 0x870, memory: {0x870: 4fbc64d841fe5c9b}}
    run: ld.and.aqrl [a0], zero, ->a1
    expect: {a1: 0x9b5cfe41d864bc4f, memory: {0x870: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x7f8, a1: 0x70246672ffc4d974, memory: {0x7f8: d0c54f2d293586cc}}
    run: ld.and.f [a0], a1, ->zero
    expect: {memory: {0x7f8: 50c1442d20240440}}
  - name: discard codes
    given: {a0: 0x570, a1: 0x776d4f5da7959d93, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x570: b34e4c0ccf61fc72}}
    run: |
      ld.and [a0], a1, ->discard29
      ld.and [a0], a1, ->discard24
      ld.and [a0], a1, ->discard27
      ld.and [a0], a1, ->discard25
      ld.and [a0], a1, ->discard26
      ld.and [a0], a1, ->discard28
    expect: {memory: {0x570: 930c04044d416c}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x910, a0: 0x7f0, a1: 0xa38, a2: 0xab0, a3: 0x470, a4: 0x818, a5: 0x6f8, a7: 0x87fef5435b5bec33, ra: 0x3dea2a3d09d1014f, s0: 0xc5b4270691070c2a, s1: 0x7f5918f90331e4ed, s2: 0x83ee3b1f95e924a0, s3: 0x44301045a8187ceb, s4: 0x95f1ef7cb5ae0ce1, memory: {0x470: 0f7cf5fc9d015bde, 0x6f8: f412422e0dac44f7, 0x7f0: abe3c19fa80e6e25, 0x818: 1d2a47c14361a6bd, 0x910: 078847b40df5c939, 0xa38: 5685c9f102c719d6, 0xab0: b404b4306c802041}}
    run: |
      ld.and.aqf [sp], a7, ->s6
      ld.and.rl [a0], ra, ->s7
      ld.and.aqf [a1], s0, ->s8
      ld.and.rl [a2], s1, ->x0
      ld.and.aqf [a3], s2, ->x1
      ld.and.rl [a4], s3, ->x2
      ld.and.aqf [a5], s4, ->x3
    expect: {s6: 0x39c9f50db4478807, s7: 0x256e0ea89fc1e3ab, s8: 0xd619c702f1c98556, x0: 0x4120806c30b404b4, x1: 0xde5b019dfcf57c0f, x2: 0xbda66143c1472a1d, x3: 0xf744ac0d2e4212f4, memory: {0x470: 0024e1941d014a82, 0x6f8: e00002240cac4095, 0x7f0: 0b01c109280a6a, 0x818: 0928008041002004, 0x910: 0388431001f5c801, 0xa38: 02040191020710c4, 0xab0: a4043000680000}}
  - name: turns 7 to 13
    given: {a6: 0x478, a7: 0x860, ra: 0x6e0, s0: 0x500, s1: 0x580, s2: 0x868, s3: 0x8c8, s5: 0x6a9e23bc5ff1d67b, s6: 0xfdcfbc2d4b1ad24a, s7: 0x5c8deaa9d040f68, s8: 0xdb2d183d31681f26, x0: 0xe791431f98c62ee0, x1: 0x8b035e97c5fe647a, x2: 0x7559f6b5f2ec7100, memory: {0x478: 1c04eaf0a13733c4, 0x500: 923a3fb438a04db3, 0x580: 145ef292a724ed2f, 0x6e0: d383ce09ced892f5, 0x860: 7e45fb44d8530d8a 8e3d9180ba8e2eee, 0x8c8: eabafef123d3e509}}
    run: |
      ld.and.rl [a6], s5, ->sp
      ld.and.aqf [a7], s6, ->a0
      ld.and.rl [ra], s7, ->a1
      ld.and.aqf [s0], s8, ->a2
      ld.and.rl [s1], x0, ->a3
      ld.and.aqf [s2], x1, ->a4
      ld.and.rl [s3], x2, ->a5
    expect: {sp: 0xc43337a1f0ea041c, a0: 0x8a0d53d844fb457e, a1: 0xf592d8ce09ce83d3, a2: 0xb34da038b43f3a92, a3: 0x2fed24a792f25e14, a4: 0xee2e8eba80913d8e, a5: 0x9e5d323f1febaea, memory: {0x478: 1804e050a0231240, 0x500: 021a283038000d93, 0x580: 000ec29007008127, 0x6e0: 400304098ad88005, 0x860: 4a401a4008100d88 0a249080920e028a, 0x8c8: 0030ecf021d24101}}
  - name: turns 14 to 20
    given: {sp: 0x1ffcd00b565efc96, a0: 0xce4350250e905a33, a1: 0xeb557210972eb16e, a2: 0x287b1b383ba2146b, a3: 0xfa8c95107442fdc2, a4: 0x8923d678630612ee, s4: 0x780, s5: 0x9b0, s6: 0x5c8, s7: 0x830, s8: 0x868, x0: 0x8a8, x1: 0x740, x3: 0x753a59df900f89cc, memory: {0x5c8: 839cb1874020f4f7, 0x740: 7cf40aba0b6807c7, 0x780: 504165acc526805c, 0x830: 81f5f4d5151c648f, 0x868: 3bbb10acc7ba2632, 0x8a8: 851d1c80a5a0ac97, 0x9b0: a204e26cc62f2006}}
    run: |
      ld.and.aqf [s4], x3, ->a6
      ld.and.rl [s5], sp, ->a7
      ld.and.aqf [s6], a0, ->ra
      ld.and.rl [s7], a1, ->s0
      ld.and.aqf [s8], a2, ->s1
      ld.and.rl [x0], a3, ->s2
      ld.and.aqf [x1], a4, ->s3
    expect: {a6: 0x5c8026c5ac654150, a7: 0x6202fc66ce204a2, ra: 0xf7f4204087b19c83, s0: 0x8f641c15d5f4f581, s1: 0x3226bac7ac10bb3b, s2: 0x97aca0a5801c1d85, s3: 0xc707680bba0af47c, memory: {0x5c8: 03189006000040c6, 0x740: 6c10022208400381, 0x780: 40010580c5000054, 0x830: 00b124951010448b, 0x868: 2b100028001a2220, 0x8a8: 801d000000808c92, 0x9b0: 820442440200}}
  - name: turns 21 to 24
    given: {sp: 0x998, a5: 0xa65b5107bf538fcf, a6: 0xba72c8d69561d60d, a7: 0xba8221f7420483c5, x2: 0x958, x3: 0x978, t: [0xaa0, 0xbb409ec57e7d445b], memory: {0x958: 1a1e120f33de9d67, 0x978: 0cfd5801002bd6cf, 0x998: f2eb427408203bc0, 0xaa0: 8e10187055ad907e}}
    run: ld.and.rl [x2], a5, ->s4; ld.and.aqf [x3], a6, ->s5; ld.and.rl [sp], a7, ->s6; ld.and.aqf [t#1], t#2, ->s7
    expect: {s4: 0x679dde330f121e1a, s5: 0xcfd62b000158fd0c, s6: 0xc03b20087442ebf2, s7: 0x7e90ad557018108e, memory: {0x958: 0a0e120f03501926, 0x979: d440010008528a, 0x998: c083004000200280, 0xaa0: 0a001870458c003a}}
  - name: turns 25
    given: {t: [24, 0x9b0, 0x7d768b8f93ed8d54], memory: {0x9b0: 3b0a488b7b7d9177}}
    run: ld.and.rl [t#2], t#3, ->s8
    expect: {s8: 0x77917d7b8b480a3b, memory: {0x9b0: 100848830b091075}}
  - name: turns 26
    given: {t: [24, 25, 0x658, 0x435611357d1ea310], memory: {0x658: 518cee8aa0602db0}}
    run: ld.and.aqf [t#3], t#4, ->x0
    expect: {x0: 0xb02d60a08aee8c51, memory: {0x658: 10800e0820000400}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xa68], u: [0xf5bd3640eba6c8b6], memory: {0xa68: a6c6dea68f520ec7}}
    run: ld.and.rl [t#4], u#1, ->x1
    expect: {x1: 0xc70e528fa6dec6a6, memory: {0xa69: c086a200120cc5}}
  - name: turns 28
    given: {u: [0x9f0, 0x5e437b71fadd2226], memory: {0x9f0: cdeebe7f39261029}}
    run: ld.and.aqf [u#1], u#2, ->x2
    expect: {x2: 0x291026397fbeeecd, memory: {0x9f0: 04229c7a31220008}}
  - name: turns 29
    given: {u: [28, 0x9e8, 0xf81a9b5d2941e3ca], memory: {0x9e8: ed6af41a2cac68e8}}
    run: ld.and.rl [u#2], u#3, ->x3
    expect: {x3: 0xe868ac2c1af46aed, memory: {0x9e8: c86240080c8808}}
  - name: turns 30
    given: {u: [28, 29, 0x6d0, 0xedd8082b395d243], memory: {0x6d0: 587ce89ae4f1d790}}
    run: ld.and.aqf [u#3], u#4, ->sp
    expect: {sp: 0x90d7f1e49ae87c58, memory: {0x6d0: 405080928080d500}}
  - name: turns 31
    given: {t: [0x26f7cdb4ea4907eb], u: [28, 29, 30, 0x8d0], memory: {0x8d0: 3696e3bf80a947c4}}
    run: ld.and.rl [u#4], t#1, ->a0
    expect: {a0: 0xc447a980bfe39636, memory: {0x8d0: 220641aa80894704}}
