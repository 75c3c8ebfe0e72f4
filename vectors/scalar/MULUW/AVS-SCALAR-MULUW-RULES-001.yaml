id: AVS-SCALAR-MULUW-RULES-001
summary: "MULUW: bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: MULUW
origin: avs fill, with the model's results
run: muluw a0, a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x564ebeb26d2497c8, a1: 0x7db1e7067ee3ee9e, a2: -91}
  expect: {a2: 0x68099d70}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe1ce8100439ccb15, GLOBAL_PTR: 0x398a19b346af1f3a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4f12e949ddb92317, ETEMP_ACR0: 0x1f4600b3c055c2d7, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x778633588ff39155, a0: 0xa480379d8ae6f1f3, a1: 0xa6e16d0755767946, a2: 0x3d73c4b1092f8dbb, a3: 0xab4a68f5d285fbd1, a4: 0x8aae9887923b7f0, a5: 0xe6cb21e44bed528d, a7: 0x9efeddf24c9bb53f, ra: 0xef2199391f181ed0, s0: 0xffb1e85c73112edc, s1: 0x5e88324e620c0d0e, s2: 0xcf245129c6f70405, s3: 0xfa7ce0b44f42c195, s4: 0x47f7a305537e500e}
    run: muluw sp, a7, ->s6; muluw a0, ra, ->s7; muluw a1, s0, ->s8; muluw a2, s1, ->x0; muluw a3, s2, ->x1; muluw a4, s3, ->x2; muluw a5, s4, ->x3
    expect: {s6: 0xffffffffdd28dceb, s7: 0x7c70f70, s8: 0x3b40cc28, x0: 0x25903f3a, x1: 0xffffffffd1342f15, x2: 0xffffffffeb55feb0, x3: 0xffffffffa92c93b6}
  - name: turns 7 to 13
    given: {a6: 0xda694c40e9c43a84, a7: 0x26d1a60b73cca086, ra: 0x8cbb04dff837c0bf, s0: 0x141fecd7df038adc, s1: 0x26e7eb0041c9e357, s2: 0x8a98020cb6890e1d, s3: 0x2bc554f1d49d5382, s5: 0x50aa842a228e2416, s6: 0x50e85cb055b30a23, s7: 0xd227c3d2093a7692, s8: 0x2c072924c12af6d1, x0: 0x92573b3c03cb75f9, x1: 0xfb62ecac13fc385e, x2: 0x58bb67ac7aee4531}
    run: muluw a6, s5, ->sp; muluw a7, s6, ->a0; muluw ra, s7, ->a1; muluw s0, s8, ->a2; muluw s1, x0, ->a3; muluw s2, x1, ->a4; muluw s3, x2, ->a5
    expect: {sp: 0xffffffffac4f9758, a0: 0xffffffff8ef12e52, a1: 0xffffffffa4e9f6ee, a2: 0x1d6bc59c, a3: 0xffffffff8d41e29f, a4: 0xcf586a6, a5: 0xffffffffb07b05e2}
  - name: turns 14 to 20
    given: {sp: 0x3a715e09e6cbe522, a0: 0xdf1978d02ddbe551, a1: 0xb0fbd2e996d3294e, a2: 0x7a4df487a56a03a4, a3: 0xcd9d30940b17eda8, a4: 0x2932593683e88b0e, s4: 0x5fbfc27abad8929e, s5: 0x718b04b73055e180, s6: 0x486006a64692e7af, s7: 0x6a852949d5ce384a, s8: 0x65fc99b6e28c7065, x0: 0x9ceb7c19a59829c9, x1: 0xd0149906e77b9d0a, x3: 0xf57ece13cb39d9ca}
    run: muluw s4, x3, ->a6; muluw s5, sp, ->a7; muluw s6, a0, ->ra; muluw s7, a1, ->s0; muluw s8, a2, ->s1; muluw x0, a3, ->s2; muluw x1, a4, ->s3
    expect: {a6: 0xfffffffff2599eac, a7: 0xe9f7300, ra: 0xffffffffb36fd95f, s0: 0xffffffffecd7008c, s1: 0x6a1b2fb4, s2: 0xffffffffee9980e8, s3: 0x3617048c}
  - name: turns 21 to 24
    given: {sp: 0x6f00472db9d62b8e, a5: 0xc40bda0ff3ee9fff, a6: 0x351268031d278d18, a7: 0xbd4319f3d19e443d, x2: 0x833ac7861cb7d21c, x3: 0xeaae6f220215b4df, t: [0x912ae7173d527849, 0xc2a3d6bd7ba792e1]}
    run: muluw x2, a5, ->s4; muluw x3, a6, ->s5; muluw sp, a7, ->s6; muluw t#1, t#2, ->s7
    expect: {s4: 0xffffffffb0a1ade4, s5: 0xfffffffff7a0c7e8, s6: 0xfffffffffb3e18d6, s7: 0x78b45a29}
  - name: turns 25
    given: {t: [24, 0x6dc86f0027767452, 0x708285ef5f53d94c]}
    run: muluw t#2, t#3, ->s8
    expect: {s8: 0x445a0a58}
  - name: turns 26
    given: {t: [24, 25, 0x841604f57fc2ca61, 0x104b30de71edc86f]}
    run: muluw t#3, t#4, ->x0
    expect: {x0: 0xffffffffc05e880f}
  - name: turns 27
    given: {t: [24, 25, 26, 0x2ff0f140d8b146fc], u: [0x482746d45a8a29ad]}
    run: muluw t#4, u#1, ->x1
    expect: {x1: 0xffffffffb003544c}
  - name: turns 28
    given: {u: [0x1adfb601ca3bb572, 0xedabcbc7bbce110d]}
    run: muluw u#1, u#2, ->x2
    expect: {x2: 0xffffffff83d0c8ca}
  - name: turns 29
    given: {u: [28, 0xf4c787f2dd65fe5e, 0xcc2250fb8d3f6d25]}
    run: muluw u#2, u#3, ->x3
    expect: {x3: 0xffffffffcc2dc996}
  - name: turns 30
    given: {u: [28, 29, 0xc21ef33daa4114b7, 0x383d65b8dda30886]}
    run: muluw u#3, u#4, ->sp
    expect: {sp: 0x523b8fca}
  - name: turns 31
    given: {t: [0xa2ac16a5524a6a1], u: [28, 29, 30, 0x79262d5d9b22b4fd]}
    run: muluw u#4, t#1, ->a0
    expect: {a0: 0xffffffff86c3e11d}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x586b9749dbc1c55b]}
    run: "(muluw t#1, t#1, ->t)*2"
    expect: {t: [0xffffffffa5aa1af1, 0xffffffffdd5b2e59, 0x586b9749dbc1c55b]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x41ec7d48ce7a706a]}
    run: muluw t#4, t#4, ->t
    expect: {t: [0xffffffffee64ebe4, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x1df35714e0139982]}
    run: "(muluw u#1, u#1, ->u)*2"
    expect: {u: [0xffffffffb6693010, 0xffffffffa558a604, 0x1df35714e0139982]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xfe7398ce09975a5a]}
    run: muluw u#4, u#4, ->u
    expect: {u: [0xa0f67a4, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x29f10db57580b2ca], u: [28, 29, 30, 0xa783ca0b313f28f2]}
    run: muluw t#4, u#4, ->u
    expect: {u: [0xffffffffd94e92f4, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xf9799203fc2a16e], u: [28, 29, 30, 0x6599853005438233]}
    run: muluw u#4, t#4, ->t
    expect: {t: [0xffffffffef8a04ea, 24, 25, 26]}
  - name: U to U
    given: {u: [0xa569f338847ca5c2, 0x6d4a50dc00ef52fe]}
    run: muluw u#1, u#2, ->u
    expect: {u: [0x20e29a7c, 0xa569f338847ca5c2, 0x6d4a50dc00ef52fe]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x3744b1b872ce135d, x3: 0x5a4beb1dadf7469c}
    run: muluw x3, a0, ->x3
    expect: {x3: 0xffffffffd69a3aac}
  - name: RegDst is SrcR
    given: {a0: 0x2583ea5d809ca3cd, x3: 0xba7eeddcac6a6fa8}
    run: muluw a0, x3, ->x3
    expect: {x3: 0xffffffffe0b36188}
  - name: one register in every source
    given: {a0: -91, x3: 0x685e149aa27b3e66}
    run: muluw x3, x3, ->a0
    expect: {a0: 0x1d3990a4}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x61f3d59cae7dd118}
    run: muluw x3, x3, ->x3
    expect: {x3: 0x7c383240}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {a1: 0}
  cases:
  - name: SrcL is zero
    given: {a0: 0x4c6a0f359d195349}
    run: muluw zero, a0, ->a1
  - name: SrcR is zero
    given: {a0: 0xdfe7d2ebb551cb69}
    run: muluw a0, zero, ->a1
  - name: RegDst is zero
    given: {a0: 0xd060bc9e9903fffa, a1: 0xb4862ccf93ff9710}
    run: muluw a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xbaf0bb6f971e1fdc, a1: 0xbdade2b2ab2687bf, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: muluw a0, a1, ->discard24; muluw a0, a1, ->discard26; muluw a0, a1, ->discard27; muluw a0, a1, ->discard28; muluw a0, a1, ->discard29; muluw a0, a1, ->discard25
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xe8ff5b85e3cc303f, a1: 0x2e18c5fdeda870ad, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: muluw t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: muluw t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: muluw t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: muluw t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: muluw u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: muluw u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: muluw u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: muluw u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x736536e8c99413e, a1: 0xe2a49c6a38fb5bd9, u: [28, 29, 30, 31]}
    run: muluw u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x736536e8c99413e, a1: 0xe2a49c6a38fb5bd9, t: [24]}
    run: muluw a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x736536e8c99413e, a1: 0xe2a49c6a38fb5bd9, t: [24, 25]}
    run: muluw a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x736536e8c99413e, a1: 0xe2a49c6a38fb5bd9, t: [24, 25, 26]}
    run: muluw a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x736536e8c99413e, a1: 0xe2a49c6a38fb5bd9, t: [24, 25, 26, 27]}
    run: muluw t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x736536e8c99413e, a1: 0xe2a49c6a38fb5bd9, u: [28]}
    run: muluw a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x736536e8c99413e, a1: 0xe2a49c6a38fb5bd9, u: [28, 29]}
    run: muluw a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x736536e8c99413e, a1: 0xe2a49c6a38fb5bd9, u: [28, 29, 30]}
    run: muluw a0, u#4, ->a2
