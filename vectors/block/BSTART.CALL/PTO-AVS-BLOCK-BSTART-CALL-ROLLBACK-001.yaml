id: PTO-AVS-BLOCK-BSTART-CALL-ROLLBACK-001
summary: BSTART.CALL has no effect if the last bundle faults
instruction: BSTART.CALL
origin: avs fill, with the model's results
cases:
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.CALL 0x300, 3, ->ra; B.CATR aq; lsrget 0, ->a0; lsrget 2, ->a2
    expect:
    - {a0: 0x108, a2: 0x2b0, ra: 0x110}
    - {a0: 0x108, a2: 0x290, ra: 0x110}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: after a bundle that cannot commit
    run: BSTART.STD FALL; B.CATR dr; BSTART.CALL 0x300, 3, ->ra
    expect: {fault: BundleControl}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: after a bundle that asks for a trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.CALL 0x300, 3, ->ra
    expect: {fault: BundlePostCommit}
