id: AVS-BLOCK-BSTART-MGATHER-CAS-RULES-001
summary: "BSTART.MGATHER.CAS: bystanders, successions"
instruction: BSTART.MGATHER.CAS
origin: avs fill, with the model's results
run: BSTART.MGATHER.CAS S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
expect: {memory: {0x41e: e7ffebffa5a5fbff a5a5f2ff}, tiles: {N#1: S16 pe_mask=0001 pad=0 | 24 13 -54 | 4 59 20}}
cases:
- rule: What the instruction does not name stays as it is
  given:
    a0: 0x41e
    memory: {0x41c: a5a518001400a5a5 0400a5a50d00caff 3b00a5a5}
    tiles:
      T#1: U32 pe_mask=0001 | 0 10 12 | 6 14 2
      U#1: S16 pe_mask=0001 | 24 13 32714 | 4 -32709 20
      M#1: S16 pe_mask=0001 | -25 -14 53 | -5 -60 -21
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xab92a2764ce5791e, GLOBAL_PTR: 0x14c2c5027b8fd61a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9254f9710a45baef, ETEMP_ACR0: 0xa41b64f007bd9d1e, EBARG_TPC_ACR0: 0}}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.MGATHER.CAS S16 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.MGATHER.CAS S16; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x108, s2: 0x206}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: BSTART.MGATHER.CAS S16 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.MGATHER.CAS S16
    expect: {fault: BundleControl}
  - name: BSTART.MGATHER.CAS S16 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.MGATHER.CAS S16
    expect: {fault: BundlePostCommit}
  - name: BSTART.MGATHER.CAS S16 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.MGATHER.CAS S16
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
