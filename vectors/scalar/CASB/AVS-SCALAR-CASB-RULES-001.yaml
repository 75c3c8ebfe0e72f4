id: AVS-SCALAR-CASB-RULES-001
summary: "CASB: high addresses, bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: CASB
origin: avs fill, with the model's results
run: casb [a0], a1, a2, ->a3
expect: {a3: 82, memory: {0x820: 99}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x1a7a1bebd000ea93, a2: 0x3598db496a1cd637, memory_size: 131072, memory: {0x10000: 93}}
    expect: {a3: 0x93, memory: {0x10000: 37}}
  - name: at the end of 64 KiB
    given: {a0: 0x2ffff, a1: 0x9b0e3310abbcb79c, a2: 0x5a46d57bdb91fd8, memory_size: 262144, memory: {0x2ffff: 9c}}
    run: casb.rl [a0], a1, a2, ->a3
    expect: {a3: 0x9c, memory: {0x2ffff: d8}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x820, a1: 0xfb1ec0008aa43d52, a2: 0xf0f34f203ba7ea99, a3: -91, memory: {0x820: 52}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1770fbfbcdd390fa, GLOBAL_PTR: 0x70244190bb00c78b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb09a2176ca0d0478, ETEMP_ACR0: 0x2940f1044afe03af, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x68e, a0: 0x55a, a1: 0x4c5, a2: 0x498, a3: 0x4e2, a5: 0x676bf7bf2c9ab15f, a6: 0xf225b178d68492f, a7: 0x2cc13b38943fdfdf, ra: 0x410fe053778fe7c, s0: 0x4721afd1ab1f3908, s2: 0xcf71fc36905910b, s3: 0x10641e261e1ba978, s4: 0xc98813ade85a9be8, s5: 0xb54af0c1e6c6e9ef, s6: 0x1dc14a69bd4cc38f, memory: {0x498: 7c, 0x4c5: df, 0x4e2: 08, 0x55a: 2f, 0x68e: 5f}}
    run: casb.rl [sp], a5, s2, ->s8; casb.aq [a0], a6, s3, ->x0; casb.rl [a1], a7, s4, ->x1; casb.aq [a2], ra, s5, ->x2; casb.rl [a3], s0, s6, ->x3
    expect: {s8: 95, x0: 47, x1: 0xdf, x2: 124, x3: 8, memory: {0x498: ef, 0x4c5: e8, 0x4e2: 8f, 0x55a: 78, 0x68e: 0b}}
  - name: turns 5 to 9
    given: {a4: 0x851, a5: 0x72f, a6: 0x521, a7: 0x463, ra: 0x581, s1: 0x3cdec4b2162511d8, s2: 0xe618c77bf19f13c2, s3: 0xd494113bf5999ed5, s4: 0x9e77109a3fdce689, s5: 0xb095dc4ecbac44b, s7: 0x870244d268788e92, s8: 0x857934ab999646cb, x0: 0xe13fae1e6bdf708b, x1: 0x6a6339a42ef81f16, x2: 0x934252ad62c3774d, memory: {0x463: 89, 0x521: d5, 0x581: 4b, 0x72f: c2, 0x851: d8}}
    run: casb.aq [a4], s1, s7, ->sp; casb.rl [a5], s2, s8, ->a0; casb.aq [a6], s3, x0, ->a1; casb.rl [a7], s4, x1, ->a2; casb.aq [ra], s5, x2, ->a3
    expect: {sp: 0xd8, a0: 0xc2, a1: 0xd5, a2: 0x89, a3: 75, memory: {0x463: 16, 0x521: 8b, 0x581: 4d, 0x72f: cb, 0x851: 92}}
  - name: turns 10 to 14
    given: {sp: 0xcd024ed2c305247a, a0: 0x9167e054dc41c6d, a1: 0x21f0e44936ddb332, a2: 0x56ed99fd1a69e804, s0: 0x6d2, s1: 0x678, s2: 0x589, s3: 0x74c, s4: 0x88f, s6: 0x203e16431d27fcce, s7: 0x7cdc1491d47e91cb, s8: 0x9c06585f98f3e26b, x0: 0x260ee63b3386b159, x1: 0x8d20581d7c16bbb8, x3: 0x37825759017ec16, memory: {0x589: 6b, 0x678: cb, 0x6d2: ce, 0x74c: 59, 0x88f: b8}}
    run: casb.rl [s0], s6, x3, ->a4; casb.aq [s1], s7, sp, ->a5; casb.rl [s2], s8, a0, ->a6; casb.aq [s3], x0, a1, ->a7; casb.rl [s4], x1, a2, ->ra
    expect: {a4: 0xce, a5: 0xcb, a6: 107, a7: 89, ra: 0xb8, memory: {0x589: 6d, 0x678: 7a, 0x6d2: 16, 0x74c: 32, 0x88f: 04}}
  - name: turns 15 to 19
    given: {sp: 0x8ae3865e932d42a0, a0: 0xb3a23d83a6e258a9, a1: 0xc5a8c93a2f4c39c9, a3: 0xf2faaf82b381d34f, a4: 0x8a78f137f5aea774, a5: 0x1a3205001aa52e5e, a6: 0x2bee73ba5a12b79f, a7: 0x8a2e418e70070ef5, s5: 0xa5b, s6: 0x91f, s7: 0xaa8, s8: 0x6ab, x0: 0x5e3, x2: 0x14e745a3af967aa5, x3: 0x3082bbcedbe1fdfb, memory: {0x5e3: c9, 0x6ab: a9, 0x91f: fb, 0xa5b: a5, 0xaa8: a0}}
    run: casb.aq [s5], x2, a3, ->s0; casb.rl [s6], x3, a4, ->s1; casb.aq [s7], sp, a5, ->s2; casb.rl [s8], a0, a6, ->s3; casb.aq [x0], a1, a7, ->s4
    expect: {s0: 0xa5, s1: 0xfb, s2: 0xa0, s3: 0xa9, s4: 0xc9, memory: {0x5e3: f5, 0x6ab: 9f, 0x91f: 74, 0xa5b: 4f, 0xaa8: 5e}}
  - name: turns 20 to 24
    given: {sp: 0x82c, a2: 0x727e4316b48ff7d1, a3: 0x3008e2b8c9188646, a4: 0x794d4d7927952c4a, a5: 0x11161260d057a6e9, ra: 0x8f909c4efa88b2bd, s0: 0x78e3eb654a755007, s1: 0x706528393b54e8de, s2: 0xbcf9383cbe66deca, x1: 0x9f4, x2: 0x804, x3: 0x552, t: [0x74b], u: [28, 0xb796ad7c766af8cf, 0x41b341131e9125cd], memory: {0x552: 4a, 0x74b: cd, 0x804: 46, 0x82c: e9, 0x9f4: d1}}
    run: casb.rl [x1], a2, ra, ->s5; casb.aq [x2], a3, s0, ->s6; casb.rl [x3], a4, s1, ->s7; casb.aq [sp], a5, s2, ->s8; casb.rl [t#1], u#3, u#2, ->x0
    expect: {s5: 0xd1, s6: 70, s7: 74, s8: 0xe9, x0: 0xcd, memory: {0x552: de, 0x74b: cf, 0x804: 07, 0x82c: ca, 0x9f4: bd}}
  - name: turns 25
    given: {t: [24, 0xa21], u: [28, 29, 0x691254304394c46, 0x9578ab8b8de96ff4], memory: {0xa21: f4}}
    run: casb.aq [t#2], u#4, u#3, ->x1
    expect: {x1: 0xf4, memory: {0xa21: 46}}
  - name: turns 26
    given: {t: [0xbf032c205c6c5744, 25, 0x57c], u: [28, 29, 30, 0xc4cd58b8f0d63ec], memory: {0x57c: 44}}
    run: casb.rl [t#3], t#1, u#4, ->x2
    expect: {x2: 68, memory: {0x57c: ec}}
  - name: turns 27
    given: {t: [0x5e42810171ecc0, 0x3ad4a910e04745fd, 26, 0x49b], memory: {0x49b: fd}}
    run: casb.aq [t#4], t#2, t#1, ->x3
    expect: {x3: 0xfd, memory: {0x49b: c0}}
  - name: turns 28
    given: {t: [24, 0x845b2b2189bcafb6, 0xc69037a351208451], u: [0x9e5], memory: {0x9e5: 51}}
    run: casb.rl [u#1], t#3, t#2, ->sp
    expect: {sp: 81, memory: {0x9e5: b6}}
  - name: turns 29
    given: {t: [24, 25, 0x4d9f0a54feb6ce27, 0x586f1b1f6094b692], u: [28, 0x82c], memory: {0x82c: 92}}
    run: casb.aq [u#2], t#4, t#3, ->a0
    expect: {a0: 0x92, memory: {0x82c: 27}}
  - name: turns 30
    given: {t: [24, 25, 26, 0xf69572b39ca72647], u: [0xe5f0f785a58597dc, 29, 0x57f], memory: {0x57f: dc}}
    run: casb.rl [u#3], u#1, t#4, ->a1
    expect: {a1: 0xdc, memory: {0x57f: 47}}
  - name: turns 31
    given: {u: [0x8cdcb0cfa4f45a9e, 0x977b6e6ae33e9ad6, 30, 0x6f9], memory: {0x6f9: d6}}
    run: casb.aq [u#4], u#2, u#1, ->a2
    expect: {a2: 0xd6, memory: {0x6f9: 9e}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x9b3], memory: {0x9b3: 82}}
    run: "(casb.aqrl [t#1], t#1, t#1, ->t)*2"
    expect: {t: [0, 0x82, 0x9b3]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x7d2], memory: {0x7d2: 49}}
    run: casb.rl [t#4], t#4, t#4, ->t
    expect: {t: [73, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x704], memory: {0x704: b4}}
    run: "(casb.rl [u#1], u#1, u#1, ->u)*2"
    expect: {u: [0, 0xb4, 0x704]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x99a], memory: {0x99a: 80}}
    run: casb.aq [u#4], u#4, u#4, ->u
    expect: {u: [0x80, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 0x22d85b1e78d5f522, 0x4b1], u: [28, 29, 30, 0xbefe4cd7b7ec393c], memory: {0x4b1: 3c}}
    run: casb.aqrl [t#4], u#4, t#3, ->u
    expect: {u: [60, 28, 29, 30], memory: {0x4b1: 22}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x45d55855aabd5d7], u: [0x1a9b4f8e365068d8, 29, 30, 0x838], memory: {0x838: d7}}
    run: casb.aqrl [u#4], t#4, u#1, ->t
    expect: {t: [0xd7, 24, 25, 26], memory: {0x838: d8}}
  - name: U to U
    given: {u: [0x962, 0x8791c2ce4d80047, 0xe021d700fa9d23c], memory: {0x962: 47}}
    run: casb [u#1], u#2, u#3, ->u
    expect: {u: [71, 0x962, 0x8791c2ce4d80047, 0xe021d700fa9d23c], memory: {0x962: 3c}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x920dbc70e8012105, a1: 0xb1cb263505970c52, x3: 0x98f, memory: {0x98f: 05}}
    run: casb.rl [x3], a0, a1, ->x3
    expect: {x3: 5, memory: {0x98f: 52}}
  - name: RegDst is SrcR
    given: {a0: 0x7a4, a1: 0x214ff976a3654e04, x3: 0x1e0fb5994e654d74, memory: {0x7a4: 74}}
    run: casb.aqrl [a0], x3, a1, ->x3
    expect: {x3: 116, memory: {0x7a4: 04}}
  - name: RegDst is SrcD
    given: {a0: 0x566, a1: 0x5818c4bf42eae0c9, x3: 0xe054b4e18f7b422b, memory: {0x566: c9}}
    run: casb.rl [a0], a1, x3, ->x3
    expect: {x3: 0xc9, memory: {0x566: 2b}}
  - name: one register in every source
    given: {a0: -91, x3: 0x512, memory: {0x512: 88}}
    run: casb.aqrl [x3], x3, x3, ->a0
    expect: {a0: 0x88}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {a0: 0x5c2d993000caae75, x3: 0xa83, memory: {0xa83: 16}}
    run: casb [x3], x3, a0, ->x3
    expect: {x3: 22}
  - name: RegDst is SrcL and SrcD
    given: {a0: 0x8bf11834d0578270, x3: 0x478, memory: {0x478: 70}}
    run: casb.aqrl [x3], a0, x3, ->x3
    expect: {x3: 112, memory: {0x478: 78}}
  - name: RegDst is SrcR and SrcD
    given: {a0: 0x971, x3: 0x6984e8ad93ed21ee, memory: {0x971: 31}}
    run: casb [a0], x3, x3, ->x3
    expect: {x3: 49}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xd5c6910c5e15ec37, a1: 0xc21568e240762b6b, memory: {0x0: 37}}
    run: casb.aq [zero], a0, a1, ->a2
    expect: {a2: 55, memory: {0x0: 6b}}
  - name: SrcR is zero
    given: {a0: 0x94a, a1: 0x186e268de90c836a, memory: {0x94a: 9b}}
    run: casb.rl [a0], zero, a1, ->a2
    expect: {a2: 0x9b}
  - name: SrcD is zero
    given: {a0: 0x716, a1: 0xbf5dc9dcd187c099, memory: {0x716: 99}}
    run: casb.aqrl [a0], a1, zero, ->a2
    expect: {a2: 0x99, memory: {0x716: 00}}
  - name: RegDst is zero
    given: {a0: 0x7d7, a1: 0x1c35cccd7a3c2572, a2: 0x4483731e7fa2085, memory: {0x7d7: 72}}
    run: casb.rl [a0], a1, a2, ->zero
    expect: {memory: {0x7d7: 85}}
  - name: discard codes
    given: {a0: 0xa72, a1: 0x18d8f408689bb978, a2: 0xd929c4bee1082af0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa72: 78}}
    run: |
      casb.aqrl [a0], a1, a2, ->discard29
      casb.aqrl [a0], a1, a2, ->discard25
      casb.aqrl [a0], a1, a2, ->discard28
      casb.aqrl [a0], a1, a2, ->discard26
      casb.aqrl [a0], a1, a2, ->discard24
      casb.aqrl [a0], a1, a2, ->discard27
    expect: {memory: {0xa72: f0}}
