id: PTO-AVS-AGU-HL-LDIP-U-ALIAS-001
summary: "HL.LDIP.U: routing, aliasing, nowhere, every code"
instruction: HL.LDIP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x987], u: [28, 29, 30, 31], memory: {0x978: cda6fa6303122501 df5005ec5db2e25a}}
    run: hl.ldip.u [t#4, -15], ->u, t
    expect: {t: [0x5ae2b25dec0550df, 24, 25, 26], u: [0x125120363faa6cd, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xa7e], memory: {0xa78: 7ff040df558a7508 1bb460a95794e4ef}}
    run: hl.ldip.u [u#4, -6], ->t, u
    expect: {t: [0x8758a55df40f07f, 24, 25, 26], u: [0xefe49457a960b41b, 28, 29, 30]}
  - name: U to U
    given: {u: [0x892], memory: {0x898: cd3d68bda7a848b8 87deb3c0ece099a6}}
    run: hl.ldip.u [u#1, 6], ->u, u
    expect: {u: [0xa699e0ecc0b3de87, 0xb848a8a7bd683dcd, 0x892]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x5e2, memory: {0x5e8: 9342bafaf45320d8 9fdd78ca18763470}}
    run: hl.ldip.u [x3, 6], ->x3, a0
    expect: {a0: 0x70347618ca78dd9f, x3: 0xd82053f4faba4293}
  - name: RegDst1 is SrcL
    given: {x3: 0x901, memory: {0x8f8: abc5e421ff19e91e 73a1200edc2fdcde}}
    run: hl.ldip.u [x3, -9], ->a0, x3
    expect: {a0: 0x1ee919ff21e4c5ab, x3: 0xdedc2fdc0e20a173}
  - name: both results to one register
    given: {a0: 0xace, x3: -91, memory: {0xac8: fbbd8cd25a0aec7c 67cb66249c2e6b69}}
    run: hl.ldip.u [a0, -6], ->x3, x3
    expect: {x3: 0x696b2e9c2466cb67}
  - name: both results to one queue
    given: {a0: 0x68a, memory: {0x688: 1fb446f8325c7aed ad53e73d918ff5c6}}
    run: hl.ldip.u [a0, -2], ->t, t
    expect: {t: [0xc6f58f913de753ad, 0xed7a5c32f846b41f]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x38: efa5d501ebdc0471 571f74280a3d112b}}
    run: hl.ldip.u [zero, 56], ->a0, a1
    expect: {a0: 0x7104dceb01d5a5ef, a1: 0x2b113d0a28741f57}
  - name: RegDst0 is zero
    given: {a0: 0x8f1, a1: -91, memory: {0x8f0: f91d3e1a4ded3d03 fd51cc1c49edb0df}}
    run: hl.ldip.u [a0, -1], ->zero, a1
    expect: {a1: 0xdfb0ed491ccc51fd}
  - name: RegDst1 is zero
    given: {a0: 0x583, a1: -91, memory: {0x590: 7b71a3daaed1caac 4d3728198d90635d}}
    run: hl.ldip.u [a0, 13], ->a1, zero
    expect: {a1: 0xaccad1aedaa3717b}
  - name: discard codes
    given: {a0: 0xac4, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xad0: c78a1210fa94f967 17d6cf84381c9103}}
    run: |
      hl.ldip.u [a0, 12], ->discard28, discard27
      hl.ldip.u [a0, 12], ->discard25, discard28
      hl.ldip.u [a0, 12], ->discard24, discard25
      hl.ldip.u [a0, 12], ->discard29, discard24
      hl.ldip.u [a0, 12], ->discard26, discard29
      hl.ldip.u [a0, 12], ->discard27, discard26
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x87d, a0: 0xab0, a1: 0x89f, a2: 0x659, a3: 0xffffffffffff0969, a4: 0x10700, a5: 0x50d, memory: {0x510: db59164d76ee34ee 9d01d15717ca8d4a, 0x658: 21dec235089512f3 ffc287350e3c8cfb, 0x700: 53fb5355271eb4c8 0f20db6cd1142c81, 0x870: 2fd506ebac0be85d 9dd60ca84ccab076, 0x8a0: 79fe83080b66ae50 af59ba39c822ec77, 0x968: fb7f3e6201cfcaf2 7b085cd56023964a, 0xab0: 31bd8323af70df8e edadad69b26cd487}}
    run: |
      hl.ldip.u [sp, -13], ->a7, s6
      hl.ldip.u [a0, 0], ->ra, s7
      hl.ldip.u [a1, 1], ->s0, s8
      hl.ldip.u [a2, -1], ->s1, x0
      hl.ldip.u [a3, 0xffff], ->s2, x1
      hl.ldip.u [a4, -0x10000], ->s3, x2
      hl.ldip.u [a5, 3], ->s4, x3
    expect: {a7: 0x5de80baceb06d52f, ra: 0x8edf70af2383bd31, s0: 0x50ae660b0883fe79, s1: 0xf312950835c2de21, s2: 0xf2cacf01623e7ffb, s3: 0xc8b41e275553fb53, s4: 0xee34ee764d1659db, s6: 0x76b0ca4ca80cd69d, s7: 0x87d46cb269adaded, s8: 0x77ec22c839ba59af, x0: 0xfb8c3c0e3587c2ff, x1: 0x4a962360d55c087b, x2: 0x812c14d16cdb200f, x3: 0x4a8dca1757d1019d}
  - name: turns 7 to 13
    given: {a6: 0x9bc, a7: 0x5bc, ra: 0x682, s0: 0x83a, s1: 0x89f, s2: 0x91a, s3: 0x612, memory: {0x5b8: 936187741739b2a0 6df006955530cec9, 0x618: bdb4963f398103a8 1fb3cf224bfb63f1, 0x688: 696683b14bea95d7 cf028c8e565544cf, 0x838: 952a4d28f0c8f130 c7d85b593026ee9b, 0x8a8: 9911c103b2286a30 656d4cac8184433f, 0x910: 117300b3d52d9d60 8f448262837de89c, 0x9c0: 219229fd9d29655b bffd67c5ec3fdfa1}}
    run: |
      hl.ldip.u [a6, 4], ->s5, sp
      hl.ldip.u [a7, -4], ->s6, a0
      hl.ldip.u [ra, 6], ->s7, a1
      hl.ldip.u [s0, -2], ->s8, a2
      hl.ldip.u [s1, 9], ->x0, a3
      hl.ldip.u [s2, -10], ->x1, a4
      hl.ldip.u [s3, 6], ->x2, a5
    expect: {sp: 0xa1df3fecc567fdbf, a0: 0xc9ce30559506f06d, a1: 0xcf4455568e8c02cf, a2: 0x9bee2630595bd8c7, a3: 0x3f438481ac4c6d65, a4: 0x9ce87d836282448f, a5: 0xf163fb4b22cfb31f, s5: 0x5b65299dfd299221, s6: 0xa0b2391774876193, s7: 0xd795ea4bb1836669, s8: 0x30f1c8f0284d2a95, x0: 0x306a28b203c11199, x1: 0x609d2dd5b3007311, x2: 0xa80381393f96b4bd}
  - name: turns 14 to 20
    given: {s4: 0x583, s5: 0x9a6, s6: 0x8f5, s7: 0x5b2, s8: 0x693, x0: 0xa2d, x1: 0x494, memory: {0x488: 9d96b8517f445bd2 db526c1d1f0593c9, 0x580: 0b69a14b9c847fa9 75c4f35cf405864a, 0x5c0: 9992af168cefbe21 611f60025d6b5f42, 0x688: a75e5115639706dc 33a8424011d4c9ad, 0x8e8: 3deb2f03d80cb6d8 af4b626fd5987593, 0x9a8: 6ff286de8da0e6c7 311fb541d7634854, 0xa28: a7640d0b99789574 2d2bc0e9ae118a9d}}
    run: |
      hl.ldip.u [s4, -3], ->x3, a6
      hl.ldip.u [s5, 2], ->sp, a7
      hl.ldip.u [s6, -13], ->a0, ra
      hl.ldip.u [s7, 14], ->a1, s0
      hl.ldip.u [s8, -11], ->a2, s1
      hl.ldip.u [x0, -5], ->a3, s2
      hl.ldip.u [x1, -12], ->a4, s3
    expect: {sp: 0xc7e6a08dde86f26f, a0: 0xd8b60cd8032feb3d, a1: 0x21beef8c16af9299, a2: 0xdc06976315515ea7, a3: 0x749578990b0d64a7, a4: 0xd25b447f51b8969d, a6: 0x4a8605f45cf3c475, a7: 0x544863d741b51f31, ra: 0x937598d56f624baf, s0: 0x425f6b5d02601f61, s1: 0xadc9d4114042a833, s2: 0x9d8a11aee9c02b2d, s3: 0xc993051f1d6c52db, x3: 0xa97f849c4ba1690b}
  - name: turns 21 to 27
    given: {sp: 0x91b, x2: 0x54d, x3: 0x814, t: [0x601, 0x622, 0x8f9, 0xa3f], memory: {0x558: d9dc772b5c33845b 31976f44bba3694c, 0x608: 7f8a0ab94aa04470 b17eb2c367ae119a, 0x628: f5aca8f67e143735 df70ed20c4e640d9, 0x808: 4b217bb3ec2e8511 cffdb2e7a0915bba, 0x908: c7119d5f4ea85ef6 c5cbda3189e0fa25, 0x920: 13e28aa3de97f46f 2b1040e058e54727, 0xa30: 15dbb7c52c64aa46 6dcdcc26932a3589}}
    run: |
      hl.ldip.u [x2, 11], ->a5, s4
      hl.ldip.u [x3, -12], ->a6, s5
      hl.ldip.u [sp, 5], ->a7, s6
      hl.ldip.u [t#1, 7], ->ra, s7
      hl.ldip.u [t#2, 6], ->s0, s8
      hl.ldip.u [t#3, 15], ->s1, x0
      hl.ldip.u [t#4, -15], ->s2, x1
    expect: {a5: 0x5b84335c2b77dcd9, a6: 0x11852eecb37b214b, a7: 0x6ff497dea38ae213, ra: 0x7044a04ab90a8a7f, s0: 0x3537147ef6a8acf5, s1: 0xf65ea84e5f9d11c7, s2: 0x46aa642cc5b7db15, s4: 0x4c69a3bb446f9731, s5: 0xba5b91a0e7b2fdcf, s6: 0x2747e558e040102b, s7: 0x9a11ae67c3b27eb1, s8: 0xd940e6c420ed70df, x0: 0x25fae08931dacbc5, x1: 0x89352a9326cccd6d}
  - name: turns 28 to 31
    given: {u: [0x50c, 0xac9, 0x677, 0xa36], memory: {0x510: 453094c8409e2f70 05b45aa809102085, 0x680: 01db04745d4a61b6 c9ef95da05430238, 0xa30: af0091cf06bd1d05 a3fb8444b42471f7, 0xad8: e7cdb4393b58e255 2313f3e2fd8cdb78}}
    run: hl.ldip.u [u#1, 4], ->s3, x2; hl.ldip.u [u#2, 15], ->s4, x3; hl.ldip.u [u#3, 9], ->s5, sp; hl.ldip.u [u#4, -6], ->s6, a0
    expect: {sp: 0x38024305da95efc9, a0: 0xf77124b44484fba3, s3: 0x702f9e40c8943045, s4: 0x55e2583b39b4cde7, s5: 0xb6614a5d7404db01, s6: 0x51dbd06cf9100af, x2: 0x85201009a85ab405, x3: 0x78db8cfde2f31323}
