id: AVS-SCALAR-HL-REM-RULES-001
summary: "HL.REM: bystanders, every code, routing, threefold aliasing, nowhere, missing entries"
instruction: HL.REM
origin: avs fill, with the model's results
run: hl.rem a0, a1, ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x27bd10d175b56f66, a1: 0x489e, a2: -91, a3: -91}
  expect: {a2: 0x147c, a3: 0x8c177a0eacfb}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x25044835306f267, GLOBAL_PTR: 0xf05b281acd41a107}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x72075831743bdac1, ETEMP_ACR0: 0xee3ec34b77fae480, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xbdffc1aad2d247e4, a0: 0xb341c5e6c4907b3, a1: 0xee9cbffa87d5c9d5, a2: 0xf40f6bd780db98d9, a3: 0x7d5870b3a767407e, a5: 0x7b90, a6: 0x6fed, a7: 0x53bd, ra: 0x589b, s0: 0x5ab2}
    run: hl.rem sp, a5, ->s2, s8; hl.rem a0, a6, ->s3, x0; hl.rem a1, a7, ->s4, x1; hl.rem a2, ra, ->s5, x2; hl.rem a3, s0, ->s6, x3
    expect: {s2: 0xffffffffffff8d74, s3: 0x3744, s4: 0xffffffffffffd79e, s5: 0xffffffffffffb6c2, s6: 0x2646, s8: 0xffff7741ec67be5f, x0: 0x19a0076b5e4b, x1: 0xffffcad7e2fcc303, x2: 0xffffdd80e53c3e35, x3: 0x161ce09c9867c}
  - name: turns 5 to 9
    given: {a4: 0xe25d3b17d426a97f, a5: 0x9ce5e267b0c5ba18, a6: 0xd4b404f5836e7062, a7: 0x4f8b842248cdc2bd, ra: 0x61004622ac9ce3b1, s1: 0x7d95, s2: 0x7e88, s3: 0x7243, s4: 0x49fe, s5: 0x7366}
    run: hl.rem a4, s1, ->s7, sp; hl.rem a5, s2, ->s8, a0; hl.rem a6, s3, ->x0, a1; hl.rem a7, s4, ->x1, a2; hl.rem ra, s5, ->x2, a3
    expect: {sp: 0xffffc3964f120988, a0: 0xffff377ec93e893f, a1: 0xffff9efeab5b5209, a2: 0x11336325c4a76, a3: 0xd72ff07e8ee2, s7: 0xffffffffffffb557, s8: 0xffffffffffffcea0, x0: 0xfffffffffffff607, x1: 0x3ba9, x2: 0x6fa5}
  - name: turns 10 to 14
    given: {s0: 0xd94014a1c819762b, s1: 0x4ceb33c6ce0dd453, s2: 0xa2fffd56a3c8037d, s3: 0x7b878a1986ce82d9, s4: 0xcda19edf5badef21, s6: 0x4e1c, s7: 0x566a, s8: 0x63a2, x0: 0x6413, x1: 0x7dec}
    run: hl.rem s0, s6, ->x3, a4; hl.rem s1, s7, ->sp, a5; hl.rem s2, s8, ->a0, a6; hl.rem s3, x0, ->a1, a7; hl.rem s4, x1, ->a2, ra
    expect: {sp: 0x4083, a0: 0xffffffffffffb88b, a1: 0x20d1, a2: 0xffffffffffffdae9, a4: 0xffff80ffe7da00d7, a5: 0xe3decef17748, a6: 0xffff110adf913b29, a7: 0x13c00388886d8, ra: 0xffff9999a451aaca, x3: 0xffffffffffffdca7}
  - name: turns 15 to 19
    given: {sp: 0x4aff, a0: 0x42b2, a1: 0x552d, s5: 0x13df2496d7082338, s6: 0x3c28fea5cc86cb12, s7: 0x8810a86eac2b3e63, s8: 0x63e630c2329bad73, x0: 0xe5b357ac82955a72, x2: 0x751d, x3: 0x5ec7}
    run: hl.rem s5, x2, ->a3, s0; hl.rem s6, x3, ->a4, s1; hl.rem s7, sp, ->a5, s2; hl.rem s8, a0, ->a6, s3; hl.rem x0, a1, ->a7, s4
    expect: {a3: 0x50ee, a4: 0x4947, a5: 0xffffffffffffd8fd, a6: 0x41bb, a7: 0xffffffffffffeda8, s0: 0x2b7013755b52, s1: 0xa27f2035d0dd, s2: 0xfffe6699cce9b89a, s3: 0x17f72b64b6d3c, s4: 0xffffb0f4aaaa3232}
  - name: turns 20 to 24
    given: {sp: 0x6c4afcbfb1d357c1, a2: 0x61bf, a3: 0x7099, a4: 0x7d48, a5: 0x5633, x1: 0x748be0a916f2e129, x2: 0x5ae9ed26400f3797, x3: 0xbdadc65d85d88af9, t: [0x5888738e9f4b950c], u: [28, 29, 0x51da]}
    run: hl.rem x1, a2, ->ra, s5; hl.rem x2, a3, ->s0, s6; hl.rem x3, a4, ->s1, s7; hl.rem sp, a5, ->s2, s8; hl.rem t#1, u#3, ->s3, x0
    expect: {ra: 0xd2b, s0: 0x5d23, s1: 0xffffffffffffd679, s2: 0x3dc7, s3: 0x3286, s5: 0x1313d12b90f82, s6: 0xceb32ddb1294, s7: 0xffff787aa7aabc10, s8: 0x1419d8413001e, x0: 0x114e5a139ecef}
  - name: turns 25 to 26
    given: {t: [0x408e, 0xd0a4a85587ca6535, 0x888e5aebd048764e], u: [28, 29, 30, 0x4092]}
    run: hl.rem t#2, u#4, ->s4, x1; hl.rem t#3, t#1, ->s5, x2
    expect: {s4: 0xfffffffffffff6ff, s5: 0xffffffffffffbfcc, x1: 0xffff443ef1bea443, x2: 0xfffe265460793437}
  - name: turns 27 to 28
    given: {t: [24, 0x706b, 0x4a16, 0xa1848e44d7c2e652], u: [0x30df5cfe90470cae]}
    run: hl.rem t#4, t#2, ->s6, x3; hl.rem u#1, t#3, ->s7, sp
    expect: {sp: 0xa8e058f55727, s6: 0xffffffffffffe0c1, s7: 0x4954, x3: 0xffff28d7f6dcf0f3}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 0x5999], u: [0x4a01, 0x572f2ddba826fb4c, 0xf2c6df5feed1a14e]}
    run: hl.rem u#2, t#4, ->s8, a0; hl.rem u#3, u#1, ->x0, a1
    expect: {a0: 0xf91ac0584ebd, a1: 0xffffd241e83085a3, s8: 0x3757, x0: 0xfffffffffffffdab}
  - name: turns 31
    given: {u: [28, 0x7644, 30, 0xebfffb45d202065b]}
    run: hl.rem u#4, u#2, ->x1, a2
    expect: {a2: 0xffffd4b51c8fb18d, x1: 0xffffffffffffdee7}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4c554c941f0e9097], u: [28, 29, 30, 0x7123]}
    run: hl.rem t#4, u#4, ->u, t
    expect: {t: [0xacb90e3909a5, 24, 25, 26], u: [0x6a08, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x702a], u: [28, 29, 30, 0xce40c5a069fbfda]}
    run: hl.rem u#4, t#4, ->t, u
    expect: {t: [0x4048, 24, 25, 26], u: [0x1d6bef2f81e5, 28, 29, 30]}
  - name: U to U
    given: {u: [0xb9807591493dd7fc, 0x57f3]}
    run: hl.rem u#1, u#2, ->u, u
    expect: {u: [0xffff32cbbfc01171, 0xffffffffffffe2b9, 0xb9807591493dd7fc, 0x57f3]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x196d1eb058d27d1b}
    run: hl.rem x3, x3, ->x3, a0
    expect: {a0: 1, x3: 0}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x3b0934cc07310197}
    run: hl.rem x3, x3, ->a0, x3
    expect: {a0: 0, x3: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x7875, a2: -91}
    run: hl.rem zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x88bdcab84c6af582, a2: -91}
    run: hl.rem a0, zero, ->a1, a2
    expect: {a1: 0x88bdcab84c6af582, a2: 0}
  - name: RegDst0 is zero
    given: {a0: 0xd2718778b385b53f, a1: 0x4a1f, a2: -91}
    run: hl.rem a0, a1, ->zero, a2
    expect: {a2: 0xffff62a811b5d151}
  - name: RegDst1 is zero
    given: {a0: 0x7667ce46e574d155, a1: 0x7a57, a2: -91}
    run: hl.rem a0, a1, ->a2, zero
    expect: {a2: 0x1964}
  - name: discard codes
    given: {a0: 0xf4c4cf0b976a0608, a1: 0x692f, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.rem a0, a1, ->discard28, discard25
      hl.rem a0, a1, ->discard24, discard28
      hl.rem a0, a1, ->discard27, discard24
      hl.rem a0, a1, ->discard26, discard27
      hl.rem a0, a1, ->discard29, discard26
      hl.rem a0, a1, ->discard25, discard29
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x689f8a48939acd4e, a1: 0x789e, a2: -91, a3: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.rem t#1, u#2, ->a2, a3
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.rem t#2, a1, ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.rem t#3, a1, ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.rem t#4, a1, ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.rem u#1, t#2, ->a2, a3
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.rem u#2, a1, ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.rem u#3, a1, ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.rem u#4, a1, ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0xd458d3820f62f26c, a1: 0x5900, u: [28, 29, 30, 31]}
    run: hl.rem u#1, t#1, ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0xd458d3820f62f26c, a1: 0x5900, t: [24]}
    run: hl.rem a0, t#2, ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0xd458d3820f62f26c, a1: 0x5900, t: [24, 25]}
    run: hl.rem a0, t#3, ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0xd458d3820f62f26c, a1: 0x5900, t: [24, 25, 26]}
    run: hl.rem a0, t#4, ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0xd458d3820f62f26c, a1: 0x5900, t: [24, 25, 26, 27]}
    run: hl.rem t#1, u#1, ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0xd458d3820f62f26c, a1: 0x5900, u: [28]}
    run: hl.rem a0, u#2, ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0xd458d3820f62f26c, a1: 0x5900, u: [28, 29]}
    run: hl.rem a0, u#3, ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0xd458d3820f62f26c, a1: 0x5900, u: [28, 29, 30]}
    run: hl.rem a0, u#4, ->a2, a3
