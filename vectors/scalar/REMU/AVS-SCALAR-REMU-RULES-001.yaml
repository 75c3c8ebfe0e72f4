id: AVS-SCALAR-REMU-RULES-001
summary: "REMU: bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: REMU
origin: avs fill, with the model's results
run: remu a0, a1, ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xdf55a399d99a95d5, a1: 0x410f, a2: -91}
  expect: {a2: 0x2960}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc358b21fd86a109e, GLOBAL_PTR: 0x129b68144ac56353}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3920a4570c4a7aa, ETEMP_ACR0: 0x249309d3c4561c7, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x4405c3ac354461e9, a0: 0x8b0f255195992ab7, a1: 0xeed1ae5d2ad27a63, a2: 0x879fb76548e64041, a3: 0xd763ec618f3e4fe3, a4: 0xac1fe9c7772a3b20, a5: 0xfb3e5238a3d4e171, a7: 0x5e3a, ra: 0x7cdb, s0: 0x50df, s1: 0x7b71, s2: 0x451f, s3: 0x7cdd, s4: 0x7efd}
    run: remu sp, a7, ->s6; remu a0, ra, ->s7; remu a1, s0, ->s8; remu a2, s1, ->x0; remu a3, s2, ->x1; remu a4, s3, ->x2; remu a5, s4, ->x3
    expect: {s6: 0x2eaf, s7: 0x33b2, s8: 0x41de, x0: 0x48d1, x1: 0x1327, x2: 0x5336, x3: 0x3002}
  - name: turns 7 to 13
    given: {a6: 0x5097184a12025101, a7: 0x66d5de2ae6a512e2, ra: 0x6761fb925f58d82e, s0: 0xc73640a6ea565231, s1: 0x463c9631693419a4, s2: 0xba60b4140ac88a58, s3: 0xfc556229df70a460, s5: 0x7438, s6: 0x5662, s7: 0x4962, s8: 0x6f7b, x0: 0x48fa, x1: 0x4dc7, x2: 0x5638}
    run: remu a6, s5, ->sp; remu a7, s6, ->a0; remu ra, s7, ->a1; remu s0, s8, ->a2; remu s1, x0, ->a3; remu s2, x1, ->a4; remu s3, x2, ->a5
    expect: {sp: 0x6aa1, a0: 0x47de, a1: 0x372a, a2: 0x31ab, a3: 0x2d0c, a4: 0x2cb8, a5: 0x3aa8}
  - name: turns 14 to 20
    given: {sp: 0x6917, a0: 0x7c4c, a1: 0x6197, a2: 0x513b, a3: 0x6870, a4: 0x792a, s4: 0xc64ba41583bac7fc, s5: 0xf068b6f7efbac620, s6: 0xf02b04da012ddc94, s7: 0x1aa94accd531a18, s8: 0x57408426d8a0e6d1, x0: 0xc0f9ddfe1617c57, x1: 0x179f9b289eec0833, x3: 0x4193}
    run: remu s4, x3, ->a6; remu s5, sp, ->a7; remu s6, a0, ->ra; remu s7, a1, ->s0; remu s8, a2, ->s1; remu x0, a3, ->s2; remu x1, a4, ->s3
    expect: {a6: 0x29e9, a7: 0x12aa, ra: 0x4dc, s0: 0x531e, s1: 0x3931, s2: 0x5d97, s3: 0x2639}
  - name: turns 21 to 24
    given: {sp: 0xea5dd4336cde9f41, a5: 0x46dd, a6: 0x43a4, a7: 0x70ab, x2: 0x5e8d7acd2a20a08a, x3: 0xb73abd2d05fcfd86, t: [0xd3bfd767d6f117f4, 0x7479]}
    run: remu x2, a5, ->s4; remu x3, a6, ->s5; remu sp, a7, ->s6; remu t#1, t#2, ->s7
    expect: {s4: 0x2af1, s5: 0x3a3e, s6: 0x5031, s7: 0x137}
  - name: turns 25
    given: {t: [24, 0x83766b29e7041b30, 0x62a5]}
    run: remu t#2, t#3, ->s8
    expect: {s8: 0x2d23}
  - name: turns 26
    given: {t: [24, 25, 0x87d8615d7d4437a5, 0x4d35]}
    run: remu t#3, t#4, ->x0
    expect: {x0: 0x434d}
  - name: turns 27
    given: {t: [24, 25, 26, 0x586a53f8d06830b4], u: [0x7634]}
    run: remu t#4, u#1, ->x1
    expect: {x1: 0x6e14}
  - name: turns 28
    given: {u: [0x407a5d5b6d6cfe6e, 0x743b]}
    run: remu u#1, u#2, ->x2
    expect: {x2: 0x741e}
  - name: turns 29
    given: {u: [28, 0x35e1dc1b0e730c74, 0x48d0]}
    run: remu u#2, u#3, ->x3
    expect: {x3: 0x1894}
  - name: turns 30
    given: {u: [28, 29, 0xde26e3c9426e6fcb, 0x5662]}
    run: remu u#3, u#4, ->sp
    expect: {sp: 0x4ed5}
  - name: turns 31
    given: {t: [0x548e], u: [28, 29, 30, 0x3dc8a00d14c534e2]}
    run: remu u#4, t#1, ->a0
    expect: {a0: 0x4d76}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4c83f4e1fedb33d6]}
    run: "(remu t#1, t#1, ->t)*2"
    expect: {t: [0, 0, 0x4c83f4e1fedb33d6]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x81d62e19da96304e]}
    run: remu t#4, t#4, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xcb786ccaefa80f9e]}
    run: "(remu u#1, u#1, ->u)*2"
    expect: {u: [0, 0, 0xcb786ccaefa80f9e]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xd24bc76c51cacda5]}
    run: remu u#4, u#4, ->u
    expect: {u: [0, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x643417d3b56e052f], u: [28, 29, 30, 0x4839]}
    run: remu t#4, u#4, ->u
    expect: {u: [0x28ce, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x5fa8], u: [28, 29, 30, 0xd5665419fd4ce552]}
    run: remu u#4, t#4, ->t
    expect: {t: [0x44ea, 24, 25, 26]}
  - name: U to U
    given: {u: [0xbd6fb4f25545e6bb, 0x7606]}
    run: remu u#1, u#2, ->u
    expect: {u: [0x3a37, 0xbd6fb4f25545e6bb, 0x7606]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x45b4, x3: 0x3f50bf1e97e4e60b}
    run: remu x3, a0, ->x3
    expect: {x3: 0x1d13}
  - name: RegDst is SrcR
    given: {a0: 0xbcaf1269ed89fff3, x3: 0x64e7}
    run: remu a0, x3, ->x3
    expect: {x3: 0x8d0}
  - name: one register in every source
    given: {a0: -91, x3: 0x85728e115304ca}
    run: remu x3, x3, ->a0
    expect: {a0: 0}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x63246f2f5ad38227}
    run: remu x3, x3, ->x3
    expect: {x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x4a93}
    run: remu zero, a0, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0xa9cf45de640e4a6f}
    run: remu a0, zero, ->a1
    expect: {a1: 0xa9cf45de640e4a6f}
  - name: RegDst is zero
    given: {a0: 0x9828cb9d8a32d737, a1: 0x68f8}
    run: remu a0, a1, ->zero
  - name: discard codes
    given: {a0: 0x4f95e4861f0fbaee, a1: 0x5660, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: remu a0, a1, ->discard24; remu a0, a1, ->discard27; remu a0, a1, ->discard29; remu a0, a1, ->discard25; remu a0, a1, ->discard26; remu a0, a1, ->discard28
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x8511943320fc7656, a1: 0x5c93, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: remu t#1, u#2, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: remu t#2, a1, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: remu t#3, a1, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: remu t#4, a1, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: remu u#1, t#2, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: remu u#2, a1, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: remu u#3, a1, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: remu u#4, a1, ->a2
  - name: SrcR is t#1
    given: {a0: 0x90686e4f872fdb1e, a1: 0x5564, u: [28, 29, 30, 31]}
    run: remu u#1, t#1, ->a2
  - name: SrcR is t#2
    given: {a0: 0x90686e4f872fdb1e, a1: 0x5564, t: [24]}
    run: remu a0, t#2, ->a2
  - name: SrcR is t#3
    given: {a0: 0x90686e4f872fdb1e, a1: 0x5564, t: [24, 25]}
    run: remu a0, t#3, ->a2
  - name: SrcR is t#4
    given: {a0: 0x90686e4f872fdb1e, a1: 0x5564, t: [24, 25, 26]}
    run: remu a0, t#4, ->a2
  - name: SrcR is u#1
    given: {a0: 0x90686e4f872fdb1e, a1: 0x5564, t: [24, 25, 26, 27]}
    run: remu t#1, u#1, ->a2
  - name: SrcR is u#2
    given: {a0: 0x90686e4f872fdb1e, a1: 0x5564, u: [28]}
    run: remu a0, u#2, ->a2
  - name: SrcR is u#3
    given: {a0: 0x90686e4f872fdb1e, a1: 0x5564, u: [28, 29]}
    run: remu a0, u#3, ->a2
  - name: SrcR is u#4
    given: {a0: 0x90686e4f872fdb1e, a1: 0x5564, u: [28, 29, 30]}
    run: remu a0, u#4, ->a2
