id: AVS-SCALAR-FMADD-RULES-001
summary: "FMADD: bystanders, every code, own queue, threefold aliasing, missing entries"
instruction: FMADD
origin: avs fill, with the model's results
run: fmadd.fs a0, a1, a2, ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given: {a0: 0x4121fe40, a1: 0xc12e60f7, a2: 0xbf0e22f3, a3: -91}
  expect: {a3: 0xc2ddcc9c, flags: inexact}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {a3: 0xc2ddcc9c}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc2d703df5e9586d1, GLOBAL_PTR: 0xc677f033ba7d8b64}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x48cf37bf3d563ee, ETEMP_ACR0: 0x28b9cf7ed473e76, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  tags: [numeric-profile]
  cases:
  - name: turns 0 to 4
    given: {sp: 0xc035b86d2d2ba1ed, a0: 0x41db6e98, a1: 0xbff5769a1012ed13, a2: 0xbf44c7bc, a3: 0x3fe1b3dddce95662, a5: 0xc003de7ac96d4f47, a6: 0xc11c019f, a7: 0xc0393efad02ae7ee, ra: 0xc1601ad7, s0: 0x40176e5519e1cdce, s2: 0x401907030e081a13, s3: 0x3f8a7c2f, s4: 0xc021a069088e7009, s5: 0xc198a4bb, s6: 0xc009fca53ea7516a}
    run: fmadd.fd sp, a5, s2, ->s8; fmadd.fs a0, a6, s3, ->x0; fmadd.fd a1, a7, s4, ->x1; fmadd.fs a2, ra, s5, ->x2; fmadd.fd a3, s0, s6, ->x3
    expect: {s8: 0x404e19e7a1e948ed, x0: 0xc3852e4c, x1: 0x40390d983e3b402d, x2: 0xc1050610, x3: 0xbf8003939b9bb60e, flags: inexact}
  - name: turns 5 to 9
    given: {a4: 0x421aac08, a5: 0xbff1db31e0526fae, a6: 0xc02a233966e5f043, a7: 0xc02cbad4def0a400, ra: 0xc032046f, s1: 0xc279cea0, s2: 0x3ff828d975d07311, s3: 0x4030c9429b8d1346, s4: 0x4046d6d5ce3763a0, s5: 0x4159a4dd, s7: 0xc11ac135, s8: 0xc03fff09e9b7ca2e, x0: 0x3ffd465778b1c135, x1: 0xbfe3c8872c955624, x2: 0xc2607f4d}
    run: fmadd.fs a4, s1, s7, ->sp; fmadd.fd a5, s2, s8, ->a0; fmadd.fd a6, s3, x0, ->a1; fmadd.fd a7, s4, x1, ->a2; fmadd.fs ra, s5, x2, ->a3
    expect: {sp: 0xc51788ec, a0: 0xc040d73800c7c84c, a1: 0xc06b31740879afca, a2: 0xc0848645df60e03b, a3: 0xc2bbebda, flags: inexact}
  - name: turns 10 to 14
    given: {sp: 0xc1cea078, a0: 0x404969ea1defd7b7, a1: 0x3fa57180, a2: 0xbf274c00, s0: 0x40de1f05, s1: 0xbfea0f09, s2: 0xc04eda0467be7954, s3: 0xc1af5919, s4: 0x414d78de, s6: 0xc011cd8e, s7: 0xc047787d, s8: 0xc0478d7c203b7ffa, x0: 0x4252003c, x1: 0x40cf7d74, x3: 0xbf79cac3}
    run: fmadd.fs s0, s6, x3, ->a4; fmadd.fs s1, s7, sp, ->a5; fmadd.fd s2, s8, a0, ->a6; fmadd.fs s3, x0, a1, ->a7; fmadd.fs s4, x1, a2, ->ra
    expect: {a4: 0xc1865042, a5: 0xc1a10882, a6: 0x40a71ac32256399e, a7: 0xc48fade3, ra: 0x42a53ad5, flags: inexact}
  - name: turns 15 to 19
    given: {sp: 0xbf58e176, a0: 0x40448b8805c18405, a1: 0x409cd738, a3: 0x40379d9c0f22a5e4, a4: 0x40055ad8ee489c40, a5: 0xbf9efbed, a6: 0xc0377e9dd9474013, a7: 0x40da4d2f, s5: 0x402afb406e79f45f, s6: 0x4031641b141936d1, s7: 0x41b49c97, s8: 0xc037d8b6d630d40e, x0: 0xc146b6ad, x2: 0xc02604b24bfb6dd9, x3: 0xc019842fc8f25c2d}
    run: fmadd.fd s5, x2, a3, ->s0; fmadd.fd s6, x3, a4, ->s1; fmadd.fs s7, sp, a5, ->s2; fmadd.fd s8, a0, a6, ->s3; fmadd.fs x0, a1, a7, ->s4
    expect: {s0: 0xc05f39fd0f892eda, s1: 0xc05b114157d53c98, s2: 0xc1a2f2ef, s3: 0xc08f5acee9924be7, s4: 0xc258331b, flags: inexact}
  - name: turns 20 to 24
    given: {sp: 0xbff770b375d65234, a2: 0xc04dbc4bbd380204, a3: 0x4122868b, a4: 0x4030bdaa64173acf, a5: 0x400c9d4f5e14041b, ra: 0xc026afcf08d27443, s0: 0x40ff875c, s1: 0xc0224f5ae42382f7, s2: 0xbffb27faccd636a3, x1: 0xc0106a9a55b8b484, x2: 0xc13740f6, x3: 0xbfef9fbb3ee76c06, t: [0xc009d93cdace1ca9], u: [28, 0xbffde1e0c97236ca, 0x401e0d530d9d699e]}
    run: fmadd.fd x1, a2, ra, ->s5; fmadd.fs x2, a3, s0, ->s6; fmadd.fd x3, a4, s1, ->s7; fmadd.fd sp, a5, s2, ->s8; fmadd.fd t#1, u#3, u#2, ->x0
    expect: {s5: 0x406d176d16190248, s6: 0xc2d8b661, s7: 0xc039b2fadeedda93, s8: 0xc01bbfd6cdeffc9f, x0: 0xc03a248a70e68169, flags: inexact}
  - name: turns 25
    given: {t: [24, 0x422dcf21], u: [28, 29, 0x3f9af164, 0xbf5dd15f]}
    run: fmadd.fs t#2, u#4, u#3, ->x1
    expect: {x1: 0xc211c26b, flags: inexact}
  - name: turns 26
    given: {t: [0xbfb42a11, 25, 0x3f1c70aa], u: [28, 29, 30, 0xc0b2736d]}
    run: fmadd.fs t#3, t#1, u#4, ->x2
    expect: {x2: 0xc0cdf9a8, flags: inexact}
  - name: turns 27
    given: {t: [0xbf418006, 0xc1dcf68b, 26, 0xc179d4cd]}
    run: fmadd.fs t#4, t#2, t#1, ->x3
    expect: {x3: 0x43d742ba, flags: inexact}
  - name: turns 28
    given: {t: [24, 0xc00b883e17a6ed5a, 0xbff1a63636b28ebd], u: [0x3fff15566b064a3d]}
    run: fmadd.fd u#1, t#3, t#2, ->sp
    expect: {sp: 0xc0165683acf85e99, flags: inexact}
  - name: turns 29
    given: {t: [24, 25, 0xc1db7b71, 0x3f32002f], u: [28, 0x424af56d]}
    run: fmadd.fs u#2, t#4, t#3, ->a0
    expect: {a0: 0x40fb0894, flags: inexact}
  - name: turns 30
    given: {t: [24, 25, 26, 0x4022c38f410f3576], u: [0x3ff7fbfecf8cdfff, 29, 0xc04949c699952283]}
    run: fmadd.fd u#3, u#1, t#4, ->a1
    expect: {a1: 0xc0509bb8e1a2e770, flags: inexact}
  - name: turns 31
    given: {u: [0x3f370c46, 0x3fbb8345, 30, 0x40fc8e9a]}
    run: fmadd.fs u#4, u#2, u#1, ->a2
    expect: {a2: 0x41446e70, flags: inexact}
