id: AVS-SCALAR-FNMSUB-RULES-001
summary: "FNMSUB: bystanders, every code, own queue, threefold aliasing, missing entries"
instruction: FNMSUB
origin: avs fill, with the model's results
run: fnmsub.fd a0, a1, a2, ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {a0: 0xc01b36b73000e66c, a1: 0xbff05f3c9fa00878, a2: 0xbff032e099997119, a3: -91}
  expect: {a3: 0xc01fe56b52c32a0a, flags: inexact}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {a3: 0xc01fe56b52c32a0a}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc301d571f1848e6, GLOBAL_PTR: 0xa699011f31a0f43f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd64f932dc43e2c6e, ETEMP_ACR0: 0x69e615cdf19ef193, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  tags: [numeric-profile]
  cases:
  - name: turns 0 to 4
    given: {sp: 0x404d5220c1eca6de, a0: 0xc08c453d, a1: 0xc088475b, a2: 0xbf9e83d1, a3: 0xc0055575a02b676c, a5: 0xc02925420815d843, a6: 0x4145919c, a7: 0xc1b5fcba, ra: 0xc0fe93bd, s0: 0x3fefcd25ef616816, s2: 0x40303e0c5c41232c, s3: 0xc04b9240, s4: 0xc1024a81, s5: 0xc1d67624, s6: 0x402ffc2e5f5232bb}
    run: fnmsub.fd sp, a5, s2, ->s8; fnmsub.fs a0, a6, s3, ->x0; fnmsub.fs a1, a7, s4, ->x1; fnmsub.fs a2, ra, s5, ->x2; fnmsub.fd a3, s0, s6, ->x3
    expect: {s8: 0x40878c3d710f414e, x0: 0x424bc8fd, x1: 0xc2d20b49, x2: 0xc212a3a3, x3: 0x4032a489068c84aa, flags: inexact}
  - name: turns 5 to 9
    given: {a4: 0x41c177e1, a5: 0xc02fc711d25f1e6d, a6: 0x3fed54cf78160470, a7: 0xc036a9eb814588ec, ra: 0x41902e54, s1: 0x412a6991, s2: 0xc02b689960dfe5f5, s3: 0x401889b697432787, s4: 0xbff188a59d406d0f, s5: 0x42687929, s7: 0xc25fdeb0, s8: 0xc03b0b49ac24a5fd, x0: 0xc03b2925a81dfa5c, x1: 0x403169f1298b86da, x2: 0x4085566d}
    run: fnmsub.fs a4, s1, s7, ->sp; fnmsub.fd a5, s2, s8, ->a0; fnmsub.fd a6, s3, x0, ->a1; fnmsub.fd a7, s4, x1, ->a2; fnmsub.fs ra, s5, x2, ->a3
    expect: {sp: 0xc39cc539, a0: 0xc06e993f88f14e7c, a1: 0xc040644d95f888da, a2: 0xc01db09fe2919f5c, a3: 0xc48268e3, flags: inexact}
  - name: turns 10 to 14
    given: {sp: 0xbfdc39c2, a0: 0xc02093de08f4b33f, a1: 0xc09d21b7, a2: 0x40af397e, s0: 0xc049893c92eeff20, s1: 0x41b02370, s2: 0x40219ccb069fa9c6, s3: 0xc2253c25, s4: 0xbf8a9be0, s6: 0x40121c2561b47fad, s7: 0x3febfeb8, s8: 0xbfe1897a7cc218a8, x0: 0x418c6679, x1: 0x3fa8595f, x3: 0x404b4098b3fd0dac}
    run: fnmsub.fd s0, s6, x3, ->a4; fnmsub.fs s1, s7, sp, ->a5; fnmsub.fd s2, s8, a0, ->a6; fnmsub.fs s3, x0, a1, ->a7; fnmsub.fs s4, x1, a2, ->ra
    expect: {a4: 0x4071dbbb12ccb5b0, a5: 0xc2294198, a6: 0xc00bb39df72c558f, a7: 0x443403cd, ra: 0x40dcccd5, flags: inexact}
  - name: turns 15 to 19
    given: {sp: 0xc0777119, a0: 0x3f544c61, a1: 0x41087b62, a3: 0x420300c7, a4: 0xbfe3dded0cc248c3, a5: 0xc15ca10a, a6: 0x3f3a92f7, a7: 0xbfc23708, s5: 0x41e00f85, s6: 0x3ffebbd3d976ce88, s7: 0xbfbc69ed, s8: 0x40a25450, x0: 0xc1ac8425, x2: 0xc096f150, x3: 0x4043908ed12d5450}
    run: fnmsub.fs s5, x2, a3, ->s0; fnmsub.fd s6, x3, a4, ->s1; fnmsub.fs s7, sp, a5, ->s2; fnmsub.fs s8, a0, a6, ->s3; fnmsub.fs x0, a1, a7, ->s4
    expect: {s0: 0x4324dc7e, s1: 0xc052f21806ed0393, s2: 0xc19bd7e1, s3: 0xc05e97c4, s4: 0x43366e44, flags: inexact}
  - name: turns 20 to 24
    given: {sp: 0xbff5517e, a2: 0x4016d9d1420df259, a3: 0xc0dcd5ce, a4: 0x400e4a5cec34f30d, a5: 0xc24a9024, ra: 0x3ff1505a15e46ec7, s0: 0x3fa8eccb, s1: 0x404e2d94fc9f8560, s2: 0x3f3f58ad, x1: 0xbff12d80f3f74474, x2: 0xc2772fd2, x3: 0xbffa31770fe13d04, t: [0x401bd40de8d7250e], u: [28, 0x4042caa17c85cc52, 0x4006fd68508456ef]}
    run: fnmsub.fd x1, a2, ra, ->s5; fnmsub.fs x2, a3, s0, ->s6; fnmsub.fd x3, a4, s1, ->s7; fnmsub.fs sp, a5, s2, ->s8; fnmsub.fd t#1, u#3, u#2, ->x0
    expect: {s5: 0x401cdc81a3290347, s6: 0xc3d4929d, s7: 0x4050a37e5f6c2802, s8: 0xc2c09dbc, x0: 0x4031971a23cc5c59, flags: inexact}
  - name: turns 25
    given: {t: [24, 0x41abbfe9], u: [28, 29, 0x3f7fa1ee, 0xc179542c]}
    run: fnmsub.fs t#2, u#4, u#3, ->x1
    expect: {x1: 0x43a7c5f3, flags: inexact}
  - name: turns 26
    given: {t: [0xc0e10c96, 25, 0x41b987b2], u: [28, 29, 30, 0xc23a9315]}
    run: fnmsub.fs t#3, t#1, u#4, ->x2
    expect: {x2: 0x42e8e93b, flags: inexact}
  - name: turns 27
    given: {t: [0x405d044c, 0x40ba18f6, 26, 0x3f24e319]}
    run: fnmsub.fs t#4, t#2, t#1, ->x3
    expect: {x3: 0xbe95aede, flags: inexact}
  - name: turns 28
    given: {t: [24, 0x3ff01bccc8f117b3, 0xc0482d83781ec4f8], u: [0xc004fe57d4c3260f]}
    run: fnmsub.fd u#1, t#3, t#2, ->sp
    expect: {sp: 0xc05f78cc631269a2, flags: inexact}
  - name: turns 29
    given: {t: [24, 25, 0xc12f05ae, 0xbf1f4922], u: [28, 0xc020a945]}
    run: fnmsub.fs u#2, t#4, t#3, ->a0
    expect: {a0: 0xc1480370, flags: inexact}
  - name: turns 30
    given: {t: [24, 25, 26, 0x401d4256], u: [0x3f9abc6a, 29, 0xc0608eac]}
    run: fnmsub.fs u#3, u#1, t#4, ->a1
    expect: {a1: 0x40d65c44, flags: inexact}
  - name: turns 31
    given: {u: [0x41f603dc, 0x3f289156, 30, 0xc0a9d9b7]}
    run: fnmsub.fs u#4, u#2, u#1, ->a2
    expect: {a2: 0x4208fcd8, flags: inexact}
