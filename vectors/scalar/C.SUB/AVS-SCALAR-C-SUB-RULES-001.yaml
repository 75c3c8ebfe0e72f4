id: AVS-SCALAR-C-SUB-RULES-001
summary: "C.SUB: bystanders, every code, threefold aliasing"
instruction: C.SUB
origin: avs fill, with the model's results
run: c.sub a0, a1, ->t
expect: {t: [0xfeabe633df19ea60]}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xe493912c3d28ff77, a1: 0xe5e7aaf85e0f1517}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {t: [0xfeabe633df19ea60, 24, 25, 26]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3458d356efbd5c45, GLOBAL_PTR: 0xb32d98df20ea8a7f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9d6eac0bcac83583, ETEMP_ACR0: 0x2a475532332880b2, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  run: c.sub sp, s2, ->t; c.movr t#1, ->a0
  cases:
  - name: turn 24
    given: {t: [0xb42a558c3622b6fc], u: [28, 0xa4f610bf65636234]}
    run: c.sub t#1, u#2, ->t
    expect: {t: [0xf3444ccd0bf54c8, 0xb42a558c3622b6fc]}
  - name: turn 25
    given: {t: [24, 0x676b19cd031c3603], u: [28, 29, 0x6c2288b7f154a124]}
    run: c.sub t#2, u#3, ->t
    expect: {t: [0xfb48911511c794df, 24, 0x676b19cd031c3603]}
  - name: turn 26
    given: {t: [24, 25, 0x425023ab2aa86139], u: [28, 29, 30, 0xc9d657e19a4e686b]}
    run: c.sub t#3, u#4, ->t
    expect: {t: [0x7879cbc99059f8ce, 24, 25, 0x425023ab2aa86139]}
  - name: turn 27
    given: {t: [0x1b929b8c3d921a67, 25, 26, 0x6a1817d616285486]}
    run: c.sub t#4, t#1, ->t
    expect: {t: [0x4e857c49d8963a1f, 0x1b929b8c3d921a67, 25, 26]}
  - name: turn 28
    given: {t: [24, 0x9aba2bf6c763ef76], u: [0xad3f4dc0d3b63324]}
    run: c.sub u#1, t#2, ->t
    expect: {t: [0x128521ca0c5243ae, 24, 0x9aba2bf6c763ef76]}
  - name: turn 29
    given: {t: [24, 25, 0xb36b7e562004f5c9], u: [28, 0xd8cce7c75a6d58ae]}
    run: c.sub u#2, t#3, ->t
    expect: {t: [0x256169713a6862e5, 24, 25, 0xb36b7e562004f5c9]}
  - name: turn 30
    given: {t: [24, 25, 26, 0x675968286667cb6f], u: [28, 29, 0x1516e8dec675057d]}
    run: c.sub u#3, t#4, ->t
    expect: {t: [0xadbd80b6600d3a0e, 24, 25, 26]}
  - name: turn 31
    given: {u: [0xac4e8fab52a34da3, 29, 30, 0x96c842d456151257]}
    run: c.sub u#4, u#1, ->t
    expect: {t: [0xea79b3290371c4b4]}
  - name: turns 0
    given: {sp: 0x45dbc3ea463ca6c, s2: 0xc49e87e5f1ef03f8}
    expect: {a0: 0x3fbf3458b274c674, t: [0x3fbf3458b274c674]}
  - name: turns 1 to 2
    given: {a0: 0xcdf90d66398110ca, a1: 0xe1ac000e9dc083d6, s3: 0x896672390fdca05f, s4: 0xc36ff178d9f76b94}
    run: c.sub a0, s3, ->t; c.movr t#1, ->sp; c.sub a1, s4, ->t; c.movr t#1, ->a2
    expect: {sp: 0x44929b2d29a4706b, a2: 0x1e3c0e95c3c91842, t: [0x1e3c0e95c3c91842, 0x44929b2d29a4706b]}
  - name: turns 3 to 6
    given: {a2: 0x462bbe8e65aa19a9, a3: 0x2b71c92c5e322d92, a4: 0xf7a1fce1833cad3d, a5: 0x286678f5faaec887, s5: 0x864263a293e081a3, s6: 0xec0264a838cbfeb8, s7: 0xa0e6fed71867bfcc, s8: 0x7436e6729b447fbd}
    run: c.sub a2, s5, ->t; c.movr t#1, ->sp; c.sub a3, s6, ->t; c.movr t#1, ->a0; c.sub a4, s7, ->t; c.movr t#1, ->a1; c.sub a5, s8, ->t; c.movr t#1, ->a6
    expect: {sp: 0xbfe95aebd1c99806, a0: 0x3f6f648425662eda, a1: 0x56bafe0a6ad4ed71, a6: 0xb42f92835f6a48ca, t: [0xb42f92835f6a48ca, 0x56bafe0a6ad4ed71, 0x3f6f648425662eda, 0xbfe95aebd1c99806]}
  - name: turns 7 to 10
    given: {a6: 0xd3f9ff8806439bb2, a7: 0x3cc2fecee7653b19, ra: 0x3dd69b14a494ef2d, s0: 0xba8798d6246f3e21, x0: 0xf4f2e390607e357f, x1: 0xf35f1681eab11428, x2: 0xed3768cd9c9505b1, x3: 0xd2c1957dee9c787}
    run: c.sub a6, x0, ->t; c.movr t#1, ->sp; c.sub a7, x1, ->t; c.movr t#1, ->a0; c.sub ra, x2, ->t; c.movr t#1, ->a1; c.sub s0, x3, ->t; c.movr t#1, ->a2
    expect: {sp: 0xdf071bf7a5c56633, a0: 0x4963e84cfcb426f1, a1: 0x509f324707ffe97c, a2: 0xad5b7f7e4585769a, t: [0xad5b7f7e4585769a, 0x509f324707ffe97c, 0x4963e84cfcb426f1, 0xdf071bf7a5c56633]}
  - name: turns 11
    given: {sp: 0xb2583917dbff2b5b, s1: 0xffab942b08a60f18}
    run: c.sub s1, sp, ->t; c.movr t#1, ->a0
    expect: {a0: 0x4d535b132ca6e3bd, t: [0x4d535b132ca6e3bd]}
  - name: turns 12 to 13
    given: {a0: 0xc6aaf6160752dc75, a1: 0xb133beb13b154026, s2: 0xaf55d6c4e926fb13, s3: 0x68b1212839e30d8d}
    run: c.sub s2, a0, ->t; c.movr t#1, ->sp; c.sub s3, a1, ->t; c.movr t#1, ->a2
    expect: {sp: 0xe8aae0aee1d41e9e, a2: 0xb77d6276fecdcd67, t: [0xb77d6276fecdcd67, 0xe8aae0aee1d41e9e]}
  - name: turns 14 to 17
    given: {a2: 0x77c597ca6c1ea2f5, a3: 0x2f51e74cf97d7049, a4: 0xcd263419e1bf2901, a5: 0x480007aba4408a11, s4: 0xf214456ad1e89bd0, s5: 0x75f6a652bf22bbbc, s6: 0x1c80b1de1a9970db, s7: 0x83fca7a225e5584e}
    run: c.sub s4, a2, ->t; c.movr t#1, ->sp; c.sub s5, a3, ->t; c.movr t#1, ->a0; c.sub s6, a4, ->t; c.movr t#1, ->a1; c.sub s7, a5, ->t; c.movr t#1, ->a6
    expect: {sp: 0x7a4eada065c9f8db, a0: 0x46a4bf05c5a54b73, a1: 0x4f5a7dc438da47da, a6: 0x3bfc9ff681a4ce3d, t: [0x3bfc9ff681a4ce3d, 0x4f5a7dc438da47da, 0x46a4bf05c5a54b73, 0x7a4eada065c9f8db]}
  - name: turns 18 to 22
    given: {a6: 0xd1a1b9fd2630a650, a7: 0xdd1ba360d50e2c9b, ra: 0x954d81de7d655c08, s0: 0xb7de1ffafa847e1a, s1: 0xabbd446bc7a354ac, s8: 0x7691de9d72046c07, x0: 0x7ce1992e1265877f, x1: 0xbd2a6df19d0c0b42, x2: 0xe49f033a22954038, x3: 0xc34c7ba016eb08f4}
    run: |
      c.sub s8, a6, ->t
      c.movr t#1, ->sp
      c.sub x0, a7, ->t
      c.movr t#1, ->a0
      c.sub x1, ra, ->t
      c.movr t#1, ->a1
      c.sub x2, s0, ->t
      c.movr t#1, ->a2
      c.sub x3, s1, ->t
      c.movr t#1, ->a3
    expect: {sp: 0xa4f024a04bd3c5b7, a0: 0x9fc5f5cd3d575ae4, a1: 0x27dcec131fa6af3a, a2: 0x2cc0e33f2810c21e, a3: 0x178f37344f47b448, t: [0x178f37344f47b448, 0x2cc0e33f2810c21e, 0x27dcec131fa6af3a, 0x9fc5f5cd3d575ae4]}
  - name: turns 23
    given: {sp: 0xf683e328ae9a1f0e, s2: 0x941faaefef38098c}
    expect: {a0: 0x62643838bf621582, t: [0x62643838bf621582]}