- rule: A queue is read before it is pushed, and the next word sees the push
  tags: [numeric-profile]
  cases:
  - name: all from t#1
    given: {t: [0xc014cdced0c0fa45]}
    run: "(fmadd.fd t#1, t#1, t#1, ->t)*2"
    expect: {t: [0x407f33d36132a8c7, 0x4035d968a3c8ce35, 0xc014cdced0c0fa45], flags: inexact}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xc03b195fba43f093]}
    run: fmadd.fd t#4, t#4, t#4, ->t
    expect: {t: [0x40861a1aab31eecb, 24, 25, 26], flags: inexact}
  - name: all from u#1
    given: {u: [0x400430187a0732e9]}
    run: "(fmadd.fd u#1, u#1, u#1, ->u)*2"
    expect: {u: [0x4055fcc3e92e55e5, 0x4021c86d008b9ad2, 0x400430187a0732e9], flags: inexact}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x4012e0c20e4b8e6a]}
    run: fmadd.fd u#4, u#4, u#4, ->u
    expect: {u: [0x403afe3a667ec252, 28, 29, 30], flags: inexact}
- rule: Sources that are one register are read before a result is written to it
  tags: [numeric-profile]
  cases:
  - name: RegDst is SrcL and SrcR
    given: {a0: 0x3f97bc3d, x3: 0x41375d52}
    run: fmadd.fs x3, x3, a0, ->x3
    expect: {x3: 0x43048606, flags: inexact}
  - name: RegDst is SrcL and SrcA
    given: {a0: 0x3f2950d1, x3: 0xc1f8473b}
    run: fmadd.fs x3, a0, x3, ->x3
    expect: {x3: 0xc24e3e51, flags: inexact}
  - name: RegDst is SrcR and SrcA
    given: {a0: 0x4009e894, x3: 0x4003a5be}
    run: fmadd.fs a0, x3, x3, ->x3
    expect: {x3: 0x40cfa979, flags: inexact}
