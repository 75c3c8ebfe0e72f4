id: PTO-AVS-BLOCK-C-BSTART-TARGET-001
summary: "C.BSTART: transfers, successions, reach"
instruction: C.BSTART
origin: avs fill, with the model's results
expect: {fault: BundleControl}
cases:
- rule: A start records its address, target, kind and transfer; control moves only at the commit
  cases:
  - name: form 1, C.BSTART DIRECT, 0x480 opens
    run: C.BSTART DIRECT, 0x480; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect: {s0: 0x100, s1: 0xa00, s2: 0x90}
  - name: form 1, C.BSTART DIRECT, 0x480 across bit 32
    given: {tpc: 0x1fffffffe}
    run: C.BSTART DIRECT, 0x480; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x2000008fe, s0: 0x1fffffffe, s1: 0x2000008fe, s2: 0x90}
  - name: form 1, C.BSTART DIRECT, 0x480 commits
    run: C.BSTART DIRECT, 0x480; BSTOP
    expect: {tpc: 0xa00}
  - name: form 2, C.BSTART COND, 0x480 opens
    run: C.BSTART COND, 0x480; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect: {s0: 0x100, s1: 0xa00, s2: 0xa0}
  - name: form 2, C.BSTART COND, 0x480 across bit 32
    given: {tpc: 0x1fffffffe}
    run: C.BSTART COND, 0x480; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x2000008fe, s0: 0x1fffffffe, s1: 0x2000008fe, s2: 0xa0}
  - name: form 2, C.BSTART COND, 0x480 commits
    run: C.BSTART COND, 0x480; BSTOP
    expect: {}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 1, C.BSTART DIRECT, 0x480 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; C.BSTART DIRECT, 0x480; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x108, s2: 0x290}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: form 1, C.BSTART DIRECT, 0x480 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; C.BSTART DIRECT, 0x480
  - name: form 1, C.BSTART DIRECT, 0x480 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; C.BSTART DIRECT, 0x480
    expect: {fault: BundlePostCommit}
  - name: form 1, C.BSTART DIRECT, 0x480 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; C.BSTART DIRECT, 0x480
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 2, C.BSTART COND, 0x480 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; C.BSTART COND, 0x480; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x108, s2: 0x220}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: form 2, C.BSTART COND, 0x480 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; C.BSTART COND, 0x480
  - name: form 2, C.BSTART COND, 0x480 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; C.BSTART COND, 0x480
    expect: {fault: BundlePostCommit}
  - name: form 2, C.BSTART COND, 0x480 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; C.BSTART COND, 0x480
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
- rule: An offset is signed, in halfwords, from the start's own address
  given: {tpc: 0x102}
  cases:
  - name: form 1, by 0
    run: C.BSTART DIRECT, 0; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x102, s0: 0x102, s1: 0x102, s2: 0x90}
  - name: form 1, by 1
    run: C.BSTART DIRECT, 1; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x104, s0: 0x102, s1: 0x104, s2: 0x90}
  - name: form 1, by -1
    run: C.BSTART DIRECT, -1; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x100, s0: 0x102, s1: 0x100, s2: 0x90}
  - name: form 1, by the largest
    run: C.BSTART DIRECT, 0x7ff; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x1100, s0: 0x102, s1: 0x1100, s2: 0x90}
  - name: form 1, by the smallest
    run: C.BSTART DIRECT, -0x800; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffffff102, s0: 0x102, s1: 0xfffffffffffff102, s2: 0x90}
  - name: form 2, by 0
    run: C.BSTART COND, 0; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x102, s0: 0x102, s1: 0x102, s2: 0xa0}
  - name: form 2, by 1
    run: C.BSTART COND, 1; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x104, s0: 0x102, s1: 0x104, s2: 0xa0}
  - name: form 2, by -1
    run: C.BSTART COND, -1; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x100, s0: 0x102, s1: 0x100, s2: 0xa0}
  - name: form 2, by the largest
    run: C.BSTART COND, 0x7ff; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x1100, s0: 0x102, s1: 0x1100, s2: 0xa0}
  - name: form 2, by the smallest
    run: C.BSTART COND, -0x800; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffffff102, s0: 0x102, s1: 0xfffffffffffff102, s2: 0xa0}
