id: AVS-BLOCK-BSTART-TMATMULMX-BIAS-RULES-001
summary: "BSTART.TMATMULMX.BIAS: bystanders, successions"
instruction: BSTART.TMATMULMX.BIAS
origin: avs fill, with the model's results
run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 3.875 -9.125 14 | -3.9375 6.0625 -5.875}}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP16 shape=16x4 layout=CUBE_M16 | 3 -2.5 | -1.25 0.75
      M#1: FP16 shape=8x8 layout=CUBE_N8 | 0.5 -3 2 | -1.75 0.75 -3.5
      N#1: FP32 | -2 1.75 -0.75
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1ddfa5e6e62d9abf, GLOBAL_PTR: 0xbe1f8380102737bf}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6c36f6273743ed3b, ETEMP_ACR0: 0xebb0a68e4cee8f8a, EBARG_TPC_ACR0: 0}}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.TMATMULMX.BIAS FP16 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.TMATMULMX.BIAS FP16; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x108, s2: 0x207}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: BSTART.TMATMULMX.BIAS FP16 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.TMATMULMX.BIAS FP16
    expect: {fault: BundleControl}
  - name: BSTART.TMATMULMX.BIAS FP16 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.TMATMULMX.BIAS FP16
    expect: {fault: BundlePostCommit}
  - name: BSTART.TMATMULMX.BIAS FP16 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.TMATMULMX.BIAS FP16
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