- rule: A queue entry that is not available faults before any effect
  tags: [numeric-profile]
  breaks: queue-source-available
  given: {a0: 0xbf3ebb23, a1: 0x4087709d, a2: 0x3fa0d918, a3: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: fmadd.fs t#1, u#2, u#3, ->a3
  - name: SrcL is t#2
    given: {t: [24]}
    run: fmadd.fs t#2, a1, a2, ->a3
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: fmadd.fs t#3, a1, a2, ->a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: fmadd.fs t#4, a1, a2, ->a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: fmadd.fs u#1, t#2, t#3, ->a3
  - name: SrcL is u#2
    given: {u: [28]}
    run: fmadd.fs u#2, a1, a2, ->a3
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: fmadd.fs u#3, a1, a2, ->a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: fmadd.fs u#4, a1, a2, ->a3
  - name: SrcR is t#1
    given: {a0: 0x3ffe62bf8d96dbf3, a1: 0x403c51bb2f0917f0, a2: 0x401bab1ce2365f80, u: [28, 29, 30, 31]}
    run: fmadd.fd u#1, t#1, u#3, ->a3
  - name: SrcR is t#2
    given: {a0: 0x3ffe62bf8d96dbf3, a1: 0x403c51bb2f0917f0, a2: 0x401bab1ce2365f80, t: [24]}
    run: fmadd.fd a0, t#2, a2, ->a3
  - name: SrcR is t#3
    given: {a0: 0x3ffe62bf8d96dbf3, a1: 0x403c51bb2f0917f0, a2: 0x401bab1ce2365f80, t: [24, 25]}
    run: fmadd.fd a0, t#3, a2, ->a3
  - name: SrcR is t#4
    given: {a0: 0x3ffe62bf8d96dbf3, a1: 0x403c51bb2f0917f0, a2: 0x401bab1ce2365f80, t: [24, 25, 26]}
    run: fmadd.fd a0, t#4, a2, ->a3
  - name: SrcR is u#1
    given: {a0: 0x3ffe62bf8d96dbf3, a1: 0x403c51bb2f0917f0, a2: 0x401bab1ce2365f80, t: [24, 25, 26, 27]}
    run: fmadd.fd t#1, u#1, t#3, ->a3
  - name: SrcR is u#2
    given: {a0: 0x3ffe62bf8d96dbf3, a1: 0x403c51bb2f0917f0, a2: 0x401bab1ce2365f80, u: [28]}
    run: fmadd.fd a0, u#2, a2, ->a3
  - name: SrcR is u#3
    given: {a0: 0x3ffe62bf8d96dbf3, a1: 0x403c51bb2f0917f0, a2: 0x401bab1ce2365f80, u: [28, 29]}
    run: fmadd.fd a0, u#3, a2, ->a3
  - name: SrcR is u#4
    given: {a0: 0x3ffe62bf8d96dbf3, a1: 0x403c51bb2f0917f0, a2: 0x401bab1ce2365f80, u: [28, 29, 30]}
    run: fmadd.fd a0, u#4, a2, ->a3
  - name: SrcA is t#1
    given: {a0: 0xc1d6399e, a1: 0xc1bc10ad, a2: 0xbfa186ea, u: [28, 29, 30, 31]}
    run: fmadd.fs u#1, u#2, t#1, ->a3
  - name: SrcA is t#2
    given: {a0: 0xc1d6399e, a1: 0xc1bc10ad, a2: 0xbfa186ea, t: [24]}
    run: fmadd.fs a0, a1, t#2, ->a3
  - name: SrcA is t#3
    given: {a0: 0xc1d6399e, a1: 0xc1bc10ad, a2: 0xbfa186ea, t: [24, 25]}
    run: fmadd.fs a0, a1, t#3, ->a3
  - name: SrcA is t#4
    given: {a0: 0xc1d6399e, a1: 0xc1bc10ad, a2: 0xbfa186ea, t: [24, 25, 26]}
    run: fmadd.fs a0, a1, t#4, ->a3
  - name: SrcA is u#1
    given: {a0: 0xc1d6399e, a1: 0xc1bc10ad, a2: 0xbfa186ea, t: [24, 25, 26, 27]}
    run: fmadd.fs t#1, t#2, u#1, ->a3
  - name: SrcA is u#2
    given: {a0: 0xc1d6399e, a1: 0xc1bc10ad, a2: 0xbfa186ea, u: [28]}
    run: fmadd.fs a0, a1, u#2, ->a3
  - name: SrcA is u#3
    given: {a0: 0xc1d6399e, a1: 0xc1bc10ad, a2: 0xbfa186ea, u: [28, 29]}
    run: fmadd.fs a0, a1, u#3, ->a3
  - name: SrcA is u#4
    given: {a0: 0xc1d6399e, a1: 0xc1bc10ad, a2: 0xbfa186ea, u: [28, 29, 30]}
    run: fmadd.fs a0, a1, u#4, ->a3
