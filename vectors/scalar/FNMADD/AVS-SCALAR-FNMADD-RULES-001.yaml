id: AVS-SCALAR-FNMADD-RULES-001
summary: "FNMADD: bystanders, every code, own queue, threefold aliasing, missing entries"
instruction: FNMADD
origin: avs fill, with the model's results
run: fnmadd.fs a0, a1, a2, ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {a0: 0x41d40c87, a1: 0xc1093a15, a2: 0x3f36ba5e, a3: -91}
  expect: {a3: 0x43629ee7, flags: inexact}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {a3: 0x43629ee7}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdb81c0cf4cd60b34, GLOBAL_PTR: 0x5ff573e74886b0a8}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd10df71a7199d797, ETEMP_ACR0: 0xe7c0f3aaf53e4b1f, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  tags: [numeric-profile]
  cases:
  - name: turns 0 to 4
    given: {sp: 0xc04a1865c4079962, a0: 0xc24ad172, a1: 0xbfe2fef31ac49ac0, a2: 0x4041def6f37967b2, a3: 0xc035176a7b278b62, a5: 0xc0430aa65e87c0f0, a6: 0x415e0b54, a7: 0xbfec6d5490c30ada, ra: 0x400e53d9dc0d69ac, s0: 0xbfe1051b36a212dd, s2: 0x4039cbe28f37e181, s3: 0x425ca418, s4: 0xc004e444b0866238, s5: 0x3fe073867f09d139, s6: 0xbff3b124e17b2c35}
    run: fnmadd.fd sp, a5, s2, ->s8; fnmadd.fs a0, a6, s3, ->x0; fnmadd.fd a1, a7, s4, ->x1; fnmadd.fd a2, ra, s5, ->x2; fnmadd.fd a3, s0, s6, ->x3
    expect: {s8: 0xc09f7586f9ecfaa0, x0: 0x44222059, x1: 0x4000ac45dadb47e0, x2: 0xc061004f0627605e, x3: 0xc023f977b7797813, flags: inexact}
  - name: turns 5 to 9
    given: {a4: 0x41ab9c48, a5: 0x4033b00b0f769ceb, a6: 0xbff7b7e71f510209, a7: 0xc04fba489aee746d, ra: 0x40ec5f72, s1: 0x3fe531c2, s2: 0xc02d0b9337364070, s3: 0xc0010a1202cfc70d, s4: 0xc003801c6c9c1b67, s5: 0x3f44513d, s7: 0xc1413924, s8: 0xc017137a4d47ae7b, x0: 0x401a961490629856, x1: 0xc0338418c60a74ff, x2: 0xbfb96455}
    run: fnmadd.fs a4, s1, s7, ->sp; fnmadd.fd a5, s2, s8, ->a0; fnmadd.fd a6, s3, x0, ->a1; fnmadd.fd a7, s4, x1, ->a2; fnmadd.fs ra, s5, x2, ->a3
    expect: {sp: 0xc1d2abbd, a0: 0x40723af705b0b078, a1: 0xc0239b9f156375fa, a2: 0xc060e51d5457043b, a3: 0xc086eb01, flags: inexact}
  - name: turns 10 to 14
    given: {sp: 0xc0a5684b, a0: 0xc0471d987811316a, a1: 0xc1826a34, a2: 0x3ff6a066033523a0, s0: 0x3fe2bc4fb2560da4, s1: 0x4151a3f2, s2: 0xc01a4d94f8f6ded9, s3: 0x411ace6d, s4: 0x3fe70f2652a48a99, s6: 0xc041d5f98ec34e9b, s7: 0x3f5de910, s8: 0x403416cbb1a4d8ff, x0: 0xc1db9760, x1: 0xc00a2623f7b1c5b0, x3: 0xc02ccebb9d4b0991}
    run: fnmadd.fd s0, s6, x3, ->a4; fnmadd.fs s1, s7, sp, ->a5; fnmadd.fd s2, s8, a0, ->a6; fnmadd.fs s3, x0, a1, ->a7; fnmadd.fd s4, x1, a2, ->ra
    expect: {a4: 0x4041a500cd6da54f, a5: 0xc0c60a7b, a6: 0x40664a9ffe376cb3, a7: 0x438cf0c4, ra: 0x3fee1e602870da8b, flags: inexact}
  - name: turns 15 to 19
    given: {sp: 0x404159c2, a0: 0xbfe27a1d2bb772dd, a1: 0x3fedf5dea603a793, a3: 0x40f1f014, a4: 0x404b19b96ef88bab, a5: 0xc14d1922, a6: 0x4042c3fcec7b767d, a7: 0x3ff546cc03c41c6c, s5: 0x4009c23d, s6: 0x3fef2f9e26d43ee3, s7: 0x426fa242, s8: 0xbff73b20346307c3, x0: 0x404a0d2e544683b1, x2: 0x4240f49a, x3: 0xc03db96b748c27ce}
    run: fnmadd.fs s5, x2, a3, ->s0; fnmadd.fd s6, x3, a4, ->s1; fnmadd.fs s7, sp, a5, ->s2; fnmadd.fd s8, a0, a6, ->s3; fnmadd.fd x0, a1, a7, ->s4
    expect: {s0: 0xc2dec99d, s1: 0xc0393b9787a23d0c, s2: 0xc3282bc7, s3: 0xc0432f4c3228006e, s4: 0xc0490e5289cc06c3, flags: inexact}
  - name: turns 20 to 24
    given: {sp: 0x3ffc8d8c26ebac1c, a2: 0x4044f1e9f6775d41, a3: 0xbfdf9cca, a4: 0xc01f1d1273ef284f, a5: 0xbfe356beeb667a41, ra: 0xbfea700d181d6c3c, s0: 0x3fb5e085, s1: 0x40156125e95e322b, s2: 0xbfff0ba9d8788721, x1: 0x40183e69dbb5c5e4, x2: 0x4213ceec, x3: 0x3ff025ece04f393e, t: [0xbfef3ec968d65ff8], u: [28, 0xc02019570d683582, 0xc0381456a21bd5f2]}
    run: fnmadd.fd x1, a2, ra, ->s5; fnmadd.fs x2, a3, s0, ->s6; fnmadd.fd x3, a4, s1, ->s7; fnmadd.fd sp, a5, s2, ->s8; fnmadd.fd t#1, u#3, u#2, ->x0
    expect: {s5: 0xc06fa222e262847f, s6: 0x427c8888, s7: 0x40040b58cc7c9cd6, s8: 0x4008268de95c11a5, x0: 0xc02eec8eb9a90cf0, flags: inexact}
  - name: turns 25
    given: {t: [24, 0xc24316a6], u: [28, 29, 0x40df91a8, 0x4159e232]}
    run: fnmadd.fs t#2, u#4, u#3, ->x1
    expect: {x1: 0x44244b6f, flags: inexact}
  - name: turns 26
    given: {t: [0xc02d89d4214a6bd8, 25, 0xbfe68bc50e7e45d1], u: [28, 29, 30, 0xbfea36efeaffdf92]}
    run: fnmadd.fd t#3, t#1, u#4, ->x2
    expect: {x2: 0xc0232c576f869056, flags: inexact}
  - name: turns 27
    given: {t: [0x3f5af3c3, 0x3f9c8170, 26, 0x41192cae]}
    run: fnmadd.fs t#4, t#2, t#1, ->x3
    expect: {x3: 0xc148f895, flags: inexact}
  - name: turns 28
    given: {t: [24, 0x3ff8c00e75ccbaf2, 0xc0386cfc13371157], u: [0xbfe6a5f5754d0128]}
    run: fnmadd.fd u#1, t#3, t#2, ->sp
    expect: {sp: 0xc032d59b8448ef71, flags: inexact}
  - name: turns 29
    given: {t: [24, 25, 0xc21d96f1, 0xc0b472fd], u: [28, 0x413f6a45]}
    run: fnmadd.fs u#2, t#4, t#3, ->a0
    expect: {a0: 0x42d5b82c, flags: inexact}
  - name: turns 30
    given: {t: [24, 25, 26, 0x4188c681], u: [0x4098b464, 29, 0x415feda2]}
    run: fnmadd.fs u#3, u#1, t#4, ->a1
    expect: {a1: 0xc2a7c483, flags: inexact}
  - name: turns 31
    given: {u: [0x4198255f, 0x42269d0f, 30, 0xc1d3a045]}
    run: fnmadd.fs u#4, u#2, u#1, ->a2
    expect: {a2: 0x44875b2d, flags: inexact}
