id: PTO-AVS-BLOCK-BSTART-STD-STATE-001
summary: "BSTART.STD: transfers, successions, reach, returns, indirect sources, targetless sources"
instruction: BSTART.STD
origin: avs fill, with the model's results
run: BSTART.STD FALL; B.CATR dr; setc.tgt a7; BSTART.STD IND
expect: {fault: BundleControl}
cases:
- rule: A start records its address, target, kind and transfer; control moves only at the commit
  expect: {}
  cases:
  - name: form 1, BSTART.STD FALL opens
    run: BSTART.STD FALL; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect:
    - {s0: 0x100, s1: 0x104, s2: 0x80}
    - {s0: 0x100, s1: 0x104}
  - name: form 1, BSTART.STD FALL across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART.STD FALL; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {s0: 0x1fffffffe, s1: 0x200000002, s2: 0x80}
    - {s0: 0x1fffffffe, s1: 0x200000002}
  - name: form 1, BSTART.STD FALL commits
    run: BSTART.STD FALL; BSTOP
  - name: form 2, BSTART.STD DIRECT, 0x480 opens
    run: BSTART.STD DIRECT, 0x480; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect: {s0: 0x100, s1: 0xa00, s2: 0x90}
  - name: form 2, BSTART.STD DIRECT, 0x480 across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART.STD DIRECT, 0x480; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x2000008fe, s0: 0x1fffffffe, s1: 0x2000008fe, s2: 0x90}
  - name: form 2, BSTART.STD DIRECT, 0x480 commits
    run: BSTART.STD DIRECT, 0x480; BSTOP
    expect: {tpc: 0xa00}
  - name: form 3, BSTART.STD COND, 0x480 opens
    run: BSTART.STD COND, 0x480; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect: {s0: 0x100, s1: 0xa00, s2: 0xa0}
  - name: form 3, BSTART.STD COND, 0x480 across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART.STD COND, 0x480; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x2000008fe, s0: 0x1fffffffe, s1: 0x2000008fe, s2: 0xa0}
  - name: form 3, BSTART.STD COND, 0x480 commits
    run: BSTART.STD COND, 0x480; BSTOP
  - name: form 4, BSTART.STD IND opens
    given: {a7: 0xb8a}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.STD IND; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect: {s0: 0x108, s1: 0xb8a, s2: 0xd0}
  - name: form 4, BSTART.STD IND across bit 32
    given: {tpc: 0x1fffffffe, a7: 0xb8a}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.STD IND; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xb8a, s0: 0x200000006, s1: 0xb8a, s2: 0xd0}
  - name: form 4, BSTART.STD IND commits
    given: {a7: 0xb8a}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.STD IND; BSTOP
    expect: {tpc: 0xb8a}
  - name: form 5, BSTART.STD RET opens
    run: setret 0x4ad, ->ra; BSTART.STD RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect: {ra: 0xa5a, s0: 0x104, s1: 0xa5a, s2: 0xc0}
  - name: form 5, BSTART.STD RET across bit 32
    given: {tpc: 0x1fffffffe}
    run: setret 0x4ad, ->ra; BSTART.STD RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x200000958, ra: 0x200000958, s0: 0x200000002, s1: 0x200000958, s2: 0xc0}
  - name: form 5, BSTART.STD RET commits
    run: setret 0x4ad, ->ra; BSTART.STD RET; BSTOP
    expect: {tpc: 0xa5a, ra: 0xa5a}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 1, BSTART.STD FALL after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.STD FALL; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect:
    - {s0: 0x108, s2: 0x280}
    - {s0: 0x108, s2: 0x200}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: form 1, BSTART.STD FALL after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.STD FALL
  - name: form 1, BSTART.STD FALL after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.STD FALL
    expect: {fault: BundlePostCommit}
  - name: form 1, BSTART.STD FALL after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.STD FALL
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 2, BSTART.STD DIRECT, 0x480 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.STD DIRECT, 0x480; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x108, s2: 0x290}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: form 2, BSTART.STD DIRECT, 0x480 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.STD DIRECT, 0x480
  - name: form 2, BSTART.STD DIRECT, 0x480 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.STD DIRECT, 0x480
    expect: {fault: BundlePostCommit}
  - name: form 2, BSTART.STD DIRECT, 0x480 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.STD DIRECT, 0x480
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 3, BSTART.STD COND, 0x480 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.STD COND, 0x480; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x108, s2: 0x220}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: form 3, BSTART.STD COND, 0x480 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.STD COND, 0x480
  - name: form 3, BSTART.STD COND, 0x480 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.STD COND, 0x480
    expect: {fault: BundlePostCommit}
  - name: form 3, BSTART.STD COND, 0x480 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.STD COND, 0x480
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 4, BSTART.STD IND after a bundle with attributes
    given: {a7: 0xa54}
    run: BSTART.STD FALL; B.CATR far; setc.tgt a7; BSTART.STD IND; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x10c, s2: 0x2d0}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  given: {a7: 0xa54}
  cases:
  - name: form 4, BSTART.STD IND after a bundle that cannot commit
    breaks: reduction-applies
  - name: form 4, BSTART.STD IND after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; setc.tgt a7; BSTART.STD IND
    expect: {fault: BundlePostCommit}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 5, BSTART.STD RET after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; setret 0x4b3, ->ra; BSTART.STD RET; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {ra: 0xa6e, s0: 0x10c, s2: 0x2c0}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: form 5, BSTART.STD RET after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; setret 0x4b3, ->ra; BSTART.STD RET
    expect: {fault: BundleControl, ra: 0xa6e}
  - name: form 5, BSTART.STD RET after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; setret 0x4b3, ->ra; BSTART.STD RET
    expect: {fault: BundlePostCommit, ra: 0xa6e}
  - name: form 5, BSTART.STD RET after a bundle with an odd target
    breaks: successor-even
    run: setret 0x4b3, ->ra; BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.STD RET
    expect: {fault: InstructionPC, address: 0x481, ra: 0xa66, s8: 0x481}
