id: PTO-AVS-BLOCK-BSTART-FP-STATE-001
summary: "BSTART.FP: transfers, successions, reach, returns, indirect sources, targetless sources"
instruction: BSTART.FP
origin: avs fill, with the model's results
run: BSTART.STD FALL; B.CATR dr; setc.tgt a7; BSTART.FP IND
expect: {fault: BundleControl}
cases:
- rule: A start records its address, target, kind and transfer; control moves only at the commit
  expect: {}
  cases:
  - name: form 1, BSTART.FP FALL opens
    run: BSTART.FP FALL; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect:
    - {s0: 0x100, s1: 0x104, s2: 0x81}
    - {s0: 0x100, s1: 0x104, s2: 1}
  - name: form 1, BSTART.FP FALL across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART.FP FALL; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect:
    - {s0: 0x1fffffffe, s1: 0x200000002, s2: 0x81}
    - {s0: 0x1fffffffe, s1: 0x200000002, s2: 1}
  - name: form 1, BSTART.FP FALL commits
    run: BSTART.FP FALL; BSTOP
  - name: form 2, BSTART.FP DIRECT, 0x480 opens
    run: BSTART.FP DIRECT, 0x480; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect: {s0: 0x100, s1: 0xa00, s2: 0x91}
  - name: form 2, BSTART.FP DIRECT, 0x480 across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART.FP DIRECT, 0x480; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x2000008fe, s0: 0x1fffffffe, s1: 0x2000008fe, s2: 0x91}
  - name: form 2, BSTART.FP DIRECT, 0x480 commits
    run: BSTART.FP DIRECT, 0x480; BSTOP
    expect: {tpc: 0xa00}
  - name: form 3, BSTART.FP COND, 0x480 opens
    run: BSTART.FP COND, 0x480; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect: {s0: 0x100, s1: 0xa00, s2: 0xa1}
  - name: form 3, BSTART.FP COND, 0x480 across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART.FP COND, 0x480; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x2000008fe, s0: 0x1fffffffe, s1: 0x2000008fe, s2: 0xa1}
  - name: form 3, BSTART.FP COND, 0x480 commits
    run: BSTART.FP COND, 0x480; BSTOP
  - name: form 4, BSTART.FP IND opens
    given: {a7: 0xa00}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.FP IND; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect: {s0: 0x108, s1: 0xa00, s2: 0xd1}
  - name: form 4, BSTART.FP IND across bit 32
    given: {tpc: 0x1fffffffe, a7: 0xa00}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.FP IND; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa00, s0: 0x200000006, s1: 0xa00, s2: 0xd1}
  - name: form 4, BSTART.FP IND commits
    given: {a7: 0xa00}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.FP IND; BSTOP
    expect: {tpc: 0xa00}
  - name: form 5, BSTART.FP RET opens
    run: setret 0x491, ->ra; BSTART.FP RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect: {ra: 0xa22, s0: 0x104, s1: 0xa22, s2: 0xc1}
  - name: form 5, BSTART.FP RET across bit 32
    given: {tpc: 0x1fffffffe}
    run: setret 0x491, ->ra; BSTART.FP RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x200000920, ra: 0x200000920, s0: 0x200000002, s1: 0x200000920, s2: 0xc1}
  - name: form 5, BSTART.FP RET commits
    run: setret 0x491, ->ra; BSTART.FP RET; BSTOP
    expect: {tpc: 0xa22, ra: 0xa22}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 1, BSTART.FP FALL after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.FP FALL; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect:
    - {s0: 0x108, s2: 0x281}
    - {s0: 0x108, s2: 0x201}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: form 1, BSTART.FP FALL after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.FP FALL
  - name: form 1, BSTART.FP FALL after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.FP FALL
    expect: {fault: BundlePostCommit}
  - name: form 1, BSTART.FP FALL after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.FP FALL
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 2, BSTART.FP DIRECT, 0x480 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.FP DIRECT, 0x480; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x108, s2: 0x291}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: form 2, BSTART.FP DIRECT, 0x480 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.FP DIRECT, 0x480
  - name: form 2, BSTART.FP DIRECT, 0x480 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.FP DIRECT, 0x480
    expect: {fault: BundlePostCommit}
  - name: form 2, BSTART.FP DIRECT, 0x480 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.FP DIRECT, 0x480
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 3, BSTART.FP COND, 0x480 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.FP COND, 0x480; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x108, s2: 0x221}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: form 3, BSTART.FP COND, 0x480 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.FP COND, 0x480
  - name: form 3, BSTART.FP COND, 0x480 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.FP COND, 0x480
    expect: {fault: BundlePostCommit}
  - name: form 3, BSTART.FP COND, 0x480 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.FP COND, 0x480
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 4, BSTART.FP IND after a bundle with attributes
    given: {a7: 0xb46}
    run: BSTART.STD FALL; B.CATR far; setc.tgt a7; BSTART.FP IND; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x10c, s2: 0x2d1}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  given: {a7: 0xb46}
  cases:
  - name: form 4, BSTART.FP IND after a bundle that cannot commit
    breaks: reduction-applies
  - name: form 4, BSTART.FP IND after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; setc.tgt a7; BSTART.FP IND
    expect: {fault: BundlePostCommit}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 5, BSTART.FP RET after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; setret 0x4ab, ->ra; BSTART.FP RET; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {ra: 0xa5e, s0: 0x10c, s2: 0x2c1}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: form 5, BSTART.FP RET after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; setret 0x4ab, ->ra; BSTART.FP RET
    expect: {fault: BundleControl, ra: 0xa5e}
  - name: form 5, BSTART.FP RET after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; setret 0x4ab, ->ra; BSTART.FP RET
    expect: {fault: BundlePostCommit, ra: 0xa5e}
  - name: form 5, BSTART.FP RET after a bundle with an odd target
    breaks: successor-even
    run: setret 0x4ab, ->ra; BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.FP RET
    expect: {fault: InstructionPC, address: 0x481, ra: 0xa56, s8: 0x481}