- rule: A queue is read before it is pushed, and the next word sees the push
  tags: [numeric-profile]
  cases:
  - name: all from t#1
    given: {t: [0x4188cb6f]}
    run: "(fnmadd.fs t#1, t#1, t#1, ->t)*2"
    expect: {t: [0xc7ba7835, 0xc39abe46, 0x4188cb6f], flags: inexact}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xc04a5fca975209f5]}
    run: fnmadd.fd t#4, t#4, t#4, ->t
    expect: {t: [0xc0a55348cb6d1859, 24, 25, 26], flags: inexact}
  - name: all from u#1
    given: {u: [0xc00599792a0a6e58]}
    run: "(fnmadd.fd u#1, u#1, u#1, ->u)*2"
    expect: {u: [0xc03079d2d70661ed, 0xc0125be19a2fbe46, 0xc00599792a0a6e58], flags: inexact}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xc01481533f40895f]}
    run: fnmadd.fd u#4, u#4, u#4, ->u
    expect: {u: [0xc03527109e5e46f4, 28, 29, 30], flags: inexact}
- rule: Sources that are one register are read before a result is written to it
  tags: [numeric-profile]
  cases:
  - name: RegDst is SrcL and SrcR
    given: {a0: 0x401f211e3d0e2afa, x3: 0xbff5bd1f7abbfcb3}
    run: fnmadd.fd x3, x3, a0, ->x3
    expect: {x3: 0xc02341b4e1caf577, flags: inexact}
  - name: RegDst is SrcL and SrcA
    given: {a0: 0x3ff96a4b0bfe9e2f, x3: 0x4020b33542cae097}
    run: fnmadd.fd x3, a0, x3, ->x3
    expect: {x3: 0xc0359d1508487fa8, flags: inexact}
  - name: RegDst is SrcR and SrcA
    given: {a0: 0x417f9df4, x3: 0xc1c176ac}
    run: fnmadd.fs a0, x3, x3, ->x3
    expect: {x3: 0x43cd43fe, flags: inexact}
