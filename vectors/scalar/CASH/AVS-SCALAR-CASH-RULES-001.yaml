id: AVS-SCALAR-CASH-RULES-001
summary: "CASH: high addresses, bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: CASH
origin: avs fill, with the model's results
run: cash.rl [a0], a1, a2, ->a3
expect: {a3: 0xdacd, memory: {0x5ba: 0a7d}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x396da106a7a64aaf, a2: 0xd8887fba4abcef92, memory_size: 131072, memory: {0x10000: af4a}}
    expect: {a3: 0x4aaf, memory: {0x10000: 92ef}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffe, a1: 0x9db286a29940ec50, a2: 0x55837aaf913f511a, memory_size: 262144, memory: {0x2fffe: 50ec}}
    expect: {a3: 0xec50, memory: {0x2fffe: 1a51}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x5ba, a1: 0xcdbffa2fbe4fdacd, a2: 0xf63420be53f47d0a, a3: -91, memory: {0x5ba: cdda}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3dc3df2853bdb5cc, GLOBAL_PTR: 0x8a571d5b8370d48d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xcf0f6e1bdb0f0864, ETEMP_ACR0: 0xc0a75bc9e8200909, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x620, a0: 0x7b4, a1: 0xaa8, a2: 0x9c6, a3: 0x99e, a5: 0x688aff9379cc429, a6: 0xafe2e94f1a4d3d97, a7: 0x32748ef74457f90c, ra: 0x17a659b5c0d5641a, s0: 0x617dc5bb082f45f4, s2: 0x25fe56a0b715254, s3: 0x4f9334c62f5d60e3, s4: 0x6b096a329949727a, s5: 0xf2f57d5ad6e995a4, s6: 0x75a21e547b8d7852, memory: {0x620: 29c4, 0x7b4: 973d, 0x99e: f445, 0x9c6: 1a64, 0xaa8: 0cf9}}
    run: cash.rl [sp], a5, s2, ->s8; cash.aq [a0], a6, s3, ->x0; cash.rl [a1], a7, s4, ->x1; cash.aq [a2], ra, s5, ->x2; cash.rl [a3], s0, s6, ->x3
    expect: {s8: 0xc429, x0: 0x3d97, x1: 0xf90c, x2: 0x641a, x3: 0x45f4, memory: {0x620: 5452, 0x7b4: e360, 0x99e: 5278, 0x9c6: a495, 0xaa8: 7a72}}
  - name: turns 5 to 9
    given: {a4: 0x880, a5: 0xa4a, a6: 0x98e, a7: 0x7be, ra: 0x9c0, s1: 0x8c5cc6c47b85b69b, s2: 0x6f62b146839d6fef, s3: 0xb5e4d5bdbb4bff92, s4: 0x5d45469ae389f75, s5: 0x7c5f132106fc449e, s7: 0x9f83477f61b29ac4, s8: 0x7dc0b79d7dbb3eea, x0: 0xd2be782e7cfe75f9, x1: 0xc469ea015e2a62e9, x2: 0x13c90192e7125459, memory: {0x7be: 759f, 0x880: 9bb6, 0x98e: 92ff, 0x9c0: 9e44, 0xa4a: ef6f}}
    run: cash.aq [a4], s1, s7, ->sp; cash.rl [a5], s2, s8, ->a0; cash.aq [a6], s3, x0, ->a1; cash.rl [a7], s4, x1, ->a2; cash.aq [ra], s5, x2, ->a3
    expect: {sp: 0xb69b, a0: 0x6fef, a1: 0xff92, a2: 0x9f75, a3: 0x449e, memory: {0x7be: e962, 0x880: c49a, 0x98e: f975, 0x9c0: 5954, 0xa4a: ea3e}}
  - name: turns 10 to 14
    given: {sp: 0x4af8c653d74c9ecd, a0: 0x500079db697db0f4, a1: 0x1af62aa7ae360742, a2: 0xd7e7e0442d233401, s0: 0x5a6, s1: 0x68e, s2: 0x872, s3: 0x9c0, s4: 0x534, s6: 0x95e15253d6ac3124, s7: 0x195cb71eecccc2af, s8: 0xbddd256203afd1b3, x0: 0xbe1b74cda253077, x1: 0x3c897dd46f65f78e, x3: 0xf0cf9392eb144c0, memory: {0x534: 8ef7, 0x5a6: 2431, 0x68e: afc2, 0x872: b3d1, 0x9c0: 7730}}
    run: cash.rl [s0], s6, x3, ->a4; cash.aq [s1], s7, sp, ->a5; cash.rl [s2], s8, a0, ->a6; cash.aq [s3], x0, a1, ->a7; cash.rl [s4], x1, a2, ->ra
    expect: {a4: 0x3124, a5: 0xc2af, a6: 0xd1b3, a7: 0x3077, ra: 0xf78e, memory: {0x534: 0134, 0x5a6: c044, 0x68e: cd9e, 0x872: f4b0, 0x9c0: 4207}}
  - name: turns 15 to 19
    given: {sp: 0x45064edf909cbfea, a0: 0x818737087664c7f5, a1: 0x388b0476e43bebca, a3: 0xf646dabe5ece2799, a4: 0xc6e2d0d14da20e03, a5: 0xbb32549079d9ca6f, a6: 0x1b980b507df7a323, a7: 0xda6a14ce95407f3c, s5: 0x782, s6: 0x506, s7: 0x540, s8: 0x77a, x0: 0x7a8, x2: 0x78a8522dcc86fdf0, x3: 0x8e046e11dc659f82, memory: {0x506: 829f, 0x540: eabf, 0x77a: f5c7000000000000 f0fd, 0x7a8: caeb}}
    run: cash.aq [s5], x2, a3, ->s0; cash.rl [s6], x3, a4, ->s1; cash.aq [s7], sp, a5, ->s2; cash.rl [s8], a0, a6, ->s3; cash.aq [x0], a1, a7, ->s4
    expect: {s0: 0xfdf0, s1: 0x9f82, s2: 0xbfea, s3: 0xc7f5, s4: 0xebca, memory: {0x506: 030e, 0x540: 6fca, 0x77a: 23a3000000000000 9927, 0x7a8: 3c7f}}
  - name: turns 20 to 24
    given: {sp: 0x51e, a2: 0xc79cc8d7f390e5fe, a3: 0xa628dca735cfdc6f, a4: 0xbba508fae3f96ad6, a5: 0xf626cfd8d9ab0a9, ra: 0xba8167a3002535b5, s0: 0x281ba2a20db45b7, s1: 0xb31f7888a0cefc80, s2: 0x55d30169315a790b, x1: 0x5c0, x2: 0x644, x3: 0xa6e, t: [0x99e], u: [28, 0xcc8054eabb15ac4c, 0xed3949bdc294be15], memory: {0x51e: a9b0, 0x5c0: fee5, 0x644: 6fdc, 0x99e: 15be, 0xa6e: d66a}}
    run: cash.rl [x1], a2, ra, ->s5; cash.aq [x2], a3, s0, ->s6; cash.rl [x3], a4, s1, ->s7; cash.aq [sp], a5, s2, ->s8; cash.rl [t#1], u#3, u#2, ->x0
    expect: {s5: 0xe5fe, s6: 0xdc6f, s7: 0x6ad6, s8: 0xb0a9, x0: 0xbe15, memory: {0x51e: 0b79, 0x5c0: b535, 0x644: b745, 0x99e: 4cac, 0xa6e: 80fc}}
  - name: turns 25
    given: {t: [24, 0x8f2], u: [28, 29, 0xfc604f74e7721d1c, 0xc47133c2615c43ea], memory: {0x8f2: ea43}}
    run: cash.aq [t#2], u#4, u#3, ->x1
    expect: {x1: 0x43ea, memory: {0x8f2: 1c1d}}
  - name: turns 26
    given: {t: [0xa397b42aec90e767, 25, 0x5e4], u: [28, 29, 30, 0x561e2ba2620689c6], memory: {0x5e4: 67e7}}
    run: cash.rl [t#3], t#1, u#4, ->x2
    expect: {x2: 0xe767, memory: {0x5e4: c689}}
  - name: turns 27
    given: {t: [0x30f07be678529b21, 0x67b3fd0e5c1086a8, 26, 0x7c6], memory: {0x7c6: a886}}
    run: cash.aq [t#4], t#2, t#1, ->x3
    expect: {x3: 0x86a8, memory: {0x7c6: 219b}}
  - name: turns 28
    given: {t: [24, 0x6a21d083f12f8e95, 0x288c94996a467198], u: [0x9de], memory: {0x9de: 9871}}
    run: cash.rl [u#1], t#3, t#2, ->sp
    expect: {sp: 0x7198, memory: {0x9de: 958e}}
  - name: turns 29
    given: {t: [24, 25, 0xa532345216081a62, 0x45ba1a5ceba7ea2d], u: [28, 0x834], memory: {0x834: 2dea}}
    run: cash.aq [u#2], t#4, t#3, ->a0
    expect: {a0: 0xea2d, memory: {0x834: 621a}}
  - name: turns 30
    given: {t: [24, 25, 26, 0xf18aa73a58f48a35], u: [0xa3f579ee371f283e, 29, 0x9f2], memory: {0x9f2: 3e28}}
    run: cash.rl [u#3], u#1, t#4, ->a1
    expect: {a1: 0x283e, memory: {0x9f2: 358a}}
  - name: turns 31
    given: {u: [0x360a21a09c9f2959, 0xc6edcccf584ceda1, 30, 0x984], memory: {0x984: a1ed}}
    run: cash.aq [u#4], u#2, u#1, ->a2
    expect: {a2: 0xeda1, memory: {0x984: 5929}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x690], memory: {0x690: 2423}}
    run: cash [t#1], t#1, t#1, ->t
    expect: {t: [0x2324, 0x690]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x980], memory: {0x980: 059e}}
    run: cash.aqrl [t#4], t#4, t#4, ->t
    expect: {t: [0x9e05, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x91c], memory: {0x91c: 1a8a}}
    run: cash.aq [u#1], u#1, u#1, ->u
    expect: {u: [0x8a1a, 0x91c]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x9e4], memory: {0x9e4: 45d9}}
    run: cash.aq [u#4], u#4, u#4, ->u
    expect: {u: [0xd945, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [0xdfdc8f827113bec, 25, 26, 0x708], u: [28, 29, 30, 0x34b0bad73300f844], memory: {0x708: 44f8}}
    run: cash.rl [t#4], u#4, t#1, ->u
    expect: {u: [0xf844, 28, 29, 30], memory: {0x708: ec3b}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xdc9656a199929e24], u: [28, 0xcd703b945ed895ed, 30, 0x7e6], memory: {0x7e6: 249e}}
    run: cash.rl [u#4], t#4, u#2, ->t
    expect: {t: [0x9e24, 24, 25, 26], memory: {0x7e6: ed95}}
  - name: U to U
    given: {u: [0x444, 0xd4e9c908015eb996, 0xbed0db30847df4e], memory: {0x444: 96b9}}
    run: cash.aqrl [u#1], u#2, u#3, ->u
    expect: {u: [0xb996, 0x444, 0xd4e9c908015eb996, 0xbed0db30847df4e], memory: {0x444: 4edf}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x3e6c81cd3b9bf40c, a1: 0xfffb9c39a8601447, x3: 0x626, memory: {0x626: 0cf4}}
    run: cash.rl [x3], a0, a1, ->x3
    expect: {x3: 0xf40c, memory: {0x626: 4714}}
  - name: RegDst is SrcR
    given: {a0: 0x6b6, a1: 0xbdbfc5e4bee1e7be, x3: 0x92d38c3d144a62ee, memory: {0x6b6: ee62}}
    run: cash [a0], x3, a1, ->x3
    expect: {x3: 0x62ee, memory: {0x6b6: bee7}}
  - name: RegDst is SrcD
    given: {a0: 0x4d0, a1: 0x21f810cf1824a674, x3: 0x9f4cc3fb39d23b4d, memory: {0x4d0: 74a6}}
    run: cash [a0], a1, x3, ->x3
    expect: {x3: 0xa674, memory: {0x4d0: 4d3b}}
  - name: one register in every source
    given: {a0: -91, x3: 0x984, memory: {0x984: 4bd3}}
    run: cash.aqrl [x3], x3, x3, ->a0
    expect: {a0: 0xd34b}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {a0: 0x9786587bbfcfce00, x3: 0x558, memory: {0x558: a2ce}}
    run: cash.aq [x3], x3, a0, ->x3
    expect: {x3: 0xcea2}
  - name: RegDst is SrcL and SrcD
    given: {a0: 0x6c0f711677ca7168, x3: 0xae8, memory: {0xae8: 6871}}
    run: cash.rl [x3], a0, x3, ->x3
    expect: {x3: 0x7168, memory: {0xae8: e80a}}
  - name: RegDst is SrcR and SrcD
    given: {a0: 0xab4, x3: 0x2751a4010543a0f8, memory: {0xab4: 1cd1}}
    run: cash.aq [a0], x3, x3, ->x3
    expect: {x3: 0xd11c}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x819a0d23521c942e, a1: 0xd92d2f93a9790abe, memory: {0x0: 2e94}}
    run: cash.rl [zero], a0, a1, ->a2
    expect: {a2: 0x942e, memory: {0x0: be0a}}
  - name: SrcR is zero
    given: {a0: 0x48a, a1: 0x2a535d64388b1b8d, memory: {0x48a: 91b7}}
    run: cash.aqrl [a0], zero, a1, ->a2
    expect: {a2: 0xb791}
  - name: SrcD is zero
    given: {a0: 0xa8e, a1: 0x3f294dfb6cff54bc, memory: {0xa8e: bc54}}
    run: cash.aq [a0], a1, zero, ->a2
    expect: {a2: 0x54bc, memory: {0xa8e: 0000}}
  - name: RegDst is zero
    given: {a0: 0x8a4, a1: 0xc5b1611b239f5d3b, a2: 0xcaf938f4c220948e, memory: {0x8a4: 3b5d}}
    run: cash.aq [a0], a1, a2, ->zero
    expect: {memory: {0x8a4: 8e94}}
  - name: discard codes
    given: {a0: 0x624, a1: 0x3bf10a29aa0b7b9c, a2: 0xa25670cebf9626dc, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x624: 9c7b}}
    run: |
      cash.rl [a0], a1, a2, ->discard29
      cash.rl [a0], a1, a2, ->discard26
      cash.rl [a0], a1, a2, ->discard24
      cash.rl [a0], a1, a2, ->discard28
      cash.rl [a0], a1, a2, ->discard27
      cash.rl [a0], a1, a2, ->discard25
    expect: {memory: {0x624: dc26}}