- rule: A queue is read before it is pushed, and the next word sees the push
  tags: [numeric-profile]
  cases:
  - name: all from t#1
    given: {t: [0x40164226b13be41b]}
    run: "(fnmsub.fd t#1, t#1, t#1, ->t)*2"
    expect: {t: [0xc084f48e074bd511, 0xc03966723aa979e5, 0x40164226b13be41b], flags: inexact}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xc00c295a]}
    run: fnmsub.fs t#4, t#4, t#4, ->t
    expect: {t: [0xc0df8f2f, 24, 25, 26], flags: inexact}
  - name: all from u#1
    given: {u: [0x40457e92c3f90c96]}
    run: "(fnmsub.fd u#1, u#1, u#1, ->u)*2"
    expect: {u: [0xc148df3a2a79b794, 0xc09c3435f91ecd0d, 0x40457e92c3f90c96], flags: inexact}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xc013c781f483ac5d]}
    run: fnmsub.fd u#4, u#4, u#4, ->u
    expect: {u: [0xc03d656cd69b7538, 28, 29, 30], flags: inexact}
- rule: Sources that are one register are read before a result is written to it
  tags: [numeric-profile]
  cases:
  - name: RegDst is SrcL and SrcR
    given: {a0: 0xc0d4b266, x3: 0x4065bc6b}
    run: fnmsub.fs x3, x3, a0, ->x3
    expect: {x3: 0xc19c41eb, flags: inexact}
  - name: RegDst is SrcL and SrcA
    given: {a0: 0x404fa606a3dead17, x3: 0x3fee2fb7111a8272}
    run: fnmsub.fd x3, a0, x3, ->x3
    expect: {x3: 0xc04d6218457d6bdb, flags: inexact}
  - name: RegDst is SrcR and SrcA
    given: {a0: 0x4026165ea3064395, x3: 0xc02ebaca4db1b567}
    run: fnmsub.fd a0, x3, x3, ->x3
    expect: {x3: 0x40634a39bce43a2f, flags: inexact}