- rule: A queue entry that is not available faults before any effect
  tags: [numeric-profile]
  breaks: queue-source-available
  given: {a0: 0x40a22dce, a1: 0xbfaa6555, a2: 0xbf160101, a3: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fnmadd.fs t#1, u#2, u#3, ->a3
  - name: SrcL is t#2
    given: {t: [24]}
    run: fnmadd.fs t#2, a1, a2, ->a3
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fnmadd.fs t#3, a1, a2, ->a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fnmadd.fs t#4, a1, a2, ->a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fnmadd.fs u#1, t#2, t#3, ->a3
  - name: SrcL is u#2
    given: {u: [28]}
    run: fnmadd.fs u#2, a1, a2, ->a3
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fnmadd.fs u#3, a1, a2, ->a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fnmadd.fs u#4, a1, a2, ->a3
  - name: SrcR is t#1
    given: {a0: 0xc015648f, a1: 0x407d541a, a2: 0x40afa38a, u: [28, 29, 30, 31]}
    run: fnmadd.fs u#1, t#1, u#3, ->a3
  - name: SrcR is t#2
    given: {a0: 0xc015648f, a1: 0x407d541a, a2: 0x40afa38a, t: [24]}
    run: fnmadd.fs a0, t#2, a2, ->a3
  - name: SrcR is t#3
    given: {a0: 0xc015648f, a1: 0x407d541a, a2: 0x40afa38a, t: [24, 25]}
    run: fnmadd.fs a0, t#3, a2, ->a3
  - name: SrcR is t#4
    given: {a0: 0xc015648f, a1: 0x407d541a, a2: 0x40afa38a, t: [24, 25, 26]}
    run: fnmadd.fs a0, t#4, a2, ->a3
  - name: SrcR is u#1
    given: {a0: 0xc015648f, a1: 0x407d541a, a2: 0x40afa38a, t: [24, 25, 26, 27]}
    run: fnmadd.fs t#1, u#1, t#3, ->a3
  - name: SrcR is u#2
    given: {a0: 0xc015648f, a1: 0x407d541a, a2: 0x40afa38a, u: [28]}
    run: fnmadd.fs a0, u#2, a2, ->a3
  - name: SrcR is u#3
    given: {a0: 0xc015648f, a1: 0x407d541a, a2: 0x40afa38a, u: [28, 29]}
    run: fnmadd.fs a0, u#3, a2, ->a3
  - name: SrcR is u#4
    given: {a0: 0xc015648f, a1: 0x407d541a, a2: 0x40afa38a, u: [28, 29, 30]}
    run: fnmadd.fs a0, u#4, a2, ->a3
  - name: SrcA is t#1
    given: {a0: 0x404648486587c755, a1: 0xc0143edd0eadd88f, a2: 0x401b5d38edc3262b, u: [28, 29, 30, 31]}
    run: fnmadd.fd u#1, u#2, t#1, ->a3
  - name: SrcA is t#2
    given: {a0: 0x404648486587c755, a1: 0xc0143edd0eadd88f, a2: 0x401b5d38edc3262b, t: [24]}
    run: fnmadd.fd a0, a1, t#2, ->a3
  - name: SrcA is t#3
    given: {a0: 0x404648486587c755, a1: 0xc0143edd0eadd88f, a2: 0x401b5d38edc3262b, t: [24, 25]}
    run: fnmadd.fd a0, a1, t#3, ->a3
  - name: SrcA is t#4
    given: {a0: 0x404648486587c755, a1: 0xc0143edd0eadd88f, a2: 0x401b5d38edc3262b, t: [24, 25, 26]}
    run: fnmadd.fd a0, a1, t#4, ->a3
  - name: SrcA is u#1
    given: {a0: 0x404648486587c755, a1: 0xc0143edd0eadd88f, a2: 0x401b5d38edc3262b, t: [24, 25, 26, 27]}
    run: fnmadd.fd t#1, t#2, u#1, ->a3
  - name: SrcA is u#2
    given: {a0: 0x404648486587c755, a1: 0xc0143edd0eadd88f, a2: 0x401b5d38edc3262b, u: [28]}
    run: fnmadd.fd a0, a1, u#2, ->a3
  - name: SrcA is u#3
    given: {a0: 0x404648486587c755, a1: 0xc0143edd0eadd88f, a2: 0x401b5d38edc3262b, u: [28, 29]}
    run: fnmadd.fd a0, a1, u#3, ->a3
  - name: SrcA is u#4
    given: {a0: 0x404648486587c755, a1: 0xc0143edd0eadd88f, a2: 0x401b5d38edc3262b, u: [28, 29, 30]}
    run: fnmadd.fd a0, a1, u#4, ->a3
