id: AVS-SCALAR-FMAX-RULES-001
summary: "FMAX: bystanders, every code, own queue, missing entries, no rounding"
instruction: FMAX
origin: avs fill, with the model's results
run: fmax.fs a0, a1, ->t; fmax.fs a2, a3, ->t; fmax.fs a4, a5, ->t
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xc04f197cb93dac11, a1: 0xc009165489bc56ea, a2: -91}
  run: fmax.fd a0, a1, ->a2
  expect: {a2: 0xc009165489bc56ea}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc6834bbe4609ba97, GLOBAL_PTR: 0x8d767dbd56cd7f3e}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9ab9daa617907d7c, ETEMP_ACR0: 0x150333dfcb590198, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xc017fa1f6dbb470b, a0: 0x3f57c552, a1: 0xc06a66ca, a2: 0x4026d018a0ccee97, a3: 0xc0013e81de646321, a4: 0xc09c744a, a5: 0x3fed4488f053e446, a7: 0xc02235bf8dd9fb65, ra: 0xbf3da0d5, s0: 0xc06a66ca, s1: 0x404358bc5696a336, s2: 0xc0075d0bc49f9c01, s3: 0xbf5de2c3, s4: 0x3fed4488f053e446}
    run: |
      fmax.fd sp, a7, ->s6
      fmax.fs a0, ra, ->s7
      fmax.fs a1, s0, ->s8
      fmax.fd a2, s1, ->x0
      fmax.fd a3, s2, ->x1
      fmax.fs a4, s3, ->x2
      fmax.fd a5, s4, ->x3
    expect: {s6: 0xc017fa1f6dbb470b, s7: 0x3f57c552, s8: 0xc06a66ca, x0: 0x404358bc5696a336, x1: 0xc0013e81de646321, x2: 0xbf5de2c3, x3: 0x3fed4488f053e446}
  - name: turns 7 to 13
    given: {a6: 0x40321959, a7: 0x404e87f01342bd5b, ra: 0x412c28c4, s0: 0x3f102620, s1: 0xc007b4a0, s2: 0x4045354ca37fbdb0, s3: 0xc11992ea, s5: 0x40321959, s6: 0x402403063b74d3aa, s7: 0x412c28c4, s8: 0x41346c1d, x0: 0xc007b4a0, x1: 0x3fe22993536de99c, x2: 0xc11992ea}
    run: |
      fmax.fs a6, s5, ->sp
      fmax.fd a7, s6, ->a0
      fmax.fs ra, s7, ->a1
      fmax.fs s0, s8, ->a2
      fmax.fs s1, x0, ->a3
      fmax.fd s2, x1, ->a4
      fmax.fs s3, x2, ->a5
    expect: {sp: 0x40321959, a0: 0x404e87f01342bd5b, a1: 0x412c28c4, a2: 0x41346c1d, a3: 0xc007b4a0, a4: 0x4045354ca37fbdb0, a5: 0xc11992ea}
  - name: turns 14 to 20
    given: {sp: 0xc04a9f2e90404df6, a0: 0x4033c244b5b392d0, a1: 0xbf5e6405, a2: 0xbfbdff71, a3: 0x400603920f64799b, a4: 0x402b8570877bde11, s4: 0x40254f30c80378fa, s5: 0xc04a9f2e90404df6, s6: 0xc037c3938291620e, s7: 0xbf7ffa97, s8: 0xbfbdff71, x0: 0x400603920f64799b, x1: 0x402b8570877bde11, x3: 0x40254f30c80378fa}
    run: |
      fmax.fd s4, x3, ->a6
      fmax.fd s5, sp, ->a7
      fmax.fd s6, a0, ->ra
      fmax.fs s7, a1, ->s0
      fmax.fs s8, a2, ->s1
      fmax.fd x0, a3, ->s2
      fmax.fd x1, a4, ->s3
    expect: {a6: 0x40254f30c80378fa, a7: 0xc04a9f2e90404df6, ra: 0x4033c244b5b392d0, s0: 0xbf5e6405, s1: 0xbfbdff71, s2: 0x400603920f64799b, s3: 0x402b8570877bde11}
  - name: turns 21 to 24
    given: {sp: 0x4046148aaef80046, a5: 0x4258a516, a6: 0xc037196a7c7eabb6, a7: 0x4046148aaef80046, x2: 0x4258a516, x3: 0xc037196a7c7eabb6, t: [0xbff526c7bc3d33b8, 0xc040008a228ee05a]}
    run: fmax.fs x2, a5, ->s4; fmax.fd x3, a6, ->s5; fmax.fd sp, a7, ->s6; fmax.fd t#1, t#2, ->s7
    expect: {s4: 0x4258a516, s5: 0xc037196a7c7eabb6, s6: 0x4046148aaef80046, s7: 0xbff526c7bc3d33b8}
  - name: turns 25
    given: {t: [24, 0x423260b5, 0xbfe41f43]}
    run: fmax.fs t#2, t#3, ->s8
    expect: {s8: 0x423260b5}
  - name: turns 26
    given: {t: [24, 25, 0xbff778fbe8ec307f, 0x3fec10620d2b4acd]}
    run: fmax.fd t#3, t#4, ->x0
    expect: {x0: 0x3fec10620d2b4acd}
  - name: turns 27
    given: {t: [24, 25, 26, 0x4024d4d0e6c1b6d9], u: [0x4024d4d0e6c1b6d9]}
    run: fmax.fd t#4, u#1, ->x1
    expect: {x1: 0x4024d4d0e6c1b6d9}
  - name: turns 28
    given: {u: [0x3ff21e88895d93c6, 0x3ff21e88895d93c6]}
    run: fmax.fd u#1, u#2, ->x2
    expect: {x2: 0x3ff21e88895d93c6}
  - name: turns 29
    given: {u: [28, 0x3f75bd98, 0x3f75bd98]}
    run: fmax.fs u#2, u#3, ->x3
    expect: {x3: 0x3f75bd98}
  - name: turns 30
    given: {u: [28, 29, 0x400b6400b3af954b, 0x400b6400b3af954b]}
    run: fmax.fd u#3, u#4, ->sp
    expect: {sp: 0x400b6400b3af954b}
  - name: turns 31
    given: {t: [0xc02c2ad31b3848b1], u: [28, 29, 30, 0xc02c2ad31b3848b1]}
    run: fmax.fd u#4, t#1, ->a0
    expect: {a0: 0xc02c2ad31b3848b1}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x400a6da3d5eb7d71]}
    run: fmax.fd t#1, t#1, ->t; fmax.fd t#1, t#1, ->t
    expect: {t: [0x400a6da3d5eb7d71, 0x400a6da3d5eb7d71, 0x400a6da3d5eb7d71]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x4000c569fe3bf1a2]}
    run: fmax.fd t#4, t#4, ->t
    expect: {t: [0x4000c569fe3bf1a2, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x4058c741]}
    run: fmax.fs u#1, u#1, ->u; fmax.fs u#1, u#1, ->u
    expect: {u: [0x4058c741, 0x4058c741, 0x4058c741]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xc0325b19621f01b9]}
    run: fmax.fd u#4, u#4, ->u
    expect: {u: [0xc0325b19621f01b9, 28, 29, 30]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a2: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL is t#1
    given: {a0: 0xc03ed3c0, a1: 0xc2453c3f}
    run: fmax.fs t#1, a1, ->a2
  - name: SrcL is t#2
    given: {a0: 0xc03ed3c0, a1: 0xc2453c3f, t: [24]}
    run: fmax.fs t#2, a1, ->a2
  - name: SrcL is t#3
    given: {a0: 0xc03ed3c0, a1: 0xc2453c3f, t: [24, 25]}
    run: fmax.fs t#3, a1, ->a2
  - name: SrcL is t#4
    given: {a0: 0xc03ed3c0, a1: 0xc2453c3f, t: [24, 25, 26]}
    run: fmax.fs t#4, a1, ->a2
  - name: SrcL is u#1
    given: {a0: 0xc03ed3c0, a1: 0xc2453c3f}
    run: fmax.fs u#1, a1, ->a2
  - name: SrcL is u#2
    given: {a0: 0xc03ed3c0, a1: 0xc2453c3f, u: [28]}
    run: fmax.fs u#2, a1, ->a2
  - name: SrcL is u#3
    given: {a0: 0xc03ed3c0, a1: 0xc2453c3f, u: [28, 29]}
    run: fmax.fs u#3, a1, ->a2
  - name: SrcL is u#4
    given: {a0: 0xc03ed3c0, a1: 0xc2453c3f, u: [28, 29, 30]}
    run: fmax.fs u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0xbf05c408, a1: 0xbf05c408}
    run: fmax.fs a0, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0xbf05c408, a1: 0xbf05c408, t: [24]}
    run: fmax.fs a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0xbf05c408, a1: 0xbf05c408, t: [24, 25]}
    run: fmax.fs a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xbf05c408, a1: 0xbf05c408, t: [24, 25, 26]}
    run: fmax.fs a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0xbf05c408, a1: 0xbf05c408}
    run: fmax.fs a0, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0xbf05c408, a1: 0xbf05c408, u: [28]}
    run: fmax.fs a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0xbf05c408, a1: 0xbf05c408, u: [28, 29]}
    run: fmax.fs a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xbf05c408, a1: 0xbf05c408, u: [28, 29, 30]}
    run: fmax.fs a0, u#4, ->a2
