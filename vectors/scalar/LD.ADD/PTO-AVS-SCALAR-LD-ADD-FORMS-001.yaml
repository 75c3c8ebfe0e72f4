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
  cases:
  - name: SrcL is zero
    given: {a0: 0x5339c34a5f27d38b, a1: -91, memory: {0x0: 5689bd2a56a7ea5b}}
    run: ld.add.rlf [zero], a0, ->a1
    expect: {a1: 0x5beaa7562abd8956, memory: {0x0: e15ce589a06a24af}}
  - name: SrcR is zero
    given: {a0: 0x9b0, a1: -91, memory: {0x9b0: abdbcc711e6bd79a}}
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
  - name: turns 0 to 7
    given: {sp: 0x7f8, a0: 0x778, a1: 0x578, a2: 0x988, a3: 0xa88, a4: 0x658, a5: 0xa40, a6: 0xc5f1eb1ed040110b, a7: 0xc4e4177597c87e0f, ra: 0x762e2013e7fdb915, s0: 0x6c5f19a01a0d48f1, s1: 0xd366b497299d571f, s2: 0x53b2b4767f4467af, s3: 0x6c6a6bb27cf74008, s4: 0x761d18d5bba1ee7, memory: {0x0: 880641a2dfd1965c, 0x578: bc375ca2304e29cc, 0x658: 8d31bad96c21c358, 0x778: 14d4561153aa6bb9, 0x7f8: d2f2935f06732107, 0x988: 69213e10e589389a, 0xa40: 07499c639b4ce92e, 0xa88: 5b5fd709daa02f6a}}
    run: |
      ld.add.aqf [zero], a6, ->s5
      ld.add.rl [sp], a7, ->s6
      ld.add.aqf [a0], ra, ->s7
      ld.add.rl [a1], s0, ->s8
      ld.add.aqf [a2], s1, ->x0
      ld.add.rl [a3], s2, ->x1
      ld.add.aqf [a4], s3, ->x2
      ld.add.rl [a5], s4, ->x3
    expect: {s5: 0x5c96d1dfa2410688, s6: 0x72173065f93f2d2, s7: 0xb96baa531156d414, s8: 0xcc294e30a25c37bc, x0: 0x9a3889e5103e2169, x1: 0x6a2fa0da09d75f5b, x2: 0x58c3216cd9ba318d, x3: 0x2ee94c9b639c4907, memory: {0x0: 93178172febc8822, 0x578: ad8069bcd0678838, 0x658: 9571b1561f8d2dc5, 0x778: 298d54f966ca992f, 0x7f8: e1705cf77b8a05cc, 0x988: 8878db397c3e9f6d, 0xa40: ee6756bf281e4b36, 0xa88: 0ac71b895055e2bd}}
  - name: turns 8 to 15
    given: {a6: 0x8d8, a7: 0x6c8, ra: 0xa48, s0: 0x5d8, s1: 0x9f0, s2: 0x9c0, s3: 0xaf8, s4: 0x7b8, s5: 0xbc79462bca2279f3, s6: 0x63391ccca733a548, s7: 0xf6075638d2c4c93d, s8: 0x1f6e4e5fd2547b08, x0: 0x2110b419e925eed8, x1: 0xe577042f781a206a, x2: 0x2a2312e30fd2eaa, x3: 0xc703fb335daa3fa6, memory: {0x5d8: deb590c7c64febef, 0x6c8: 36347d63a19734e5, 0x7b8: 14d9bf9f7adce02e, 0x8d8: ecf54da23211482f, 0x9c0: ed4604cf472f726b, 0x9f0: 8388503187aa8a57, 0xa48: a5ca08de6ad5d1e9, 0xaf8: 42df7c1c511b7c19}}
    run: |
      ld.add.aqf [a6], s5, ->zero
      ld.add.rl [a7], s6, ->sp
      ld.add.aqf [ra], s7, ->a0
      ld.add.rl [s0], s8, ->a1
      ld.add.aqf [s1], x0, ->a2
      ld.add.rl [s2], x1, ->a3
      ld.add.aqf [s3], x2, ->a4
      ld.add.rl [s4], x3, ->a5
    expect: {sp: 0xe53497a1637d3436, a0: 0xe9d1d56ade08caa5, a1: 0xefeb4fc6c790b5de, a2: 0x578aaa8731508883, a3: 0x6b722f47cf0446ed, a4: 0x197c1b511c7cdf42, a5: 0x2ee0dc7a9fbfd914, memory: {0x5d8: e630e599269e590f, 0x6c8: 7ed9b00a6eb46d48, 0x7b8: ba186afdadd7e4f5, 0x8d8: df6f706c5e57c1eb, 0x9c0: 57671e477733e950, 0x9f0: 5b77761aa15e9b78, 0xa48: e293cdb0a32bd9df, 0xaf8: ec0d7a4d7f4c1e1c}}
  - name: turns 16 to 23
    given: {sp: 0x3cd17a16654bede5, a0: 0xc8c7aa0e9cfb15f6, a1: 0x38be399a95883964, a2: 0x3008e2586c5ba80f, a3: 0x47df1105bb001a85, a4: 0x4cb344497fdd94ef, a5: 0x503d6397b38ce2d0, s5: 0x868, s6: 0x7b8, s7: 0x6b0, s8: 0xab8, x0: 0xa70, x1: 0x5c8, x2: 0x8e0, x3: 0x550, memory: {0x550: ae19dbb746edeb18, 0x5c8: 0df6a004a2baa965, 0x6b0: e171e018feea5569, 0x7b8: b4ca3b616b7bab50, 0x868: d29169d9fbf6a933, 0x8e0: 3425614554147668, 0xa70: e500902aaa8d5dec, 0xab8: d6831143a6958660}}
    run: |
      ld.add.aqf [s5], zero, ->a6
      ld.add.rl [s6], sp, ->a7
      ld.add.aqf [s7], a0, ->ra
      ld.add.rl [s8], a1, ->s0
      ld.add.aqf [x0], a2, ->s1
      ld.add.rl [x1], a3, ->s2
      ld.add.aqf [x2], a4, ->s3
      ld.add.rl [x3], a5, ->s4
    expect: {a6: 0x33a9f6fbd96991d2, a7: 0x50ab7b6b613bcab4, ra: 0x6955eafe18e071e1, s0: 0x608695a6431183d6, s1: 0xec5d8daa2a9000e5, s2: 0x65a9baa204a0f60d, s3: 0x6876145445612534, s4: 0x18ebed46b7db19ae, memory: {0x550: 7efc676bde502969, 0x5c8: 9210a1bfa7cb88ad, 0x6b0: d787dbb50c951d32, 0x7b8: 99b887c681f57c8d, 0x8e0: 23ba3ec59d5829b5, 0xa70: f4a8eb960270661c, 0xab8: 3abd99d840cf4499}}
  - name: turns 24
    given: {t: [0x988, 0xef18182f3bf41aa3], memory: {0x988: 21cb41cc2563ea4b}}
    run: ld.add.aqf [t#1], t#2, ->s5
    expect: {s5: 0x4bea6325cc41cb21, memory: {0x988: c4e53508557b023b}}
  - name: turns 25
    given: {t: [24, 0x528, 0xd712295107aee1a4], memory: {0x528: 784250fc6571d3fd}}
    run: ld.add.rl [t#2], t#3, ->s6
    expect: {s6: 0xfdd37165fc504278, memory: {0x528: 1c24ff03b79ae5d4}}
  - name: turns 26
    given: {t: [24, 25, 0x820, 0xc6f0e27cc1c867f], memory: {0x820: 7638c89d282c07f5}}
    run: ld.add.aqf [t#3], t#4, ->s7
    expect: {s7: 0xf5072c289dc83876, memory: {0x820: f5bee469503a7601}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x630], u: [0x77760e38ee95dded], memory: {0x630: 4fc450c4d99568f6}}
    run: ld.add.rl [t#4], u#1, ->s8
    expect: {s8: 0xf66895d9c450c44f, memory: {0x630: 3ca2e6b212a4de6d}}
  - name: turns 28
    given: {u: [0x470, 0xaed42bfac844667b], memory: {0x470: 709c335373a4d51a}}
    run: ld.add.aqf [u#1], u#2, ->x0
    expect: {x0: 0x1ad5a47353339c70, memory: {0x470: eb02781b6ed0a9c9}}
  - name: turns 29
    given: {u: [28, 0x6d0, 0x307ab342fb15550d], memory: {0x6d0: 0b67ecbd8d2e855f}}
    run: ld.add.rl [u#2], u#3, ->x1
    expect: {x1: 0x5f852e8dbdec670b, memory: {0x6d0: 18bc01b9d0e1ff8f}}
  - name: turns 30
    given: {u: [28, 29, 0xa80, 0x345c04e26d96e67f], memory: {0xa80: a55b7fbfa7cf6c9f}}
    run: ld.add.aqf [u#3], u#4, ->x2
    expect: {x2: 0x9f6ccfa7bf7f5ba5, memory: {0xa80: 2442162d8ad4c8d3}}
  - name: turns 31
    given: {t: [0x6e48a1a24efe394f], u: [28, 29, 30, 0x520], memory: {0x520: b6d3618631dff76e}}
    run: ld.add.rl [u#4], t#1, ->x3
    expect: {x3: 0x6ef7df318661d3b6, memory: {0x520: 050d60d5d38040dd}}
