id: AVS-BLOCK-BSTART-TMOV-RULES-001
summary: "BSTART.TMOV: bystanders, successions, type codes"
instruction: BSTART.TMOV
origin: avs fill, with the model's results
run: BSTART.TMOV S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {s0: 0x108}
cases:
- rule: What the instruction does not name stays as it is
  expect: {tiles: {U#1: S16 | -55 -58 50 | 9 -52 20}}
  cases:
  - name: form 1, among other values
    given:
      sp: -1
      a0: -2
      a1: -3
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a}
      tiles:
        T#1: S16 | -55 -58 50 | 9 -52 20
  - name: form 1, among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb6bacca6dcd802b4, GLOBAL_PTR: 0xfcdb88a4f2e7f16f}, tiles: {T#1: S16 | -55 -58 50 | 9 -52 20}}
  - name: form 1, among the trap registers
    given:
      system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xbe0786642103d424, ETEMP_ACR0: 0x49a52e64bf4e06d9, EBARG_TPC_ACR0: 0}
      tiles:
        T#1: S16 | -55 -58 50 | 9 -52 20
  - name: form 2, among other values
    given:
      sp: -1
      a0: -2
      a1: -3
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a}
      tiles:
        T#1: S16 | 51 -21 -5 | -57 -53 28
    run: &run1 BSTART.TMOV.L2S.INSERT S16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: S16 published=false | 51 -21 -5 | -57 -53 28}}
  - name: form 2, among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x119e8c135d043fa7, GLOBAL_PTR: 0x70dad963e8f915e3}, tiles: {T#1: S16 | 51 -21 -5 | -57 -53 28}}
    run: *run1
    expect: {tiles: {S37: S16 published=false | 51 -21 -5 | -57 -53 28}}
  - name: form 2, among the trap registers
    given:
      system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x49dc7253a77fa8, ETEMP_ACR0: 0x2af5350bb23b71e7, EBARG_TPC_ACR0: 0}
      tiles:
        T#1: S16 | 51 -21 -5 | -57 -53 28
    run: *run1
    expect: {tiles: {S37: S16 published=false | 51 -21 -5 | -57 -53 28}}
  - name: form 3, among other values
    given:
      sp: -1
      a0: -2
      a1: -3
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a}
      tiles:
        T#1: S16 | 26 -48 38 | 27 -20 -28
    run: &run2 BSTART.TMOV.L2S.PUBLISH S16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: S16 | 26 -48 38 | 27 -20 -28}}
  - name: form 3, among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcc6216b4b77d29b7, GLOBAL_PTR: 0xf91ae98f6a07ec21}, tiles: {T#1: S16 | 26 -48 38 | 27 -20 -28}}
    run: *run2
    expect: {tiles: {S37: S16 | 26 -48 38 | 27 -20 -28}}
  - name: form 3, among the trap registers
    given:
      system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9df40bf2885522d3, ETEMP_ACR0: 0xc671a6c8e3c001b0, EBARG_TPC_ACR0: 0}
      tiles:
        T#1: S16 | 26 -48 38 | 27 -20 -28
    run: *run2
    expect: {tiles: {S37: S16 | 26 -48 38 | 27 -20 -28}}
  - name: form 4, among other values
    given:
      sp: -1
      a0: -2
      a1: -3
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a}
      tiles:
        S37: S16 pad=5 | 40 42 -57 | 5 -17 -19
    run: &run3 BSTART.TMOV.S2L.BROADCAST S16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pad=5 | 40 42 -57 | 5 -17 -19}}
  - name: form 4, among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x165b69d6a5c9d129, GLOBAL_PTR: 0xbc4278bf0753f04f}, tiles: {S37: S16 pad=5 | 40 42 -57 | 5 -17 -19}}
    run: *run3
    expect: {tiles: {T#1: S16 pad=5 | 40 42 -57 | 5 -17 -19}}
  - name: form 4, among the trap registers
    given:
      system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x54ac5bce812a9683, ETEMP_ACR0: 0xbf4c147322dddfbb, EBARG_TPC_ACR0: 0}
      tiles:
        S37: S16 pad=5 | 40 42 -57 | 5 -17 -19
    run: *run3
    expect: {tiles: {T#1: S16 pad=5 | 40 42 -57 | 5 -17 -19}}
  - name: form 5, among other values
    given:
      sp: -1
      a0: -2
      a1: -3
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a}
      tiles:
        S37: S16 pad=5 | 13 36 -12 | -15 51 32
    run: &run4 BSTART.TMOV.S2L.EXTRACT S16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pad=5 | 13 36 -12 | -15 51 32}}
  - name: form 5, among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7032245452ec2151, GLOBAL_PTR: 0x31fd2275fbe7b9b8}, tiles: {S37: S16 pad=5 | 13 36 -12 | -15 51 32}}
    run: *run4
    expect: {tiles: {T#1: S16 pad=5 | 13 36 -12 | -15 51 32}}
  - name: form 5, among the trap registers
    given:
      system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x793911526fb7dd35, ETEMP_ACR0: 0x2d1a75f1d24ed12b, EBARG_TPC_ACR0: 0}
      tiles:
        S37: S16 pad=5 | 13 36 -12 | -15 51 32
    run: *run4
    expect: {tiles: {T#1: S16 pad=5 | 13 36 -12 | -15 51 32}}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 1, BSTART.TMOV S16 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.TMOV S16; B.CATR aq; B.IOT T#1, mask=0000; lsrget 0, ->s0; BSTOP
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: form 1, BSTART.TMOV S16 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.TMOV S16
    expect: {fault: BundleControl}
  - name: form 1, BSTART.TMOV S16 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.TMOV S16
    expect: {fault: BundlePostCommit}
  - name: form 1, BSTART.TMOV S16 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.TMOV S16
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 2, BSTART.TMOV.L2S.INSERT S16 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.TMOV.L2S.INSERT S16; B.CATR aq; B.IOT T#1, mask=0000; lsrget 0, ->s0; BSTOP
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: form 2, BSTART.TMOV.L2S.INSERT S16 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.TMOV.L2S.INSERT S16
    expect: {fault: BundleControl}
  - name: form 2, BSTART.TMOV.L2S.INSERT S16 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.TMOV.L2S.INSERT S16
    expect: {fault: BundlePostCommit}
  - name: form 2, BSTART.TMOV.L2S.INSERT S16 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.TMOV.L2S.INSERT S16
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 3, BSTART.TMOV.L2S.PUBLISH S16 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.TMOV.L2S.PUBLISH S16; B.CATR aq; B.IOT T#1, mask=0000; lsrget 0, ->s0; BSTOP
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: form 3, BSTART.TMOV.L2S.PUBLISH S16 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.TMOV.L2S.PUBLISH S16
    expect: {fault: BundleControl}
  - name: form 3, BSTART.TMOV.L2S.PUBLISH S16 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.TMOV.L2S.PUBLISH S16
    expect: {fault: BundlePostCommit}
  - name: form 3, BSTART.TMOV.L2S.PUBLISH S16 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.TMOV.L2S.PUBLISH S16
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 4, BSTART.TMOV.S2L.BROADCAST S16 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.TMOV.S2L.BROADCAST S16; B.CATR aq; B.IOT T#1, mask=0000; lsrget 0, ->s0; BSTOP
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: form 4, BSTART.TMOV.S2L.BROADCAST S16 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.TMOV.S2L.BROADCAST S16
    expect: {fault: BundleControl}
  - name: form 4, BSTART.TMOV.S2L.BROADCAST S16 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.TMOV.S2L.BROADCAST S16
    expect: {fault: BundlePostCommit}
  - name: form 4, BSTART.TMOV.S2L.BROADCAST S16 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.TMOV.S2L.BROADCAST S16
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 5, BSTART.TMOV.S2L.EXTRACT S16 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.TMOV.S2L.EXTRACT S16; B.CATR aq; B.IOT T#1, mask=0000; lsrget 0, ->s0; BSTOP
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: form 5, BSTART.TMOV.S2L.EXTRACT S16 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.TMOV.S2L.EXTRACT S16
    expect: {fault: BundleControl}
  - name: form 5, BSTART.TMOV.S2L.EXTRACT S16 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.TMOV.S2L.EXTRACT S16
    expect: {fault: BundlePostCommit}
  - name: form 5, BSTART.TMOV.S2L.EXTRACT S16 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.TMOV.S2L.EXTRACT S16
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
- rule: Each form of a move or a store takes each of its types
  cases:
  - name: form 1, FP64
    given: {tiles: {T#1: FP64 | 1.75 1.25 1.5 | -0.75 -2 3.5}}
    run: BSTART.TMOV FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 1.75 1.25 1.5 | -0.75 -2 3.5}}
  - name: form 1, FP32
    given: {tiles: {T#1: FP32 | -1.75 3 0.75 | -2 -1.5 -0.5}}
    run: BSTART.TMOV FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | -1.75 3 0.75 | -2 -1.5 -0.5}}
  - name: form 1, TF32
    given: {tiles: {T#1: TF32 | 1.25 -3 -1.5 | -0.75 -3.5 -0.5}}
    run: BSTART.TMOV TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 1.25 -3 -1.5 | -0.75 -3.5 -0.5}}
  - name: form 1, HF32
    given: {tiles: {T#1: HF32 | 3.5 -1.75 -0.5 | 1.25 -3 2}}
    run: BSTART.TMOV HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 3.5 -1.75 -0.5 | 1.25 -3 2}}
  - name: form 1, FP16
    given: {tiles: {T#1: FP16 | 1.5 -0.5 -3.5 | -0.75 -1.75 -3}}
    run: BSTART.TMOV FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 1.5 -0.5 -3.5 | -0.75 -1.75 -3}}
  - name: form 1, BF16
    given: {tiles: {T#1: BF16 | -1.25 -3 -0.75 | -1.75 -1.5 -3.5}}
    run: BSTART.TMOV BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | -1.25 -3 -0.75 | -1.75 -1.5 -3.5}}
  - name: form 1, HiF8
    given: {tiles: {T#1: HiF8 | -1.75 -2 -1.5 | 1.25 3.5 -0.75}}
    run: BSTART.TMOV HiF8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 | -1.75 -2 -1.5 | 1.25 3.5 -0.75}}
  - name: form 1, E4M3
    given: {tiles: {T#1: E4M3 | 2 0.5 -3.5 | 0.75 -3 1.75}}
    run: BSTART.TMOV E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 2 0.5 -3.5 | 0.75 -3 1.75}}
  - name: form 1, E5M2
    given: {tiles: {T#1: E5M2 | -3.5 2 -3 | -0.5 1.25 -1.75}}
    run: BSTART.TMOV E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -3.5 2 -3 | -0.5 1.25 -1.75}}
  - name: form 1, E3M2
    given: {tiles: {T#1: E3M2 | -1.75 -0.75 -3.5 | -1.5 0.5 2.5}}
    run: BSTART.TMOV E3M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E3M2 | -1.75 -0.75 -3.5 | -1.5 0.5 2.5}}
  - name: form 1, E2M3
    given: {tiles: {T#1: E2M3 | -0.5 1.5 -3.5 | -1.75 2.5 -1.25}}
    run: BSTART.TMOV E2M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M3 | -0.5 1.5 -3.5 | -1.75 2.5 -1.25}}
  - name: form 1, E2M1X2
    given: {tiles: {T#1: E2M1X2 | 2 -1 2 | 4 1.5 0.5}}
    run: BSTART.TMOV E2M1X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M1X2 | 2 -1 2 | 4 1.5 0.5}}
  - name: form 1, E1M2X2
    given: {tiles: {T#1: E1M2X2 | -1.75 -1.25 -0.75 | 1.75 -1.75 -0.5}}
    run: BSTART.TMOV E1M2X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E1M2X2 | -1.75 -1.25 -0.75 | 1.75 -1.75 -0.5}}
  - name: form 1, E8M0
    given: {tiles: {T#1: E8M0 | 2 0.5 4 | 1 2 2}}
    run: BSTART.TMOV E8M0; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E8M0 | 2 0.5 4 | 1 2 2}}
  - name: form 1, HiF4X2
    given: {tiles: {T#1: HiF4X2 | -1.75 -1.75 -0.75 | 1.25 -1.75 -0.5}}
    run: BSTART.TMOV HiF4X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF4X2 | -1.75 -1.75 -0.75 | 1.25 -1.75 -0.5}}
  - name: form 1, S64
    given: {tiles: {T#1: S64 | 57 -46 -29 | 5 50 -14}}
    run: BSTART.TMOV S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 57 -46 -29 | 5 50 -14}}
  - name: form 1, S32
    given: {tiles: {T#1: S32 | 35 -48 4 | 43 17 -27}}
    run: BSTART.TMOV S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 35 -48 4 | 43 17 -27}}
  - name: form 1, S16
    given: {tiles: {T#1: S16 | -34 43 -30 | 31 -39 -40}}
    expect: {tiles: {U#1: S16 | -34 43 -30 | 31 -39 -40}}
  - name: form 1, S8
    given: {tiles: {T#1: S8 | 42 16 8 | -17 -51 -9}}
    run: BSTART.TMOV S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 42 16 8 | -17 -51 -9}}
  - name: form 1, S4X2
    given: {tiles: {T#1: S4X2 | -5 -6 -3 | 2 4 2}}
    run: BSTART.TMOV S4X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | -5 -6 -3 | 2 4 2}}
  - name: form 1, U64
    given: {tiles: {T#1: U64 | 11 15 33 | 6 5 54}}
    run: BSTART.TMOV U64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 11 15 33 | 6 5 54}}
  - name: form 1, U32
    given: {tiles: {T#1: U32 | 6 36 51 | 10 23 2}}
    run: BSTART.TMOV U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 6 36 51 | 10 23 2}}
  - name: form 1, U16
    given: {tiles: {T#1: U16 | 44 2 8 | 6 31 56}}
    run: BSTART.TMOV U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 44 2 8 | 6 31 56}}
  - name: form 1, U8
    given: {tiles: {T#1: U8 | 7 23 51 | 2 19 56}}
    run: BSTART.TMOV U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 7 23 51 | 2 19 56}}
  - name: form 1, U4X2
    given: {tiles: {T#1: U4X2 | 7 4 3 | 11 5 2}}
    run: BSTART.TMOV U4X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 7 4 3 | 11 5 2}}
  - name: form 2, FP64
    given: {tiles: {T#1: FP64 | -1.5 -3.5 -0.5 | 2 3 1.75}}
    run: BSTART.TMOV.L2S.INSERT FP64; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: FP64 published=false | -1.5 -3.5 -0.5 | 2 3 1.75}}
  - name: form 2, FP32
    given: {tiles: {T#1: FP32 | -3.5 -1.25 -1.75 | -0.5 1.5 -0.75}}
    run: BSTART.TMOV.L2S.INSERT FP32; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: FP32 published=false | -3.5 -1.25 -1.75 | -0.5 1.5 -0.75}}
  - name: form 2, TF32
    given: {tiles: {T#1: TF32 | -3 -1.25 -1.5 | -0.5 2.5 -2}}
    run: BSTART.TMOV.L2S.INSERT TF32; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: TF32 published=false | -3 -1.25 -1.5 | -0.5 2.5 -2}}
  - name: form 2, HF32
    given: {tiles: {T#1: HF32 | 3.5 2 -0.5 | -3 2.5 1.25}}
    run: BSTART.TMOV.L2S.INSERT HF32; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: HF32 published=false | 3.5 2 -0.5 | -3 2.5 1.25}}
  - name: form 2, FP16
    given: {tiles: {T#1: FP16 | 2 2.5 0.75 | 3.5 1.5 -1.75}}
    run: BSTART.TMOV.L2S.INSERT FP16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: FP16 published=false | 2 2.5 0.75 | 3.5 1.5 -1.75}}
  - name: form 2, BF16
    given: {tiles: {T#1: BF16 | 1.25 2.5 0.5 | -1.75 0.75 -1.5}}
    run: BSTART.TMOV.L2S.INSERT BF16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: BF16 published=false | 1.25 2.5 0.5 | -1.75 0.75 -1.5}}
  - name: form 2, HiF8
    given: {tiles: {T#1: HiF8 | -1.25 0.75 -1.5 | 2 -3 -1.75}}
    run: BSTART.TMOV.L2S.INSERT HiF8; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: HiF8 published=false | -1.25 0.75 -1.5 | 2 -3 -1.75}}
  - name: form 2, E4M3
    given: {tiles: {T#1: E4M3 | -3 2.5 -1.25 | 1.75 -3.5 2}}
    run: BSTART.TMOV.L2S.INSERT E4M3; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E4M3 published=false | -3 2.5 -1.25 | 1.75 -3.5 2}}
  - name: form 2, E5M2
    given: {tiles: {T#1: E5M2 | -2 -1.75 3.5 | -0.5 0.75 1.5}}
    run: BSTART.TMOV.L2S.INSERT E5M2; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E5M2 published=false | -2 -1.75 3.5 | -0.5 0.75 1.5}}
  - name: form 2, E3M2
    given: {tiles: {T#1: E3M2 | 3 -3.5 -1.25 | 1.5 -1.75 2.5}}
    run: BSTART.TMOV.L2S.INSERT E3M2; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E3M2 published=false | 3 -3.5 -1.25 | 1.5 -1.75 2.5}}
  - name: form 2, E2M3
    given: {tiles: {T#1: E2M3 | -0.75 2 2.5 | -1.25 3.5 -0.5}}
    run: BSTART.TMOV.L2S.INSERT E2M3; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E2M3 published=false | -0.75 2 2.5 | -1.25 3.5 -0.5}}
  - name: form 2, E2M1X2
    given: {tiles: {T#1: E2M1X2 | -1.5 -3 2 | 4 -2 2}}
    run: BSTART.TMOV.L2S.INSERT E2M1X2; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E2M1X2 published=false | -1.5 -3 2 | 4 -2 2}}
  - name: form 2, E1M2X2
    given: {tiles: {T#1: E1M2X2 | -1.75 0.75 1.75 | -1.75 -0.5 1.25}}
    run: BSTART.TMOV.L2S.INSERT E1M2X2; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E1M2X2 published=false | -1.75 0.75 1.75 | -1.75 -0.5 1.25}}
  - name: form 2, E8M0
    given: {tiles: {T#1: E8M0 | 2 2 2 | 0.5 1 4}}
    run: BSTART.TMOV.L2S.INSERT E8M0; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E8M0 published=false | 2 2 2 | 0.5 1 4}}
  - name: form 2, HiF4X2
    given: {tiles: {T#1: HiF4X2 | 1.75 -1.75 1.25 | -0.75 1.5 -1.75}}
    run: BSTART.TMOV.L2S.INSERT HiF4X2; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: HiF4X2 published=false | 1.75 -1.75 1.25 | -0.75 1.5 -1.75}}
  - name: form 2, S64
    given: {tiles: {T#1: S64 | 36 -9 -49 | -11 10 -44}}
    run: BSTART.TMOV.L2S.INSERT S64; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: S64 published=false | 36 -9 -49 | -11 10 -44}}
  - name: form 2, S32
    given: {tiles: {T#1: S32 | 53 -56 52 | -55 54 -30}}
    run: BSTART.TMOV.L2S.INSERT S32; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: S32 published=false | 53 -56 52 | -55 54 -30}}
  - name: form 2, S16
    given: {tiles: {T#1: S16 | -46 45 -54 | 43 3 9}}
    run: *run1
    expect: {tiles: {S37: S16 published=false | -46 45 -54 | 43 3 9}}
  - name: form 2, S8
    given: {tiles: {T#1: S8 | 20 43 31 | -5 41 -12}}
    run: BSTART.TMOV.L2S.INSERT S8; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: S8 published=false | 20 43 31 | -5 41 -12}}
  - name: form 2, S4X2
    given: {tiles: {T#1: S4X2 | 6 -5 -6 | -3 4 -4}}
    run: BSTART.TMOV.L2S.INSERT S4X2; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: S4X2 published=false | 6 -5 -6 | -3 4 -4}}
  - name: form 2, U64
    given: {tiles: {T#1: U64 | 31 26 34 | 3 39 32}}
    run: BSTART.TMOV.L2S.INSERT U64; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U64 published=false | 31 26 34 | 3 39 32}}
  - name: form 2, U32
    given: {tiles: {T#1: U32 | 29 5 13 | 49 50 31}}
    run: BSTART.TMOV.L2S.INSERT U32; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U32 published=false | 29 5 13 | 49 50 31}}
  - name: form 2, U16
    given: {tiles: {T#1: U16 | 4 55 9 | 19 7 8}}
    run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U16 published=false | 4 55 9 | 19 7 8}}
  - name: form 2, U8
    given: {tiles: {T#1: U8 | 14 34 58 | 15 24 51}}
    run: BSTART.TMOV.L2S.INSERT U8; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U8 published=false | 14 34 58 | 15 24 51}}
  - name: form 2, U4X2
    given: {tiles: {T#1: U4X2 | 13 2 5 | 9 8 12}}
    run: BSTART.TMOV.L2S.INSERT U4X2; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U4X2 published=false | 13 2 5 | 9 8 12}}
  - name: form 3, FP64
    given: {tiles: {T#1: FP64 | -2 0.5 3.5 | 1.25 3 2.5}}
    run: BSTART.TMOV.L2S.PUBLISH FP64; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: FP64 | -2 0.5 3.5 | 1.25 3 2.5}}
  - name: form 3, FP32
    given: {tiles: {T#1: FP32 | -0.75 -3 1.25 | -1.75 -0.5 3.5}}
    run: BSTART.TMOV.L2S.PUBLISH FP32; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: FP32 | -0.75 -3 1.25 | -1.75 -0.5 3.5}}
  - name: form 3, TF32
    given: {tiles: {T#1: TF32 | 1.75 3.5 0.75 | 0.5 -1.25 -2.5}}
    run: BSTART.TMOV.L2S.PUBLISH TF32; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: TF32 | 1.75 3.5 0.75 | 0.5 -1.25 -2.5}}
  - name: form 3, HF32
    given: {tiles: {T#1: HF32 | 3 -2 0.75 | -2.5 -1.75 -1.25}}
    run: BSTART.TMOV.L2S.PUBLISH HF32; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: HF32 | 3 -2 0.75 | -2.5 -1.75 -1.25}}
  - name: form 3, FP16
    given: {tiles: {T#1: FP16 | -2.5 1.75 -3 | 0.5 3.5 2}}
    run: BSTART.TMOV.L2S.PUBLISH FP16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: FP16 | -2.5 1.75 -3 | 0.5 3.5 2}}
  - name: form 3, BF16
    given: {tiles: {T#1: BF16 | -3.5 -1.25 -1.5 | 2.5 -2 -0.5}}
    run: BSTART.TMOV.L2S.PUBLISH BF16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: BF16 | -3.5 -1.25 -1.5 | 2.5 -2 -0.5}}
  - name: form 3, HiF8
    given: {tiles: {T#1: HiF8 | 3.5 2.5 3 | -0.5 -1.25 -1.5}}
    run: BSTART.TMOV.L2S.PUBLISH HiF8; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: HiF8 | 3.5 2.5 3 | -0.5 -1.25 -1.5}}
  - name: form 3, E4M3
    given: {tiles: {T#1: E4M3 | 1.25 -1.5 0.75 | 3.5 -2 -3}}
    run: BSTART.TMOV.L2S.PUBLISH E4M3; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E4M3 | 1.25 -1.5 0.75 | 3.5 -2 -3}}
  - name: form 3, E5M2
    given: {tiles: {T#1: E5M2 | -2 0.75 -2.5 | 1.5 -0.5 3.5}}
    run: BSTART.TMOV.L2S.PUBLISH E5M2; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E5M2 | -2 0.75 -2.5 | 1.5 -0.5 3.5}}
  - name: form 3, E3M2
    given: {tiles: {T#1: E3M2 | -3 -1.5 -0.5 | -3.5 -2.5 -1.25}}
    run: BSTART.TMOV.L2S.PUBLISH E3M2; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E3M2 | -3 -1.5 -0.5 | -3.5 -2.5 -1.25}}
  - name: form 3, E2M3
    given: {tiles: {T#1: E2M3 | 1.75 3 1.5 | -2.5 -3.5 0.5}}
    run: BSTART.TMOV.L2S.PUBLISH E2M3; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E2M3 | 1.75 3 1.5 | -2.5 -3.5 0.5}}
  - name: form 3, E2M1X2
    given: {tiles: {T#1: E2M1X2 | -1.5 2 4 | -2 2 1}}
    run: BSTART.TMOV.L2S.PUBLISH E2M1X2; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E2M1X2 | -1.5 2 4 | -2 2 1}}
  - name: form 3, E1M2X2
    given: {tiles: {T#1: E1M2X2 | -1.75 0.5 1.75 | -1.75 -1.5 -0.75}}
    run: BSTART.TMOV.L2S.PUBLISH E1M2X2; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E1M2X2 | -1.75 0.5 1.75 | -1.75 -1.5 -0.75}}
  - name: form 3, E8M0
    given: {tiles: {T#1: E8M0 | 4 2 4 | 2 1 1}}
    run: BSTART.TMOV.L2S.PUBLISH E8M0; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E8M0 | 4 2 4 | 2 1 1}}
  - name: form 3, HiF4X2
    given: {tiles: {T#1: HiF4X2 | -1.5 1.75 -1.75 | -1.75 0.75 -1.25}}
    run: BSTART.TMOV.L2S.PUBLISH HiF4X2; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: HiF4X2 | -1.5 1.75 -1.75 | -1.75 0.75 -1.25}}
  - name: form 3, S64
    given: {tiles: {T#1: S64 | 3 -30 -12 | 14 -11 -8}}
    run: BSTART.TMOV.L2S.PUBLISH S64; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: S64 | 3 -30 -12 | 14 -11 -8}}
  - name: form 3, S32
    given: {tiles: {T#1: S32 | 37 -39 -40 | 27 24 10}}
    run: BSTART.TMOV.L2S.PUBLISH S32; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: S32 | 37 -39 -40 | 27 24 10}}
  - name: form 3, S16
    given: {tiles: {T#1: S16 | -6 -3 40 | -47 52 -26}}
    run: *run2
    expect: {tiles: {S37: S16 | -6 -3 40 | -47 52 -26}}
  - name: form 3, S8
    given: {tiles: {T#1: S8 | -15 17 -50 | 55 27 28}}
    run: BSTART.TMOV.L2S.PUBLISH S8; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: S8 | -15 17 -50 | 55 27 28}}
  - name: form 3, S4X2
    given: {tiles: {T#1: S4X2 | -3 -6 -6 | 2 -3 2}}
    run: BSTART.TMOV.L2S.PUBLISH S4X2; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: S4X2 | -3 -6 -6 | 2 -3 2}}
  - name: form 3, U64
    given: {tiles: {T#1: U64 | 14 36 12 | 25 54 11}}
    run: BSTART.TMOV.L2S.PUBLISH U64; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U64 | 14 36 12 | 25 54 11}}
  - name: form 3, U32
    given: {tiles: {T#1: U32 | 57 22 36 | 44 26 3}}
    run: BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U32 | 57 22 36 | 44 26 3}}
  - name: form 3, U16
    given: {tiles: {T#1: U16 | 49 14 32 | 57 25 7}}
    run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U16 | 49 14 32 | 57 25 7}}
  - name: form 3, U8
    given: {tiles: {T#1: U8 | 41 4 43 | 49 38 42}}
    run: BSTART.TMOV.L2S.PUBLISH U8; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U8 | 41 4 43 | 49 38 42}}
  - name: form 3, U4X2
    given: {tiles: {T#1: U4X2 | 3 14 5 | 7 2 4}}
    run: BSTART.TMOV.L2S.PUBLISH U4X2; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U4X2 | 3 14 5 | 7 2 4}}
  - name: form 4, FP64
    given: {tiles: {S37: &tile5 FP64 pad=0x0000000000000005 | -1.75 -2 -0.75 | 1.25 1.5 3.5}}
    run: BSTART.TMOV.S2L.BROADCAST FP64; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: *tile5}}
  - name: form 4, FP32
    given: {tiles: {S37: FP32 pad=7e-45 | -0.5 3.5 -2 | 1.25 2.5 1.5}}
    run: BSTART.TMOV.S2L.BROADCAST FP32; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 pad=7e-45 | -0.5 3.5 -2 | 1.25 2.5 1.5}}
  - name: form 4, TF32
    given: {tiles: {S37: &tile6 TF32 pad=0x00000005 | -1.25 3 2.5 | 0.75 -1.75 -2}}
    run: BSTART.TMOV.S2L.BROADCAST TF32; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: *tile6}}
  - name: form 4, HF32
    given: {tiles: {S37: &tile7 HF32 pad=0x00000005 | -2 1.75 1.25 | 1.5 -3 0.75}}
    run: BSTART.TMOV.S2L.BROADCAST HF32; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: *tile7}}
  - name: form 4, FP16
    given: {tiles: {S37: FP16 pad=3e-7 | 1.75 3.5 2 | 3 0.5 -1.5}}
    run: BSTART.TMOV.S2L.BROADCAST FP16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP16 pad=3e-7 | 1.75 3.5 2 | 3 0.5 -1.5}}
  - name: form 4, BF16
    given: {tiles: {S37: BF16 pad=5e-40 | -0.75 1.25 3 | -1.75 1.5 -3.5}}
    run: BSTART.TMOV.S2L.BROADCAST BF16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: BF16 pad=5e-40 | -0.75 1.25 3 | -1.75 1.5 -3.5}}
  - name: form 4, HiF8
    given: {tiles: {S37: HiF8 pad=4e-6 | 1.75 2.5 0.75 | 1.25 -0.5 3}}
    run: BSTART.TMOV.S2L.BROADCAST HiF8; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: HiF8 pad=4e-6 | 1.75 2.5 0.75 | 1.25 -0.5 3}}
  - name: form 4, E4M3
    given: {tiles: {S37: E4M3 pad=0x05 | 1.5 -3.5 2 | -1.25 -1.75 3}}
    run: BSTART.TMOV.S2L.BROADCAST E4M3; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E4M3 pad=0x05 | 1.5 -3.5 2 | -1.25 -1.75 3}}
  - name: form 4, E5M2
    given: {tiles: {S37: E5M2 pad=8e-5 | -2.5 0.5 0.75 | -1.25 2 -3.5}}
    run: BSTART.TMOV.S2L.BROADCAST E5M2; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E5M2 pad=8e-5 | -2.5 0.5 0.75 | -1.25 2 -3.5}}
  - name: form 4, E3M2
    given: {tiles: {S37: E3M2 pad=0.3125 | 3 2 3.5 | 1.5 0.5 -0.75}}
    run: BSTART.TMOV.S2L.BROADCAST E3M2; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E3M2 pad=0.3125 | 3 2 3.5 | 1.5 0.5 -0.75}}
  - name: form 4, E2M3
    given: {tiles: {S37: E2M3 pad=0.625 | -0.75 3.5 1.75 | 2 1.25 -0.5}}
    run: BSTART.TMOV.S2L.BROADCAST E2M3; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E2M3 pad=0.625 | -0.75 3.5 1.75 | 2 1.25 -0.5}}
  - name: form 4, E2M1X2
    given: {tiles: {S37: E2M1X2 pad=3 | -1.5 -2 1 | -2 -3 -1}}
    run: BSTART.TMOV.S2L.BROADCAST E2M1X2; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E2M1X2 pad=3 | -1.5 -2 1 | -2 -3 -1}}
  - name: form 4, E1M2X2
    given: {tiles: {S37: &tile8 E1M2X2 pad=1.25 | -1.75 1.75 1.25 | -1.5 0.5 0.75}}
    run: BSTART.TMOV.S2L.BROADCAST E1M2X2; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: *tile8}}
  - name: form 4, E8M0
    given: {tiles: {S37: E8M0 pad=2e-37 | 1 1 0.5 | 4 2 2}}
    run: BSTART.TMOV.S2L.BROADCAST E8M0; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E8M0 pad=2e-37 | 1 1 0.5 | 4 2 2}}
  - name: form 4, HiF4X2
    given: {tiles: {S37: &tile9 HiF4X2 pad=1.25 | -0.75 1.25 1.75 | 1.75 1.75 -1.75}}
    run: BSTART.TMOV.S2L.BROADCAST HiF4X2; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: *tile9}}
  - name: form 4, S64
    given: {tiles: {S37: S64 pad=5 | 2 51 53 | 49 -22 -30}}
    run: BSTART.TMOV.S2L.BROADCAST S64; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S64 pad=5 | 2 51 53 | 49 -22 -30}}
  - name: form 4, S32
    given: {tiles: {S37: S32 pad=5 | 11 17 44 | -38 12 35}}
    run: BSTART.TMOV.S2L.BROADCAST S32; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 pad=5 | 11 17 44 | -38 12 35}}
  - name: form 4, S16
    given: {tiles: {S37: S16 pad=5 | -13 47 -15 | -35 48 -11}}
    run: *run3
    expect: {tiles: {T#1: S16 pad=5 | -13 47 -15 | -35 48 -11}}
  - name: form 4, S8
    given: {tiles: {S37: S8 pad=5 | 12 -32 -24 | 22 -56 44}}
    run: BSTART.TMOV.S2L.BROADCAST S8; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S8 pad=5 | 12 -32 -24 | 22 -56 44}}
  - name: form 4, S4X2
    given: {tiles: {S37: S4X2 pad=5 | -6 -5 -5 | -6 -4 -3}}
    run: BSTART.TMOV.S2L.BROADCAST S4X2; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S4X2 pad=5 | -6 -5 -5 | -6 -4 -3}}
  - name: form 4, U64
    given: {tiles: {S37: U64 pad=5 | 23 4 2 | 55 19 43}}
    run: BSTART.TMOV.S2L.BROADCAST U64; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U64 pad=5 | 23 4 2 | 55 19 43}}
  - name: form 4, U32
    given: {tiles: {S37: U32 pad=5 | 23 6 13 | 30 26 27}}
    run: BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 pad=5 | 23 6 13 | 30 26 27}}
  - name: form 4, U16
    given: {tiles: {S37: U16 pad=5 | 24 18 13 | 16 2 37}}
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 pad=5 | 24 18 13 | 16 2 37}}
  - name: form 4, U8
    given: {tiles: {S37: U8 pad=5 | 12 52 10 | 30 13 41}}
    run: BSTART.TMOV.S2L.BROADCAST U8; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 pad=5 | 12 52 10 | 30 13 41}}
  - name: form 4, U4X2
    given: {tiles: {S37: U4X2 pad=5 | 2 8 5 | 11 6 13}}
    run: BSTART.TMOV.S2L.BROADCAST U4X2; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U4X2 pad=5 | 2 8 5 | 11 6 13}}
  - name: form 5, FP64
    given: {tiles: {S37: &tile10 FP64 pad=0x0000000000000005 | -1.75 3.5 -1.25 | -2.5 2 -3}}
    run: BSTART.TMOV.S2L.EXTRACT FP64; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: *tile10}}
  - name: form 5, FP32
    given: {tiles: {S37: FP32 pad=7e-45 | -3.5 -1.5 -0.5 | 1.75 2.5 3}}
    run: BSTART.TMOV.S2L.EXTRACT FP32; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 pad=7e-45 | -3.5 -1.5 -0.5 | 1.75 2.5 3}}
  - name: form 5, TF32
    given: {tiles: {S37: &tile11 TF32 pad=0x00000005 | -0.75 1.25 -1.5 | -2.5 -3.5 3}}
    run: BSTART.TMOV.S2L.EXTRACT TF32; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: *tile11}}
  - name: form 5, HF32
    given: {tiles: {S37: &tile12 HF32 pad=0x00000005 | -3 3.5 -1.25 | -0.5 -2.5 2}}
    run: BSTART.TMOV.S2L.EXTRACT HF32; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: *tile12}}
  - name: form 5, FP16
    given: {tiles: {S37: FP16 pad=3e-7 | 2.5 -3.5 0.5 | 2 -1.5 3}}
    run: BSTART.TMOV.S2L.EXTRACT FP16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP16 pad=3e-7 | 2.5 -3.5 0.5 | 2 -1.5 3}}
  - name: form 5, BF16
    given: {tiles: {S37: BF16 pad=5e-40 | 0.75 -0.5 1.25 | 3.5 2 -2.5}}
    run: BSTART.TMOV.S2L.EXTRACT BF16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: BF16 pad=5e-40 | 0.75 -0.5 1.25 | 3.5 2 -2.5}}
  - name: form 5, HiF8
    given: {tiles: {S37: HiF8 pad=4e-6 | -3.5 0.75 -0.5 | 1.75 -1.5 3}}
    run: BSTART.TMOV.S2L.EXTRACT HiF8; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: HiF8 pad=4e-6 | -3.5 0.75 -0.5 | 1.75 -1.5 3}}
  - name: form 5, E4M3
    given: {tiles: {S37: E4M3 pad=0x05 | -2.5 1.25 1.75 | -0.5 -3 -1.5}}
    run: BSTART.TMOV.S2L.EXTRACT E4M3; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E4M3 pad=0x05 | -2.5 1.25 1.75 | -0.5 -3 -1.5}}
  - name: form 5, E5M2
    given: {tiles: {S37: E5M2 pad=8e-5 | 1.25 -2 -3 | 1.75 -2.5 -0.5}}
    run: BSTART.TMOV.S2L.EXTRACT E5M2; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E5M2 pad=8e-5 | 1.25 -2 -3 | 1.75 -2.5 -0.5}}
  - name: form 5, E3M2
    given: {tiles: {S37: E3M2 pad=0.3125 | -2 1.75 0.5 | -1.25 3 -3.5}}
    run: BSTART.TMOV.S2L.EXTRACT E3M2; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E3M2 pad=0.3125 | -2 1.75 0.5 | -1.25 3 -3.5}}
  - name: form 5, E2M3
    given: {tiles: {S37: &tile13 E2M3 pad=0.625 | -2 -0.75 -2.5 | -0.5 -1.75 -1.5}}
    run: BSTART.TMOV.S2L.EXTRACT E2M3; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: *tile13}}
  - name: form 5, E2M1X2
    given: {tiles: {S37: E2M1X2 pad=3 | -1 -2 -1.5 | -2 -4 -2}}
    run: BSTART.TMOV.S2L.EXTRACT E2M1X2; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E2M1X2 pad=3 | -1 -2 -1.5 | -2 -4 -2}}
  - name: form 5, E1M2X2
    given: {tiles: {S37: &tile14 E1M2X2 pad=1.25 | 1.75 -0.75 1.75 | -0.5 1.75 -1.75}}
    run: BSTART.TMOV.S2L.EXTRACT E1M2X2; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: *tile14}}
  - name: form 5, E8M0
    given: {tiles: {S37: E8M0 pad=2e-37 | 0.5 2 4 | 4 2 1}}
    run: BSTART.TMOV.S2L.EXTRACT E8M0; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E8M0 pad=2e-37 | 0.5 2 4 | 4 2 1}}
  - name: form 5, HiF4X2
    given: {tiles: {S37: &tile15 HiF4X2 pad=1.25 | -1.75 1.75 1.5 | -0.5 -1.25 -1.75}}
    run: BSTART.TMOV.S2L.EXTRACT HiF4X2; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: *tile15}}
  - name: form 5, S64
    given: {tiles: {S37: S64 pad=5 | 44 8 -59 | -21 11 -26}}
    run: BSTART.TMOV.S2L.EXTRACT S64; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S64 pad=5 | 44 8 -59 | -21 11 -26}}
  - name: form 5, S32
    given: {tiles: {S37: S32 pad=5 | -29 17 -14 | 45 -10 -39}}
    run: BSTART.TMOV.S2L.EXTRACT S32; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S32 pad=5 | -29 17 -14 | 45 -10 -39}}
  - name: form 5, S16
    given: {tiles: {S37: S16 pad=5 | -34 -17 24 | 23 -27 -15}}
    run: *run4
    expect: {tiles: {T#1: S16 pad=5 | -34 -17 24 | 23 -27 -15}}
  - name: form 5, S8
    given: {tiles: {S37: S8 pad=5 | 49 -41 -38 | -19 -42 55}}
    run: BSTART.TMOV.S2L.EXTRACT S8; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S8 pad=5 | 49 -41 -38 | -19 -42 55}}
  - name: form 5, S4X2
    given: {tiles: {S37: S4X2 pad=5 | 3 -5 6 | 2 2 -6}}
    run: BSTART.TMOV.S2L.EXTRACT S4X2; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S4X2 pad=5 | 3 -5 6 | 2 2 -6}}
  - name: form 5, U64
    given: {tiles: {S37: U64 pad=5 | 20 10 35 | 43 53 7}}
    run: BSTART.TMOV.S2L.EXTRACT U64; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U64 pad=5 | 20 10 35 | 43 53 7}}
  - name: form 5, U32
    given: {tiles: {S37: U32 pad=5 | 56 49 6 | 3 59 7}}
    run: BSTART.TMOV.S2L.EXTRACT U32; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 pad=5 | 56 49 6 | 3 59 7}}
  - name: form 5, U16
    given: {tiles: {S37: U16 pad=5 | 27 33 11 | 30 45 50}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 pad=5 | 27 33 11 | 30 45 50}}
  - name: form 5, U8
    given: {tiles: {S37: U8 pad=5 | 35 9 58 | 39 49 59}}
    run: BSTART.TMOV.S2L.EXTRACT U8; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 pad=5 | 35 9 58 | 39 49 59}}
  - name: form 5, U4X2
    given: {tiles: {S37: U4X2 pad=5 | 11 6 5 | 4 2 12}}
    run: BSTART.TMOV.S2L.EXTRACT U4X2; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U4X2 pad=5 | 11 6 5 | 4 2 12}}