- rule: An offset is signed, in halfwords, from the start's own address
  given: {tpc: 0x102}
  cases:
  - name: form 1, by 0
    run: BSTART.STD DIRECT, 0; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x102, s0: 0x102, s1: 0x102, s2: 0x90}
  - name: form 1, by 1
    run: BSTART.STD DIRECT, 1; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x104, s0: 0x102, s1: 0x104, s2: 0x90}
  - name: form 1, by -1
    run: BSTART.STD DIRECT, -1; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x100, s0: 0x102, s1: 0x100, s2: 0x90}
  - name: form 1, by the largest
    run: BSTART.STD DIRECT, 0xffff; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x20100, s0: 0x102, s1: 0x20100, s2: 0x90}
  - name: form 1, by the smallest
    run: BSTART.STD DIRECT, -0x10000; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffffe0102, s0: 0x102, s1: 0xfffffffffffe0102, s2: 0x90}
  - name: form 2, by 0
    run: BSTART.STD COND, 0; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x102, s0: 0x102, s1: 0x102, s2: 0xa0}
  - name: form 2, by 1
    run: BSTART.STD COND, 1; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x104, s0: 0x102, s1: 0x104, s2: 0xa0}
  - name: form 2, by -1
    run: BSTART.STD COND, -1; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x100, s0: 0x102, s1: 0x100, s2: 0xa0}
  - name: form 2, by the largest
    run: BSTART.STD COND, 0xffff; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x20100, s0: 0x102, s1: 0x20100, s2: 0xa0}
  - name: form 2, by the smallest
    run: BSTART.STD COND, -0x10000; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffffe0102, s0: 0x102, s1: 0xfffffffffffe0102, s2: 0xa0}
- rule: A return takes the hidden return address when it starts
  cases:
  - name: a later SETRET
    run: setret 0x4dc, ->ra; BSTART.STD RET; setret 0x500, ->ra; BSTOP
    expect:
    - {tpc: 0xab8, ra: 0xb08}
    - {tpc: 0xb08, ra: 0xb08}
  - name: an odd return address
    breaks: target-even
    given: {sp: 0x400, memory: {0x400: 170b}}
    run: FEXIT [ra ~ ra], sp!, 8; BSTART.STD RET
    expect:
    - {fault: InstructionPC, address: 0xb17, sp: 0x408, ra: 0xb17}
    - {sp: 0x408, ra: 0xb17}
  - name: a plain write of ra
    tags: [version-specific]
    given: {tpc: 0xfc}
    run: setret 0x4dc, ->ra; addi ra, 2, ->ra; BSTART.STD RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xab4, ra: 0xab6, s0: 0x104, s1: 0xab4, s2: 0xc0}
- rule: An indirect start takes the target of the standard or floating bundle that it ends
  given: {a7: 0xa3e, ra: 1}
  expect: {fault: InstructionPC, address: 0xa3f}
  cases:
  - name: from a floating bundle
    run: BSTART.FP FALL; setc.tgt a7; BSTART.STD IND; BSTOP
    expect: {tpc: 0xa3e}
  - name: from a bundle that is not taken
    run: BSTART COND, 0x480; BSTART.STD IND; BSTOP
    expect: {tpc: 0xa00}
  - name: an odd target
    breaks: target-even
    given: {a7: 0xa3f}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.STD IND
  - name: an odd target, before that bundle commits
    breaks: target-even
    given: {a7: 0xa3f}
- rule: With no standard or floating bundle open, an indirect start faults
  breaks: bundle-has-target
  given: {ra: 1}
  cases:
  - name: from no bundle
    breaks: instruction-in-bundle
    run: BSTART.STD IND
  - name: from a bundle that has ended
    breaks: instruction-in-bundle
    run: BSTART.STD FALL; BSTOP; BSTART.STD IND
  - name: from a system bundle
    run: BSTART.SYS FALL; BSTART.STD IND
  - name: from a system bundle that asks for a trap
    run: BSTART.SYS FALL; B.CATR trap; BSTART.STD IND
  - name: from a tile bundle
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; BSTART.STD IND
