id: PTO-AVS-BLOCK-C-BSTART-STD-BRTYPE-001
summary: "C.BSTART.STD: transfers, successions, returns"
instruction: C.BSTART.STD
origin: avs fill, with the model's results
expect: {fault: BundleControl}
cases:
- rule: A start records its address, target, kind and transfer; control moves only at the commit
  cases:
  - name: C.BSTART.STD FALL opens
    run: C.BSTART.STD FALL; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect:
    - {s0: 0x100, s1: 0x102, s2: 0x80}
    - {s0: 0x100, s1: 0x102}
  - name: C.BSTART.STD FALL across bit 32
    given: {tpc: 0x1fffffffe}
    run: C.BSTART.STD FALL; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {s0: 0x1fffffffe, s1: 0x200000000, s2: 0x80}
    - {s0: 0x1fffffffe, s1: 0x200000000}
  - name: C.BSTART.STD FALL commits
    run: C.BSTART.STD FALL; BSTOP
    expect: {}
  - name: C.BSTART.STD IND opens
    given: {a7: 0xb0c}
    run: BSTART.STD FALL; setc.tgt a7; C.BSTART.STD IND; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect: {s0: 0x108, s1: 0xb0c, s2: 0xd0}
  - name: C.BSTART.STD IND across bit 32
    given: {tpc: 0x1fffffffe, a7: 0xb0c}
    run: BSTART.STD FALL; setc.tgt a7; C.BSTART.STD IND; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xb0c, s0: 0x200000006, s1: 0xb0c, s2: 0xd0}
  - name: C.BSTART.STD IND commits
    given: {a7: 0xb0c}
    run: BSTART.STD FALL; setc.tgt a7; C.BSTART.STD IND; BSTOP
    expect: {tpc: 0xb0c}
  - name: C.BSTART.STD RET opens
    run: setret 0x4ec, ->ra; C.BSTART.STD RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect: {ra: 0xad8, s0: 0x104, s1: 0xad8, s2: 0xc0}
  - name: C.BSTART.STD RET across bit 32
    given: {tpc: 0x1fffffffe}
    run: setret 0x4ec, ->ra; C.BSTART.STD RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x2000009d6, ra: 0x2000009d6, s0: 0x200000002, s1: 0x2000009d6, s2: 0xc0}
  - name: C.BSTART.STD RET commits
    run: setret 0x4ec, ->ra; C.BSTART.STD RET; BSTOP
    expect: {tpc: 0xad8, ra: 0xad8}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: C.BSTART.STD FALL after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; C.BSTART.STD FALL; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect:
    - {s0: 0x108, s2: 0x280}
    - {s0: 0x108, s2: 0x200}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: C.BSTART.STD FALL after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; C.BSTART.STD FALL
  - name: C.BSTART.STD FALL after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; C.BSTART.STD FALL
    expect: {fault: BundlePostCommit}
  - name: C.BSTART.STD FALL after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; C.BSTART.STD FALL
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: C.BSTART.STD IND after a bundle with attributes
    given: {a7: 0xb54}
    run: BSTART.STD FALL; B.CATR far; setc.tgt a7; C.BSTART.STD IND; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x10c, s2: 0x2d0}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  given: {a7: 0xb54}
  cases:
  - name: C.BSTART.STD IND after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; setc.tgt a7; C.BSTART.STD IND
  - name: C.BSTART.STD IND after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; setc.tgt a7; C.BSTART.STD IND
    expect: {fault: BundlePostCommit}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: C.BSTART.STD RET after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; setret 0x4fa, ->ra; C.BSTART.STD RET; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {ra: 0xafc, s0: 0x10c, s2: 0x2c0}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: C.BSTART.STD RET after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; setret 0x4fa, ->ra; C.BSTART.STD RET
    expect: {fault: BundleControl, ra: 0xafc}
  - name: C.BSTART.STD RET after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; setret 0x4fa, ->ra; C.BSTART.STD RET
    expect: {fault: BundlePostCommit, ra: 0xafc}
  - name: C.BSTART.STD RET after a bundle with an odd target
    breaks: successor-even
    run: setret 0x4fa, ->ra; BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; C.BSTART.STD RET
    expect: {fault: InstructionPC, address: 0x481, ra: 0xaf4, s8: 0x481}
- rule: A return takes the hidden return address when it starts
  cases:
  - name: a later SETRET
    run: setret 0x4bd, ->ra; C.BSTART.STD RET; setret 0x500, ->ra; BSTOP
    expect:
    - {tpc: 0xa7a, ra: 0xb06}
    - {tpc: 0xb06, ra: 0xb06}
  - name: an odd return address
    breaks: target-even
    given: {sp: 0x400, memory: {0x400: e10b}}
    run: FEXIT [ra ~ ra], sp!, 8; C.BSTART.STD RET
    expect:
    - {fault: InstructionPC, address: 0xbe1, sp: 0x408, ra: 0xbe1}
    - {sp: 0x408, ra: 0xbe1}
  - name: a plain write of ra
    tags: [version-specific]
    given: {tpc: 0xfc}
    run: setret 0x4bd, ->ra; addi ra, 2, ->ra; C.BSTART.STD RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa76, ra: 0xa78, s0: 0x104, s1: 0xa76, s2: 0xc0}
