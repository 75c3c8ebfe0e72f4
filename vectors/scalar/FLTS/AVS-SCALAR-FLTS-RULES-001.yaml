id: AVS-SCALAR-FLTS-RULES-001
summary: "FLTS: bystanders, every code, own queue, no rounding, threefold aliasing, missing entries"
instruction: FLTS
origin: avs fill, with the model's results
run: flts.fs a0, a1, ->t; flts.fs a2, a3, ->t; flts.fs a4, a5, ->t
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x3f5c1d5c, a1: 0xc036d680, a2: -91}
  run: flts.fs a0, a1, ->a2
  expect: {a2: 0}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x31db643a65632a8b, GLOBAL_PTR: 0x2b748f974fe267d8}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb2f0b450f46bd473, ETEMP_ACR0: 0x2c1f432d158481d1, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xc0129e11cd85b037, a0: 0xc007f7f4, a1: 0xc208ec56, a2: 0x3fe515787c119b5d, a3: 0x3ff832e6856c3cf6, a4: 0xc0d3c736, a5: 0xbfbb017b, a7: 0xbff35cf6f9ab6879, ra: 0x4159f834, s0: 0xbf1bcebb, s1: 0x3ff7456160185050, s2: 0x400cab9748efc99b, s3: 0x41be3640, s4: 0x41869e91}
    run: flts.fd sp, a7, ->s6; flts.fs a0, ra, ->s7; flts.fs a1, s0, ->s8; flts.fd a2, s1, ->x0; flts.fd a3, s2, ->x1; flts.fs a4, s3, ->x2; flts.fs a5, s4, ->x3
    expect: {s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 7 to 13
    given: {a6: 0xc013f4e54e23caea, a7: 0xbfe323f5f266fb0e, ra: 0xc1ec93d1, s0: 0xc080be18, s1: 0xc06acc49, s2: 0x3feb7ce039c64278, s3: 0xc16054b6, s5: 0x402c36a4f7538b87, s6: 0x4026670b40443107, s7: 0x42620b4e, s8: 0xbf2a911a, x0: 0x4205f0bf, x1: 0x400a7fa4bb31c8ee, x2: 0x3f304411}
    run: flts.fd a6, s5, ->sp; flts.fd a7, s6, ->a0; flts.fs ra, s7, ->a1; flts.fs s0, s8, ->a2; flts.fs s1, x0, ->a3; flts.fd s2, x1, ->a4; flts.fs s3, x2, ->a5
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1}
  - name: turns 14 to 20
    given: {sp: 0x40407d9b45bce341, a0: 0x400acaff8c3bacd4, a1: 0x426b0637, a2: 0x3ff152e7, a3: 0xc04d60369de97c93, a4: 0x4001bd44a6f63052, s4: 0xc0047862c7a8447f, s5: 0xc03a411870941672, s6: 0xc01e30f10da4079f, s7: 0x416688ea, s8: 0xc06a187c, x0: 0x3fe7318395cc8cfb, x1: 0xc027c7ded5d8dc0c, x3: 0x3ff1a6819cb083ee}
    run: flts.fd s4, x3, ->a6; flts.fd s5, sp, ->a7; flts.fd s6, a0, ->ra; flts.fs s7, a1, ->s0; flts.fs s8, a2, ->s1; flts.fd x0, a3, ->s2; flts.fd x1, a4, ->s3
    expect: {a6: 1, a7: 1, ra: 1, s0: 1, s1: 1, s3: 1}
  - name: turns 21 to 24
    given: {sp: 0xbff54d22, a5: 0x40801ed8, a6: 0x3ffaa9051086a4a1, a7: 0xbf881081, x2: 0xbf35e135, x3: 0x3fed30ab3abb7c68, t: [0xc030b7891af1df6e, 0x3fe7c8acdb659c2c]}
    run: flts.fs x2, a5, ->s4; flts.fd x3, a6, ->s5; flts.fs sp, a7, ->s6; flts.fd t#1, t#2, ->s7
    expect: {s4: 1, s5: 1, s6: 1, s7: 1}
  - name: turns 25
    given: {t: [24, 0xc0db3eb0, 0x42654d20]}
    run: flts.fs t#2, t#3, ->s8
    expect: {s8: 1}
  - name: turns 26
    given: {t: [24, 25, 0xbff583b3e6959a51, 0x3fee44168f9e5dd7]}
    run: flts.fd t#3, t#4, ->x0
    expect: {x0: 1}
  - name: turns 27
    given: {t: [24, 25, 26, 0xbfc4ad3d], u: [0xbfc4ad3d]}
    run: flts.fs t#4, u#1, ->x1
    expect: {}
  - name: turns 28
    given: {u: [0xc04ed0c53dee40d7, 0x4007f56df274ed14]}
    run: flts.fd u#1, u#2, ->x2
    expect: {x2: 1}
  - name: turns 29
    given: {u: [28, 0xc097d650, 0x40b8042f]}
    run: flts.fs u#2, u#3, ->x3
    expect: {x3: 1}
  - name: turns 30
    given: {u: [28, 29, 0xc0410edb1b7230b4, 0xbfe6ead704edb72c]}
    run: flts.fd u#3, u#4, ->sp
    expect: {sp: 1}
  - name: turns 31
    given: {t: [0x41f1a9a0], u: [28, 29, 30, 0x3f96d882]}
    run: flts.fs u#4, t#1, ->a0
    expect: {a0: 1}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xc03e230dcf21634d]}
    run: "(flts.fd t#1, t#1, ->t)*2"
    expect: {t: [0, 0, 0xc03e230dcf21634d]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xc04f887ccb3b0317]}
    run: flts.fd t#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x4028788b]}
    run: "(flts.fs u#1, u#1, ->u)*2"
    expect: {u: [0, 0, 0x4028788b]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x402d1d595c43ee40]}
    run: flts.fd u#4, u#4, ->u
    expect: {u: [0, 28, 29, 30]}
