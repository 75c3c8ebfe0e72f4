id: AVS-SCALAR-SLL-RULES-001
summary: "SLL: bystanders, every code, threefold aliasing"
instruction: SLL
origin: avs fill, with the model's results
run: sll a0, a1, ->a2
expect: {a2: 0xb1f833ead122b4f8}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x563f067d5a24569f, a1: 0xc1ef4b5a5db53503, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xef574855da39166f, GLOBAL_PTR: 0xdbd034a61f72173c}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa013533e1866cb55, ETEMP_ACR0: 0x45919a646adba2f8, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x60dbc97a90ff9bc8, a0: 0x8412fa3e2fbf05e8, a1: 0x1bedd9a56ac46d41, a2: 0x61ac91258500fbc1, a3: 0x7bd5e61aa673fa75, a4: 0xbdb9ddc675217159, a5: 0x58430d82549853c, a7: 0x586a7b8ee8d5d894, ra: 0x131be1a72721ac88, s0: 0x8c359d20fffa3c4d, s1: 0xc11e83c212442c7, s2: 0xca749129e5e4cede, s3: 0xd86bec3bc06b3587, s4: 0xb102a1c035112a21}
    run: sll sp, a7, ->s6; sll a0, ra, ->s7; sll a1, s0, ->s8; sll a2, s1, ->x0; sll a3, s2, ->x1; sll a4, s3, ->x2; sll a5, s4, ->x3
    expect: {s6: 0x97a90ff9bc800000, s7: 0x12fa3e2fbf05e800, s8: 0xbb34ad588da82000, x0: 0xd64892c2807de080, x1: 0xa99cfe9d40000000, x2: 0xdceee33a90b8ac80, x3: 0x4a930a7800000000}
  - name: turns 7 to 13
    given: {a6: 0x784d92dda5b552ba, a7: 0xa96b5486e372e4b5, ra: 0x3acb10c3b915a99d, s0: 0x3ae2f961d034c2a9, s1: 0xdac6bb82ce6b56e6, s2: 0xc7ef43291c678473, s3: 0x78b9dcb871eb73af, s5: 0xf40836db47d24a2e, s6: 0x47880cb821f90d29, s7: 0xeb9ce1e324a3a8f, s8: 0x1eba5bbd7f324540, x0: 0xebc9229176fa4707, x1: 0x137b9ffeb53812a, x2: 0x86f45e8c438a7153}
    run: sll a6, s5, ->sp; sll a7, s6, ->a0; sll ra, s7, ->a1; sll s0, s8, ->a2; sll s1, x0, ->a3; sll s2, x1, ->a4; sll s3, x2, ->a5
    expect: {sp: 0x54ae800000000000, a0: 0xe5c96a0000000000, a1: 0x8861dc8ad4ce8000, a2: 0x3ae2f961d034c2a9, a3: 0x635dc16735ab7300, a4: 0x9e11cc0000000000, a5: 0xe5c38f5b9d780000}
  - name: turns 14 to 20
    given: {sp: 0xa4bd1c9488a86d0, a0: 0xf882e6616e696af1, a1: 0xb7444e83ed986db4, a2: 0x4eff55902faed536, a3: 0xa49b96d0ae1a7769, a4: 0x321bc6c5762988cf, s4: 0xdf0e7dd33dfc3326, s5: 0xc51e3ae0310b4ba6, s6: 0xc2c79b4ead3e073, s7: 0x5cb39e3697eb8e9b, s8: 0xd3398dccd9faa608, x0: 0xab294add758377bd, x1: 0xdcca07c415f2f001, x3: 0xdea98e80d92bb34b}
    run: sll s4, x3, ->a6; sll s5, sp, ->a7; sll s6, a0, ->ra; sll s7, a1, ->s0; sll s8, a2, ->s1; sll x0, a3, ->s2; sll x1, a4, ->s3
    expect: {a6: 0x73ee99efe1993000, a7: 0x3ae0310b4ba60000, ra: 0xc0e6000000000000, s0: 0xe9b0000000000000, s1: 0x8200000000000000, s2: 0x6ef7a0000000000, s3: 0x3e20af978008000}
  - name: turns 21 to 24
    given: {sp: 0x318f053ab7d9d16c, a5: 0xae8817dbeeaadf88, a6: 0xf74a76e2aefb7cf2, a7: 0xda43e54422baa5e8, x2: 0xea3fd0c06a357bd1, x3: 0x74a133a039ec75a8, t: [0xb291b7376e3fb8b0, 0x224238607da7a3b5]}
    run: sll x2, a5, ->s4; sll x3, a6, ->s5; sll sp, a7, ->s6; sll t#1, t#2, ->s7
    expect: {s4: 0x3fd0c06a357bd100, s5: 0xd6a0000000000000, s6: 0xd9d16c0000000000, s7: 0x1600000000000000}
  - name: turns 25
    given: {t: [24, 0x5b79d7fc981c33a2, 0x349d8619b7aaadd9]}
    run: sll t#2, t#3, ->s8
    expect: {s8: 0xf930386744000000}
  - name: turns 26
    given: {t: [24, 25, 0xf804dd7629ca8f0c, 0x17b6cc3c86ea4c13]}
    run: sll t#3, t#4, ->x0
    expect: {x0: 0xebb14e5478600000}
  - name: turns 27
    given: {t: [24, 25, 26, 0x408678fdfcdeb9e], u: [0xaafaa1589a575a9c]}
    run: sll t#4, u#1, ->x1
    expect: {x1: 0xfdfcdeb9e0000000}
  - name: turns 28
    given: {u: [0xba71d3fc8d2c0407, 0x6f3a041f7a484ef1]}
    run: sll u#1, u#2, ->x2
    expect: {x2: 0x80e000000000000}
  - name: turns 29
    given: {u: [28, 0xd0c1c6b1f2499377, 0x832b46f4600546bb]}
    run: sll u#2, u#3, ->x3
    expect: {x3: 0xb800000000000000}
  - name: turns 30
    given: {u: [28, 29, 0x799f0794c2f085e6, 0x68810d5c4394ce21]}
    run: sll u#3, u#4, ->sp
    expect: {sp: 0x85e10bcc00000000}
  - name: turns 31
    given: {t: [0xe4b2fe62acd44379], u: [28, 29, 30, 0x851fc6c5fb2ac1de]}
    run: sll u#4, t#1, ->a0
    expect: {a0: 0xbc00000000000000}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x2d77006b983323c3}
    run: sll x3, x3, ->x3
    expect: {x3: 0x6bb8035cc1991e18}
