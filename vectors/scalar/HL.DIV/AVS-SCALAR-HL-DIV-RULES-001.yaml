id: AVS-SCALAR-HL-DIV-RULES-001
summary: "HL.DIV: bystanders, every code, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: HL.DIV
origin: avs fill, with the model's results
run: hl.div a0, a1, ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xccecc2fba0576659, a1: 0x776d, a2: -91, a3: -91}
  expect: {a2: 0xffff92840a3ef440, a3: 0xffffffffffffa719}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9fc9a22adbdc2fe0, GLOBAL_PTR: 0xcb37e4e654a49e1f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf15e867af372844a, ETEMP_ACR0: 0x8978c66e66acd6b3, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xcd08c4d8e4d7b9f0, a0: 0x4d262841db8d41f3, a1: 0xd5bd4ec9c927bb55, a2: 0x483fd20b221cf02a, a3: 0xbbb9763d57dc6e30, a5: 0x5cc4, a6: 0x4155, a7: 0x6456, ra: 0x4f8a, s0: 0x4b01}
    run: hl.div sp, a5, ->s2, s8; hl.div a0, a6, ->s3, x0; hl.div a1, a7, ->s4, x1; hl.div a2, ra, ->s5, x2; hl.div a3, s0, ->s6, x3
    expect: {s2: 0xffff735a4d1b6edc, s3: 0x12e4de9e534f6, s4: 0xffff942ce08b24e5, s5: 0xe8899e538ecf, s6: 0xffff16f707c3a0c2, s8: 0xffffffffffffc980, x0: 0x3645, x1: 0xffffffffffffe267, x2: 0x1394, x3: 0xfffffffffffff76e}
  - name: turns 5 to 9
    given: {a4: 0x77bee2de35138a85, a5: 0xeec536ea016bb5e1, a6: 0x9fc01e87c8fcb74b, a7: 0x1093cee639850023, ra: 0x3d0d65eb9e6d6c81, s1: 0x54b5, s2: 0x53fc, s3: 0x45bb, s4: 0x7df8, s5: 0x6296}
    run: hl.div a4, s1, ->s7, sp; hl.div a5, s2, ->s8, a0; hl.div a6, s3, ->x0, a1; hl.div a7, s4, ->x1, a2; hl.div ra, s5, ->x2, a3
    expect: {sp: 0x4312, a0: 0xffffffffffffcbf9, a1: 0xffffffffffffe86f, a2: 0x2d6b, a3: 0x4df7, s7: 0x169e49f29ac87, s8: 0xffffcb7b1aef0386, x0: 0xfffe9ea4201030d4, x1: 0x21b07abf1b69, x2: 0x9e8928a177af}
  - name: turns 10 to 14
    given: {s0: 0x4a78a5dd492fa415, s1: 0xf85e723f00b8018, s2: 0xd08d7c1a0391c656, s3: 0xd460ba17372dd055, s4: 0xfb7ec693cd0bb33, s6: 0x6ac2, s7: 0x62fa, s8: 0x4f41, x0: 0x4d11, x1: 0x4b2b}
    run: hl.div s0, s6, ->x3, a4; hl.div s1, s7, ->sp, a5; hl.div s2, s8, ->a0, a6; hl.div s3, x0, ->a1, a7; hl.div s4, x1, ->a2, ra
    expect: {sp: 0x2826625db838, a0: 0xffff66bd3dbd0b92, a1: 0xffff6f186f453dc7, a2: 0x35884cdb928c, a4: 0x1f1d, a5: 0x2968, a6: 0xffffffffffffc844, a7: 0xffffffffffffdb1e, ra: 0x19af, x3: 0xb294174797fc}
  - name: turns 15 to 19
    given: {sp: 0x68b2, a0: 0x50ab, a1: 0x6e6a, s5: 0x58c89899a6f9e901, s6: 0x84c391cda658e962, s7: 0xb7bb652f22b8f5a9, s8: 0x5dc3be59e1f0bc6b, x0: 0xd91898c18f5e721f, x2: 0x4405, x3: 0x50ac}
    run: hl.div s5, x2, ->a3, s0; hl.div s6, x3, ->a4, s1; hl.div s7, sp, ->a5, s2; hl.div s8, a0, ->a6, s3; hl.div x0, a1, ->a7, s4
    expect: {a3: 0x14e25e8e245dc, a4: 0xfffe78edd33f1973, a5: 0xffff4f4a7e7dfdd5, a6: 0x1298ff0a6d4ce, a7: 0xffffa5ccac3d12cf, s0: 0x1bb5, s1: 0xffffffffffffe01e, s2: 0xffffffffffffef8f, s3: 0x36d1, s4: 0xffffffffffffb669}
  - name: turns 20 to 24
    given: {sp: 0x1b6c6d2639281981, a2: 0x71ac, a3: 0x6a13, a4: 0x5c65, a5: 0x41d5, x1: 0xda90f85bcaaf7d17, x2: 0x60c482d10fc07e76, x3: 0xe36f9ed3e1751699, t: [0x475688fac843f7df], u: [28, 29, 0x6f4a]}
    run: hl.div x1, a2, ->ra, s5; hl.div x2, a3, ->s0, s6; hl.div x3, a4, ->s1, s7; hl.div sp, a5, ->s2, s8; hl.div t#1, u#3, ->s3, x0
    expect: {ra: 0xffffabb2183e4ee4, s0: 0xe98a171b672b, s1: 0xffffb0db64ecb24b, s2: 0x6aa43926196e, s3: 0xa419998d98fd, s5: 0xffffffffffffd7e7, s6: 0x845, s7: 0xffffffffffffcb02, s8: 0x2fb, x0: 0xbbd}
  - name: turns 25 to 26
    given: {t: [0x7afd, 0xf183e114f14a898f, 0xafb69f17c35b27b5], u: [28, 29, 30, 0x5d6b]}
    run: hl.div t#2, u#4, ->s4, x1; hl.div t#3, t#1, ->s5, x2
    expect: {s4: 0xffffd84e5e7d1b87, s5: 0xffff58e22917674c, x1: 0xfffffffffffffd22, x2: 0xffffffffffffd999}
  - name: turns 27 to 28
    given: {t: [24, 0x731d, 0x7350, 0x42cd2a41171253b3], u: [0xcfe19f6f208a82c5]}
    run: hl.div t#4, t#2, ->s6, x3; hl.div u#1, t#3, ->s7, sp
    expect: {sp: 0xfffffffffffff545, s6: 0x948f37b84572, s7: 0xffff952c88f12878, x3: 0x3fc9}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 0x71f1], u: [0x44c3, 0xe4768a87a7da49aa, 0x9907823d07dea0df]}
    run: hl.div u#2, t#4, ->s8, a0; hl.div u#3, u#1, ->x0, a1
    expect: {a0: 0xffffffffffffdfc7, a1: 0xffffffffffffed76, s8: 0xffffc2217edc4513, x0: 0xfffe80a3d839b463}
  - name: turns 31
    given: {u: [28, 0x4932, 30, 0x738ea0a0f545ca64]}
    run: hl.div u#4, u#2, ->x1, a2
    expect: {a2: 0x101c, x1: 0x19428feac98c4}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5c74836bd90047e], u: [28, 29, 30, 0x47ae]}
    run: hl.div t#4, u#4, ->u, t
    expect: {t: [0x15a2, 24, 25, 26], u: [0x14a32c5fd642, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x4635], u: [28, 29, 30, 0x445c809b82e476d]}
    run: hl.div u#4, t#4, ->t, u
    expect: {t: [0xf9451ab323d, 24, 25, 26], u: [0x32cc, 28, 29, 30]}
  - name: U to U
    given: {u: [0x45699651c4a16876, 0x5722]}
    run: hl.div u#1, u#2, ->u, u
    expect: {u: [0x5630, 0xcbefd24c0773, 0x45699651c4a16876, 0x5722]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0x6b44, x3: 0x5cb1583d8063ade2}
    run: hl.div x3, a0, ->x3, a1
    expect: {a1: 0x1436, x3: 0xdd386c44c47b}
  - name: RegDst1 is SrcL
    given: {a0: 0x678b, x3: 0xff7d24d2e4352308}
    run: hl.div x3, a0, ->a1, x3
    expect: {a1: 0xfffffebc7884dae6, x3: 0xffffffffffffbe26}
  - name: RegDst0 is SrcR
    given: {a0: 0x9f54d9e69bb99f2f, x3: 0x6d0b}
    run: hl.div a0, x3, ->x3, a1
    expect: {a1: 0xffffffffffffe81d, x3: 0xffff1d0d28b6dc76}
  - name: RegDst1 is SrcR
    given: {a0: 0xefcfb6020b2c50d3, x3: 0x7335}
    run: hl.div a0, x3, ->a1, x3
    expect: {a1: 0xffffdc0707e86afa, x3: 0xffffffffffffdd11}
  - name: one register in every source
    given: {a0: -91, x3: 0x2d839ab300f9a9dd}
    run: hl.div x3, x3, ->a0, a1
    expect: {a0: 1, a1: 0}
  - name: both results to one register
    given: {a0: 0x3b2b649a2916aa25, a1: 0x7d04, x3: -91}
    run: hl.div a0, a1, ->x3, x3
    expect: {x3: 0x27ad}
  - name: both results to one queue
    given: {a0: 0x73b4fb36d30dd84d, a1: 0x4455}
    run: hl.div a0, a1, ->t, t
    expect: {t: [0x164b, 0x1b17c6ccdebfa]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x888caf737d7cf52a}
    run: hl.div x3, x3, ->x3, a0
    expect: {a0: 0, x3: 1}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x2d96f166591636c6}
    run: hl.div x3, x3, ->a0, x3
    expect: {a0: 1, x3: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x6bd9, a2: -91}
    run: hl.div zero, a0, ->a1, a2
    expect: {a1: 0, a2: 0}
  - name: SrcR is zero
    given: {a0: 0xffca3d79689f3a15, a2: -91}
    run: hl.div a0, zero, ->a1, a2
    expect: {a1: 0, a2: 0xffca3d79689f3a15}
  - name: RegDst0 is zero
    given: {a0: 0xbbefd265bb67a130, a1: 0x5da4, a2: -91}
    run: hl.div a0, a1, ->zero, a2
    expect: {a2: 0xffffffffffffd0b0}
  - name: RegDst1 is zero
    given: {a0: 0xf48e00bbb6675d2a, a1: 0x4fad, a2: -91}
    run: hl.div a0, a1, ->a2, zero
    expect: {a2: 0xffffdb39db2c1238}
  - name: discard codes
    given: {a0: 0x231cfd0409456e3c, a1: 0x496b, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.div a0, a1, ->discard24, discard28
      hl.div a0, a1, ->discard25, discard24
      hl.div a0, a1, ->discard27, discard25
      hl.div a0, a1, ->discard29, discard27
      hl.div a0, a1, ->discard26, discard29
      hl.div a0, a1, ->discard28, discard26
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x8aba0ee70b16ead, a1: 0x5eee, a2: -91, a3: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.div t#1, u#2, ->a2, a3
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.div t#2, a1, ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.div t#3, a1, ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.div t#4, a1, ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.div u#1, t#2, ->a2, a3
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.div u#2, a1, ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.div u#3, a1, ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.div u#4, a1, ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0x7d5662a16c6584d8, a1: 0x59f4, u: [28, 29, 30, 31]}
    run: hl.div u#1, t#1, ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0x7d5662a16c6584d8, a1: 0x59f4, t: [24]}
    run: hl.div a0, t#2, ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0x7d5662a16c6584d8, a1: 0x59f4, t: [24, 25]}
    run: hl.div a0, t#3, ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0x7d5662a16c6584d8, a1: 0x59f4, t: [24, 25, 26]}
    run: hl.div a0, t#4, ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0x7d5662a16c6584d8, a1: 0x59f4, t: [24, 25, 26, 27]}
    run: hl.div t#1, u#1, ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0x7d5662a16c6584d8, a1: 0x59f4, u: [28]}
    run: hl.div a0, u#2, ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0x7d5662a16c6584d8, a1: 0x59f4, u: [28, 29]}
    run: hl.div a0, u#3, ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0x7d5662a16c6584d8, a1: 0x59f4, u: [28, 29, 30]}
    run: hl.div a0, u#4, ->a2, a3
