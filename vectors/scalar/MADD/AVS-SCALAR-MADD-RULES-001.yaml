id: AVS-SCALAR-MADD-RULES-001
summary: "MADD: bystanders, every code, own queue, routing, threefold aliasing, nowhere, missing entries"
instruction: MADD
origin: avs fill, with the model's results
run: madd a0, a1, a2, ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xd07ad1e34e098b8f, a1: 0x8ceb62dd3b9c5c20, a2: 0xf54214b603ef2cd2, a3: -91}
  expect: {a3: 0xc778fa99336c02b2}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2ff370b4c9c8cf14, GLOBAL_PTR: 0x73a908ba1f72d4d7}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x79f09b8abc6a7320, ETEMP_ACR0: 0x73a12c550dd327e3, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xa27d162f0fa315b1, a0: 0xc8bd9b59e85ba34b, a1: 0x554b67f9c57c00d4, a2: 0x69212ddddcc25af, a3: 0xf7dd7f53bded92ea, a5: 0x26e0907bf08da4f4, a6: 0x868589f955fc5ed7, a7: 0x78fd95cf8321d27a, ra: 0x33ae740142e64548, s0: 0xb4178849ac93677a, s2: 0xf3613371c7be1472, s3: 0x4c35d3dc5816c2dc, s4: 0x37dcd27b6bde8aa7, s5: 0x6fb6915a5a253610, s6: 0xc9898449ecaef0f6}
    run: madd sp, a5, s2, ->s8; madd a0, a6, s3, ->x0; madd a1, a7, s4, ->x1; madd a2, ra, s5, ->x2; madd a3, s0, s6, ->x3
    expect: {s8: 0xcbd3fb850b912526, x0: 0x6ca16e0fc7d670d9, x1: 0xfd9c3c57d8f8d7af, x2: 0xa7370558baf1fa48, x3: 0x81d5c6779a611a7a}
  - name: turns 5 to 9
    given: {a4: 0x96e2602eb0c11fc4, a5: 0x3212662dfb4e18e1, a6: 0x698bc3c43b582d22, a7: 0xccd1fd6660a9099f, ra: 0x7c305629fcbecf93, s1: 0xb46195a5c7edef17, s2: 0x738306880b1588c2, s3: 0x745b177ff14c8ca3, s4: 0x100024745a6dd5f4, s5: 0x6e2ea5526a0d625b, s7: 0x57f7c46c3eafb018, s8: 0xde31cdd415439a75, x0: 0xd059a1f11eaa3b4, x1: 0x4657bbf6d7a1ae55, x2: 0x40be848528a007d4}
    run: madd a4, s1, s7, ->sp; madd a5, s2, s8, ->a0; madd a6, s3, x0, ->a1; madd a7, s4, x1, ->a2; madd ra, s5, x2, ->a3
    expect: {sp: 0xc1f44f72312586b4, a0: 0x1633202fb91efcf7, a1: 0x5a14a30d7bd5f85a, a2: 0x9ad8bd5e9c7324e1, a3: 0x11044bec74611715}
  - name: turns 10 to 14
    given: {sp: 0x82293968af3a16d6, a0: 0x9008ee69d482b6a9, a1: 0xbe156250e7a60626, a2: 0xeac33b9f986a846b, s0: 0x510bf2b66bd17ef8, s1: 0x5ece95651b53793d, s2: 0xbff3158076bfb075, s3: 0x9cfa48bdaed1060c, s4: 0xb1306df1fe132402, s6: 0xb6e199ec2df5aae1, s7: 0x1f84f6b1821c2841, s8: 0x23a8888786b21abe, x0: 0xe2d05cf8a6526b31, x1: 0xdc66983e7438925b, x3: 0xc775be500dc2c35e}
    run: madd s0, s6, x3, ->a4; madd s1, s7, sp, ->a5; madd s2, s8, a0, ->a6; madd s3, x0, a1, ->a7; madd s4, x1, a2, ->ra
    expect: {a4: 0xcda77bae0a8c0b56, a5: 0x8c8fc638e7096753, a6: 0x28b90d2a5e0d8f7f, a7: 0xacec4b3073073272, ra: 0x308e7c889c317521}
  - name: turns 15 to 19
    given: {sp: 0xa447676606a8329, a0: 0x1756346f2c00d616, a1: 0x52be6000721cbde2, a3: 0x3abd3b239a894a19, a4: 0xa8e583b798921bed, a5: 0x5329e9b3932ff8da, a6: 0x9e3a222fd8454cd0, a7: 0x2a23672dfbc5c705, s5: 0xd41911298b503c10, s6: 0x3d25713f4557d6c7, s7: 0x860b25ceec83071f, s8: 0x41a6c6b96dd0006b, x0: 0xb6dc226217a90c94, x2: 0xe00f20b40ff9c38c, x3: 0xbcbbb0370a4c5e9e}
    run: madd s5, x2, a3, ->s0; madd s6, x3, a4, ->s1; madd s7, sp, a5, ->s2; madd s8, a0, a6, ->s3; madd x0, a1, a7, ->s4
    expect: {s0: 0xf1f3b2c943ba52d9, s1: 0x8df99d732eb9bcbf, s2: 0x43947e1513a6f9d1, s3: 0x29c5e2628c7ec802, s4: 0xb1af8b55f57c25ad}
  - name: turns 20 to 24
    given: {sp: 0x76850511986529a8, a2: 0x4ce8d718cbfcee6b, a3: 0x844a861c3fd23518, a4: 0x596daadc3991fa92, a5: 0x5ac527d30d62f98a, ra: 0xe10e99cdb08e13a3, s0: 0xd99c291498773dae, s1: 0x19e5571a4eba2ddf, s2: 0xca1271fc0400b63c, x1: 0x385d8f42bc40c802, x2: 0x7920b7d00026b18c, x3: 0x93b00ed8d79e29dc, t: [0xf93ee2e8f931abad], u: [28, 0x1b2629bd7a3b498, 0xa060ed23d4bbbabd]}
    run: madd x1, a2, ra, ->s5; madd x2, a3, s0, ->s6; madd x3, a4, s1, ->s7; madd sp, a5, s2, ->s8; madd t#1, u#3, u#2, ->x0
    expect: {s5: 0x442ea245118b8879, s6: 0xbb07cd5bb7b1dece, s7: 0x9605fa4d6d6ae557, s8: 0x830b2020a5d92cc, x0: 0xf321f8c4936a2551}
  - name: turns 25
    given: {t: [24, 0xdebb6594bdeb6f42], u: [28, 29, 0xc3877e60b09fb820, 0x4a8fe6b77e249bcb]}
    run: madd t#2, u#4, u#3, ->x1
    expect: {x1: 0xda26845cf7f5e776}
  - name: turns 26
    given: {t: [0x19f27075639dc2a8, 25, 0x70d9fc60de40c7f3], u: [28, 29, 30, 0x3b51dfdc99d1f678]}
    run: madd t#3, t#1, u#4, ->x2
    expect: {x2: 0x62c7f4f824e253f0}
  - name: turns 27
    given: {t: [0x3315a273521162e, 0x83997f7ee473b316, 26, 0xf0322f256dd32489]}
    run: madd t#4, t#2, t#1, ->x3
    expect: {x3: 0x5e7fab55d04f4}
  - name: turns 28
    given: {t: [24, 0x9d8acbadd2935845, 0x504d7857717053e0], u: [0xeb92961908372c88]}
    run: madd u#1, t#3, t#2, ->sp
    expect: {sp: 0x8894144269ca6745}
  - name: turns 29
    given: {t: [24, 25, 0x1576a0e3e96ac1e4, 0xc1fa19c367d4f176], u: [28, 0x2fa8e39b6e6cfb7a]}
    run: madd u#2, t#4, t#3, ->a0
    expect: {a0: 0x6270a0d9bf6c8620}
  - name: turns 30
    given: {t: [24, 25, 26, 0x14862d769a286375], u: [0x8249f8298007a5cc, 29, 0xe84936e7009724d]}
    run: madd u#3, u#1, t#4, ->a1
    expect: {a1: 0x236e876b987619d1}
  - name: turns 31
    given: {u: [0xd0c47b96b1ffe6c3, 0xedb4aae2be45432, 30, 0xaf57671c0a580108]}
    run: madd u#4, u#2, u#1, ->a2
    expect: {a2: 0x1256d472daa6ba53}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x3f681a207cf660d7]}
    run: "(madd t#1, t#1, t#1, ->t)*2"
    expect: {t: [0x5101cc18210a8fa8, 0x465b96cf06cc5568, 0x3f681a207cf660d7]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xe23163ead407449c]}
    run: madd t#4, t#4, t#4, ->t
    expect: {t: [0x81df82f206f283ac, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xb51be5ace8db53d2]}
    run: "(madd u#1, u#1, u#1, ->u)*2"
    expect: {u: [0xfc8c8c6a037cbdfa, 0x75e47fb20d992c16, 0xb51be5ace8db53d2]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xcf9c3f0d31ffada5]}
    run: madd u#4, u#4, u#4, ->u
    expect: {u: [0x3be6f7a3c07e19fe, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 0xd3c22da02a3afec9, 0x1ff85a1de82c39dc], u: [28, 29, 30, 0xf2ef1268c0e92c8d]}
    run: madd t#4, u#4, t#3, ->u
    expect: {u: [0xfccf69064dc4acf5, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x394e250543186c8e], u: [28, 29, 0xec110298fa60cb82, 0x49b9619a57dd15f6]}
    run: madd u#4, t#4, u#3, ->t
    expect: {t: [0xb3fb588e6d56c1f6, 24, 25, 26]}
  - name: U to U
    given: {u: [0xd4a11dab1fb5182, 0x243cf1affa66c25, 0x34aae0539be1f4ec]}
    run: madd u#1, u#2, u#3, ->u
    expect: {u: [0x6e74dc60b3e394b6, 0xd4a11dab1fb5182, 0x243cf1affa66c25, 0x34aae0539be1f4ec]}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {a0: 0xf1ab3a72c34dc11c, x3: 0xc558f7254da087ce}
    run: madd x3, x3, a0, ->x3
    expect: {x3: 0xa94bf65ab8d8aae0}
  - name: RegDst is SrcL and SrcD
    given: {a0: 0xa8dba435093b7f16, x3: 0xa14a26a8c4a38809}
    run: madd x3, a0, x3, ->x3
    expect: {x3: 0xdf5a320c7640afcf}
  - name: RegDst is SrcR and SrcD
    given: {a0: 0x4e5e4b9350f922, x3: 0x6968b7cfe8ad81b9}
    run: madd a0, x3, x3, ->x3
    expect: {x3: 0x7e83a1a657b5ad4b}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x9108d5be612bbbf7, a1: 0x9725e831e637959a}
    run: madd zero, a0, a1, ->a2
    expect: {a2: 0x9725e831e637959a}
  - name: SrcR is zero
    given: {a0: 0x26c8283c4dbcacbf, a1: 0xe96c989c9539947}
    run: madd a0, zero, a1, ->a2
    expect: {a2: 0xe96c989c9539947}
  - name: SrcD is zero
    given: {a0: 0x56389c83f3e4bae2, a1: 0xc845c597599a76ce}
    run: madd a0, a1, zero, ->a2
    expect: {a2: 0x4f822678ae268ddc}
  - name: RegDst is zero
    given: {a0: 0xb7c60a13a1b2753c, a1: 0x504eca209767a7fb, a2: 0x6e65b092322b2ea4}
    run: madd a0, a1, a2, ->zero
  - name: discard codes
    given: {a0: 0x868f8f29aff86656, a1: 0xee889d3e00d86c1e, a2: 0x4b5413d52101d6a8, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      madd a0, a1, a2, ->discard24
      madd a0, a1, a2, ->discard28
      madd a0, a1, a2, ->discard26
      madd a0, a1, a2, ->discard27
      madd a0, a1, a2, ->discard29
      madd a0, a1, a2, ->discard25
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xdd11213b9c85d834, a1: 0x8143a53b0771b71c, a2: 0x948823d7906d112b, a3: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: madd t#1, u#2, u#3, ->a3
  - name: SrcL is t#2
    given: {t: [24]}
    run: madd t#2, a1, a2, ->a3
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: madd t#3, a1, a2, ->a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: madd t#4, a1, a2, ->a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: madd u#1, t#2, t#3, ->a3
  - name: SrcL is u#2
    given: {u: [28]}
    run: madd u#2, a1, a2, ->a3
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: madd u#3, a1, a2, ->a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: madd u#4, a1, a2, ->a3
  - name: SrcR is t#1
    given: {a0: 0x870ace70a3331b45, a1: 0x84d4b79005aecbab, a2: 0x8defce22a01afd9, u: [28, 29, 30, 31]}
    run: madd u#1, t#1, u#3, ->a3
  - name: SrcR is t#2
    given: {a0: 0x870ace70a3331b45, a1: 0x84d4b79005aecbab, a2: 0x8defce22a01afd9, t: [24]}
    run: madd a0, t#2, a2, ->a3
  - name: SrcR is t#3
    given: {a0: 0x870ace70a3331b45, a1: 0x84d4b79005aecbab, a2: 0x8defce22a01afd9, t: [24, 25]}
    run: madd a0, t#3, a2, ->a3
  - name: SrcR is t#4
    given: {a0: 0x870ace70a3331b45, a1: 0x84d4b79005aecbab, a2: 0x8defce22a01afd9, t: [24, 25, 26]}
    run: madd a0, t#4, a2, ->a3
  - name: SrcR is u#1
    given: {a0: 0x870ace70a3331b45, a1: 0x84d4b79005aecbab, a2: 0x8defce22a01afd9, t: [24, 25, 26, 27]}
    run: madd t#1, u#1, t#3, ->a3
  - name: SrcR is u#2
    given: {a0: 0x870ace70a3331b45, a1: 0x84d4b79005aecbab, a2: 0x8defce22a01afd9, u: [28]}
    run: madd a0, u#2, a2, ->a3
  - name: SrcR is u#3
    given: {a0: 0x870ace70a3331b45, a1: 0x84d4b79005aecbab, a2: 0x8defce22a01afd9, u: [28, 29]}
    run: madd a0, u#3, a2, ->a3
  - name: SrcR is u#4
    given: {a0: 0x870ace70a3331b45, a1: 0x84d4b79005aecbab, a2: 0x8defce22a01afd9, u: [28, 29, 30]}
    run: madd a0, u#4, a2, ->a3
  - name: SrcD is t#1
    given: {a0: 0x83f47bb117fddb69, a1: 0x25074cebcd373b72, a2: 0x77536fb55d064366, u: [28, 29, 30, 31]}
    run: madd u#1, u#2, t#1, ->a3
  - name: SrcD is t#2
    given: {a0: 0x83f47bb117fddb69, a1: 0x25074cebcd373b72, a2: 0x77536fb55d064366, t: [24]}
    run: madd a0, a1, t#2, ->a3
  - name: SrcD is t#3
    given: {a0: 0x83f47bb117fddb69, a1: 0x25074cebcd373b72, a2: 0x77536fb55d064366, t: [24, 25]}
    run: madd a0, a1, t#3, ->a3
  - name: SrcD is t#4
    given: {a0: 0x83f47bb117fddb69, a1: 0x25074cebcd373b72, a2: 0x77536fb55d064366, t: [24, 25, 26]}
    run: madd a0, a1, t#4, ->a3
  - name: SrcD is u#1
    given: {a0: 0x83f47bb117fddb69, a1: 0x25074cebcd373b72, a2: 0x77536fb55d064366, t: [24, 25, 26, 27]}
    run: madd t#1, t#2, u#1, ->a3
  - name: SrcD is u#2
    given: {a0: 0x83f47bb117fddb69, a1: 0x25074cebcd373b72, a2: 0x77536fb55d064366, u: [28]}
    run: madd a0, a1, u#2, ->a3
  - name: SrcD is u#3
    given: {a0: 0x83f47bb117fddb69, a1: 0x25074cebcd373b72, a2: 0x77536fb55d064366, u: [28, 29]}
    run: madd a0, a1, u#3, ->a3
  - name: SrcD is u#4
    given: {a0: 0x83f47bb117fddb69, a1: 0x25074cebcd373b72, a2: 0x77536fb55d064366, u: [28, 29, 30]}
    run: madd a0, a1, u#4, ->a3
