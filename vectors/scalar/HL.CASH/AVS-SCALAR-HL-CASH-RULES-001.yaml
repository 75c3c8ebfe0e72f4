id: AVS-SCALAR-HL-CASH-RULES-001
summary: "HL.CASH: high addresses, bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere"
instruction: HL.CASH
origin: avs fill, with the model's results
run: hl.cash.f [a0], a1, a2, ->a3
expect: {a3: 0x9a4e, memory: {0x778: 1b9b}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a3: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x5fb01d7d3d0f16e5, a2: 0xf86c7ba73877ae24, memory_size: 131072, memory: {0x10000: e516}}
    run: hl.cash.aqrlf [a0], a1, a2, ->a3
    expect: {a3: 0x16e5, memory: {0x10000: 24ae}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffe, a1: 0x901f5a4f6e225bd7, a2: 0xc1996f28b10f837f, memory_size: 262144, memory: {0x2fffe: d75b}}
    run: hl.cash.aq [a0], a1, a2, ->a3
    expect: {a3: 0x5bd7, memory: {0x2fffe: 7f83}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x778, a1: 0x16e04923f6f49a4e, a2: 0x417008c86add9b1b, a3: -91, memory: {0x778: 4e9a}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9101d0b021d0aa4d, GLOBAL_PTR: 0xf840acb7cc1ab166}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3fe69423929dcff7, ETEMP_ACR0: 0x6c18ca12aa052203, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x908, a0: 0x6de, a1: 0x762, a2: 0xa92, a3: 0x8ac, a5: 0x90ef4ae689ffd3e8, a6: 0xa7789a8da97a187d, a7: 0xa9de57a1b4e4d5ec, ra: 0x6ed18090c0528069, s0: 0x5438cf92ebd84b65, s2: 0x91391e399cb81b38, s3: 0xd3911ef6a31deb58, s4: 0x9d10bc9d88ef5bfd, s5: 0x1d52b22698c28a4d, s6: 0x90ba81d65bde2f3c, memory: {0x6de: 7d18, 0x762: ecd5, 0x8ac: 654b, 0x908: e8d3, 0xa92: 6980}}
    run: hl.cash.rl [sp], a5, s2, ->s8; hl.cash.aqf [a0], a6, s3, ->x0; hl.cash.rl [a1], a7, s4, ->x1; hl.cash.aqf [a2], ra, s5, ->x2; hl.cash.rl [a3], s0, s6, ->x3
    expect: {s8: 0xd3e8, x0: 0x187d, x1: 0xd5ec, x2: 0x8069, x3: 0x4b65, memory: {0x6de: 58eb, 0x762: fd5b, 0x8ac: 3c2f, 0x908: 381b, 0xa92: 4d8a}}
  - name: turns 5 to 9
    given: {a4: 0x606, a5: 0x4f2, a6: 0x990, a7: 0xa46, ra: 0x984, s1: 0x8f909cac9c0a9c96, s2: 0xcd7073fc99663e62, s3: 0xb361ff5c030f8cc3, s4: 0x4bedfa17567f5340, s5: 0xcb7e45583efd76d3, s7: 0xf0cb85d3e8e75af6, s8: 0x7f0838e678912cb6, x0: 0xbd449f466a849d0a, x1: 0xde225067a8236ba8, x2: 0x419fe4f0e059a194, memory: {0x4f2: 623e, 0x606: 969c, 0x984: d376, 0x990: c38c, 0xa46: 4053}}
    run: hl.cash.aqf [a4], s1, s7, ->sp; hl.cash.rl [a5], s2, s8, ->a0; hl.cash.aqf [a6], s3, x0, ->a1; hl.cash.rl [a7], s4, x1, ->a2; hl.cash.aqf [ra], s5, x2, ->a3
    expect: {sp: 0x9c96, a0: 0x3e62, a1: 0x8cc3, a2: 0x5340, a3: 0x76d3, memory: {0x4f2: b62c, 0x606: f65a, 0x984: 94a1, 0x990: 0a9d, 0xa46: a86b}}
  - name: turns 10 to 14
    given: {sp: 0xd78c655e766ccb07, a0: 0xe91b6522dead31c9, a1: 0x2d627ed7ce5538a5, a2: 0xea7556026d929436, s0: 0x8e8, s1: 0x5a6, s2: 0x47a, s3: 0x72a, s4: 0xace, s6: 0x6d8a4338f07b3023, s7: 0xd8cf00dfb19073c4, s8: 0x4d04b6d076b21b8c, x0: 0x3479088c541218f3, x1: 0xe52455592476bb8c, x3: 0x93672d1518d8d70b, memory: {0x47a: 8c1b, 0x5a6: c473, 0x72a: f318, 0x8e8: 2330, 0xace: 8cbb}}
    run: hl.cash.rl [s0], s6, x3, ->a4; hl.cash.aqf [s1], s7, sp, ->a5; hl.cash.rl [s2], s8, a0, ->a6; hl.cash.aqf [s3], x0, a1, ->a7; hl.cash.rl [s4], x1, a2, ->ra
    expect: {a4: 0x3023, a5: 0x73c4, a6: 0x1b8c, a7: 0x18f3, ra: 0xbb8c, memory: {0x47a: c931, 0x5a6: 07cb, 0x72a: a538, 0x8e8: 0bd7, 0xace: 3694}}
  - name: turns 15 to 19
    given: {sp: 0xebb45f8fae64a08d, a0: 0xbd14037d69b46b37, a1: 0x42867c854f26f7d7, a3: 0xddab3c9dd972563d, a4: 0xf21907732b5b0a21, a5: 0xe64e8da5e6fc353f, a6: 0x9e197c5929eb482d, a7: 0x59cad02097f3c67e, s5: 0x72c, s6: 0x4c0, s7: 0x490, s8: 0x456, x0: 0x92a, x2: 0xc399759e4a7c681e, x3: 0x8251aa582f6c0bd5, memory: {0x456: 376b, 0x490: 8da0, 0x4c0: d50b, 0x72c: 1e68, 0x92a: d7f7}}
    run: hl.cash.aqf [s5], x2, a3, ->s0; hl.cash.rl [s6], x3, a4, ->s1; hl.cash.aqf [s7], sp, a5, ->s2; hl.cash.rl [s8], a0, a6, ->s3; hl.cash.aqf [x0], a1, a7, ->s4
    expect: {s0: 0x681e, s1: 0xbd5, s2: 0xa08d, s3: 0x6b37, s4: 0xf7d7, memory: {0x456: 2d48, 0x490: 3f35, 0x4c0: 210a, 0x72c: 3d56, 0x92a: 7ec6}}
  - name: turns 20 to 24
    given: {sp: 0x8b4, a2: 0x64f1da5bcf5325e8, a3: 0xc3258301cc619032, a4: 0xdf8ef921b1b1647e, a5: 0x28606f5b416d8ce, ra: 0x8807617f2e6784d9, s0: 0xfc57e8c8c56e5c7e, s1: 0x59606bd42a6b619c, s2: 0xd4026a22330da277, x1: 0x7f4, x2: 0x706, x3: 0x9ac, t: [0x846], u: [28, 0x58933b8e3d55b360, 0x5f81ee4fbf3505b3], memory: {0x706: 3290, 0x7f4: e825, 0x846: b305, 0x8b4: ced8, 0x9ac: 7e64}}
    run: hl.cash.rl [x1], a2, ra, ->s5; hl.cash.aqf [x2], a3, s0, ->s6; hl.cash.rl [x3], a4, s1, ->s7; hl.cash.aqf [sp], a5, s2, ->s8; hl.cash.rl [t#1], u#3, u#2, ->x0
    expect: {s5: 0x25e8, s6: 0x9032, s7: 0x647e, s8: 0xd8ce, x0: 0x5b3, memory: {0x706: 7e5c, 0x7f4: d984, 0x846: 60b3, 0x8b4: 77a2, 0x9ac: 9c61}}
  - name: turns 25
    given: {t: [24, 0x83c], u: [28, 29, 0x8aa1402b695503f3, 0x94cb9713748fa1e9], memory: {0x83c: e9a1}}
    run: hl.cash.aqf [t#2], u#4, u#3, ->x1
    expect: {x1: 0xa1e9, memory: {0x83c: f303}}
  - name: turns 26
    given: {t: [0xbe4a1ddaeabf8d6d, 25, 0x7ac], u: [28, 29, 30, 0x95fe3132abf208f], memory: {0x7ac: 6d8d}}
    run: hl.cash.rl [t#3], t#1, u#4, ->x2
    expect: {x2: 0x8d6d, memory: {0x7ac: 8f20}}
  - name: turns 27
    given: {t: [0x6098ef6d0e36ed85, 0xa5874b2e44bfd99f, 26, 0x8d6], memory: {0x8d6: 9fd9}}
    run: hl.cash.aqf [t#4], t#2, t#1, ->x3
    expect: {x3: 0xd99f, memory: {0x8d6: 85ed}}
  - name: turns 28
    given: {t: [24, 0xfabc8a4c2a3f85bc, 0x887a757c4436c766], u: [0x904], memory: {0x904: 66c7}}
    run: hl.cash.rl [u#1], t#3, t#2, ->sp
    expect: {sp: 0xc766, memory: {0x904: bc85}}
  - name: turns 29
    given: {t: [24, 25, 0xc92014e523eda49f, 0xf1b566e6885dc454], u: [28, 0x958], memory: {0x958: 54c4}}
    run: hl.cash.aqf [u#2], t#4, t#3, ->a0
    expect: {a0: 0xc454, memory: {0x958: 9fa4}}
  - name: turns 30
    given: {t: [24, 25, 26, 0xaa63ff3022e11003], u: [0x1ec39735bc01db8b, 29, 0x4b8], memory: {0x4b8: 8bdb}}
    run: hl.cash.rl [u#3], u#1, t#4, ->a1
    expect: {a1: 0xdb8b, memory: {0x4b8: 0310}}
  - name: turns 31
    given: {u: [0x957231534bd6586e, 0x8b3fab78cd448ad8, 30, 0x568], memory: {0x568: d88a}}
    run: hl.cash.aqf [u#4], u#2, u#1, ->a2
    expect: {a2: 0x8ad8, memory: {0x568: 6e58}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x51a], memory: {0x51a: 5937}}
    run: hl.cash.rl [t#1], t#1, t#1, ->t
    expect: {t: [0x3759, 0x51a]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x856], memory: {0x856: 325b}}
    run: hl.cash.rl [t#4], t#4, t#4, ->t
    expect: {t: [0x5b32, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x7b8], memory: {0x7b8: 43b3}}
    run: hl.cash [u#1], u#1, u#1, ->u
    expect: {u: [0xb343, 0x7b8]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x4d2], memory: {0x4d2: 74c7}}
    run: hl.cash.rlf [u#4], u#4, u#4, ->u
    expect: {u: [0xc774, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 0x74f73c2437dca83e, 26, 0x5a2], u: [28, 29, 30, 0x53487ee5781a9b9b], memory: {0x5a2: 9b9b}}
    run: hl.cash [t#4], u#4, t#2, ->u
    expect: {u: [0x9b9b, 28, 29, 30], memory: {0x5a2: 3ea8}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xa6ea2559d27b8c99], u: [28, 0x5cdbe2e7322e8cc9, 30, 0x9f6], memory: {0x9f6: 998c}}
    run: hl.cash.aq [u#4], t#4, u#2, ->t
    expect: {t: [0x8c99, 24, 25, 26], memory: {0x9f6: c9}}
  - name: U to U
    given: {u: [0xa9a, 0xd3c6a9f5c5ef56ca, 0x846416789afe9140], memory: {0xa9a: ca56}}
    run: hl.cash [u#1], u#2, u#3, ->u
    expect: {u: [0x56ca, 0xa9a, 0xd3c6a9f5c5ef56ca, 0x846416789afe9140], memory: {0xa9a: 4091}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x20d4a09a11f0a2dd, a1: 0x1f2df726b1912624, x3: 0x938, memory: {0x938: dda2}}
    run: hl.cash.f [x3], a0, a1, ->x3
    expect: {x3: 0xa2dd, memory: {0x938: 2426}}
  - name: RegDst is SrcR
    given: {a0: 0x52e, a1: 0xd1c8589dd344686d, x3: 0xd8131167647fafb8, memory: {0x52e: b8af}}
    run: hl.cash.aq [a0], x3, a1, ->x3
    expect: {x3: 0xafb8, memory: {0x52e: 6d68}}
  - name: RegDst is SrcD
    given: {a0: 0x864, a1: 0xafa7ddb5ba62b457, x3: 0x14c143730055b2f7, memory: {0x864: 57b4}}
    run: hl.cash.aq [a0], a1, x3, ->x3
    expect: {x3: 0xb457, memory: {0x864: f7b2}}
  - name: one register in every source
    given: {a0: -91, x3: 0xaec, memory: {0xaec: 5fe9}}
    run: hl.cash.f [x3], x3, x3, ->a0
    expect: {a0: 0xe95f}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {a0: 0x618d6af52a0952a5, x3: 0xa1a, memory: {0xa1a: 9c3e}}
    run: hl.cash.f [x3], x3, a0, ->x3
    expect: {x3: 0x3e9c}
  - name: RegDst is SrcL and SrcD
    given: {a0: 0x72d56ee8998d5ad4, x3: 0x924, memory: {0x924: d45a}}
    run: hl.cash [x3], a0, x3, ->x3
    expect: {x3: 0x5ad4, memory: {0x924: 2409}}
  - name: RegDst is SrcR and SrcD
    given: {a0: 0xa40, x3: 0x314366f651e425fa, memory: {0xa40: efb6}}
    run: hl.cash.aqf [a0], x3, x3, ->x3
    expect: {x3: 0xb6ef}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x14b75a97fa0ef24c, a1: 0x14bd168da4144e80, memory: {0x0: 4cf2}}
    run: hl.cash.aqrl [zero], a0, a1, ->a2
    expect: {a2: 0xf24c, memory: {0x0: 804e}}
  - name: SrcR is zero
    given: {a0: 0x4d4, a1: 0x40ed4c3dce61c6ee, memory: {0x4d4: 2bb3}}
    run: hl.cash.aqrl [a0], zero, a1, ->a2
    expect: {a2: 0xb32b}
  - name: SrcD is zero
    given: {a0: 0x736, a1: 0xbf1fe59b0a0c574f, memory: {0x736: 4f57}}
    run: hl.cash.aqrlf [a0], a1, zero, ->a2
    expect: {a2: 0x574f, memory: {0x736: 0000}}
  - name: RegDst is zero
    given: {a0: 0x540, a1: 0x5a3dbf78a869d42, a2: 0xb8a50b4f6ea730ee, memory: {0x540: 429d}}
    run: hl.cash.aq [a0], a1, a2, ->zero
    expect: {memory: {0x540: ee30}}
  - name: discard codes
    given: {a0: 0xa7a, a1: 0xe396e45d6c1f4f32, a2: 0x3e710c2619331348, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa7a: 324f}}
    run: |
      hl.cash.aq [a0], a1, a2, ->discard28
      hl.cash.aq [a0], a1, a2, ->discard25
      hl.cash.aq [a0], a1, a2, ->discard24
      hl.cash.aq [a0], a1, a2, ->discard27
      hl.cash.aq [a0], a1, a2, ->discard29
      hl.cash.aq [a0], a1, a2, ->discard26
    expect: {memory: {0xa7a: 4813}}
