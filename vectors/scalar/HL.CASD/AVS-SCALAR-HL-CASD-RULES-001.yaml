id: AVS-SCALAR-HL-CASD-RULES-001
summary: "HL.CASD: high addresses, bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: HL.CASD
origin: avs fill, with the model's results
run: hl.casd.aqrl [a0], a1, a2, ->a3
expect: {a3: 0x4763b9c4a8256fee, memory: {0x998: fcd51d68b0d7e313}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  run: hl.casd.rlf [a0], a1, a2, ->a3
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0xdbc8b7cbfa7ea36, a2: 0xbf066ff3c765653c, memory_size: 131072, memory: {0x10000: 36eaa7bf7c8bbc0d}}
    expect: {a3: 0xdbc8b7cbfa7ea36, memory: {0x10000: 3c6565c7f36f06bf}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, a1: 0xee3ba5268580bd13, a2: 0xdfb3445fe25e5a11, memory_size: 262144, memory: {0x2fff8: 13bd808526a53bee}}
    expect: {a3: 0xee3ba5268580bd13, memory: {0x2fff8: 115a5ee25f44b3df}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x998, a1: 0x4763b9c4a8256fee, a2: 0x13e3d7b0681dd5fc, a3: -91, memory: {0x998: ee6f25a8c4b96347}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x252e170cea28cde, GLOBAL_PTR: 0xfd8b2a7e10a168dd}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x35675f771ba53a79, ETEMP_ACR0: 0x7a8de9cb36a75f6e, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x950, a0: 0x510, a1: 0x868, a2: 0x5e8, a3: 0xac0, a5: 0x25910e21106a7a1b, a6: 0x491ae77958cfffc8, a7: 0xda7c6f6f66656d7f, ra: 0x1689ecd0196521e1, s0: 0x738364610d49d752, s2: 0x83f71d3b70af30d9, s3: 0xf35e566eda7b5959, s4: 0x340a91515db76bb, s5: 0xc27fbaebfa0e65a, s6: 0x600f2c4faee60ca1, memory: {0x510: c8ffcf5879e71a49, 0x5e8: e1216519d0ec8916, 0x868: 7f6d65666f6f7cda, 0x950: 1b7a6a10210e9125, 0xac0: 52d7490d61648373}}
    run: hl.casd.rl [sp], a5, s2, ->s8; hl.casd.aqf [a0], a6, s3, ->x0; hl.casd.rl [a1], a7, s4, ->x1; hl.casd.aqf [a2], ra, s5, ->x2; hl.casd.rl [a3], s0, s6, ->x3
    expect: {s8: 0x25910e21106a7a1b, x0: 0x491ae77958cfffc8, x1: 0xda7c6f6f66656d7f, x2: 0x1689ecd0196521e1, x3: 0x738364610d49d752, memory: {0x510: 59597bda6e565ef3, 0x5e8: 5ae6a0bfaefb270c, 0x868: bb76db1515a94003, 0x950: d930af703b1df783, 0xac0: a10ce6ae4f2c0f60}}
  - name: turns 5 to 9
    given: {a4: 0x6e8, a5: 0x9c8, a6: 0x7f0, a7: 0x518, ra: 0x5e0, s1: 0x21a86abe9e9c3e5d, s2: 0x664526bd921f5672, s3: 0x68d7dba318018da7, s4: 0x8e618a8c8b86353f, s5: 0x71fcb7468286dcc4, s7: 0xb0e12b9d77750dfa, s8: 0x60d51efacc60ca3c, x0: 0x2a58bb47de1c05a9, x1: 0x9e7ae8ce17567d8e, x2: 0xac69b03688a1fc0b, memory: {0x518: 3f35868b8c8a618e, 0x5e0: c4dc868246b7fc71, 0x6e8: 5d3e9c9ebe6aa821, 0x7f0: a78d0118a3dbd768, 0x9c8: 72561f92bd264566}}
    run: hl.casd.aqf [a4], s1, s7, ->sp; hl.casd.rl [a5], s2, s8, ->a0; hl.casd.aqf [a6], s3, x0, ->a1; hl.casd.rl [a7], s4, x1, ->a2; hl.casd.aqf [ra], s5, x2, ->a3
    expect: {sp: 0x21a86abe9e9c3e5d, a0: 0x664526bd921f5672, a1: 0x68d7dba318018da7, a2: 0x8e618a8c8b86353f, a3: 0x71fcb7468286dcc4, memory: {0x518: 8e7d5617cee87a9e, 0x5e0: 0bfca18836b069ac, 0x6e8: fa0d75779d2be1b0, 0x7f0: a9051cde47bb582a, 0x9c8: 3cca60ccfa1ed560}}
  - name: turns 10 to 14
    given: {sp: 0xdec475403c73a201, a0: 0xa972a0f29a885c37, a1: 0xe6fcbc66ced40516, a2: 0xe5bfc83520efd846, s0: 0x670, s1: 0x710, s2: 0x788, s3: 0x4e0, s4: 0x830, s6: 0x452ab03fac32e76a, s7: 0x6e9c78680e1a73a0, s8: 0x39f6a3036adb4532, x0: 0xdb7120e61595ffd7, x1: 0x528286ba77d451e3, x3: 0x2b51324e4456a608, memory: {0x4e0: d7ff9515e62071db, 0x670: 6ae732ac3fb02a45, 0x710: a0731a0e68789c6e, 0x788: 3245db6a03a3f639, 0x830: e351d477ba868252}}
    run: hl.casd.rl [s0], s6, x3, ->a4; hl.casd.aqf [s1], s7, sp, ->a5; hl.casd.rl [s2], s8, a0, ->a6; hl.casd.aqf [s3], x0, a1, ->a7; hl.casd.rl [s4], x1, a2, ->ra
    expect: {a4: 0x452ab03fac32e76a, a5: 0x6e9c78680e1a73a0, a6: 0x39f6a3036adb4532, a7: 0xdb7120e61595ffd7, ra: 0x528286ba77d451e3, memory: {0x4e0: 1605d4ce66bcfce6, 0x670: 08a656444e32512b, 0x710: 01a2733c4075c4de, 0x788: 375c889af2a072a9, 0x830: 46d8ef2035c8bfe5}}
  - name: turns 15 to 19
    given: {sp: 0xf308680aec9a66fe, a0: 0xf66980655902f69f, a1: 0xd798c66317d0dde2, a3: 0xc5f3858a3d99cd6, a4: 0x5e100c6297d2126c, a5: 0xf4dd2c2649e49783, a6: 0xea991bd817521b34, a7: 0x2da8528c542d45ed, s5: 0x668, s6: 0x7a8, s7: 0x6e8, s8: 0x930, x0: 0xa30, x2: 0x90cbaa8981e9180, x3: 0xbbea5a49d9557027, memory: {0x668: 80911e98a8ba0c09, 0x6e8: fe669aec0a6808f3, 0x7a8: 277055d9495aeabb, 0x930: 9ff60259658069f6, 0xa30: e2ddd01763c698d7}}
    run: hl.casd.aqf [s5], x2, a3, ->s0; hl.casd.rl [s6], x3, a4, ->s1; hl.casd.aqf [s7], sp, a5, ->s2; hl.casd.rl [s8], a0, a6, ->s3; hl.casd.aqf [x0], a1, a7, ->s4
    expect: {s0: 0x90cbaa8981e9180, s1: 0xbbea5a49d9557027, s2: 0xf308680aec9a66fe, s3: 0xf66980655902f69f, s4: 0xd798c66317d0dde2, memory: {0x668: d69cd9a358385f0c, 0x6e8: 8397e449262cddf4, 0x7a8: 6c12d297620c105e, 0x930: 341b5217d81b99ea, 0xa30: ed452d548c52a82d}}
  - name: turns 20 to 24
    given: {sp: 0x7e8, a2: 0x1daac6882e4b7af8, a3: 0xb85780b4d337bdd, a4: 0x60cf5729c7c8cad, a5: 0xa082568f21823123, ra: 0x88734243a39f39e1, s0: 0x58fc9186e9f58173, s1: 0xe8bc3f4394855452, s2: 0xc7c535656d13c2e7, x1: 0x898, x2: 0x510, x3: 0x5a0, t: [0x820], u: [28, 0xc66036640677e24c, 0x9282acd279a193a], memory: {0x510: dd7b334d0b78850b, 0x5a0: ad8c7c9c72f50c06, 0x7e8: 233182218f5682a0, 0x820: 3a199a27cd2a2809, 0x898: f87a4b2e88c6aa1d}}
    run: hl.casd.rl [x1], a2, ra, ->s5; hl.casd.aqf [x2], a3, s0, ->s6; hl.casd.rl [x3], a4, s1, ->s7; hl.casd.aqf [sp], a5, s2, ->s8; hl.casd.rl [t#1], u#3, u#2, ->x0
    expect: {s5: 0x1daac6882e4b7af8, s6: 0xb85780b4d337bdd, s7: 0x60cf5729c7c8cad, s8: 0xa082568f21823123, x0: 0x9282acd279a193a, memory: {0x510: 7381f5e98691fc58, 0x5a0: 52548594433fbce8, 0x7e8: e7c2136d6535c5c7, 0x820: 4ce27706643660c6, 0x898: e1399fa343427388}}
  - name: turns 25
    given: {t: [24, 0x4c0], u: [28, 29, 0x44a0452e80a25c43, 0x4297bc240ac29b84], memory: {0x4c0: 849bc20a24bc9742}}
    run: hl.casd.aqf [t#2], u#4, u#3, ->x1
    expect: {x1: 0x4297bc240ac29b84, memory: {0x4c0: 435ca2802e45a044}}
  - name: turns 26
    given: {t: [0xa28d0bc8e5a61b28, 25, 0x6c8], u: [28, 29, 30, 0x2418f3c6ee34538f], memory: {0x6c8: 281ba6e5c80b8da2}}
    run: hl.casd.rl [t#3], t#1, u#4, ->x2
    expect: {x2: 0xa28d0bc8e5a61b28, memory: {0x6c8: 8f5334eec6f31824}}
  - name: turns 27
    given: {t: [0x137c4e3995e06e4d, 0xc4bdb37c1a68e460, 26, 0x798], memory: {0x798: 60e4681a7cb3bdc4}}
    run: hl.casd.aqf [t#4], t#2, t#1, ->x3
    expect: {x3: 0xc4bdb37c1a68e460, memory: {0x798: 4d6ee095394e7c13}}
  - name: turns 28
    given: {t: [24, 0x13d0ea8f457f7236, 0x325a48351dc5c4], u: [0x9c8], memory: {0x9c8: c4c51d35485a32}}
    run: hl.casd.rl [u#1], t#3, t#2, ->sp
    expect: {sp: 0x325a48351dc5c4, memory: {0x9c8: 36727f458fead013}}
  - name: turns 29
    given: {t: [24, 25, 0x4e2d4caba3d32235, 0xac72553a9c42302f], u: [28, 0x7f0], memory: {0x7f0: 2f30429c3a5572ac}}
    run: hl.casd.aqf [u#2], t#4, t#3, ->a0
    expect: {a0: 0xac72553a9c42302f, memory: {0x7f0: 3522d3a3ab4c2d4e}}
  - name: turns 30
    given: {t: [24, 25, 26, 0x62f2c1770cbdb7cb], u: [0x9263c292a43c95ad, 29, 0x7e8], memory: {0x7e8: ad953ca492c26392}}
    run: hl.casd.rl [u#3], u#1, t#4, ->a1
    expect: {a1: 0x9263c292a43c95ad, memory: {0x7e8: cbb7bd0c77c1f262}}
  - name: turns 31
    given: {u: [0x979bfac034d9ff25, 0x44449168c53e4413, 30, 0x820], memory: {0x820: 13443ec568914444}}
    run: hl.casd.aqf [u#4], u#2, u#1, ->a2
    expect: {a2: 0x44449168c53e4413, memory: {0x820: 25ffd934c0fa9b97}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x7c8], memory: {0x7c8: 29eebd9c74a1aad7}}
    run: hl.casd.rlf [t#1], t#1, t#1, ->t
    expect: {t: [0xd7aaa1749cbdee29, 0x7c8]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xad8], memory: {0xad8: 87090fc7171556b5}}
    run: hl.casd.f [t#4], t#4, t#4, ->t
    expect: {t: [0xb5561517c70f0987, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x6d8], memory: {0x6d8: 9a5f5850da1e92e7}}
    run: hl.casd.rl [u#1], u#1, u#1, ->u
    expect: {u: [0xe7921eda50585f9a, 0x6d8]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x8c0], memory: {0x8c0: d0cc8f6ddd4e32cb}}
    run: hl.casd [u#4], u#4, u#4, ->u
    expect: {u: [0xcb324edd6d8fccd0, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [0x1e0fed8f82a35341, 25, 26, 0x4d0], u: [28, 29, 30, 0x745464d73c5430d8], memory: {0x4d0: d830543cd7645474}}
    run: hl.casd.rlf [t#4], u#4, t#1, ->u
    expect: {u: [0x745464d73c5430d8, 28, 29, 30], memory: {0x4d0: 4153a3828fed0f1e}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x598bcd9f0fdf8aaa], u: [0x9f5ba75582baf3dd, 29, 30, 0x760], memory: {0x760: aa8adf0f9fcd8b59}}
    run: hl.casd [u#4], t#4, u#1, ->t
    expect: {t: [0x598bcd9f0fdf8aaa, 24, 25, 26], memory: {0x760: ddf3ba8255a75b9f}}
  - name: U to U
    given: {u: [0x938, 0xdf9e5976a116ab73, 0xcb367851d6e5eba8], memory: {0x938: 73ab16a176599edf}}
    run: hl.casd.aqf [u#1], u#2, u#3, ->u
    expect: {u: [0xdf9e5976a116ab73, 0x938, 0xdf9e5976a116ab73, 0xcb367851d6e5eba8], memory: {0x938: a8ebe5d6517836cb}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x92d4ee952c34ea5b, a1: 0x4148e02591b1c8bb, x3: 0x8f8, memory: {0x8f8: 5bea342c95eed492}}
    run: hl.casd [x3], a0, a1, ->x3
    expect: {x3: 0x92d4ee952c34ea5b, memory: {0x8f8: bbc8b19125e04841}}
  - name: RegDst is SrcR
    given: {a0: 0x610, a1: 0x8b5af599968b0da2, x3: 0x198c69525a32f911, memory: {0x610: 11f9325a52698c19}}
    run: hl.casd.rlf [a0], x3, a1, ->x3
    expect: {memory: {0x610: a20d8b9699f55a8b}}
  - name: RegDst is SrcD
    given: {a0: 0x8a0, a1: 0xd99413d7667cc062, x3: 0x3262198a31acf678, memory: {0x8a0: 62c07c66d71394d9}}
    run: hl.casd [a0], a1, x3, ->x3
    expect: {x3: 0xd99413d7667cc062, memory: {0x8a0: 78f6ac318a196232}}
  - name: one register in every source
    given: {a0: -91, x3: 0x700, memory: {0x700: e94b68f58547f05e}}
    run: hl.casd.rlf [x3], x3, x3, ->a0
    expect: {a0: 0x5ef04785f5684be9}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {a0: 0xbc7f366ac0228fa, x3: 0xaa8, memory: {0xaa8: e7b71e7e64490067}}
    run: hl.casd.rl [x3], x3, a0, ->x3
    expect: {x3: 0x670049647e1eb7e7}
  - name: RegDst is SrcL and SrcD
    given: {a0: 0x7c27cb343e555957, x3: 0x7e8, memory: {0x7e8: 5759553e34cb277c}}
    run: hl.casd.aqrl [x3], a0, x3, ->x3
    expect: {x3: 0x7c27cb343e555957, memory: {0x7e8: e807000000000000}}
  - name: RegDst is SrcR and SrcD
    given: {a0: 0x470, x3: 0x927dd9999537ee3a, memory: {0x470: f8dd096f853c882d}}
    run: hl.casd.aqrl [a0], x3, x3, ->x3
    expect: {x3: 0x2d883c856f09ddf8}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xaa030a30341578b4, a1: 0x75e6e2ed44078a99, memory: {0x0: b4781534300a03aa}}
    run: hl.casd.rl [zero], a0, a1, ->a2
    expect: {a2: 0xaa030a30341578b4, memory: {0x0: 998a0744ede2e675}}
  - name: SrcR is zero
    given: {a0: 0x998, a1: 0xa1c1df74bcb7c17d, memory: {0x998: 422b03965ed28fa7}}
    run: hl.casd.rl [a0], zero, a1, ->a2
    expect: {a2: 0xa78fd25e96032b42}
  - name: SrcD is zero
    given: {a0: 0x790, a1: 0x1d47b497fd2ca47c, memory: {0x790: 7ca42cfd97b4471d}}
    run: hl.casd.f [a0], a1, zero, ->a2
    expect: {a2: 0x1d47b497fd2ca47c, memory: {0x790: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0xa50, a1: 0xdddf60716c3cf69, a2: 0x86d3059ab5665bd3, memory: {0xa50: 69cfc31607f6dd0d}}
    run: hl.casd.aqf [a0], a1, a2, ->zero
    expect: {memory: {0xa50: d35b66b59a05d386}}
  - name: discard codes
    given: {a0: 0x748, a1: 0xc4d365578fff8dd9, a2: 0x10ef1cdb5ebf5848, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x748: d98dff8f5765d3c4}}
    run: |
      hl.casd.aqf [a0], a1, a2, ->discard26
      hl.casd.aqf [a0], a1, a2, ->discard27
      hl.casd.aqf [a0], a1, a2, ->discard25
      hl.casd.aqf [a0], a1, a2, ->discard28
      hl.casd.aqf [a0], a1, a2, ->discard29
      hl.casd.aqf [a0], a1, a2, ->discard24
    expect: {memory: {0x748: 4858bf5edb1cef10}}