- rule: A queue entry that is not available faults before any effect
  tags: [numeric-profile]
  breaks: queue-source-available
  given: {a0: 0x4021fcbc9b8c387f, a1: 0xc034eb5898257cec, a2: 0x3ff7dc3c8b703a4f, a3: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fnmsub.fd t#1, u#2, u#3, ->a3
  - name: SrcL is t#2
    given: {t: [24]}
    run: fnmsub.fd t#2, a1, a2, ->a3
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fnmsub.fd t#3, a1, a2, ->a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fnmsub.fd t#4, a1, a2, ->a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fnmsub.fd u#1, t#2, t#3, ->a3
  - name: SrcL is u#2
    given: {u: [28]}
    run: fnmsub.fd u#2, a1, a2, ->a3
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fnmsub.fd u#3, a1, a2, ->a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fnmsub.fd u#4, a1, a2, ->a3
  - name: SrcR is t#1
    given: {a0: 0xc12d9dd3, a1: 0xc2603229, a2: 0x4002c42f, u: [28, 29, 30, 31]}
    run: fnmsub.fs u#1, t#1, u#3, ->a3
  - name: SrcR is t#2
    given: {a0: 0xc12d9dd3, a1: 0xc2603229, a2: 0x4002c42f, t: [24]}
    run: fnmsub.fs a0, t#2, a2, ->a3
  - name: SrcR is t#3
    given: {a0: 0xc12d9dd3, a1: 0xc2603229, a2: 0x4002c42f, t: [24, 25]}
    run: fnmsub.fs a0, t#3, a2, ->a3
  - name: SrcR is t#4
    given: {a0: 0xc12d9dd3, a1: 0xc2603229, a2: 0x4002c42f, t: [24, 25, 26]}
    run: fnmsub.fs a0, t#4, a2, ->a3
  - name: SrcR is u#1
    given: {a0: 0xc12d9dd3, a1: 0xc2603229, a2: 0x4002c42f, t: [24, 25, 26, 27]}
    run: fnmsub.fs t#1, u#1, t#3, ->a3
  - name: SrcR is u#2
    given: {a0: 0xc12d9dd3, a1: 0xc2603229, a2: 0x4002c42f, u: [28]}
    run: fnmsub.fs a0, u#2, a2, ->a3
  - name: SrcR is u#3
    given: {a0: 0xc12d9dd3, a1: 0xc2603229, a2: 0x4002c42f, u: [28, 29]}
    run: fnmsub.fs a0, u#3, a2, ->a3
  - name: SrcR is u#4
    given: {a0: 0xc12d9dd3, a1: 0xc2603229, a2: 0x4002c42f, u: [28, 29, 30]}
    run: fnmsub.fs a0, u#4, a2, ->a3
  - name: SrcA is t#1
    given: {a0: 0xc06ddc97, a1: 0xbfb88233, a2: 0x42579bd9, u: [28, 29, 30, 31]}
    run: fnmsub.fs u#1, u#2, t#1, ->a3
  - name: SrcA is t#2
    given: {a0: 0xc06ddc97, a1: 0xbfb88233, a2: 0x42579bd9, t: [24]}
    run: fnmsub.fs a0, a1, t#2, ->a3
  - name: SrcA is t#3
    given: {a0: 0xc06ddc97, a1: 0xbfb88233, a2: 0x42579bd9, t: [24, 25]}
    run: fnmsub.fs a0, a1, t#3, ->a3
  - name: SrcA is t#4
    given: {a0: 0xc06ddc97, a1: 0xbfb88233, a2: 0x42579bd9, t: [24, 25, 26]}
    run: fnmsub.fs a0, a1, t#4, ->a3
  - name: SrcA is u#1
    given: {a0: 0xc06ddc97, a1: 0xbfb88233, a2: 0x42579bd9, t: [24, 25, 26, 27]}
    run: fnmsub.fs t#1, t#2, u#1, ->a3
  - name: SrcA is u#2
    given: {a0: 0xc06ddc97, a1: 0xbfb88233, a2: 0x42579bd9, u: [28]}
    run: fnmsub.fs a0, a1, u#2, ->a3
  - name: SrcA is u#3
    given: {a0: 0xc06ddc97, a1: 0xbfb88233, a2: 0x42579bd9, u: [28, 29]}
    run: fnmsub.fs a0, a1, u#3, ->a3
  - name: SrcA is u#4
    given: {a0: 0xc06ddc97, a1: 0xbfb88233, a2: 0x42579bd9, u: [28, 29, 30]}
    run: fnmsub.fs a0, a1, u#4, ->a3
