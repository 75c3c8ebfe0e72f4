id: AVS-SCALAR-HL-REM-RULES-001
summary: "HL.REM: bystanders, every code, missing entries, routing, nowhere, readiness"
instruction: HL.REM
origin: avs fill, with the model's results
run: hl.rem a0, a1, ->a2, a3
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
  - name: turns 0 to 5
    given: {sp: 0xb341c5e6c4907b3, a0: 0xee9cbffa87d5c9d5, a1: 0xf40f6bd780db98d9, a2: 0x7d5870b3a767407e, a3: 0xe25d3b17d426a97f, a4: 0x7b90, a5: 0x6fed, a6: 0x53bd, a7: 0x589b, ra: 0x5ab2, s0: 0x7d95}
    run: |
      hl.rem zero, a4, ->s1, s7
      hl.rem sp, a5, ->s2, s8
      hl.rem a0, a6, ->s3, x0
      hl.rem a1, a7, ->s4, x1
      hl.rem a2, ra, ->s5, x2
      hl.rem a3, s0, ->s6, x3
    expect: {s2: 0x3744, s3: 0xffffffffffffd79e, s4: 0xffffffffffffb6c2, s5: 0x2646, s6: 0xffffffffffffb557, s8: 0x19a0076b5e4b, x0: 0xffffcad7e2fcc303, x1: 0xffffdd80e53c3e35, x2: 0x161ce09c9867c, x3: 0xffffc3964f120988}
  - name: turns 6 to 11
    given: {a4: 0x9ce5e267b0c5ba18, a5: 0xd4b404f5836e7062, a6: 0x4f8b842248cdc2bd, a7: 0x61004622ac9ce3b1, ra: 0xd94014a1c819762b, s0: 0x4ceb33c6ce0dd453, s1: 0x7e88, s2: 0x7243, s3: 0x49fe, s4: 0x7366, s5: 0x4e1c, s6: 0x566a}
    run: |
      hl.rem a4, s1, ->s7, zero
      hl.rem a5, s2, ->s8, sp
      hl.rem a6, s3, ->x0, a0
      hl.rem a7, s4, ->x1, a1
      hl.rem ra, s5, ->x2, a2
      hl.rem s0, s6, ->x3, a3
    expect: {sp: 0xffff9efeab5b5209, a0: 0x11336325c4a76, a1: 0xd72ff07e8ee2, a2: 0xffff80ffe7da00d7, a3: 0xe3decef17748, s7: 0xffffffffffffcea0, s8: 0xfffffffffffff607, x0: 0x3ba9, x1: 0x6fa5, x2: 0xffffffffffffdca7, x3: 0x4083}
  - name: turns 12 to 17
    given: {s1: 0xa2fffd56a3c8037d, s2: 0x7b878a1986ce82d9, s3: 0xcda19edf5badef21, s4: 0x13df2496d7082338, s5: 0x3c28fea5cc86cb12, s6: 0x8810a86eac2b3e63, s7: 0x63a2, s8: 0x6413, x0: 0x7dec, x1: 0x751d, x2: 0x5ec7, x3: 0x4aff}
    run: |
      hl.rem s1, s7, ->zero, a4
      hl.rem s2, s8, ->sp, a5
      hl.rem s3, x0, ->a0, a6
      hl.rem s4, x1, ->a1, a7
      hl.rem s5, x2, ->a2, ra
      hl.rem s6, x3, ->a3, s0
    expect: {sp: 0x20d1, a0: 0xffffffffffffdae9, a1: 0x50ee, a2: 0x4947, a3: 0xffffffffffffd8fd, a4: 0xffff110adf913b29, a5: 0x13c00388886d8, a6: 0xffff9999a451aaca, a7: 0x2b7013755b52, ra: 0xa27f2035d0dd, s0: 0xfffe6699cce9b89a}
  - name: turns 18 to 23
    given: {sp: 0x552d, a0: 0x61bf, a1: 0x7099, a2: 0x7d48, a3: 0x5633, s7: 0x63e630c2329bad73, s8: 0xe5b357ac82955a72, x0: 0x748be0a916f2e129, x1: 0x5ae9ed26400f3797, x2: 0xbdadc65d85d88af9, x3: 0x6c4afcbfb1d357c1}
    run: |
      hl.rem s7, zero, ->a4, s1
      hl.rem s8, sp, ->a5, s2
      hl.rem x0, a0, ->a6, s3
      hl.rem x1, a1, ->a7, s4
      hl.rem x2, a2, ->ra, s5
      hl.rem x3, a3, ->s0, s6
    expect: {a4: 0x63e630c2329bad73, a5: 0xffffffffffffeda8, a6: 0xd2b, a7: 0x5d23, ra: 0xffffffffffffd679, s0: 0x3dc7, s2: 0xffffb0f4aaaa3232, s3: 0x1313d12b90f82, s4: 0xceb32ddb1294, s5: 0xffff787aa7aabc10, s6: 0x1419d8413001e}
  - name: turns 24 to 25
    given: {t: [0x5888738e9f4b950c, 0xd0a4a85587ca6535], u: [28, 29, 0x51da, 0x4092]}
    run: hl.rem t#1, u#3, ->s1, s7; hl.rem t#2, u#4, ->s2, s8
    expect: {s1: 0x3286, s2: 0xfffffffffffff6ff, s7: 0x114e5a139ecef, s8: 0xffff443ef1bea443}
  - name: turns 26 to 27
    given: {t: [0x408e, 0x706b, 0x888e5aebd048764e, 0xa1848e44d7c2e652]}
    run: hl.rem t#3, t#1, ->s3, x0; hl.rem t#4, t#2, ->s4, x1
    expect: {s3: 0xffffffffffffbfcc, s4: 0xffffffffffffe0c1, x0: 0xfffe265460793437, x1: 0xffff28d7f6dcf0f3}
  - name: turns 28 to 29
    given: {t: [24, 25, 0x4a16, 0x5999], u: [0x30df5cfe90470cae, 0x572f2ddba826fb4c]}
    run: hl.rem u#1, t#3, ->s5, x2; hl.rem u#2, t#4, ->s6, x3
    expect: {s5: 0x4954, s6: 0x3757, x2: 0xa8e058f55727, x3: 0xf91ac0584ebd}
  - name: turns 30 to 31
    given: {u: [0x4a01, 0x7644, 0xf2c6df5feed1a14e, 0xebfffb45d202065b]}
    run: hl.rem u#3, u#1, ->s7, zero; hl.rem u#4, u#2, ->s8, sp
    expect: {sp: 0xffffd4b51c8fb18d, s7: 0xfffffffffffffdab, s8: 0xffffffffffffdee7}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: -91, a3: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL is t#1
    given: {a0: 0x689f8a48939acd4e, a1: 0x789e}
    run: hl.rem t#1, a1, ->a2, a3
  - name: SrcL is t#2
    given: {a0: 0x689f8a48939acd4e, a1: 0x789e, t: [24]}
    run: hl.rem t#2, a1, ->a2, a3
  - name: SrcL is t#3
    given: {a0: 0x689f8a48939acd4e, a1: 0x789e, t: [24, 25]}
    run: hl.rem t#3, a1, ->a2, a3
  - name: SrcL is t#4
    given: {a0: 0x689f8a48939acd4e, a1: 0x789e, t: [24, 25, 26]}
    run: hl.rem t#4, a1, ->a2, a3
  - name: SrcL is u#1
    given: {a0: 0x689f8a48939acd4e, a1: 0x789e}
    run: hl.rem u#1, a1, ->a2, a3
  - name: SrcL is u#2
    given: {a0: 0x689f8a48939acd4e, a1: 0x789e, u: [28]}
    run: hl.rem u#2, a1, ->a2, a3
  - name: SrcL is u#3
    given: {a0: 0x689f8a48939acd4e, a1: 0x789e, u: [28, 29]}
    run: hl.rem u#3, a1, ->a2, a3
  - name: SrcL is u#4
    given: {a0: 0x689f8a48939acd4e, a1: 0x789e, u: [28, 29, 30]}
    run: hl.rem u#4, a1, ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0xd458d3820f62f26c, a1: 0x5900}
    run: hl.rem a0, t#1, ->a2, a3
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
    given: {a0: 0xd458d3820f62f26c, a1: 0x5900}
    run: hl.rem a0, u#1, ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0xd458d3820f62f26c, a1: 0x5900, u: [28]}
    run: hl.rem a0, u#2, ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0xd458d3820f62f26c, a1: 0x5900, u: [28, 29]}
    run: hl.rem a0, u#3, ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0xd458d3820f62f26c, a1: 0x5900, u: [28, 29, 30]}
    run: hl.rem a0, u#4, ->a2, a3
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
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x7875, a1: -91, a2: -91}
    run: hl.rem zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0x88bdcab84c6af582, a1: -91, a2: -91}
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
      hl.rem a0, a1, ->discard27, discard24
      hl.rem a0, a1, ->discard29, discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x4c49, 30, 31]}
    run: hl.rem t#1, u#2, ->a0, a1
  - name: SrcR finds no u#1
    given: {t: [0x89c7f166960b47e2, 25, 26, 27]}
    run: hl.rem t#1, u#1, ->a0, a1
