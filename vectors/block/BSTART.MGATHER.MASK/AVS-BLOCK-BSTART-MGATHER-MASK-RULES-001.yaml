id: AVS-BLOCK-BSTART-MGATHER-MASK-RULES-001
summary: "BSTART.MGATHER.MASK: bystanders, successions"
instruction: BSTART.MGATHER.MASK
origin: avs fill, with the model's results
run: BSTART.MGATHER.MASK S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {tiles: {M#1: S16 pad=0 | -37 0 14 | 0 -18 -53}}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x42a, memory: {0x42a: a5a5deff0200dbff cbffa5a50e00eeff a5a5}, tiles: {T#1: U32 | 6 4 12 | 2 14 8, U#1: PRED shape=2x4 | 1 0 1 | 0 1 1}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x796a8db17617203f, GLOBAL_PTR: 0x88320f0759debdfc}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xfe57e2d0849235, ETEMP_ACR0: 0x2acb6b4e6f5fd08e, EBARG_TPC_ACR0: 0}}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.MGATHER.MASK S16 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.MGATHER.MASK S16; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x108, s2: 0x206}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: BSTART.MGATHER.MASK S16 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.MGATHER.MASK S16
    expect: {fault: BundleControl}
  - name: BSTART.MGATHER.MASK S16 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.MGATHER.MASK S16
    expect: {fault: BundlePostCommit}
  - name: BSTART.MGATHER.MASK S16 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.MGATHER.MASK S16
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
