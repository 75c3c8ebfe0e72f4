id: PTO-AVS-SCALAR-SWAPD-ALIASES-001
summary: "SWAPD: routing, own queue, aliasing, nowhere, every code"
instruction: SWAPD
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x7b8], u: [28, 29, 30, 0xe3d20d444a96934d], memory: {0x7b8: 58129961ea78ad03}}
    run: swapd.aqf [t#4], u#4, ->u
    expect: {u: [0x3ad78ea61991258, 28, 29, 30], memory: {0x7b8: 4d93964a440dd2e3}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xcbc982143b8054d1], u: [28, 29, 30, 0x7f8], memory: {0x7f8: 419f9498f3be1185}}
    run: swapd.aqrlf [u#4], t#4, ->t
    expect: {t: [0x8511bef398949f41, 24, 25, 26], memory: {0x7f8: d154803b1482c9cb}}
  - name: U to U
    given: {u: [0x860, 0x2fc7600bf53ca3d0], memory: {0x860: 9fcc63f6a59d49b8}}
    run: swapd.aqrl [u#1], u#2, ->u
    expect: {u: [0xb8499da5f663cc9f, 0x860, 0x2fc7600bf53ca3d0], memory: {0x860: d0a33cf50b60c72f}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x580], memory: {0x580: a48d1822fa175a0d}}
    run: swapd.rlf [t#1], t#1, ->t
    expect: {t: [0xd5a17fa22188da4, 0x580], memory: {0x580: 8005000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x610], memory: {0x610: 27092018383ba9a6}}
    run: swapd.f [t#4], t#4, ->t
    expect: {t: [0xa6a93b3818200927, 24, 25, 26], memory: {0x610: 1006000000000000}}
  - name: all from u#1
    given: {u: [0x758], memory: {0x758: ab424ac3766cd145}}
    run: swapd.aqf [u#1], u#1, ->u
    expect: {u: [0x45d16c76c34a42ab, 0x758], memory: {0x758: 5807000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x4e8], memory: {0x4e8: 1e7d195aa73f1930}}
    run: swapd.aq [u#4], u#4, ->u
    expect: {u: [0x30193fa75a197d1e, 28, 29, 30], memory: {0x4e8: e804000000000000}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xef356d1ad11ff9ff, x3: 0x498, memory: {0x498: d190cb5cbeabe73a}}
    run: swapd [x3], a0, ->x3
    expect: {x3: 0x3ae7abbe5ccb90d1, memory: {0x498: fff91fd11a6d35ef}}
  - name: RegDst is SrcR
    given: {a0: 0x550, x3: 0xbc9af21b1a88c3bd, memory: {0x550: 8032f8f9ffacea83}}
    run: swapd [a0], x3, ->x3
    expect: {x3: 0x83eaacfff9f83280, memory: {0x550: bdc3881a1bf29abc}}
  - name: one register in every source
    given: {a0: -91, x3: 0x948, memory: {0x948: 9d79b7511444b3dc}}
    run: swapd.aqf [x3], x3, ->a0
    expect: {a0: 0xdcb3441451b7799d, memory: {0x948: 4809000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x899c34391c3d8411, memory: {0x0: 88d3008a95543c8d}}
    run: swapd.aqrlf [zero], a0, ->a1
    expect: {a1: 0x8d3c54958a00d388, memory: {0x0: 11843d1c39349c89}}
  - name: SrcR is zero
    given: {a0: 0x788, memory: {0x788: 99e5965f570661a2}}
    run: swapd.aq [a0], zero, ->a1
    expect: {a1: 0xa26106575f96e599, memory: {0x788: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0x480, a1: 0x95a97bc781bccf41, memory: {0x480: 8e1e40cb62c978c0}}
    run: swapd.aqrlf [a0], a1, ->zero
    expect: {memory: {0x480: 41cfbc81c77ba995}}
  - name: discard codes
    given: {a0: 0x928, a1: 0x22a2cec5f132cc20, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x928: 89c8c77a5547e796}}
    run: |
      swapd [a0], a1, ->discard24
      swapd [a0], a1, ->discard28
      swapd [a0], a1, ->discard26
      swapd [a0], a1, ->discard27
      swapd [a0], a1, ->discard29
      swapd [a0], a1, ->discard25
    expect: {memory: {0x928: 20cc32f1c5cea222}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x740, a0: 0x878, a1: 0x470, a2: 0x750, a3: 0x780, a4: 0xa98, a5: 0x470, a7: 0x214728eaafb6614e, ra: 0xb95ab9f52d37a25b, s0: 0xbce8ea019e657005, s1: 0x35b3d2e75a2b7c2c, s2: 0x1445a6c82982ed, s3: 0x45b523541f7bfb68, s4: 0x39a4ac5eab943b93, memory: {0x470: 4fe2d28b61534374, 0x740: 8f190614e7c51bb4, 0x750: 5e8914efbbf07c42, 0x780: 217a403ac0e38b9d, 0x878: b93d3d0b0a0069b8, 0xa98: b95aef5831b9dbcb}}
    run: |
      swapd.aqf [sp], a7, ->s6
      swapd.rl [a0], ra, ->s7
      swapd.aqf [a1], s0, ->s8
      swapd.rl [a2], s1, ->x0
      swapd.aqf [a3], s2, ->x1
      swapd.rl [a4], s3, ->x2
      swapd.aqf [a5], s4, ->x3
    expect: {s6: 0xb41bc5e71406198f, s7: 0xb869000a0b3d3db9, s8: 0x744353618bd2e24f, x0: 0x427cf0bbef14895e, x1: 0x9d8be3c03a407a21, x2: 0xcbdbb93158ef5ab9, x3: 0xbce8ea019e657005, memory: {0x470: 933b94ab5eaca439, 0x740: 4e61b6afea284721, 0x750: 2c7c2b5ae7d2b335, 0x780: ed8229c8a6451400, 0x878: 5ba2372df5b95ab9, 0xa98: 68fb7b1f5423b545}}
  - name: turns 7 to 13
    given: {a6: 0x8e8, a7: 0xa58, ra: 0x460, s0: 0xa18, s1: 0x930, s2: 0xaf8, s3: 0x568, s5: 0xcc56d7cbdd07f0ec, s6: 0xfdf1b3f2c2aaf6f8, s7: 0xa53df711fe4d1d5a, s8: 0xc2c90f27ebe93170, x0: 0xd43b27f81ff3b5be, x1: 0x3685fd1772f1afa1, x2: 0xb25136c72f72988a, memory: {0x460: 7b1a44c499b0cd61, 0x568: 6309911efd2c7904, 0x8e8: 404cda6a1823101c, 0x930: 644f362954e19664, 0xa18: cea09e6e560593d3, 0xa58: ffbcc957d14dcd8c, 0xaf8: b36ab8f3f2c37b2b}}
    run: |
      swapd.rl [a6], s5, ->sp
      swapd.aqf [a7], s6, ->a0
      swapd.rl [ra], s7, ->a1
      swapd.aqf [s0], s8, ->a2
      swapd.rl [s1], x0, ->a3
      swapd.aqf [s2], x1, ->a4
      swapd.rl [s3], x2, ->a5
    expect: {sp: 0x1c1023186ada4c40, a0: 0x8ccd4dd157c9bcff, a1: 0x61cdb099c4441a7b, a2: 0xd39305566e9ea0ce, a3: 0x6496e15429364f64, a4: 0x2b7bc3f2f3b86ab3, a5: 0x4792cfd1e910963, memory: {0x460: 5a1d4dfe11f73da5, 0x568: 8a98722fc73651b2, 0x8e8: ecf007ddcbd756cc, 0x930: beb5f31ff8273bd4, 0xa18: 7031e9eb270fc9c2, 0xa58: f8f6aac2f2b3f1fd, 0xaf8: a1aff17217fd8536}}
  - name: turns 14 to 20
    given: {sp: 0xbd8f44c1635b388e, a0: 0x3418b33817b27c, a1: 0x738726a66c639659, a2: 0xcc1b947c48eae6d9, a3: 0xcc29aab7fefaa44c, a4: 0xaa0da950651e66d2, s4: 0x878, s5: 0x510, s6: 0x5c0, s7: 0xa70, s8: 0x618, x0: 0x7f8, x1: 0x8d0, x3: 0xcc2abd91b7be66ab, memory: {0x510: e0855b28a353b8be, 0x5c0: 065f103386df8fa6, 0x618: 76bb3b9593380735, 0x7f8: 5d19c48c2247b196, 0x878: 850f0ef60cc822b2, 0x8d0: 26218329b716792f, 0xa70: e392a330b2254f6e}}
    run: |
      swapd.aqf [s4], x3, ->a6
      swapd.rl [s5], sp, ->a7
      swapd.aqf [s6], a0, ->ra
      swapd.rl [s7], a1, ->s0
      swapd.aqf [s8], a2, ->s1
      swapd.rl [x0], a3, ->s2
      swapd.aqf [x1], a4, ->s3
    expect: {a6: 0xb222c80cf60e0f85, a7: 0xbeb853a3285b85e0, ra: 0xa68fdf8633105f06, s0: 0x6e4f25b230a392e3, s1: 0x35073893953bbb76, s2: 0x96b147228cc4195d, s3: 0x2f7916b729832126, memory: {0x510: 8e385b63c1448fbd, 0x5c0: 7cb21738b3183400, 0x618: d9e6ea487c941bcc, 0x7f8: 4ca4fafeb7aa29cc, 0x878: ab66beb791bd2acc, 0x8d0: d2661e6550a90daa, 0xa70: 5996636ca6268773}}
  - name: turns 21 to 24
    given: {sp: 0x778, a5: 0x7e3fd2e36370b94b, a6: 0x41b3ab745c3fb559, a7: 0x469112c1e03df841, x2: 0x4d8, x3: 0x808, t: [0x860, 0x6c940686f7ac8b75], memory: {0x4d8: b924ede7089caa4e, 0x778: 34c352d28398078f, 0x808: 6fd043976b3273e6, 0x860: e48d84d3725bc9a0}}
    run: swapd.rl [x2], a5, ->s4; swapd.aqf [x3], a6, ->s5; swapd.rl [sp], a7, ->s6; swapd.aqf [t#1], t#2, ->s7
    expect: {s4: 0x4eaa9c08e7ed24b9, s5: 0xe673326b9743d06f, s6: 0x8f079883d252c334, s7: 0xa0c95b72d3848de4, memory: {0x4d8: 4bb97063e3d23f7e, 0x778: 41f83de0c1129146, 0x808: 59b53f5c74abb341, 0x860: 758bacf78606946c}}
  - name: turns 25
    given: {t: [24, 0x7d0, 0x4c2dcc28d22b0ac3], memory: {0x7d0: 5a34f0b65542d0c1}}
    run: swapd.rl [t#2], t#3, ->s8
    expect: {s8: 0xc1d04255b6f0345a, memory: {0x7d0: c30a2bd228cc2d4c}}
  - name: turns 26
    given: {t: [24, 25, 0x590, 0xd48d8900daad6a56], memory: {0x590: eb2e468b79d2258b}}
    run: swapd.aqf [t#3], t#4, ->x0
    expect: {x0: 0x8b25d2798b462eeb, memory: {0x590: 566aadda00898dd4}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x4e8], u: [0x3aa133df43003f09], memory: {0x4e8: 2412eab9d5e1132e}}
    run: swapd.rl [t#4], u#1, ->x1
    expect: {x1: 0x2e13e1d5b9ea1224, memory: {0x4e8: 093f0043df33a13a}}
  - name: turns 28
    given: {u: [0x628, 0x8c8de6145f4a8904], memory: {0x628: cfd11933a9490624}}
    run: swapd.aqf [u#1], u#2, ->x2
    expect: {x2: 0x240649a93319d1cf, memory: {0x628: 04894a5f14e68d8c}}
  - name: turns 29
    given: {u: [28, 0xa00, 0xfc743c7644ad7f61], memory: {0xa00: ee95a74401f84327}}
    run: swapd.rl [u#2], u#3, ->x3
    expect: {x3: 0x2743f80144a795ee, memory: {0xa00: 617fad44763c74fc}}
  - name: turns 30
    given: {u: [28, 29, 0x810, 0xe7efc10da98c0991], memory: {0x810: 3e8ad3e066dcd5a4}}
    run: swapd.aqf [u#3], u#4, ->sp
    expect: {sp: 0xa4d5dc66e0d38a3e, memory: {0x810: 91098ca90dc1efe7}}
  - name: turns 31
    given: {t: [0xffa88799fafcc0c], u: [28, 29, 30, 0x5f0], memory: {0x5f0: 6e3b1e9109ac7669}}
    run: swapd.rl [u#4], t#1, ->a0
    expect: {a0: 0x6976ac09911e3b6e, memory: {0x5f0: 0cccaf9f7988fa0f}}
