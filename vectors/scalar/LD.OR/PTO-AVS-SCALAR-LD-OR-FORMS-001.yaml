id: PTO-AVS-SCALAR-LD-OR-FORMS-001
summary: "LD.OR: routing, aliasing, nowhere, every code"
instruction: LD.OR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x670], u: [28, 29, 30, 0x69b5e41f50520067], memory: {0x670: b183359eeac26a}}
    run: ld.or.aq [t#4], u#4, ->u
    expect: {u: [0x6ac2ea9e3583b1, 28, 29, 30], memory: {0x670: f78377deffe6ff69}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x7b7f46652b09424], u: [28, 29, 30, 0x740], memory: {0x740: 5f2f2fd0792f7a1c}}
    run: ld.or.aqf [u#4], t#4, ->t
    expect: {t: [0x1c7a2f79d02f2f5f, 24, 25, 26], memory: {0x740: 7fbfbfd27fffff1f}}
  - name: U to U
    given: {u: [0x880, 0x507223f3457289ad], memory: {0x880: 9becc89db7e44be4}}
    run: ld.or.aqrlf [u#1], u#2, ->u
    expect: {u: [0xe44be4b79dc8ec9b, 0x880, 0x507223f3457289ad], memory: {0x880: bfedfaddf7e77bf4}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x3432762b4692eee6, x3: 0x910, memory: {0x910: fc670a156976424f}}
    run: ld.or.f [x3], a0, ->x3
    expect: {x3: 0x4f427669150a67fc, memory: {0x910: feef9a576b76727f}}
  - name: RegDst is SrcR
    given: {a0: 0x910, x3: 0xe76249913d1cb48a, memory: {0x910: 6eff856c74673c17}}
    run: ld.or.aqrl [a0], x3, ->x3
    expect: {x3: 0x173c67746c85ff6e, memory: {0x910: eeff9d7df56f7ef7}}
  - name: one register in every source
    given: {a0: -91, x3: 0x8e0, memory: {0x8e0: 65bf26dbfceaa8c0}}
    run: ld.or.aq [x3], x3, ->a0
    expect: {a0: 0xc0a8eafcdb26bf65, memory: {0x8e0: e5}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x62679e78dcb6999a, memory: {0x0: ad82a466907dc5c0}}
    run: ld.or [zero], a0, ->a1
    expect: {a1: 0xc0c57d9066a482ad, memory: {0x0: bf9bb6fef8ffe7e2}}
  - name: SrcR is zero
    given: {a0: 0x648, memory: {0x648: d680869de52429bf}}
    run: ld.or.rlf [a0], zero, ->a1
    expect: {a1: 0xbf2924e59d8680d6}
  - name: RegDst is zero
    given: {a0: 0xae8, a1: 0x28d2602eea35842e, memory: {0xae8: fd3153b6f5fd99d3}}
    run: ld.or.aqrlf [a0], a1, ->zero
    expect: {memory: {0xae8: ffb577fefffddbfb}}
  - name: discard codes
    given: {a0: 0x770, a1: 0x77728a1f76917f0f, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x770: ad625d7a5b4a72ae}}
    run: |
      ld.or.aqrlf [a0], a1, ->discard25
      ld.or.aqrlf [a0], a1, ->discard29
      ld.or.aqrlf [a0], a1, ->discard26
      ld.or.aqrlf [a0], a1, ->discard27
      ld.or.aqrlf [a0], a1, ->discard24
      ld.or.aqrlf [a0], a1, ->discard28
    expect: {memory: {0x770: af7fdd7e5fca72ff}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x990, a0: 0x690, a1: 0x718, a2: 0x630, a3: 0xab8, a4: 0x5d0, a5: 0x688, a7: 0xd465781399a7a655, ra: 0x84eea4d64a12665a, s0: 0xa08022459c6f9b85, s1: 0x814e28d2181882d9, s2: 0x505d376da44cc26, s3: 0xa2485a31efb7dbb4, s4: 0x4db0b917ba434711, memory: {0x5d0: 3c064a8f80cf1d49, 0x630: 41f620c7fd4ffeb6, 0x688: 0b0483bdc97150bc 9fe028bfaf265c73, 0x718: f2619514ca7b301c, 0x990: d0592d1c0b636910, 0xab8: 24a41d9adcf32b50}}
    run: |
      ld.or.aqf [sp], a7, ->s6
      ld.or.rl [a0], ra, ->s7
      ld.or.aqf [a1], s0, ->s8
      ld.or.rl [a2], s1, ->x0
      ld.or.aqf [a3], s2, ->x1
      ld.or.rl [a4], s3, ->x2
      ld.or.aqf [a5], s4, ->x3
    expect: {s6: 0x1069630b1c2d59d0, s7: 0x735c26afbf28e09f, s8: 0x1c307bca149561f2, x0: 0xb6fe4ffdc720f641, x1: 0x502bf3dc9a1da424, x2: 0x491dcf808f4a063c, x3: 0xbc5071c9bd83040b, memory: {0x5d0: bcdfffefb1df5deb, 0x630: d9f638dfff6ffeb7, 0x688: 1b47c3bfdff9f0fd dfe63affffa6fef7, 0x718: f7fbff9ccf7bb0bc, 0x990: d5ffaf9d1b7b6dd4, 0xab8: 26ec5ddafef32f55}}
  - name: turns 7 to 13
    given: {a6: 0x540, a7: 0x7f0, ra: 0x6e8, s0: 0x4c0, s1: 0x648, s2: 0x620, s3: 0x640, s5: 0xc0418a1bb032dd5b, s6: 0x9f21c0c0adc12f23, s7: 0xd30fb954f69b925, s8: 0x800ed0967efb0b37, x0: 0x5c680cdca665ce6b, x1: 0x62723e6a81cb6e0b, x2: 0xa157cf66c7e7548c, memory: {0x4c0: 2bc22a2c21da6d90, 0x540: 6ce2dc5bd100ab56, 0x620: 5c0c6015001b5933, 0x640: 1414f9ea501a0ace c4ec3010b640c9e3, 0x6e8: e2fff2940cf0bfe5, 0x7f0: 0ea8964e5c14d4d3}}
    run: |
      ld.or.rl [a6], s5, ->sp
      ld.or.aqf [a7], s6, ->a0
      ld.or.rl [ra], s7, ->a1
      ld.or.aqf [s0], s8, ->a2
      ld.or.rl [s1], x0, ->a3
      ld.or.aqf [s2], x1, ->a4
      ld.or.rl [s3], x2, ->a5
    expect: {sp: 0x56ab00d15bdce26c, a0: 0xd3d4145c4e96a80e, a1: 0xe5bff00c94f2ffe2, a2: 0x906dda212c2ac22b, a3: 0xe3c940b61030ecc4, a4: 0x33591b0015600c5c, a5: 0xce0a1a50eaf91414, memory: {0x4c0: 3fcbfb7eb7da6f, 0x540: 7ffffefbdb8aebd6, 0x620: 5f6eeb956a3f7b73, 0x640: 9c54ffef76df5fef efee75b6fe4ce9ff, 0x6e8: e7fffbdf9dfbbfed, 0x7f0: 2fafd7efdcd4f5df}}
  - name: turns 14 to 20
    given: {sp: 0xd38e79731d6d27c6, a0: 0x78cdd62e7efe7d51, a1: 0x5664bec7e4376086, a2: 0x3d95e99ad328e82a, a3: 0x29c3a157090f27be, a4: 0xbc80fb850e6572a8, s4: 0x4e0, s5: 0x8e8, s6: 0x820, s7: 0x5b0, s8: 0x5c8, x0: 0x848, x1: 0x468, x3: 0xe0df01d11843109f, memory: {0x468: e6664fba305993b7, 0x4e0: f399ff481a7d1aaa, 0x5b0: d62905b499a9a936, 0x5c8: a59ac02d1419706b, 0x820: aa157a09d23c98aa, 0x848: 22c6e6ef3874aca0, 0x8e8: bf7506eec8ae65bd}}
    run: |
      ld.or.aqf [s4], x3, ->a6
      ld.or.rl [s5], sp, ->a7
      ld.or.aqf [s6], a0, ->ra
      ld.or.rl [s7], a1, ->s0
      ld.or.aqf [s8], a2, ->s1
      ld.or.rl [x0], a3, ->s2
      ld.or.aqf [x1], a4, ->s3
    expect: {a6: 0xaa1a7d1a48ff99f3, a7: 0xbd65aec8ee0675bf, ra: 0xaa983cd2097a15aa, s0: 0x36a9a999b40529d6, s1: 0x6b7019142dc09aa5, s2: 0xa0ac7438efe6c622, s3: 0xb7935930ba4f66e6, memory: {0x468: ee766fbeb5fb93bf, 0x4e0: ff99ff58db7ddfea, 0x5b1: 6937f4dfbfed76, 0x5c8: affae8ff9ef9f57f, 0x820: fb7dfe7ffefeddfa, 0x848: bee7efef7ff5efa9, 0x8e8: ff776ffffbffefff}}
  - name: turns 21 to 24
    given: {sp: 0x838, a5: 0xe6990fe26bc9ac2a, a6: 0x41d733aa1139fa3a, a7: 0xc32885b8b3de7a08, x2: 0x6e0, x3: 0x4c0, t: [0x9e0, 0xd41073e8681169c6], memory: {0x4c0: 80e70406ddb06e44, 0x6e0: bcb6b04b42d4ab0f, 0x838: ace4c5479aec6268, 0x9e0: 1f614244c8f199ad}}
    run: ld.or.rl [x2], a5, ->s4; ld.or.aqf [x3], a6, ->s5; ld.or.rl [sp], a7, ->s6; ld.or.aqf [t#1], t#2, ->s7
    expect: {s4: 0xfabd4424bb0b6bc, s5: 0x446eb0dd0604e780, s6: 0x6862ec9a47c5e4ac, s7: 0xad99f1c84442611f, memory: {0x4c0: baff3d17ffb3ff45, 0x6e0: bebef96be2dfbbef, 0x839: fedff7baed6aeb, 0x9e0: df69536ce8f399fd}}
  - name: turns 25
    given: {t: [24, 0x638, 0x85cc970f9b9e77f0], memory: {0x638: 5a07da4c26c6e4b4}}
    run: ld.or.rl [t#2], t#3, ->s8
    expect: {s8: 0xb4e4c6264cda075a, memory: {0x638: fa77dedf2fd7ecb5}}
  - name: turns 26
    given: {t: [24, 25, 0x598, 0x5dd77b408b3fa7bc], memory: {0x598: e8e397fb2eef10c1}}
    run: ld.or.aqf [t#3], t#4, ->x0
    expect: {x0: 0xc110ef2efb97e3e8, memory: {0x598: fce7bffb6effd7dd}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x7c0], u: [0x4249c20ddfe0d04d], memory: {0x7c0: b4775cd7ae3be804}}
    run: ld.or.rl [t#4], u#1, ->x1
    expect: {x1: 0x4e83baed75c77b4, memory: {0x7c0: fdf7fcdfaffbe946}}
  - name: turns 28
    given: {u: [0xa58, 0x94a9584f54882c7], memory: {0xa58: 3ab25a217751f82d}}
    run: ld.or.aqf [u#1], u#2, ->x2
    expect: {x2: 0x2df85177215ab23a, memory: {0xa58: ffb25af5f7d5fa}}
  - name: turns 29
    given: {u: [28, 0xaf8, 0x84ddf1835771c63d], memory: {0xaf8: 92a1e4652846b7f5}}
    run: ld.or.rl [u#2], u#3, ->x3
    expect: {x3: 0xf5b7462865e4a192, memory: {0xaf8: bfe7f577abf7ff}}
  - name: turns 30
    given: {u: [28, 29, 0x898, 0x16c64e5d983b2abb], memory: {0x898: 779471ad00968d06}}
    run: ld.or.aqf [u#3], u#4, ->sp
    expect: {sp: 0x68d9600ad719477, memory: {0x898: ffbe7bbd5ddecf16}}
  - name: turns 31
    given: {t: [0x82647876f9e2a879], u: [28, 29, 30, 0x730], memory: {0x730: 95a9380a7db9bc05}}
    run: ld.or.rl [u#4], t#1, ->a0
    expect: {a0: 0x5bcb97d0a38a995, memory: {0x730: fda9fafb7ff9fc87}}
