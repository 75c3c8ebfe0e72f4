id: AVS-SCALAR-C-AND-RULES-001
summary: "C.AND: bystanders, every code, threefold aliasing"
instruction: C.AND
origin: avs fill, with the model's results
run: c.and a0, a1, ->t
expect: {t: [0x42e0010300110c28]}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x63ea816382d98c2c, a1: 0x46e5670334133dfa}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [0x42e0010300110c28, 24, 25, 26]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x71674c0e955c1102, GLOBAL_PTR: 0x2e5adacef0cf812d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x2eab11e64b589e3d, ETEMP_ACR0: 0x762317445e1c4fb1, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  run: c.and sp, s2, ->t; c.movr t#1, ->a0
  cases:
  - name: turn 24
    given: {t: [0xd2f1e038f1fb4654], u: [28, 0x4a660f5e8499d4d8]}
    run: c.and t#1, u#2, ->t
    expect: {t: [0x4260001880994450, 0xd2f1e038f1fb4654]}
  - name: turn 25
    given: {t: [24, 0x2b6e29f1a237d2ad], u: [28, 29, 0x2b6a44bef3e4dfb0]}
    run: c.and t#2, u#3, ->t
    expect: {t: [0x2b6a00b0a224d2a0, 24, 0x2b6e29f1a237d2ad]}
  - name: turn 26
    given: {t: [24, 25, 0x79d8194074db7e2b], u: [28, 29, 30, 0x45264ccd094ce9ec]}
    run: c.and t#3, u#4, ->t
    expect: {t: [0x4100084000486828, 24, 25, 0x79d8194074db7e2b]}
  - name: turn 27
    given: {t: [0x4a81ca796b80ef5f, 25, 26, 0xe9ee6ca5f3379a56]}
    run: c.and t#4, t#1, ->t
    expect: {t: [0x4880482163008a56, 0x4a81ca796b80ef5f, 25, 26]}
  - name: turn 28
    given: {t: [24, 0x392991f404efc710], u: [0xd73ea991472b0104]}
    run: c.and u#1, t#2, ->t
    expect: {t: [0x11288190042b0100, 24, 0x392991f404efc710]}
  - name: turn 29
    given: {t: [24, 25, 0x136e7b86a1ca6ff4], u: [28, 0x5c0d4d7cc1b611a6]}
    run: c.and u#2, t#3, ->t
    expect: {t: [0x100c4904818201a4, 24, 25, 0x136e7b86a1ca6ff4]}
  - name: turn 30
    given: {t: [24, 25, 26, 0x888d6c02cee06df9], u: [28, 29, 0xb35de0dcac0cd808]}
    run: c.and u#3, t#4, ->t
    expect: {t: [0x800d60008c004808, 24, 25, 26]}
  - name: turn 31
    given: {u: [0x86941abf0b885943, 29, 30, 0x6bea28a6916ae6d8]}
    run: c.and u#4, u#1, ->t
    expect: {t: [0x28008a601084040]}
  - name: turns 0
    given: {sp: 0xf02ed62cb80cd00, s2: 0xee0a91e275534ce4}
    expect: {a0: 0xe02816241004c00, t: [0xe02816241004c00]}
  - name: turns 1 to 2
    given: {a0: 0x56905e395ea5dc36, a1: 0xfd4f612efb829d3b, s3: 0x94140ec1b1fdb740, s4: 0x9c31489dcf4174c4}
    run: c.and a0, s3, ->t; c.movr t#1, ->sp; c.and a1, s4, ->t; c.movr t#1, ->a2
    expect: {sp: 0x14100e0110a59400, a2: 0x9c01400ccb001400, t: [0x9c01400ccb001400, 0x14100e0110a59400]}
  - name: turns 3 to 6
    given: {a2: 0x1406026b507a1f52, a3: 0xfeb0ca0025556f4, a4: 0xcedee949848c7298, a5: 0x2c1891e565b3d097, s5: 0xbd0fec34ae5bfdca, s6: 0xc50dd2a7356588e9, s7: 0x23abc5d9385e4183, s8: 0xc4a502c53274f18c}
    run: c.and a2, s5, ->t; c.movr t#1, ->sp; c.and a3, s6, ->t; c.movr t#1, ->a0; c.and a4, s7, ->t; c.movr t#1, ->a1; c.and a5, s8, ->t; c.movr t#1, ->a6
    expect: {sp: 0x14060020005a1d42, a0: 0x50900a0004500e0, a1: 0x28ac149000c4080, a6: 0x40000c52030d084, t: [0x40000c52030d084, 0x28ac149000c4080, 0x50900a0004500e0, 0x14060020005a1d42]}
  - name: turns 7 to 10
    given: {a6: 0x4eba1755db012777, a7: 0x7041952da6520e66, ra: 0x4d0ad00d99249c81, s0: 0x786b85c756a255ec, x0: 0xe500088bb7c4f932, x1: 0xc96e112c8542863c, x2: 0x4aa021fc42bb50ec, x3: 0x9fc51d2b747f81be}
    run: c.and a6, x0, ->t; c.movr t#1, ->sp; c.and a7, x1, ->t; c.movr t#1, ->a0; c.and ra, x2, ->t; c.movr t#1, ->a1; c.and s0, x3, ->t; c.movr t#1, ->a2
    expect: {sp: 0x4400000193002132, a0: 0x4040112c84420624, a1: 0x4800000c00201080, a2: 0x18410503542201ac, t: [0x18410503542201ac, 0x4800000c00201080, 0x4040112c84420624, 0x4400000193002132]}
  - name: turns 11
    given: {sp: 0xce8dcc8a1bd26f04, s1: 0x30af8db0bfae5c0d}
    run: c.and s1, sp, ->t; c.movr t#1, ->a0
    expect: {a0: 0x8d8c801b824c04, t: [0x8d8c801b824c04]}
  - name: turns 12 to 13
    given: {a0: 0x303ae3e73e9990f6, a1: 0x4f58c720588f0bb0, s2: 0xc533ec4e06fdd3d, s3: 0xe20b2160ecc0c671}
    run: c.and s2, a0, ->t; c.movr t#1, ->sp; c.and s3, a1, ->t; c.movr t#1, ->a2
    expect: {sp: 0x1222c420099034, a2: 0x4208012048800230, t: [0x4208012048800230, 0x1222c420099034]}
  - name: turns 14 to 17
    given: {a2: 0xd8e9986b6691aa84, a3: 0x7df940c34406ca3c, a4: 0xc77891137929037c, a5: 0xf79c2ea8883629c7, s4: 0x1076c8bc305806fd, s5: 0x3a74050559dfb679, s6: 0xc2f2cb8416949c74, s7: 0x25d8eecd869a44fd}
    run: c.and s4, a2, ->t; c.movr t#1, ->sp; c.and s5, a3, ->t; c.movr t#1, ->a0; c.and s6, a4, ->t; c.movr t#1, ->a1; c.and s7, a5, ->t; c.movr t#1, ->a6
    expect: {sp: 0x1060882820100284, a0: 0x3870000140068238, a1: 0xc270810010000074, a6: 0x25982e88801200c5, t: [0x25982e88801200c5, 0xc270810010000074, 0x3870000140068238, 0x1060882820100284]}
  - name: turns 18 to 22
    given: {a6: 0x2ba382e90c99cdbc, a7: 0xef7c1974352ecdad, ra: 0x3c4ee4131ed8b223, s0: 0x80bb1753c05c40a9, s1: 0x927b0ca21a4d040b, s8: 0x470f52b8d073d80d, x0: 0xd50fe7df6773bbbe, x1: 0x83f27a590253dc4, x2: 0xc824e864afb8fa3b, x3: 0x8a579e2b822c8993}
    run: |
      c.and s8, a6, ->t
      c.movr t#1, ->sp
      c.and x0, a7, ->t
      c.movr t#1, ->a0
      c.and x1, ra, ->t
      c.movr t#1, ->a1
      c.and x2, s0, ->t
      c.movr t#1, ->a2
      c.and x3, s1, ->t
      c.movr t#1, ->a3
    expect: {sp: 0x30302a80011c80c, a0: 0xc50c0154252289ac, a1: 0x80e240110003000, a2: 0x8020004080184029, a3: 0x82530c22020c0003, t: [0x82530c22020c0003, 0x8020004080184029, 0x80e240110003000, 0xc50c0154252289ac]}
  - name: turns 23
    given: {sp: 0x8e5901e5538aee01, s2: 0x94bee6ac8e459604}
    expect: {a0: 0x841800a402008600, t: [0x841800a402008600]}
