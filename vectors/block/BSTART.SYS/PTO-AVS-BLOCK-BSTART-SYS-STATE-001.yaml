id: PTO-AVS-BLOCK-BSTART-SYS-STATE-001
summary: BSTART.SYS opens a system bundle
instruction: BSTART.SYS
origin: avs fill, with the model's results
cases:
- rule: A start records its address, target, kind and transfer, and control goes on to the next word
  cases:
  - name: BSTART.SYS FALL opens
    run: BSTART.SYS FALL; lsrget 0, ->a0; lsrget 2, ->a2
    expect: {a0: 0x100, a2: 2}
  - name: BSTART.SYS FALL across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART.SYS FALL; lsrget 0, ->a0; lsrget 2, ->a2; BSTOP
    expect: {a0: 0x1fffffffe, a2: 2}
- rule: The transfer happens when the bundle commits
  cases:
  - name: BSTART.SYS FALL commits
    run: BSTART.SYS FALL; BSTOP
    expect: {}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.SYS FALL after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.SYS FALL; B.CATR aq; lsrget 0, ->a0; lsrget 2, ->a2
    expect: {a0: 0x108, a2: 0x202}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: BSTART.SYS FALL after a bundle that cannot commit
    run: BSTART.STD FALL; B.CATR dr; BSTART.SYS FALL
    expect: {fault: BundleControl}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: BSTART.SYS FALL after a bundle that asks for a trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.SYS FALL
    expect: {fault: BundlePostCommit}
