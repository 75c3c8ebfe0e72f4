id: AVS-SCALAR-REMW-RULES-001
summary: "REMW: bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: REMW
origin: avs fill, with the model's results
run: remw a0, a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x945613ecb35cb635, a1: 0x5142, a2: -91}
  expect: {a2: 0xffffffffffffb657}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x255ce08479216aa0, GLOBAL_PTR: 0x513a95fa0f76c4fb}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xcd855cf7baf67001, ETEMP_ACR0: 0x2e9290bb6aa09dcc, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x775047098b8bb4fc, a0: 0xb20a170540d8897d, a1: 0x49947a89db0d5e92, a2: 0x309c9512ff733280, a3: 0xb4ac7a4671502411, a4: 0xab227e06cf1d1e1c, a5: 0xe39a81fbcfeeb132, a7: 0x634a, ra: 0x613d, s0: 0x7351, s1: 0x4961, s2: 0x7ce1, s3: 0x4993, s4: 0x6698}
    run: remw sp, a7, ->s6; remw a0, ra, ->s7; remw a1, s0, ->s8; remw a2, s1, ->x0; remw a3, s2, ->x1; remw a4, s3, ->x2; remw a5, s4, ->x3
    expect: {s6: 0xffffffffffffa2c6, s7: 0x23a5, s8: 0xffffffffffff9127, x0: 0xffffffffffffef8b, x1: 0x2307, x2: 0xffffffffffffeb77, x3: 0xffffffffffffee4a}
  - name: turns 7 to 13
    given: {a6: 0xd1c36414b28fda1d, a7: 0xb5ba326c16a26102, ra: 0x716c42f9bc12bb47, s0: 0xb99268fd80e0fd2d, s1: 0xbc48393b70f684aa, s2: 0x507a020f6dfa6494, s3: 0xfe616b4f3e7f7664, s5: 0x4d6e, s6: 0x7eaa, s7: 0x5c0e, s8: 0x6027, x0: 0x539d, x1: 0x4c2d, x2: 0x5c80}
    run: remw a6, s5, ->sp; remw a7, s6, ->a0; remw ra, s7, ->a1; remw s0, s8, ->a2; remw s1, x0, ->a3; remw s2, x1, ->a4; remw s3, x2, ->a5
    expect: {sp: 0xfffffffffffff81f, a0: 0x7cd6, a1: 0xffffffffffffb7db, a2: 0xffffffffffffacb2, a3: 0x14be, a4: 0xaf, a5: 0x36e4}
  - name: turns 14 to 20
    given: {sp: 0x7307, a0: 0x4646, a1: 0x680b, a2: 0x6a3a, a3: 0x4bb1, a4: 0x5b80, s4: 0x1fd9324066ca157d, s5: 0x716db796d8766b08, s6: 0xbeab79524e909e55, s7: 0xad3f52858f39d8ab, s8: 0x61879792e3e8e00a, x0: 0x6537d4e34ae27941, x1: 0xce717b1aacbcc22, x3: 0x464b}
    run: remw s4, x3, ->a6; remw s5, sp, ->a7; remw s6, a0, ->ra; remw s7, a1, ->s0; remw s8, a2, ->s1; remw x0, a3, ->s2; remw x1, a4, ->s3
    expect: {a6: 0x136a, a7: 0xffffffffffffecfa, ra: 0x241d, s0: 0xffffffffffffbcf4, s1: 0xffffffffffffea5e, s2: 0x258c, s3: 0xffffffffffffd322}
  - name: turns 21 to 24
    given: {sp: 0xc9627e890e91d546, a5: 0x4a27, a6: 0x5ceb, a7: 0x6c95, x2: 0x3222e76269ab2e6, x3: 0xf21fe320d7983c05, t: [0x2fc8a9c3dade003c, 0x4f4e]}
    run: remw x2, a5, ->s4; remw x3, a6, ->s5; remw sp, a7, ->s6; remw t#1, t#2, ->s7
    expect: {s4: 0x293c, s5: 0xffffffffffffe44b, s6: 0x4b79, s7: 0xffffffffffffb892}
  - name: turns 25
    given: {t: [24, 0x6ce710061c1910e8, 0x5f27]}
    run: remw t#2, t#3, ->s8
    expect: {s8: 0x24c0}
  - name: turns 26
    given: {t: [24, 25, 0xe89be95ba5586079, 0x5679]}
    run: remw t#3, t#4, ->x0
    expect: {x0: 0xffffffffffffd052}
  - name: turns 27
    given: {t: [24, 25, 26, 0xb9b0d7a7b598ae61], u: [0x6d51]}
    run: remw t#4, u#1, ->x1
    expect: {x1: 0xffffffffffffc8ae}
  - name: turns 28
    given: {u: [0x6c34ca39eed35035, 0x5114]}
    run: remw u#1, u#2, ->x2
    expect: {x2: 0xffffffffffffe6bd}
  - name: turns 29
    given: {u: [28, 0x2846721e6e1fd1dc, 0x6f12]}
    run: remw u#2, u#3, ->x3
    expect: {x3: 0x5a2a}
  - name: turns 30
    given: {u: [28, 29, 0xf998afced0edc3d1, 0x7f2b]}
    run: remw u#3, u#4, ->sp
    expect: {sp: 0xffffffffffffec67}
  - name: turns 31
    given: {t: [0x53ca], u: [28, 29, 30, 0xaf23cb63fc52ecfa]}
    run: remw u#4, t#1, ->a0
    expect: {a0: 0xffffffffffffea88}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xa8988ec66be0a81a]}
    run: "(remw t#1, t#1, ->t)*2"
    expect: {t: [0, 0, 0xa8988ec66be0a81a]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xf4c7154cc0c5d0c3]}
    run: remw t#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x8c0dd9d1a319f88b]}
    run: "(remw u#1, u#1, ->u)*2"
    expect: {u: [0, 0, 0x8c0dd9d1a319f88b]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x1b8a196b2276e95b]}
    run: remw u#4, u#4, ->u
    expect: {u: [0, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x8feab109e96ae8dc], u: [28, 29, 30, 0x7d89]}
    run: remw t#4, u#4, ->u
    expect: {u: [0xffffffffffffe6d1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x6ec5], u: [28, 29, 30, 0xa710778812465ddb]}
    run: remw u#4, t#4, ->t
    expect: {t: [0x15af, 24, 25, 26]}
  - name: U to U
    given: {u: [0x7c878f307c901363, 0x5522]}
    run: remw u#1, u#2, ->u
    expect: {u: [0x2f21, 0x7c878f307c901363, 0x5522]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x5598, x3: 0x9371f0b589faaf2}
    run: remw x3, a0, ->x3
    expect: {x3: 0x4f0a}
  - name: RegDst is SrcR
    given: {a0: 0xe9945e2dc8453886, x3: 0x7b4e}
    run: remw a0, x3, ->x3
    expect: {x3: 0xfffffffffffff55e}
  - name: one register in every source
    given: {a0: -91, x3: 0x9629b55aac0da4b4}
    run: remw x3, x3, ->a0
    expect: {a0: 0}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x3ac3a5d61d1e056}
    run: remw x3, x3, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x7c20}
    run: remw zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xb2d6c7b2667f43a9}
    run: remw a0, zero, ->a1
    expect: {a1: 0x667f43a9}
  - name: RegDst is zero
    given: {a0: 0xab9a44cf52cb1657, a1: 0x6e64}
    run: remw a0, a1, ->zero
  - name: discard codes
    given: {a0: 0x99de255fc4a3abba, a1: 0x52ce, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: remw a0, a1, ->discard24; remw a0, a1, ->discard28; remw a0, a1, ->discard25; remw a0, a1, ->discard27; remw a0, a1, ->discard29; remw a0, a1, ->discard26
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x95630a4c0b790cfd, a1: 0x5d5c, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: remw t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: remw t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: remw t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: remw t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: remw u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: remw u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: remw u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: remw u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x46645e0926e75456, a1: 0x40c7, u: [28, 29, 30, 31]}
    run: remw u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x46645e0926e75456, a1: 0x40c7, t: [24]}
    run: remw a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x46645e0926e75456, a1: 0x40c7, t: [24, 25]}
    run: remw a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x46645e0926e75456, a1: 0x40c7, t: [24, 25, 26]}
    run: remw a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x46645e0926e75456, a1: 0x40c7, t: [24, 25, 26, 27]}
    run: remw t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x46645e0926e75456, a1: 0x40c7, u: [28]}
    run: remw a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x46645e0926e75456, a1: 0x40c7, u: [28, 29]}
    run: remw a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x46645e0926e75456, a1: 0x40c7, u: [28, 29, 30]}
    run: remw a0, u#4, ->a2
