id: AVS-SCALAR-SLLW-RULES-001
summary: "SLLW: bystanders, every code, threefold aliasing"
instruction: SLLW
origin: avs fill, with the model's results
run: sllw a0, a1, ->a2
expect: {a2: 0xffffffff8a2b0000}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xda393cdf53f28a2b, a1: 0xaee3dc304b49230, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1226071a54a555e7, GLOBAL_PTR: 0xed102536790c42ed}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa62ea5a9d9198693, ETEMP_ACR0: 0x63ec9a56b5f58b26, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x9e39702248133962, a0: 0xfab26a3f65909aef, a1: 0xe5ec993f0c4add76, a2: 0x79d888166bd10076, a3: 0x8e57a31fdf5e0dfc, a4: 0x236f6a69cdd6cdab, a5: 0x52ccb4b19e27b164, a7: 0x12146de38b9b493e, ra: 0x637e463badbfc824, s0: 0x171a5569262348ca, s1: 0x4a9616ee36712c4e, s2: 0x973536c8b2743ec3, s3: 0xaae1a014bfc640a5, s4: 0xe7b61b64132be635}
    run: sllw sp, a7, ->s6; sllw a0, ra, ->s7; sllw a1, s0, ->s8; sllw a2, s1, ->x0; sllw a3, s2, ->x1; sllw a4, s3, ->x2; sllw a5, s4, ->x3
    expect: {s6: 0xffffffff80000000, s7: 0x5909aef0, s8: 0x2b75d800, x0: 0x401d8000, x1: 0xfffffffffaf06fe0, x2: 0xffffffffbad9b560, x3: 0x2c800000}
  - name: turns 7 to 13
    given: {a6: 0xb59c96956e3d5be2, a7: 0xf07e0f44f23a364e, ra: 0x1fc8182622f2627, s0: 0x32e1d1a8afd6015a, s1: 0x26ae18e4c4bf063d, s2: 0xca66b7574e118a3f, s3: 0xf30b329031fc90c4, s5: 0xcf768234667e1c74, s6: 0xf4fb1225b5f30358, s7: 0xd5aa5dc939f8a056, s8: 0xeb36ffe9e61f2e8c, x0: 0xf7eb3d6c505a4282, x1: 0x814e432408f7a28b, x2: 0xf9dfa39c2753e1e6}
    run: sllw a6, s5, ->sp; sllw a7, s6, ->a0; sllw ra, s7, ->a1; sllw s0, s8, ->a2; sllw s1, x0, ->a3; sllw s2, x1, ->a4; sllw s3, x2, ->a5
    expect: {sp: 0xffffffffbe200000, a0: 0x4e000000, a1: 0xffffffff89c00000, a2: 0x6015a000, a3: 0x12fc18f4, a4: 0xffffffff8c51f800, a5: 0x7f243100}
  - name: turns 14 to 20
    given: {sp: 0x94fd136c4cd10098, a0: 0x6e23464b9ada6b4b, a1: 0x6a9f9986dd3dc287, a2: 0x38099d478c1af0a5, a3: 0x5e562ff318cb2abf, a4: 0x9c9c98019493edbb, s4: 0xfc79f37f208601ee, s5: 0xefee0c8a924de9bd, s6: 0x14d1466cc80fffd1, s7: 0xb47df4a4622e3b77, s8: 0xc647be54a6bb79e1, x0: 0x97d5decd425968ae, x1: 0xb427150242d56e94, x3: 0x11fa2786f738acae}
    run: sllw s4, x3, ->a6; sllw s5, sp, ->a7; sllw s6, a0, ->ra; sllw s7, a1, ->s0; sllw s8, a2, ->s1; sllw x0, a3, ->s2; sllw x1, a4, ->s3
    expect: {a6: 0xffffffff807b8000, a7: 0xffffffffbd000000, ra: 0x7ffe8800, s0: 0x171dbb80, s1: 0xffffffffd76f3c20, s3: 0xffffffffa0000000}
  - name: turns 21 to 24
    given: {sp: 0x3dfad0d712c9679d, a5: 0x2dac5c7c720f6cb9, a6: 0x9d5096bb01de7ec1, a7: 0x72cde6391a11728d, x2: 0xaecbbdf54272bd69, x3: 0x75cec657ea40b7cc, t: [0x639e13e277c82b61, 0xd21438a9a81c199f]}
    run: sllw x2, a5, ->s4; sllw x3, a6, ->s5; sllw sp, a7, ->s6; sllw t#1, t#2, ->s7
    expect: {s4: 0xffffffffd2000000, s5: 0xffffffffd4816f98, s6: 0x2cf3a000, s7: 0xffffffff80000000}
  - name: turns 25
    given: {t: [24, 0x45832a57df76cfe6, 0x1f74daabe329666a]}
    run: sllw t#2, t#3, ->s8
    expect: {s8: 0xffffffffdb3f9800}
  - name: turns 26
    given: {t: [24, 25, 0x6f0f99cab0a79127, 0xe166075f9b6ea91e]}
    run: sllw t#3, t#4, ->x0
    expect: {x0: 0xffffffffc0000000}
  - name: turns 27
    given: {t: [24, 25, 26, 0xb16b3ce25c1968d], u: [0x1a12011d0aad1329]}
    run: sllw t#4, u#1, ->x1
    expect: {x1: 0xffffffff832d1a00}
  - name: turns 28
    given: {u: [0xc21251de9bb91d54, 0x6db4519513ef6896]}
    run: sllw u#1, u#2, ->x2
    expect: {x2: 0x55000000}
  - name: turns 29
    given: {u: [28, 0xc2227c5d99ab6229, 0xcdb7a3758445bb2d]}
    run: sllw u#2, u#3, ->x3
    expect: {x3: 0x6c452000}
  - name: turns 30
    given: {u: [28, 29, 0x2b98d01b347726dd, 0x2422a8e604e7c998]}
    run: sllw u#3, u#4, ->sp
    expect: {sp: 0xffffffffdd000000}
  - name: turns 31
    given: {t: [0xd6834da8b048f6a7], u: [28, 29, 30, 0xfb81c169cb6ee751]}
    run: sllw u#4, t#1, ->a0
    expect: {a0: 0xffffffffb773a880}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0xd745fb14311a92c9}
    run: sllw x3, x3, ->x3
    expect: {x3: 0x35259200}
