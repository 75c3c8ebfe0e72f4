id: PTO-AVS-BLOCK-BSTART-SYS-STATE-001
summary: "BSTART.SYS: transfers, successions"
instruction: BSTART.SYS
origin: avs fill, with the model's results
cases:
- rule: A start records its address, target, kind and transfer; control moves only at the commit
  cases:
  - name: BSTART.SYS FALL opens
    run: BSTART.SYS FALL; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x100, s2: 2}
  - name: BSTART.SYS FALL across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART.SYS FALL; lsrget 0, ->s0; lsrget 2, ->s2; BSTOP
    expect: {s0: 0x1fffffffe, s2: 2}
  - name: BSTART.SYS FALL commits
    run: BSTART.SYS FALL; BSTOP
    expect: {}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.SYS FALL after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.SYS FALL; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {s0: 0x108, s2: 0x202}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: BSTART.SYS FALL after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.SYS FALL
    expect: {fault: BundleControl}
  - name: BSTART.SYS FALL after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.SYS FALL
    expect: {fault: BundlePostCommit}
  - name: BSTART.SYS FALL after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.SYS FALL
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
