id: PTO-AVS-SCALAR-LD-XOR-FORMS-001
summary: "LD.XOR: routing, aliasing, nowhere, every code"
instruction: LD.XOR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4d8], u: [28, 29, 30, 0x7ccb5e6fad79877c], memory: {0x4d8: d72bbcc781f1c2e3}}
    run: ld.xor.rl [t#4], u#4, ->u
    expect: {u: [0xe3c2f181c7bc2bd7, 28, 29, 30], memory: {0x4d8: abacc56aeeaf099f}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x4330b63e5bed60d6], u: [28, 29, 30, 0x480], memory: {0x480: 62b017f74c209c64}}
    run: ld.xor.aqf [u#4], t#4, ->t
    expect: {t: [0x649c204cf717b062, 24, 25, 26], memory: {0x480: b4d0faac7296ac27}}
  - name: U to U
    given: {u: [0xa60, 0xec7abd4dedd9cd38], memory: {0xa60: 3d3e8778315275b9}}
    run: ld.xor.rlf [u#1], u#2, ->u
    expect: {u: [0xb975523178873e3d, 0xa60, 0xec7abd4dedd9cd38], memory: {0xa60: 05f35e957cef0f55}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xd4add32e4a93c7e3, x3: 0x7a8, memory: {0x7a8: ac973859f22e2f2a}}
    run: ld.xor.aqf [x3], a0, ->x3
    expect: {x3: 0x2a2f2ef2593897ac, memory: {0x7a8: 4f50ab13dcfd82fe}}
  - name: RegDst is SrcR
    given: {a0: 0x598, x3: 0xe859f2eab023f17c, memory: {0x598: 3183eb38b96c46ba}}
    run: ld.xor.rlf [a0], x3, ->x3
    expect: {x3: 0xba466cb938eb8331, memory: {0x598: 4d72c888539e1f52}}
  - name: one register in every source
    given: {a0: -91, x3: 0x918, memory: {0x918: 92237211b61ad2db}}
    run: ld.xor.aqrl [x3], x3, ->a0
    expect: {a0: 0xdbd21ab611722392, memory: {0x918: 8a2a}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x8dbf5442b827ec96, memory: {0x0: ec50eb8c760dc4ae}}
    run: ld.xor.aq [zero], a0, ->a1
    expect: {a1: 0xaec40d768ceb50ec, memory: {0x0: 7abccc3434597b23}}
  - name: SrcR is zero
    given: {a0: 0x788, memory: {0x788: 8a4a9f420bb12f23}}
    run: ld.xor.f [a0], zero, ->a1
    expect: {a1: 0x232fb10b429f4a8a}
  - name: RegDst is zero
    given: {a0: 0x720, a1: 0x93e097d264058a21, memory: {0x720: 361577bd05aae26c}}
    run: ld.xor.f [a0], a1, ->zero
    expect: {memory: {0x720: 179f72d9d73d02ff}}
  - name: discard codes
    given: {a0: 0x940, a1: 0x5797141cdfa3f2b8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x940: b7ca1e96f5522ac0}}
    run: |
      ld.xor.rlf [a0], a1, ->discard28
      ld.xor.rlf [a0], a1, ->discard24
      ld.xor.rlf [a0], a1, ->discard26
      ld.xor.rlf [a0], a1, ->discard29
      ld.xor.rlf [a0], a1, ->discard25
      ld.xor.rlf [a0], a1, ->discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x8d0, a0: 0x5e8, a1: 0x8f0, a2: 0x580, a3: 0xa40, a4: 0xae8, a5: 0x908, a7: 0x3502d3b5163b4fab, ra: 0xb0cab601b2422b4c, s0: 0x74936210fc61b2dc, s1: 0x9a0ce60584ac6776, s2: 0x6f28e87b95f02121, s3: 0x2c722b83a11ac990, s4: 0x46e98b6f1945385, memory: {0x580: 9347382a59009549, 0x5e8: f8845d8e7e8a4d94, 0x8d0: b71620fa3248c6a3, 0x8f0: 4b120849c34f5f54, 0x908: 369895ab35df091f, 0xa40: 8e08601b8f49377e, 0xae8: ca04239aa81e97e7}}
    run: |
      ld.xor.aqf [sp], a7, ->s6
      ld.xor.rl [a0], ra, ->s7
      ld.xor.aqf [a1], s0, ->s8
      ld.xor.rl [a2], s1, ->x0
      ld.xor.aqf [a3], s2, ->x1
      ld.xor.rl [a4], s3, ->x2
      ld.xor.aqf [a5], s4, ->x3
    expect: {s6: 0xa3c64832fa2016b7, s7: 0x944d8a7e8e5d84f8, s8: 0x545f4fc34908124b, x0: 0x499500592a384793, x1: 0x7e37498f1b60088e, x2: 0xe7971ea89a2304ca, x3: 0x1f09df35ab959836, memory: {0x580: e52094ae5ce699d3, 0x5e8: b4af1f3c7f3c8724, 0x8d0: 1c591bec879bc496, 0x8f0: 97a069b5d32dcc20, 0x908: b3cb015a8347671b, 0xa40: af29908ef4a11f11, 0xae8: 5acd393b2b35e5cb}}
  - name: turns 7 to 13
    given: {a6: 0x958, a7: 0x7b8, ra: 0x628, s0: 0x5f0, s1: 0x710, s2: 0x6d0, s3: 0x768, s5: 0xa49e796d0cc3193b, s6: 0xfaefbcf15ff461b8, s7: 0x79a419cd8c337ddf, s8: 0xc6583058459bba7a, x0: 0xe81b6088440a825c, x1: 0x69c1811ee8cf140c, x2: 0x10210d52cd57bca2, memory: {0x5f0: c1c6a225a9647710, 0x628: fe97b08faf02ba20, 0x6d0: 6bdaf5aa2b590b6c, 0x710: 9a825f636f60c483, 0x768: 68eac7565365bd6d, 0x7b8: b6c2b224544eb578, 0x958: 47fceb6c2539c977}}
    run: |
      ld.xor.rl [a6], s5, ->sp
      ld.xor.aqf [a7], s6, ->a0
      ld.xor.rl [ra], s7, ->a1
      ld.xor.aqf [s0], s8, ->a2
      ld.xor.rl [s1], x0, ->a3
      ld.xor.aqf [s2], x1, ->a4
      ld.xor.rl [s3], x2, ->a5
    expect: {sp: 0x77c939256cebfc47, a0: 0x78b54e5424b2c2b6, a1: 0x20ba02af8fb097fe, a2: 0x107764a925a2c6c1, a3: 0x83c4606f635f829a, a4: 0x6c0b592baaf5da6b, a5: 0x6dbd655356c7ea68, memory: {0x5f0: bb7c3960f1542fd6, 0x628: 21ea8303621b1e59, 0x6d0: 67ce3a4235d8ca05, 0x710: c6005527e700df6b, 0x768: ca56909b01689c7d, 0x7b8: 0ea3467ba5f25a82, 0x958: 7ce52860484057d3}}
  - name: turns 14 to 20
    given: {sp: 0x4d0bdcf3a2420c48, a0: 0x8aefa88a6cd0abee, a1: 0x305c3f1cbd872415, a2: 0xb66dad2add8ff4de, a3: 0x57b2534ac8360bc1, a4: 0x356d9f2242c40515, s4: 0xa90, s5: 0x5b0, s6: 0xaf8, s7: 0xa48, s8: 0x768, x0: 0x460, x1: 0x720, x3: 0x81be08e810fccd80, memory: {0x460: 215ffd79a7f000b6, 0x5b0: 0d8ce824e86cb911, 0x720: 5aa4892e8dc37311, 0x768: 9f0fbf9b8cf361d0, 0xa48: 256acbe4824a407f, 0xa90: d2c44a41dbd51670, 0xaf8: f618e43dbd5cc5cd}}
    run: |
      ld.xor.aqf [s4], x3, ->a6
      ld.xor.rl [s5], sp, ->a7
      ld.xor.aqf [s6], a0, ->ra
      ld.xor.rl [s7], a1, ->s0
      ld.xor.aqf [s8], a2, ->s1
      ld.xor.rl [x0], a3, ->s2
      ld.xor.aqf [x1], a4, ->s3
    expect: {a6: 0x7016d5db414ac4d2, a7: 0x11b96ce824e88c0d, ra: 0xcdc55cbd3de418f6, s0: 0x7f404a82e4cb6a25, s1: 0xd061f38c9bbf0f9f, s2: 0xb600f0a779fd5f21, s3: 0x1173c38d2e89a45a, memory: {0x460: e054cbb1eda3b2e1, 0x5b0: 4580aa861bb0b25c, 0x720: 4fa14d6caf5c1e24, 0x768: 41fb3046a65e0c66, 0xa48: 304e4c599e751c4f, 0xa90: 5209b65133dda8f1, 0xaf8: 18b3345137f42a47}}
  - name: turns 21 to 24
    given: {sp: 0x608, a5: 0x55eafeeeac12e89b, a6: 0x72697e6eb67347c6, a7: 0xb11900e8c5a9b84f, x2: 0x448, x3: 0x918, t: [0x448, 0xa97a7beb72ecbcbe], memory: {0x448: 05f02ad161bf03dc, 0x608: a9edff619a95ce73, 0x918: baf0f3abe1c4ab1e}}
    run: ld.xor.rl [x2], a5, ->s4; ld.xor.aqf [x3], a6, ->s5; ld.xor.rl [sp], a7, ->s6; ld.xor.aqf [t#1], t#2, ->s7
    expect: {s4: 0xdc03bf61d12af005, s5: 0x1eabc4e1abf3f0ba, s6: 0x73ce959a61ffeda9, s7: 0x89e9418f7d38189e, memory: {0x448: 20a4d40f643a9320, 0x608: e65556a47295d7c2, 0x918: 7cb7801d8fbac26c}}
  - name: turns 25
    given: {t: [24, 0x828, 0x686d1bdbfb29def2], memory: {0x828: 75bb67b4ad1095c1}}
    run: ld.xor.rl [t#2], t#3, ->s8
    expect: {s8: 0xc19510adb467bb75, memory: {0x828: 87654e4f760bf8a9}}
  - name: turns 26
    given: {t: [24, 25, 0x770, 0x33fba3a9238147fb], memory: {0x770: 34149122a345dd0a}}
    run: ld.xor.aqf [t#3], t#4, ->x0
    expect: {x0: 0xadd45a322911434, memory: {0x770: cf5310010ae62639}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xa98], u: [0x261190306a7224db], memory: {0xa98: 788edac5850a7e8f}}
    run: ld.xor.rl [t#4], u#1, ->x1
    expect: {x1: 0x8f7e0a85c5da8e78, memory: {0xa98: a3aaa8afb59a6fa9}}
  - name: turns 28
    given: {u: [0x688, 0x897b1abc26ba011a], memory: {0x688: 198a87be10645856}}
    run: ld.xor.aqf [u#1], u#2, ->x2
    expect: {x2: 0x56586410be878a19, memory: {0x688: 038b3d98ac7e23df}}
  - name: turns 29
    given: {u: [28, 0x7f8, 0x1d4052f6c3e77aaa], memory: {0x7f8: 0e6bea1ed6a57dbe}}
    run: ld.xor.rl [u#2], u#3, ->x3
    expect: {x3: 0xbe7da5d61eea6b0e, memory: {0x7f8: a4110ddd20f73da3}}
  - name: turns 30
    given: {u: [28, 29, 0x788, 0xcff6e82282c6a06c], memory: {0x788: a10d68580fb90199}}
    run: ld.xor.aqf [u#3], u#4, ->sp
    expect: {sp: 0x9901b90f58680da1, memory: {0x788: cdadaeda2d51f756}}
  - name: turns 31
    given: {t: [0xc96756bebd5886e], u: [28, 29, 30, 0x8f0], memory: {0x8f0: 2695eb0959d1d731}}
    run: ld.xor.rl [u#4], t#1, ->a0
    expect: {a0: 0x31d7d15909eb9526, memory: {0x8f0: 481d3ee232a4413d}}
