id: PTO-AVS-BLOCK-BSTART-BARG-001
summary: "BSTART: transfers, successions, reach"
instruction: BSTART
origin: avs fill, with the model's results
expect: {fault: BundleControl}
cases:
- rule: A start records its address, target, kind and transfer; control moves only at the commit
  cases:
  - name: form 1, BSTART DIRECT, 0x480 opens
    run: BSTART DIRECT, 0x480; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect: {s0: 0x100, s1: 0xa00, s2: 0x90}
  - name: form 1, BSTART DIRECT, 0x480 across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART DIRECT, 0x480; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x2000008fe, s0: 0x1fffffffe, s1: 0x2000008fe, s2: 0x90}
  - name: form 1, BSTART DIRECT, 0x480 commits
    run: BSTART DIRECT, 0x480; BSTOP
    expect: {tpc: 0xa00}
  - name: form 2, BSTART COND, 0x480 opens
    run: BSTART COND, 0x480; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
    expect: {s0: 0x100, s1: 0xa00, s2: 0xa0}
  - name: form 2, BSTART COND, 0x480 across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART COND, 0x480; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x2000008fe, s0: 0x1fffffffe, s1: 0x2000008fe, s2: 0xa0}
  - name: form 2, BSTART COND, 0x480 commits
    run: BSTART COND, 0x480; BSTOP
    expect: {}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 1, BSTART DIRECT, 0x480 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART DIRECT, 0x480; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x108, s2: 0x290}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: form 1, BSTART DIRECT, 0x480 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART DIRECT, 0x480
  - name: form 1, BSTART DIRECT, 0x480 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART DIRECT, 0x480
    expect: {fault: BundlePostCommit}
  - name: form 1, BSTART DIRECT, 0x480 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART DIRECT, 0x480
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: form 2, BSTART COND, 0x480 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART COND, 0x480; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x108, s2: 0x220}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: form 2, BSTART COND, 0x480 after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART COND, 0x480
  - name: form 2, BSTART COND, 0x480 after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART COND, 0x480
    expect: {fault: BundlePostCommit}
  - name: form 2, BSTART COND, 0x480 after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART COND, 0x480
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
- rule: An offset is signed, in halfwords, from the start's own address
  given: {tpc: 0x102}
  cases:
  - name: form 1, by 0
    run: BSTART DIRECT, 0; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x102, s0: 0x102, s1: 0x102, s2: 0x90}
  - name: form 1, by 1
    run: BSTART DIRECT, 1; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x104, s0: 0x102, s1: 0x104, s2: 0x90}
  - name: form 1, by -1
    run: BSTART DIRECT, -1; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x100, s0: 0x102, s1: 0x100, s2: 0x90}
  - name: form 1, by the largest
    run: BSTART DIRECT, 0xffffff; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x2000100, s0: 0x102, s1: 0x2000100, s2: 0x90}
  - name: form 1, by the smallest
    run: BSTART DIRECT, -0x1000000; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffe000102, s0: 0x102, s1: 0xfffffffffe000102, s2: 0x90}
  - name: form 2, by 0
    run: BSTART COND, 0; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x102, s0: 0x102, s1: 0x102, s2: 0xa0}
  - name: form 2, by 1
    run: BSTART COND, 1; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x104, s0: 0x102, s1: 0x104, s2: 0xa0}
  - name: form 2, by -1
    run: BSTART COND, -1; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x100, s0: 0x102, s1: 0x100, s2: 0xa0}
  - name: form 2, by the largest
    run: BSTART COND, 0xffffff; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0x2000100, s0: 0x102, s1: 0x2000100, s2: 0xa0}
  - name: form 2, by the smallest
    run: BSTART COND, -0x1000000; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
    expect: {tpc: 0xfffffffffe000102, s0: 0x102, s1: 0xfffffffffe000102, s2: 0xa0}
