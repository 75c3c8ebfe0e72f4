id: AVS-SCALAR-HL-CASB-RULES-001
summary: "HL.CASB: high addresses, bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: HL.CASB
origin: avs fill, with the model's results
run: hl.casb.aqrl [a0], a1, a2, ->a3
expect: {a3: 117, memory: {0x50e: b7}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x327a880455cda468, a2: 0x4cea95f0836c5e1f, memory_size: 131072, memory: {0x10000: 68}}
    run: hl.casb.rlf [a0], a1, a2, ->a3
    expect: {a3: 104, memory: {0x10000: 1f}}
  - name: at the end of 64 KiB
    given: {a0: 0x2ffff, a1: 0x441bba0cc24dffe8, a2: 0x35aebe4ed32cc9d5, memory_size: 262144, memory: {0x2ffff: e8}}
    run: hl.casb.rl [a0], a1, a2, ->a3
    expect: {a3: 0xe8, memory: {0x2ffff: d5}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x50e, a1: 0x4b44bf088453a475, a2: 0xab6b81b7220561b7, a3: -91, memory: {0x50e: 75}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xed468f49b1502af, GLOBAL_PTR: 0x33e06aaaeecd234}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xef43de06d8f78e88, ETEMP_ACR0: 0xdd12568bfb4ede15, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x527, a0: 0x82d, a1: 0x5d8, a2: 0x682, a3: 0x47a, a5: 0x8047d676b6a3e280, a6: 0xc5c85065697cbee7, a7: 0x59071bcf53e5c23f, ra: 0xfaaebd14fd382edb, s0: 0xa2d5e92efa2e9fc7, s2: 0x7201fc50a7c03c7c, s3: 0xe71ae970d4c7a5c1, s4: 0xbbe8068862a5f9a5, s5: 0xf487aa7066cc46e2, s6: 0x90bcd836b73e3323, memory: {0x47a: c7, 0x527: 80, 0x5d8: 3f, 0x682: db, 0x82d: e7}}
    run: hl.casb.rl [sp], a5, s2, ->s8; hl.casb.aqf [a0], a6, s3, ->x0; hl.casb.rl [a1], a7, s4, ->x1; hl.casb.aqf [a2], ra, s5, ->x2; hl.casb.rl [a3], s0, s6, ->x3
    expect: {s8: 0x80, x0: 0xe7, x1: 63, x2: 0xdb, x3: 0xc7, memory: {0x47a: 23, 0x527: 7c, 0x5d8: a5, 0x682: e2, 0x82d: c1}}
  - name: turns 5 to 9
    given: {a4: 0x578, a5: 0x54a, a6: 0x773, a7: 0x50a, ra: 0x7d7, s1: 0x5bf91382fc5996a8, s2: 0x99dc2a8d7534ae2f, s3: 0x23c61c21309dabc1, s4: 0x724c61029d20d096, s5: 0xabac471e53d24aa4, s7: 0xd894683bbd838353, s8: 0x1cd312d26c703515, x0: 0xdf825fbfedf58274, x1: 0xf975ec77248681a5, x2: 0xd1c6abe6b91a676c, memory: {0x50a: 96, 0x54a: 2f, 0x578: a8, 0x773: c1, 0x7d7: a4}}
    run: hl.casb.aqf [a4], s1, s7, ->sp; hl.casb.rl [a5], s2, s8, ->a0; hl.casb.aqf [a6], s3, x0, ->a1; hl.casb.rl [a7], s4, x1, ->a2; hl.casb.aqf [ra], s5, x2, ->a3
    expect: {sp: 0xa8, a0: 47, a1: 0xc1, a2: 0x96, a3: 0xa4, memory: {0x50a: a5, 0x54a: 15, 0x578: 53, 0x773: 74, 0x7d7: 6c}}
  - name: turns 10 to 14
    given: {sp: 0x9c0f1aee25aff87f, a0: 0xc1b231894d245e72, a1: 0x3104668e723ec27b, a2: 0x27d34eb7461ba425, s0: 0x746, s1: 0x940, s2: 0x6f5, s3: 0x446, s4: 0x82f, s6: 0xff4841eacd94f336, s7: 0x730eb16b6fdde839, s8: 0x2125ec695f4ab52e, x0: 0x1b7cbf74933e2d7c, x1: 0xd1aaf9b96902864a, x3: 0xfccbdb5ac2142020, memory: {0x446: 7c, 0x6f5: 2e, 0x746: 36, 0x82f: 4a, 0x940: 39}}
    run: hl.casb.rl [s0], s6, x3, ->a4; hl.casb.aqf [s1], s7, sp, ->a5; hl.casb.rl [s2], s8, a0, ->a6; hl.casb.aqf [s3], x0, a1, ->a7; hl.casb.rl [s4], x1, a2, ->ra
    expect: {a4: 54, a5: 57, a6: 46, a7: 124, ra: 74, memory: {0x446: 7b, 0x6f5: 72, 0x746: 20, 0x82f: 25, 0x940: 7f}}
  - name: turns 15 to 19
    given: {sp: 0xaaa914e9582433cc, a0: 0xd5947cfe5f88fcb9, a1: 0xff91b648e8eca918, a3: 0x7643c0795975d516, a4: 0xd7f38075c95a3de4, a5: 0xc4b6aa4617db946b, a6: 0x3038a8c52448d0c1, a7: 0x2d9308540844e8b4, s5: 0x877, s6: 0x788, s7: 0x89e, s8: 0x582, x0: 0x4c0, x2: 0x140a7e50ea750bb0, x3: 0xda003a6ee8008e69, memory: {0x4c0: 18, 0x582: b9, 0x788: 69, 0x877: b0, 0x89e: cc}}
    run: hl.casb.aqf [s5], x2, a3, ->s0; hl.casb.rl [s6], x3, a4, ->s1; hl.casb.aqf [s7], sp, a5, ->s2; hl.casb.rl [s8], a0, a6, ->s3; hl.casb.aqf [x0], a1, a7, ->s4
    expect: {s0: 0xb0, s1: 105, s2: 0xcc, s3: 0xb9, s4: 24, memory: {0x4c0: b4, 0x582: c1, 0x788: e4, 0x877: 16, 0x89e: 6b}}
  - name: turns 20 to 24
    given: {sp: 0x4e8, a2: 0x30f9c7dd6fb234ad, a3: 0xca772ceabd0b93f5, a4: 0x7be4d8d989b9a4fd, a5: 0xeeaf1f4d787b2021, ra: 0x283695860533854, s0: 0x6fa98f40b94b93bd, s1: 0x1c65cc6fe4b8cf1b, s2: 0x6e8281fd10df6969, x1: 0xa21, x2: 0x477, x3: 0x930, t: [0x6bd], u: [28, 0x7050bc848ffaf21, 0x544e0a14cee5e018], memory: {0x477: f5, 0x4e8: 21, 0x6bd: 18, 0x930: fd, 0xa21: ad}}
    run: hl.casb.rl [x1], a2, ra, ->s5; hl.casb.aqf [x2], a3, s0, ->s6; hl.casb.rl [x3], a4, s1, ->s7; hl.casb.aqf [sp], a5, s2, ->s8; hl.casb.rl [t#1], u#3, u#2, ->x0
    expect: {s5: 0xad, s6: 0xf5, s7: 0xfd, s8: 33, x0: 24, memory: {0x477: bd, 0x4e8: 69, 0x6bd: 21, 0x930: 1b, 0xa21: 54}}
  - name: turns 25
    given: {t: [24, 0x500], u: [28, 29, 0x900959450ca2077c, 0xfe5218bb59a806c8], memory: {0x500: c8}}
    run: hl.casb.aqf [t#2], u#4, u#3, ->x1
    expect: {x1: 0xc8, memory: {0x500: 7c}}
  - name: turns 26
    given: {t: [0x424c9af1b1c1be5a, 25, 0x8f4], u: [28, 29, 30, 0xbec35a1cb43e7cc0], memory: {0x8f4: 5a}}
    run: hl.casb.rl [t#3], t#1, u#4, ->x2
    expect: {x2: 90, memory: {0x8f4: c0}}
  - name: turns 27
    given: {t: [0x3aa0fec7d9d79662, 0x15720e3736849b58, 26, 0x62d], memory: {0x62d: 58}}
    run: hl.casb.aqf [t#4], t#2, t#1, ->x3
    expect: {x3: 88, memory: {0x62d: 62}}
  - name: turns 28
    given: {t: [24, 0x92b869c53c1051e8, 0x1bf64a1d8df68698], u: [0x730], memory: {0x730: 98}}
    run: hl.casb.rl [u#1], t#3, t#2, ->sp
    expect: {sp: 0x98, memory: {0x730: e8}}
  - name: turns 29
    given: {t: [24, 25, 0x2124ed6f638706e5, 0xe1c57cd909c1a96f], u: [28, 0x9f9], memory: {0x9f9: 6f}}
    run: hl.casb.aqf [u#2], t#4, t#3, ->a0
    expect: {a0: 111, memory: {0x9f9: e5}}
  - name: turns 30
    given: {t: [24, 25, 26, 0x893f09971d9bde29], u: [0x70f63731d32e0016, 29, 0xaae], memory: {0xaae: 16}}
    run: hl.casb.rl [u#3], u#1, t#4, ->a1
    expect: {a1: 22, memory: {0xaae: 29}}
  - name: turns 31
    given: {u: [0x5c853945896ac9ec, 0xbcf6518e346c5b86, 30, 0x5f4], memory: {0x5f4: 86}}
    run: hl.casb.aqf [u#4], u#2, u#1, ->a2
    expect: {a2: 0x86, memory: {0x5f4: ec}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4c4], memory: {0x4c4: 94}}
    run: "(hl.casb.rl [t#1], t#1, t#1, ->t)*2"
    expect: {t: [0, 0x94, 0x4c4]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x95a], memory: {0x95a: 59}}
    run: hl.casb [t#4], t#4, t#4, ->t
    expect: {t: [89, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x548], memory: {0x548: 02}}
    run: "(hl.casb.aq [u#1], u#1, u#1, ->u)*2"
    expect: {u: [0, 2, 0x548]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xaf3], memory: {0xaf3: 95}}
    run: hl.casb.aq [u#4], u#4, u#4, ->u
    expect: {u: [0x95, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 0x8f91c4f10d697de9, 26, 0x5e6], u: [28, 29, 30, 0x76067ba776674345], memory: {0x5e6: 45}}
    run: hl.casb.aq [t#4], u#4, t#2, ->u
    expect: {u: [69, 28, 29, 30], memory: {0x5e6: e9}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x9c6ccf09560f1761], u: [28, 0xdd03d6e6a0ba2c00, 30, 0x777], memory: {0x777: 61}}
    run: hl.casb.aqrl [u#4], t#4, u#2, ->t
    expect: {t: [97, 24, 25, 26], memory: {0x777: 00}}
  - name: U to U
    given: {u: [0x700, 0xf4fa0172d11ea153, 0xf4fa22f395fa76aa], memory: {0x700: 53}}
    run: hl.casb.rl [u#1], u#2, u#3, ->u
    expect: {u: [83, 0x700, 0xf4fa0172d11ea153, 0xf4fa22f395fa76aa], memory: {0x700: aa}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xe611938a2fb0317f, a1: 0x1e15813942c23342, x3: 0x7fb, memory: {0x7fb: 7f}}
    run: hl.casb.aqf [x3], a0, a1, ->x3
    expect: {x3: 127, memory: {0x7fb: 42}}
  - name: RegDst is SrcR
    given: {a0: 0x47e, a1: 0xaa47cae9e99d7ebf, x3: 0x4ba9269be2f419e, memory: {0x47e: 9e}}
    run: hl.casb.rl [a0], x3, a1, ->x3
    expect: {x3: 0x9e, memory: {0x47e: bf}}
  - name: RegDst is SrcD
    given: {a0: 0x8a6, a1: 0xc84863ca956e48e3, x3: 0xc1823201033f95c5, memory: {0x8a6: e3}}
    run: hl.casb.aqf [a0], a1, x3, ->x3
    expect: {x3: 0xe3, memory: {0x8a6: c5}}
  - name: one register in every source
    given: {a0: -91, x3: 0x971, memory: {0x971: 3a}}
    run: hl.casb.rl [x3], x3, x3, ->a0
    expect: {a0: 58}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {a0: 0x9eaa1b93c4fcfa68, x3: 0x797, memory: {0x797: 34}}
    run: hl.casb.aqrl [x3], x3, a0, ->x3
    expect: {x3: 52}
  - name: RegDst is SrcL and SrcD
    given: {a0: 0x7542a1b40bf06b6e, x3: 0x67c, memory: {0x67c: 6e}}
    run: hl.casb.aqrl [x3], a0, x3, ->x3
    expect: {x3: 110, memory: {0x67c: 7c}}
  - name: RegDst is SrcR and SrcD
    given: {a0: 0x554, x3: 0xc2de93abf3ba9ed6, memory: {0x554: f6}}
    run: hl.casb.aqrlf [a0], x3, x3, ->x3
    expect: {x3: 0xf6}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0xd401a0872f6235c6, a1: 0xbcc3f5a3dfb06dd, memory: {0x0: c6}}
    run: hl.casb.rl [zero], a0, a1, ->a2
    expect: {a2: 0xc6, memory: {0x0: dd}}
  - name: SrcR is zero
    given: {a0: 0x6ca, a1: 0x1cb02f4dcb9e970c, memory: {0x6ca: 65}}
    run: hl.casb.rl [a0], zero, a1, ->a2
    expect: {a2: 101}
  - name: SrcD is zero
    given: {a0: 0x9be, a1: 0x56f013a9f0c2c311, memory: {0x9be: 11}}
    run: hl.casb.aqf [a0], a1, zero, ->a2
    expect: {a2: 17, memory: {0x9be: 00}}
  - name: RegDst is zero
    given: {a0: 0x472, a1: 0x458bff9c699bd453, a2: 0xbca6fc1c1e3a01f5, memory: {0x472: 53}}
    run: hl.casb.f [a0], a1, a2, ->zero
    expect: {memory: {0x472: f5}}
  - name: discard codes
    given: {a0: 0x827, a1: 0x46a3c5b9f500b16b, a2: 0x9b4e6e07f7d530bb, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x827: 6b}}
    run: |
      hl.casb.rl [a0], a1, a2, ->discard25
      hl.casb.rl [a0], a1, a2, ->discard29
      hl.casb.rl [a0], a1, a2, ->discard28
      hl.casb.rl [a0], a1, a2, ->discard27
      hl.casb.rl [a0], a1, a2, ->discard26
      hl.casb.rl [a0], a1, a2, ->discard24
    expect: {memory: {0x827: bb}}
