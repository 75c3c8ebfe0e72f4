id: PTO-AVS-SCALAR-LD-ADD-FORMS-001
summary: "LD.ADD: routing, aliasing, nowhere, every code"
instruction: LD.ADD
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xae0], u: [28, 29, 30, 0x4969902ffc9be2f2], memory: {0xae0: 0841e1247b13205b}}
    run: ld.add [t#4], u#4, ->u
    expect: {u: [0x5b20137b24e14108, 28, 29, 30], memory: {0xae0: fa237d21aba389a4}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xcab191f922fe5a6d], u: [28, 29, 30, 0x480], memory: {0x480: 6cddda9115954e98}}
    run: ld.add [u#4], t#4, ->t
    expect: {t: [0x984e951591dadd6c, 24, 25, 26], memory: {0x480: d937d9b40e270063}}
  - name: U to U
    given: {u: [0x650, 0xce473ed395d3c6f2], memory: {0x650: 238b35dda8dc7b7c}}
    run: ld.add.f [u#1], u#2, ->u
    expect: {u: [0x7c7bdca8dd358b23, 0x650, 0xce473ed395d3c6f2], memory: {0x650: 155209737c1bc34a}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x6bd6b3d855c6e72, x3: 0x9b8, memory: {0x9b8: ab0b084ab9798554}}
    run: ld.add.aqrlf [x3], a0, ->x3
    expect: {x3: 0x548579b94a080bab, memory: {0x9b8: 1d7a64cff6e4425b}}
  - name: RegDst is SrcR
    given: {a0: 0x6d0, x3: 0xab9345fa6721b51c, memory: {0x6d0: 2bea6c4c1fb08413}}
    run: ld.add [a0], x3, ->x3
    expect: {x3: 0x1384b01f4c6cea2b, memory: {0x6d0: 479f8eb319f617bf}}
  - name: one register in every source
    given: {a0: -91, x3: 0x740, memory: {0x740: 409d5c0548dbaad4}}
    run: ld.add.f [x3], x3, ->a0
    expect: {a0: 0xd4aadb48055c9d40, memory: {0x740: 80a4}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x5339c34a5f27d38b, memory: {0x0: 5689bd2a56a7ea5b}}
    run: ld.add.rlf [zero], a0, ->a1
    expect: {a1: 0x5beaa7562abd8956, memory: {0x0: e15ce589a06a24af}}
  - name: SrcR is zero
    given: {a0: 0x9b0, memory: {0x9b0: abdbcc711e6bd79a}}
    run: ld.add.rl [a0], zero, ->a1
    expect: {a1: 0x9ad76b1e71ccdbab}
  - name: RegDst is zero
    given: {a0: 0x988, a1: 0x4bd130a852a18fc4, memory: {0x988: 8b04435a9bae59b1}}
    run: ld.add.f [a0], a1, ->zero
    expect: {memory: {0x988: 4f94e4ac43df2afd}}
  - name: discard codes
    given: {a0: 0x850, a1: 0xfa08a3a0f7bf7743, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x850: c211ec5f39d058fa}}
    run: |
      ld.add.aqf [a0], a1, ->discard29
      ld.add.aqf [a0], a1, ->discard28
      ld.add.aqf [a0], a1, ->discard25
      ld.add.aqf [a0], a1, ->discard24
      ld.add.aqf [a0], a1, ->discard26
      ld.add.aqf [a0], a1, ->discard27
    expect: {memory: {0x850: 54dd682effa58cd6}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x740, a0: 0x868, a1: 0x778, a2: 0x578, a3: 0x988, a4: 0xa88, a5: 0x658, a7: 0xc5f1eb1ed040110b, ra: 0x77ba34e8c4e41775, s0: 0x762e2013e7fdb915, s1: 0x6c5f19a01a0d48f1, s2: 0xd366b497299d571f, s3: 0x53b2b4767f4467af, s4: 0x6c6a6bb27cf74008, memory: {0x578: bc375ca2304e29cc, 0x658: 8d31bad96c21c358, 0x740: 880641a2dfd1965c, 0x778: 14d4561153aa6bb9, 0x868: 067321070f7ec897, 0x988: 69213e10e589389a, 0xa88: 5b5fd709daa02f6a}}
    run: |
      ld.add.aqf [sp], a7, ->s6
      ld.add.rl [a0], ra, ->s7
      ld.add.aqf [a1], s0, ->s8
      ld.add.rl [a2], s1, ->x0
      ld.add.aqf [a3], s2, ->x1
      ld.add.rl [a4], s3, ->x2
      ld.add.aqf [a5], s4, ->x3
    expect: {s6: 0x5c96d1dfa2410688, s7: 0x97c87e0f07217306, s8: 0xb96baa531156d414, x0: 0xcc294e30a25c37bc, x1: 0x9a3889e5103e2169, x2: 0x6a2fa0da09d75f5b, x3: 0x58c3216cd9ba318d, memory: {0x578: ad8069bcd0678838, 0x658: 9571b1561f8d2dc5, 0x740: 93178172febc8822, 0x778: 298d54f966ca992f, 0x868: 7b8a05ccf7b2820f, 0x988: 8878db397c3e9f6d, 0xa88: 0ac71b895055e2bd}}
  - name: turns 7 to 13
    given: {a6: 0xa40, a7: 0x8d8, ra: 0x6c8, s0: 0xa48, s1: 0x5d8, s2: 0x9f0, s3: 0x9c0, s5: 0x761d18d5bba1ee7, s6: 0xbc79462bca2279f3, s7: 0x63391ccca733a548, s8: 0xf6075638d2c4c93d, x0: 0x1f6e4e5fd2547b08, x1: 0x2110b419e925eed8, x2: 0xe577042f781a206a, memory: {0x5d8: deb590c7c64febef, 0x6c8: 36347d63a19734e5, 0x8d8: ecf54da23211482f, 0x9c0: ed4604cf472f726b, 0x9f0: 8388503187aa8a57, 0xa40: 07499c639b4ce92e a5ca08de6ad5d1e9}}
    run: |
      ld.add.rl [a6], s5, ->sp
      ld.add.aqf [a7], s6, ->a0
      ld.add.rl [ra], s7, ->a1
      ld.add.aqf [s0], s8, ->a2
      ld.add.rl [s1], x0, ->a3
      ld.add.aqf [s2], x1, ->a4
      ld.add.rl [s3], x2, ->a5
    expect: {sp: 0x2ee94c9b639c4907, a0: 0x2f481132a24df5ec, a1: 0xe53497a1637d3436, a2: 0xe9d1d56ade08caa5, a3: 0xefeb4fc6c790b5de, a4: 0x578aaa8731508883, a5: 0x6b722f47cf0446ed, memory: {0x5d8: e630e599269e590f, 0x6c8: 7ed9b00a6eb46d48, 0x8d8: df6f706c5e57c1eb, 0x9c0: 57671e477733e950, 0x9f0: 5b77761aa15e9b78, 0xa40: ee6756bf281e4b36 e293cdb0a32bd9df}}
  - name: turns 14 to 20
    given: {sp: 0xc703fb335daa3fa6, a0: 0x8e653591795b395b, a1: 0x3cd17a16654bede5, a2: 0xc8c7aa0e9cfb15f6, a3: 0x38be399a95883964, a4: 0x3008e2586c5ba80f, s4: 0xaf8, s5: 0x7b8, s6: 0x868, s7: 0x7b8, s8: 0x6b0, x0: 0xab8, x1: 0xa70, x3: 0x2a2312e30fd2eaa, memory: {0x6b0: e171e018feea5569, 0x7b8: b4ca3b616b7bab50, 0x868: d29169d9fbf6a933, 0xa70: e500902aaa8d5dec, 0xab8: d6831143a6958660, 0xaf8: 42df7c1c511b7c19}}
    run: |
      ld.add.aqf [s4], x3, ->a6
      ld.add.rl [s5], sp, ->a7
      ld.add.aqf [s6], a0, ->ra
      ld.add.rl [s7], a1, ->s0
      ld.add.aqf [s8], a2, ->s1
      ld.add.rl [x0], a3, ->s2
      ld.add.aqf [x1], a4, ->s3
    expect: {a6: 0x197c1b511c7cdf42, a7: 0x50ab7b6b613bcab4, ra: 0x33a9f6fbd96991d2, s0: 0x17af769ebee60a5a, s1: 0x6955eafe18e071e1, s2: 0x608695a6431183d6, s3: 0xec5d8daa2a9000e5, memory: {0x6b0: d787dbb50c951d32, 0x7b8: 3ff83124b5f08054, 0x868: 2dcbc4528d2c0fc2, 0xa70: f4a8eb960270661c, 0xab8: 3abd99d840cf4499, 0xaf8: ec0d7a4d7f4c1e1c}}
  - name: turns 21 to 24
    given: {sp: 0x550, a5: 0x47df1105bb001a85, a6: 0x4cb344497fdd94ef, a7: 0x503d6397b38ce2d0, x2: 0x5c8, x3: 0x8e0, t: [0x988, 0xef18182f3bf41aa3], memory: {0x550: ae19dbb746edeb18, 0x5c8: 0df6a004a2baa965, 0x8e0: 3425614554147668, 0x988: 21cb41cc2563ea4b}}
    run: ld.add.rl [x2], a5, ->s4; ld.add.aqf [x3], a6, ->s5; ld.add.rl [sp], a7, ->s6; ld.add.aqf [t#1], t#2, ->s7
    expect: {s4: 0x65a9baa204a0f60d, s5: 0x6876145445612534, s6: 0x18ebed46b7db19ae, s7: 0x4bea6325cc41cb21, memory: {0x550: 7efc676bde502969, 0x5c8: 9210a1bfa7cb88ad, 0x8e0: 23ba3ec59d5829b5, 0x988: c4e53508557b023b}}
  - name: turns 25
    given: {t: [24, 0x528, 0xd712295107aee1a4], memory: {0x528: 784250fc6571d3fd}}
    run: ld.add.rl [t#2], t#3, ->s8
    expect: {s8: 0xfdd37165fc504278, memory: {0x528: 1c24ff03b79ae5d4}}
  - name: turns 26
    given: {t: [24, 25, 0x820, 0xc6f0e27cc1c867f], memory: {0x820: 7638c89d282c07f5}}
    run: ld.add.aqf [t#3], t#4, ->x0
    expect: {x0: 0xf5072c289dc83876, memory: {0x820: f5bee469503a7601}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x630], u: [0x77760e38ee95dded], memory: {0x630: 4fc450c4d99568f6}}
    run: ld.add.rl [t#4], u#1, ->x1
    expect: {x1: 0xf66895d9c450c44f, memory: {0x630: 3ca2e6b212a4de6d}}
  - name: turns 28
    given: {u: [0x470, 0xaed42bfac844667b], memory: {0x470: 709c335373a4d51a}}
    run: ld.add.aqf [u#1], u#2, ->x2
    expect: {x2: 0x1ad5a47353339c70, memory: {0x470: eb02781b6ed0a9c9}}
  - name: turns 29
    given: {u: [28, 0x6d0, 0x307ab342fb15550d], memory: {0x6d0: 0b67ecbd8d2e855f}}
    run: ld.add.rl [u#2], u#3, ->x3
    expect: {x3: 0x5f852e8dbdec670b, memory: {0x6d0: 18bc01b9d0e1ff8f}}
  - name: turns 30
    given: {u: [28, 29, 0xa80, 0x345c04e26d96e67f], memory: {0xa80: a55b7fbfa7cf6c9f}}
    run: ld.add.aqf [u#3], u#4, ->sp
    expect: {sp: 0x9f6ccfa7bf7f5ba5, memory: {0xa80: 2442162d8ad4c8d3}}
  - name: turns 31
    given: {t: [0x6e48a1a24efe394f], u: [28, 29, 30, 0x520], memory: {0x520: b6d3618631dff76e}}
    run: ld.add.rl [u#4], t#1, ->a0
    expect: {a0: 0x6ef7df318661d3b6, memory: {0x520: 050d60d5d38040dd}}