- rule: The rounding code plays no part (FP32, RDN, several at once)
  cases:
  - name: "FP32, RDN: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, rounding: RDN}
    expect: {t: [1, 0, 0]}
- rule: The rounding code plays no part (FP64, RUP, several at once)
  cases:
  - name: "FP64, RUP: 0 -0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x8000000000000001, a5: 1, rounding: RUP}
    run: fmax.fd a0, a1, ->t; fmax.fd a2, a3, ->t; fmax.fd a4, a5, ->t
    expect: {t: [1, 0, 0]}
- rule: The rounding code plays no part (FP32, RTZ, several at once)
  cases:
  - name: "FP32, RTZ: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, rounding: RTZ}
    expect: {t: [1, 0, 0]}
- rule: The rounding code plays no part (FP64, rounding code 4, several at once)
  cases:
  - name: "FP64, rounding code 4: 0 -0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x8000000000000001, a5: 1, core_state: 0x8000000000}
    run: fmax.fd a0, a1, ->t; fmax.fd a2, a3, ->t; fmax.fd a4, a5, ->t
    expect: {t: [1, 0, 0]}
- rule: The rounding code plays no part (FP32, rounding code 5, several at once)
  cases:
  - name: "FP32, rounding code 5: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, core_state: 0xa000000000}
    expect: {t: [1, 0, 0]}
- rule: The rounding code plays no part (FP64, rounding code 6, several at once)
  cases:
  - name: "FP64, rounding code 6: 0 -0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x8000000000000001, a5: 1, core_state: 0xc000000000}
    run: fmax.fd a0, a1, ->t; fmax.fd a2, a3, ->t; fmax.fd a4, a5, ->t
    expect: {t: [1, 0, 0]}
- rule: The rounding code plays no part (FP32, rounding code 7, several at once)
  cases:
  - name: "FP32, rounding code 7: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, core_state: 0xe000000000}
    expect: {t: [1, 0, 0]}