- rule: The rounding code plays no part (FP32, RDN, several at once)
  cases:
  - name: "FP32, RDN: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, rounding: RDN}
    expect: {t: [1, 0, 0]}
- rule: The rounding code plays no part (FP64, RUP, several at once)
  cases:
  - name: "FP64, RUP: 0 -0, and 2 more"
    given: {a1: 0x8000000000000000, a2: 0x8000000000000000, a4: 0x8000000000000001, a5: 1, rounding: RUP}
    run: &run1 flts.fd a0, a1, ->t; flts.fd a2, a3, ->t; flts.fd a4, a5, ->t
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
    run: *run1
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
    run: *run1
    expect: {t: [1, 0, 0]}
- rule: The rounding code plays no part (FP32, rounding code 7, several at once)
  cases:
  - name: "FP32, rounding code 7: 0 -0, and 2 more"
    given: {a1: 0x80000000, a2: 0x80000000, a4: 0x80000001, a5: 1, core_state: 0xe000000000}
    expect: {t: [1, 0, 0]}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x3fe11744a0a21065}
    run: flts.fd x3, x3, ->x3
    expect: {x3: 0}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x3fb3e621, a1: 0xc0240d95, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: flts.fs t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: flts.fs t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: flts.fs t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: flts.fs t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: flts.fs u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: flts.fs u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: flts.fs u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: flts.fs u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x402c78e5f76161ae, a1: 0x4016a9b93edae349, u: [28, 29, 30, 31]}
    run: flts.fd u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x402c78e5f76161ae, a1: 0x4016a9b93edae349, t: [24]}
    run: flts.fd a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x402c78e5f76161ae, a1: 0x4016a9b93edae349, t: [24, 25]}
    run: flts.fd a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x402c78e5f76161ae, a1: 0x4016a9b93edae349, t: [24, 25, 26]}
    run: flts.fd a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x402c78e5f76161ae, a1: 0x4016a9b93edae349, t: [24, 25, 26, 27]}
    run: flts.fd t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x402c78e5f76161ae, a1: 0x4016a9b93edae349, u: [28]}
    run: flts.fd a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x402c78e5f76161ae, a1: 0x4016a9b93edae349, u: [28, 29]}
    run: flts.fd a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x402c78e5f76161ae, a1: 0x4016a9b93edae349, u: [28, 29, 30]}
    run: flts.fd a0, u#4, ->a2
