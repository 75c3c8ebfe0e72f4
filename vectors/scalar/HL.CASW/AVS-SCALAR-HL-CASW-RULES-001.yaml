id: AVS-SCALAR-HL-CASW-RULES-001
summary: "HL.CASW: high addresses, bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: HL.CASW
origin: avs fill, with the model's results
run: hl.casw.aq [a0], a1, a2, ->a3
expect: {a3: 0x1c828150, memory: {0x53c: 79847e91}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x6233cc3428411993, a2: 0x8e13c70af85931b2, memory_size: 131072, memory: {0x10000: 93194128}}
    expect: {a3: 0x28411993, memory: {0x10000: b23159f8}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffc, a1: 0x7b18104f4b4adb4a, a2: 0xb2b0d7f5d0315627, memory_size: 262144, memory: {0x2fffc: 4adb4a4b}}
    run: hl.casw.aqf [a0], a1, a2, ->a3
    expect: {a3: 0x4b4adb4a, memory: {0x2fffc: 275631d0}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x53c, a1: 0x2453b0711c828150, a2: 0x4548da4a917e8479, a3: -91, memory: {0x53c: 5081821c}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x96b2acef28482acf, GLOBAL_PTR: 0x47951a6c271f2154}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x32dcaacf17e4a59a, ETEMP_ACR0: 0xe743c83dd5ded9f7, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x768, a0: 0x5b0, a1: 0x7bc, a2: 0x440, a3: 0x82c, a5: 0x5419c47c05510a17, a6: 0x49cc1302be97ca2e, a7: 0xe912186da1126230, ra: 0xb98af1004b30b4e8, s0: 0x21da05ac49233cc9, s2: 0x5c9678acb089136, s3: 0x87d69142aac36d8a, s4: 0xd38fbacc2dee37f4, s5: 0x8be2bd080ac1dee1, s6: 0x891e20f2e4274da9, memory: {0x440: e8b4304b, 0x5b0: 2eca97be, 0x768: 170a5105, 0x7bc: 306212a1, 0x82c: c93c2349}}
    run: hl.casw.rl [sp], a5, s2, ->s8; hl.casw.aqf [a0], a6, s3, ->x0; hl.casw.rl [a1], a7, s4, ->x1; hl.casw.aqf [a2], ra, s5, ->x2; hl.casw.rl [a3], s0, s6, ->x3
    expect: {s8: 0x5510a17, x0: 0xffffffffbe97ca2e, x1: 0xffffffffa1126230, x2: 0x4b30b4e8, x3: 0x49233cc9, memory: {0x440: e1dec10a, 0x5b0: 8a6dc3aa, 0x768: 369108cb, 0x7bc: f437ee2d, 0x82c: a94d27e4}}
  - name: turns 5 to 9
    given: {a4: 0x9bc, a5: 0x774, a6: 0x7d8, a7: 0xa68, ra: 0x4c8, s1: 0xbb7a0f07278c67eb, s2: 0x5ec2d1d6401c15c7, s3: 0x4efcdc59eed7642d, s4: 0x554161d47e7ed749, s5: 0x81342d6ed5d5cd96, s7: 0x4bfb0ceaaf4a9142, s8: 0xab45e53efe6555b3, x0: 0x49664664ab1bafb9, x1: 0xb05b0f793a8b375d, x2: 0x332e587960f05a2, memory: {0x4c8: 96cdd5d5, 0x774: c7151c40, 0x7d8: 2d64d7ee, 0x9bc: eb678c27, 0xa68: 49d77e7e}}
    run: hl.casw.aqf [a4], s1, s7, ->sp; hl.casw.rl [a5], s2, s8, ->a0; hl.casw.aqf [a6], s3, x0, ->a1; hl.casw.rl [a7], s4, x1, ->a2; hl.casw.aqf [ra], s5, x2, ->a3
    expect: {sp: 0x278c67eb, a0: 0x401c15c7, a1: 0xffffffffeed7642d, a2: 0x7e7ed749, a3: 0xffffffffd5d5cd96, memory: {0x4c8: a2050f96, 0x774: b35565fe, 0x7d8: b9af1bab, 0x9bc: 42914aaf, 0xa68: 5d378b3a}}
  - name: turns 10 to 14
    given: {sp: 0x99d6bb9398a8244a, a0: 0xa15682f2380e6a98, a1: 0xbb4b1fd8e58d49a0, a2: 0xf4359fad3027a872, s0: 0x760, s1: 0x724, s2: 0xae4, s3: 0x9a4, s4: 0x74c, s6: 0xc6c04979681e57f7, s7: 0x76e3492842e1abe2, s8: 0x20f19854c24d3ce, x0: 0xa2f1a3cc9d7e4a28, x1: 0x58bc129f019c5287, x3: 0x78784edac12de653, memory: {0x724: e2abe142, 0x74c: 87529c01, 0x760: f7571e68, 0x9a4: 284a7e9d, 0xae4: ced3244c}}
    run: hl.casw.rl [s0], s6, x3, ->a4; hl.casw.aqf [s1], s7, sp, ->a5; hl.casw.rl [s2], s8, a0, ->a6; hl.casw.aqf [s3], x0, a1, ->a7; hl.casw.rl [s4], x1, a2, ->ra
    expect: {a4: 0x681e57f7, a5: 0x42e1abe2, a6: 0x4c24d3ce, a7: 0xffffffff9d7e4a28, ra: 0x19c5287, memory: {0x724: 4a24a898, 0x74c: 72a82730, 0x760: 53e62dc1, 0x9a4: a0498de5, 0xae4: 986a0e38}}
  - name: turns 15 to 19
    given: {sp: 0x80764c1e5d4d8d44, a0: 0xd97c5b83c8a2c408, a1: 0xdb82fd91c70c87b7, a3: 0x310fde673860695e, a4: 0x328fda455e702fc2, a5: 0xed023f583463e85, a6: 0x2514ea2453855057, a7: 0xe6f31700decac0ea, s5: 0x734, s6: 0xac4, s7: 0x7c4, s8: 0x8d0, x0: 0x4ac, x2: 0x4ba88f6d39d5410, x3: 0xf664d069ac186e78, memory: {0x4ac: b7870cc7, 0x734: 10549dd3, 0x7c4: 448d4d5d, 0x8d0: 08c4a2c8, 0xac4: 786e18ac}}
    run: hl.casw.aqf [s5], x2, a3, ->s0; hl.casw.rl [s6], x3, a4, ->s1; hl.casw.aqf [s7], sp, a5, ->s2; hl.casw.rl [s8], a0, a6, ->s3; hl.casw.aqf [x0], a1, a7, ->s4
    expect: {s0: 0xffffffffd39d5410, s1: 0xffffffffac186e78, s2: 0x5d4d8d44, s3: 0xffffffffc8a2c408, s4: 0xffffffffc70c87b7, memory: {0x4ac: eac0cade, 0x734: 5e696038, 0x7c4: 853e4683, 0x8d0: 57508553, 0xac4: c22f705e}}
  - name: turns 20 to 24
    given: {sp: 0x4b0, a2: 0xe2298b03b4467780, a3: 0x67dc4f689fbac8a2, a4: 0xdee636ff48f2582f, a5: 0x2cf0333c8323cdf3, ra: 0x5e78056d08f2896e, s0: 0xbd99a37870f240f4, s1: 0x1533c1d37e59362c, s2: 0x4445bf6732015ff3, x1: 0x728, x2: 0x674, x3: 0xaec, t: [0x644], u: [28, 0x6d0dcaf8f635b85a, 0xd0a319bcec672979], memory: {0x4b0: f3cd2383, 0x644: 792967ec, 0x674: a2c8ba9f, 0x728: 807746b4, 0xaec: 2f58f248}}
    run: hl.casw.rl [x1], a2, ra, ->s5; hl.casw.aqf [x2], a3, s0, ->s6; hl.casw.rl [x3], a4, s1, ->s7; hl.casw.aqf [sp], a5, s2, ->s8; hl.casw.rl [t#1], u#3, u#2, ->x0
    expect: {s5: 0xffffffffb4467780, s6: 0xffffffff9fbac8a2, s7: 0x48f2582f, s8: 0xffffffff8323cdf3, x0: 0xffffffffec672979, memory: {0x4b1: 5f0132, 0x644: 5ab835f6, 0x674: f440f270, 0x728: 6e89f208, 0xaec: 2c36597e}}
  - name: turns 25
    given: {t: [24, 0x4ac], u: [28, 29, 0xea83f3a9f520f91a, 0xb5fe08509c9934e5], memory: {0x4ac: e534999c}}
    run: hl.casw.aqf [t#2], u#4, u#3, ->x1
    expect: {x1: 0xffffffff9c9934e5, memory: {0x4ac: 1af920f5}}
  - name: turns 26
    given: {t: [0x88fa4167c8041927, 25, 0x708], u: [28, 29, 30, 0x61d7b86eb24bc09a], memory: {0x708: 271904c8}}
    run: hl.casw.rl [t#3], t#1, u#4, ->x2
    expect: {x2: 0xffffffffc8041927, memory: {0x708: 9ac04bb2}}
  - name: turns 27
    given: {t: [0xd9fe20db0d787f24, 0x3307c2b355762849, 26, 0x494], memory: {0x494: 49287655}}
    run: hl.casw.aqf [t#4], t#2, t#1, ->x3
    expect: {x3: 0x55762849, memory: {0x494: 247f780d}}
  - name: turns 28
    given: {t: [24, 0xaa645ebce54398d3, 0x33e447f76917ce30], u: [0x640], memory: {0x640: 30ce1769}}
    run: hl.casw.rl [u#1], t#3, t#2, ->sp
    expect: {sp: 0x6917ce30, memory: {0x640: d39843e5}}
  - name: turns 29
    given: {t: [24, 25, 0x61e15584ae33c5c0, 0x16def68551d96523], u: [28, 0x96c], memory: {0x96c: 2365d951}}
    run: hl.casw.aqf [u#2], t#4, t#3, ->a0
    expect: {a0: 0x51d96523, memory: {0x96c: c0c533ae}}
  - name: turns 30
    given: {t: [24, 25, 26, 0xf3dffdd74a659da3], u: [0x2cafba04684a2790, 29, 0x4bc], memory: {0x4bc: 90274a68}}
    run: hl.casw.rl [u#3], u#1, t#4, ->a1
    expect: {a1: 0x684a2790, memory: {0x4bc: a39d654a}}
  - name: turns 31
    given: {u: [0x9a5dacdf4d1e1ee, 0xa7250406fea31204, 30, 0xae4], memory: {0xae4: 0412a3fe}}
    run: hl.casw.aqf [u#4], u#2, u#1, ->a2
    expect: {a2: 0xfffffffffea31204, memory: {0xae4: eee1d1f4}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4fc], memory: {0x4fc: 227e19e6}}
    run: hl.casw.aq [t#1], t#1, t#1, ->t
    expect: {t: [0xffffffffe6197e22, 0x4fc]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x974], memory: {0x974: df0ef441}}
    run: hl.casw.aqf [t#4], t#4, t#4, ->t
    expect: {t: [0x41f40edf, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x8f4], memory: {0x8f4: 1221f792}}
    run: hl.casw [u#1], u#1, u#1, ->u
    expect: {u: [0xffffffff92f72112, 0x8f4]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x89c], memory: {0x89c: 71351ce2}}
    run: hl.casw [u#4], u#4, u#4, ->u
    expect: {u: [0xffffffffe21c3571, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 0x4f89cd7c0ef2fb32, 26, 0x820], u: [28, 29, 30, 0x98ab7d7a681cd8f8], memory: {0x820: f8d81c68}}
    run: hl.casw.rl [t#4], u#4, t#2, ->u
    expect: {u: [0x681cd8f8, 28, 29, 30], memory: {0x820: 32fbf20e}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xff20b4127fe84867], u: [28, 29, 0xe2486d7347a8ea1a, 0x4e4], memory: {0x4e4: 6748e87f}}
    run: hl.casw.aqrlf [u#4], t#4, u#3, ->t
    expect: {t: [0x7fe84867, 24, 25, 26], memory: {0x4e4: 1aeaa847}}
  - name: U to U
    given: {u: [0x94c, 0x8b6edbd6fb2fcdf9, 0xe6744e0a7531eae7], memory: {0x94c: f9cd2ffb}}
    run: hl.casw.rl [u#1], u#2, u#3, ->u
    expect: {u: [0xfffffffffb2fcdf9, 0x94c, 0x8b6edbd6fb2fcdf9, 0xe6744e0a7531eae7], memory: {0x94c: e7ea3175}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x6ce18f6032f34174, a1: 0xac54392ef84b126e, x3: 0x888, memory: {0x888: 7441f332}}
    run: hl.casw.aqrlf [x3], a0, a1, ->x3
    expect: {x3: 0x32f34174, memory: {0x888: 6e124bf8}}
  - name: RegDst is SrcR
    given: {a0: 0x6bc, a1: 0xcc1144737620db6b, x3: 0x3895ba22c8e2d8be, memory: {0x6bc: bed8e2c8}}
    run: hl.casw.aqrlf [a0], x3, a1, ->x3
    expect: {x3: 0xffffffffc8e2d8be, memory: {0x6bc: 6bdb2076}}
  - name: RegDst is SrcD
    given: {a0: 0x97c, a1: 0x6d4977245b2cca9d, x3: 0x554b24d1928b9a57, memory: {0x97c: 9dca2c5b}}
    run: hl.casw.aqf [a0], a1, x3, ->x3
    expect: {x3: 0x5b2cca9d, memory: {0x97c: 579a8b92}}
  - name: one register in every source
    given: {a0: -91, x3: 0x808, memory: {0x808: f666ee50}}
    run: hl.casw [x3], x3, x3, ->a0
    expect: {a0: 0x50ee66f6}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {a0: 0xe640ecbb95de1234, x3: 0x9a4, memory: {0x9a4: 4132d3eb}}
    run: hl.casw.aqrl [x3], x3, a0, ->x3
    expect: {x3: 0xffffffffebd33241}
  - name: RegDst is SrcL and SrcD
    given: {a0: 0xacbc5a69503e6e4f, x3: 0x724, memory: {0x724: 4f6e3e50}}
    run: hl.casw.aqf [x3], a0, x3, ->x3
    expect: {x3: 0x503e6e4f, memory: {0x724: 24070000}}
  - name: RegDst is SrcR and SrcD
    given: {a0: 0x4a4, x3: 0x15a35c0f345f9d1d, memory: {0x4a4: 5dfa4c7e}}
    run: hl.casw.rl [a0], x3, x3, ->x3
    expect: {x3: 0x7e4cfa5d}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xd139081b4a75bd15, a1: 0xbb5bbd4061955d49, memory: {0x0: 15bd754a}}
    run: hl.casw [zero], a0, a1, ->a2
    expect: {a2: 0x4a75bd15, memory: {0x0: 495d9561}}
  - name: SrcR is zero
    given: {a0: 0x618, a1: 0xbe8c095aa324c9a9, memory: {0x618: 193a4af3}}
    run: hl.casw.rl [a0], zero, a1, ->a2
    expect: {a2: 0xfffffffff34a3a19}
  - name: SrcD is zero
    given: {a0: 0xa94, a1: 0x8841901967eeb3b5, memory: {0xa94: b5b3ee67}}
    run: hl.casw.f [a0], a1, zero, ->a2
    expect: {a2: 0x67eeb3b5, memory: {0xa94: 00000000}}
  - name: RegDst is zero
    given: {a0: 0x5cc, a1: 0x29ac27aabfc65dcf, a2: 0xb9226dd5d5ef589d, memory: {0x5cc: cf5dc6bf}}
    run: hl.casw.f [a0], a1, a2, ->zero
    expect: {memory: {0x5cc: 9d58efd5}}
  - name: discard codes
    given: {a0: 0x510, a1: 0x6f3335e3a59f6a05, a2: 0x2a90ac5b4de9a501, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x510: 056a9fa5}}
    run: |
      hl.casw.rl [a0], a1, a2, ->discard29
      hl.casw.rl [a0], a1, a2, ->discard28
      hl.casw.rl [a0], a1, a2, ->discard24
      hl.casw.rl [a0], a1, a2, ->discard27
      hl.casw.rl [a0], a1, a2, ->discard25
      hl.casw.rl [a0], a1, a2, ->discard26
    expect: {memory: {0x510: 01a5e94d}}
