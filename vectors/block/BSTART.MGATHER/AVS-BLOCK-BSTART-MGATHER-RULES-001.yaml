id: AVS-BLOCK-BSTART-MGATHER-RULES-001
summary: "BSTART.MGATHER: bystanders, successions"
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
run: BSTART.MGATHER S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {tiles: {U#1: S16 pad=0 | 10 19 30 | -35 -29 26}}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x436, memory: {0x434: a5a51a0013000a00 a5a5e3ff1e00ddff a5a5}, tiles: {T#1: U32 | 4 2 10 | 12 8 0}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xebd2620f5246b2da, GLOBAL_PTR: 0x42135a936140e9c4}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xd8384ebbad9a89c3, ETEMP_ACR0: 0xb7f1c0604bd9b5fe, EBARG_TPC_ACR0: 0}}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.MGATHER S16 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.MGATHER S16; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x108, s2: 0x206}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: BSTART.MGATHER S16 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.MGATHER S16
    expect: {fault: BundleControl}
  - name: BSTART.MGATHER S16 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.MGATHER S16
    expect: {fault: BundlePostCommit}
  - name: BSTART.MGATHER S16 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.MGATHER S16
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