- rule: An offset is signed, in halfwords, from the start's own address
  given: {tpc: 0x102}
  cases:
  - name: form 1, by 0
    run: BSTART.FP DIRECT, 0; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x102, s0: 0x102, s1: 0x102, s2: 0x91}
  - name: form 1, by 1
    run: BSTART.FP DIRECT, 1; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x104, s0: 0x102, s1: 0x104, s2: 0x91}
  - name: form 1, by -1
    run: BSTART.FP DIRECT, -1; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x100, s0: 0x102, s1: 0x100, s2: 0x91}
  - name: form 1, by the largest
    run: BSTART.FP DIRECT, 0xffff; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x20100, s0: 0x102, s1: 0x20100, s2: 0x91}
  - name: form 1, by the smallest
    run: BSTART.FP DIRECT, -0x10000; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffffe0102, s0: 0x102, s1: 0xfffffffffffe0102, s2: 0x91}
  - name: form 2, by 0
    run: BSTART.FP COND, 0; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x102, s0: 0x102, s1: 0x102, s2: 0xa1}
  - name: form 2, by 1
    run: BSTART.FP COND, 1; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x104, s0: 0x102, s1: 0x104, s2: 0xa1}
  - name: form 2, by -1
    run: BSTART.FP COND, -1; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x100, s0: 0x102, s1: 0x100, s2: 0xa1}
  - name: form 2, by the largest
    run: BSTART.FP COND, 0xffff; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x20100, s0: 0x102, s1: 0x20100, s2: 0xa1}
  - name: form 2, by the smallest
    run: BSTART.FP COND, -0x10000; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffffe0102, s0: 0x102, s1: 0xfffffffffffe0102, s2: 0xa1}
- rule: A return takes the hidden return address when it starts
  cases:
  - name: a later SETRET
    run: setret 0x495, ->ra; BSTART.FP RET; setret 0x500, ->ra; BSTOP
    expect:
    - {tpc: 0xa2a, ra: 0xb08}
    - {tpc: 0xb08, ra: 0xb08}
  - name: an odd return address
    breaks: target-even
    given: {sp: 0x400, memory: {0x400: cd0b}}
    run: FEXIT [ra ~ ra], sp!, 8; BSTART.FP RET
    expect:
    - {fault: InstructionPC, address: 0xbcd, sp: 0x408, ra: 0xbcd}
    - {sp: 0x408, ra: 0xbcd}
  - name: a plain write of ra
    tags: [version-specific]
    given: {tpc: 0xfc}
    run: setret 0x495, ->ra; addi ra, 2, ->ra; BSTART.FP RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xa26, ra: 0xa28, s0: 0x104, s1: 0xa26, s2: 0xc1}
- rule: An indirect start takes the target of the standard or floating bundle that it ends
  given: {a7: 0xbb4, ra: 1}
  expect: {fault: InstructionPC, address: 0xbb5}
  cases:
  - name: from a floating bundle
    run: BSTART.FP FALL; setc.tgt a7; BSTART.FP IND; BSTOP
    expect: {tpc: 0xbb4}
  - name: from a bundle that is not taken
    run: BSTART COND, 0x480; BSTART.FP IND; BSTOP
    expect: {tpc: 0xa00}
  - name: an odd target
    breaks: target-even
    given: {a7: 0xbb5}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.FP IND
  - name: an odd target, before that bundle commits
    breaks: target-even
    given: {a7: 0xbb5}
- rule: With no standard or floating bundle open, an indirect start faults
  breaks: bundle-has-target
  given: {ra: 1}
  cases:
  - name: from no bundle
    breaks: instruction-in-bundle
    run: BSTART.FP IND
  - name: from a bundle that has ended
    breaks: instruction-in-bundle
    run: BSTART.STD FALL; BSTOP; BSTART.FP IND
  - name: from a system bundle
    run: BSTART.SYS FALL; BSTART.FP IND
  - name: from a system bundle that asks for a trap
    run: BSTART.SYS FALL; B.CATR trap; BSTART.FP IND
  - name: from a tile bundle
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; BSTART.FP IND
