id: PTO-AVS-BLOCK-C-BSTART-FP-BRTYPE-001
summary: "C.BSTART.FP: transfers, successions, returns"
instruction: C.BSTART.FP
origin: avs fill, with the model's results
expect: {fault: BundleControl}
cases:
- rule: A start records its address, target, kind and transfer; control moves only at the commit
  cases:
  - name: C.BSTART.FP FALL opens
    run: C.BSTART.FP FALL; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect:
    - {s0: 0x100, s1: 0x102, s2: 0x81}
    - {s0: 0x100, s1: 0x102, s2: 1}
  - name: C.BSTART.FP FALL across bit 32
    given: {tpc: 0x1fffffffe}
    run: C.BSTART.FP FALL; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {s0: 0x1fffffffe, s1: 0x200000000, s2: 0x81}
    - {s0: 0x1fffffffe, s1: 0x200000000, s2: 1}
  - name: C.BSTART.FP FALL commits
    run: C.BSTART.FP FALL; BSTOP
    expect: {}
  - name: C.BSTART.FP IND opens
    given: {a7: 0xaac}
    run: BSTART.STD FALL; setc.tgt a7; C.BSTART.FP IND; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect: {s0: 0x108, s1: 0xaac, s2: 0xd1}
  - name: C.BSTART.FP IND across bit 32
    given: {tpc: 0x1fffffffe, a7: 0xaac}
    run: BSTART.STD FALL; setc.tgt a7; C.BSTART.FP IND; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xaac, s0: 0x200000006, s1: 0xaac, s2: 0xd1}
  - name: C.BSTART.FP IND commits
    given: {a7: 0xaac}
    run: BSTART.STD FALL; setc.tgt a7; C.BSTART.FP IND; BSTOP
    expect: {tpc: 0xaac}
  - name: C.BSTART.FP RET opens
    run: setret 0x4cf, ->ra; C.BSTART.FP RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect: {ra: 0xa9e, s0: 0x104, s1: 0xa9e, s2: 0xc1}
  - name: C.BSTART.FP RET across bit 32
    given: {tpc: 0x1fffffffe}
    run: setret 0x4cf, ->ra; C.BSTART.FP RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x20000099c, ra: 0x20000099c, s0: 0x200000002, s1: 0x20000099c, s2: 0xc1}
  - name: C.BSTART.FP RET commits
    run: setret 0x4cf, ->ra; C.BSTART.FP RET; BSTOP
    expect: {tpc: 0xa9e, ra: 0xa9e}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: C.BSTART.FP FALL after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; C.BSTART.FP FALL; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect:
    - {s0: 0x108, s2: 0x281}
    - {s0: 0x108, s2: 0x201}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: C.BSTART.FP FALL after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; C.BSTART.FP FALL
  - name: C.BSTART.FP FALL after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; C.BSTART.FP FALL
    expect: {fault: BundlePostCommit}
  - name: C.BSTART.FP FALL after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; C.BSTART.FP FALL
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: C.BSTART.FP IND after a bundle with attributes
    given: {a7: 0xa4c}
    run: BSTART.STD FALL; B.CATR far; setc.tgt a7; C.BSTART.FP IND; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x10c, s2: 0x2d1}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  given: {a7: 0xa4c}
  cases:
  - name: C.BSTART.FP IND after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; setc.tgt a7; C.BSTART.FP IND
  - name: C.BSTART.FP IND after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; setc.tgt a7; C.BSTART.FP IND
    expect: {fault: BundlePostCommit}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: C.BSTART.FP RET after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; setret 0x4e2, ->ra; C.BSTART.FP RET; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {ra: 0xacc, s0: 0x10c, s2: 0x2c1}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: C.BSTART.FP RET after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; setret 0x4e2, ->ra; C.BSTART.FP RET
    expect: {fault: BundleControl, ra: 0xacc}
  - name: C.BSTART.FP RET after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; setret 0x4e2, ->ra; C.BSTART.FP RET
    expect: {fault: BundlePostCommit, ra: 0xacc}
  - name: C.BSTART.FP RET after a bundle with an odd target
    breaks: successor-even
    run: setret 0x4e2, ->ra; BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; C.BSTART.FP RET
    expect: {fault: InstructionPC, address: 0x481, ra: 0xac4, s8: 0x481}
- rule: A return takes the hidden return address when it starts
  cases:
  - name: a later SETRET
    run: setret 0x4b5, ->ra; C.BSTART.FP RET; setret 0x500, ->ra; BSTOP
    expect:
    - {tpc: 0xa6a, ra: 0xb06}
    - {tpc: 0xb06, ra: 0xb06}
  - name: an odd return address
    breaks: target-even
    given: {sp: 0x400, memory: {0x400: 670a}}
    run: FEXIT [ra ~ ra], sp!, 8; C.BSTART.FP RET
    expect:
    - {fault: InstructionPC, address: 0xa67, sp: 0x408, ra: 0xa67}
    - {sp: 0x408, ra: 0xa67}
  - name: a plain write of ra
    tags: [version-specific]
    given: {tpc: 0xfc}
    run: setret 0x4b5, ->ra; addi ra, 2, ->ra; C.BSTART.FP RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa66, ra: 0xa68, s0: 0x104, s1: 0xa66, s2: 0xc1}
