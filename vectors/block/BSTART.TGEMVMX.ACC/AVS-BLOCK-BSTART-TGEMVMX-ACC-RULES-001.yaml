id: AVS-BLOCK-BSTART-TGEMVMX-ACC-RULES-001
summary: "BSTART.TGEMVMX.ACC: bystanders, successions"
instruction: BSTART.TGEMVMX.ACC
origin: avs fill, with the model's results
run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -3.625 -5.75 -0.125}}
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16 | -2 -3.5 -3
      M#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5 0.75
      N#1: FP16 shape=8x8 layout=CUBE_N8 | -0.5 1.5 -1.25 | -2.5 -2 3
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xaa27688e4ea86ae2, GLOBAL_PTR: 0x5d735ce796fde799}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x2079f847ed5eae7f, ETEMP_ACR0: 0xa7d14d377719dd9e, EBARG_TPC_ACR0: 0}}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.TGEMVMX.ACC FP16 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.TGEMVMX.ACC FP16; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x108, s2: 0x207}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: BSTART.TGEMVMX.ACC FP16 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.TGEMVMX.ACC FP16
    expect: {fault: BundleControl}
  - name: BSTART.TGEMVMX.ACC FP16 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.TGEMVMX.ACC FP16
    expect: {fault: BundlePostCommit}
  - name: BSTART.TGEMVMX.ACC FP16 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.TGEMVMX.ACC FP16
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
