id: AVS-BLOCK-BSTART-MSCATTER-RULES-001
summary: "BSTART.MSCATTER: bystanders, successions"
instruction: BSTART.MSCATTER
origin: avs fill, with the model's results
run: BSTART.MSCATTER S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
expect: {memory: {0x412: 37000600d4fff8ff f1ffa5a5e7ff}}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x412, memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | -25 -44 55 | -8 -15 6, U#1: U32 | 12 4 0 | 6 8 2}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xbf8212e935a9fe26, GLOBAL_PTR: 0x40f8753a90439c2f}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xfe20f526bbc9e68f, ETEMP_ACR0: 0x1924619ce829c9a5, EBARG_TPC_ACR0: 0}}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.MSCATTER S16 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.MSCATTER S16; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x108, s2: 0x206}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: BSTART.MSCATTER S16 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.MSCATTER S16
    expect: {fault: BundleControl}
  - name: BSTART.MSCATTER S16 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.MSCATTER S16
    expect: {fault: BundlePostCommit}
  - name: BSTART.MSCATTER S16 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.MSCATTER S16
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
