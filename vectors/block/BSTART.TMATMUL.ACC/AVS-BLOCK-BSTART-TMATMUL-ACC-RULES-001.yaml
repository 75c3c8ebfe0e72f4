id: AVS-BLOCK-BSTART-TMATMUL-ACC-RULES-001
summary: "BSTART.TMATMUL.ACC: bystanders, successions"
instruction: BSTART.TMATMUL.ACC
origin: avs fill, with the model's results
run: BSTART.TMATMUL.ACC S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 2932 2295 1946 | 2612 1804 1184}}
cases:
- rule: What the instruction does not name stays as it is
  given:
    tiles:
      U#1: S32 shape=16x4 layout=CUBE_M16 | 55 49 14 | 32 2 44
      M#1: S16 shape=16x4 layout=CUBE_M16 | 31 43 | 16 46
      N#1: S16 shape=8x8 layout=CUBE_N8 | 29 35 54 | 46 27 6
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x409316fdb1e4b980, GLOBAL_PTR: 0x9672ccc1b4c7271e}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x41c04c1463aee98, ETEMP_ACR0: 0x24f868557a6407f, EBARG_TPC_ACR0: 0}}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.TMATMUL.ACC S16 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.TMATMUL.ACC S16; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x108, s2: 0x207}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: BSTART.TMATMUL.ACC S16 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.TMATMUL.ACC S16
    expect: {fault: BundleControl}
  - name: BSTART.TMATMUL.ACC S16 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.TMATMUL.ACC S16
    expect: {fault: BundlePostCommit}
  - name: BSTART.TMATMUL.ACC S16 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.TMATMUL.ACC S16
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
