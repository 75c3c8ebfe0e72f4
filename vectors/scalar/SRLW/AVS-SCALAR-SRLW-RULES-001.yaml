id: AVS-SCALAR-SRLW-RULES-001
summary: "SRLW: bystanders, every code, threefold aliasing"
instruction: SRLW
origin: avs fill, with the model's results
run: srlw a0, a1, ->a2
expect: {a2: 0}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xd746e1a609d08f03, a1: 0xd66fd96992bb5b7d, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd1ec4eb1ea5a61d4, GLOBAL_PTR: 0x1c87f394b74c1f8c}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xea196467402ea1b6, ETEMP_ACR0: 0x6d8c75cacd6295af, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x875bf4b51f4bf279, a0: 0xb4791a32874d1bb5, a1: 0x342a3a0109462e4e, a2: 0xb84d93bf6fbe5f70, a3: 0xa042b6cdd79d9a2e, a4: 0xb8de17afba3b2a8b, a5: 0x12f545b4888a8d2d, a7: 0x244681b7508556c1, ra: 0x4718441da0d74c0a, s0: 0x4116be1d576f87c7, s1: 0xba414e9d63eab147, s2: 0xc299c3df2c3c3ada, s3: 0xf430dcbe629949a5, s4: 0xd7033d55d0180cd9}
    run: srlw sp, a7, ->s6; srlw a0, ra, ->s7; srlw a1, s0, ->s8; srlw a2, s1, ->x0; srlw a3, s2, ->x1; srlw a4, s3, ->x2; srlw a5, s4, ->x3
    expect: {s6: 0xfa5f93c, s7: 0x21d346, s8: 0x128c5c, x0: 0xdf7cbe, x1: 53, x2: 0x5d1d954, x3: 68}
  - name: turns 7 to 13
    given: {a6: 0x6ed2a2377fed017a, a7: 0x706488d049a89cdd, ra: 0x5b5ab9f2f3a5a815, s0: 0xf80f6210a48e168e, s1: 0x8c8d1287895822da, s2: 0xe15d75c7dad655c, s3: 0x33374cb9b506fa29, s5: 0x2ae282c0d3eb3dce, s6: 0xbd4d7b51e31abf53, s7: 0x36fdfeb0403c059a, s8: 0xc600425501e33fc1, x0: 0x83b83f819de35aaf, x1: 0x6bb671fb924c9cee, x2: 0x7a90658e758f85e9}
    run: srlw a6, s5, ->sp; srlw a7, s6, ->a0; srlw ra, s7, ->a1; srlw s0, s8, ->a2; srlw s1, x0, ->a3; srlw s2, x1, ->a4; srlw s3, x2, ->a5
    expect: {sp: 0x1ffb4, a0: 0x935, a1: 60, a2: 0x52470b47, a3: 0x112b0, a4: 0x1f6b5, a5: 0x5a837d}
  - name: turns 14 to 20
    given: {sp: 0xd1fdbb813df45a7f, a0: 0x868e9e075e076f72, a1: 0x4ce43688634e801c, a2: 0xeecbd5afb8f1687f, a3: 0xf51154b84d9b6ffd, a4: 0x49f798d640a97a5e, s4: 0x82c32099c7f3906a, s5: 0x1852f9a4aa63ddec, s6: 0x99e9bf8218e9ed21, s7: 0x2caf2d860039b17f, s8: 0xca7a86080c8c72bc, x0: 0x39e0a8a18f6f96bb, x1: 0xea2899d13cf54629, x3: 0x1486c8d96a06afaa}
    run: srlw s4, x3, ->a6; srlw s5, sp, ->a7; srlw s6, a0, ->ra; srlw s7, a1, ->s0; srlw s8, a2, ->s1; srlw x0, a3, ->s2; srlw x1, a4, ->s3
    expect: {a6: 0x31fce4, a7: 1, ra: 0x63a, s2: 4}
  - name: turns 21 to 24
    given: {sp: 0x7adc76869b960e, a5: 0xfe4ef5e53305ba14, a6: 0x7298f169e33e9c7f, a7: 0xb5ad1135499b35e9, x2: 0x5209d800277aae0a, x3: 0x26eb7b109a92428c, t: [0x464ee30ff2e41f34, 0x514f8db95dfa9f46]}
    run: srlw x2, a5, ->s4; srlw x3, a6, ->s5; srlw sp, a7, ->s6; srlw t#1, t#2, ->s7
    expect: {s4: 0x277, s5: 1, s6: 0x434dcb, s7: 0x3cb907c}
  - name: turns 25
    given: {t: [24, 0x443a72f93c2973fd, 0x37ae2def63cb2f20]}
    run: srlw t#2, t#3, ->s8
    expect: {s8: 0x3c2973fd}
  - name: turns 26
    given: {t: [24, 25, 0xa59765bd1ae797cc, 0xb3e5c44508c3047a]}
    run: srlw t#3, t#4, ->x0
    expect: {x0: 6}
  - name: turns 27
    given: {t: [24, 25, 26, 0xfeed1a29fee2d14b], u: [0xb999eb72c8e28634]}
    run: srlw t#4, u#1, ->x1
    expect: {x1: 0xfee}
  - name: turns 28
    given: {u: [0xdeb37f5852482f32, 0x48199750facf5c0a]}
    run: srlw u#1, u#2, ->x2
    expect: {x2: 0x14920b}
  - name: turns 29
    given: {u: [28, 0x453ee28684256b5, 0x79c22b558ac5b92]}
    run: srlw u#2, u#3, ->x3
    expect: {x3: 0x1a10}
  - name: turns 30
    given: {u: [28, 29, 0x12cb9b9ba689f71a, 0x9cd505494a1f3a6a]}
    run: srlw u#3, u#4, ->sp
    expect: {sp: 0x29a27d}
  - name: turns 31
    given: {t: [0x641dee531e2d26ee], u: [28, 29, 30, 0xae814bdc3f093576]}
    run: srlw u#4, t#1, ->a0
    expect: {a0: 0xfc24}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x5ce53ad95c79665e}
    run: srlw x3, x3, ->x3
    expect: {x3: 1}
