id: PTO-AVS-BLOCK-BSTART-ICALL-ROLLBACK-001
summary: BSTART.ICALL has no effect if the last bundle faults
instruction: BSTART.ICALL
origin: avs fill, with the model's results
given: {a7: 0xb7c}
cases:
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: after a bundle with attributes
    run: |
      BSTART.STD FALL
      B.CATR far
      setc.tgt a7
      BSTART.ICALL 3, ->ra
      B.CATR aq
      lsrget 0, ->a0
      lsrget 2, ->a2
    expect: {a0: 0x10c, a2: 0x2e0, ra: 0x114}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: after a bundle that cannot commit
    run: BSTART.STD FALL; B.CATR dr; setc.tgt a7; BSTART.ICALL 3, ->ra
    expect: {fault: BundleControl}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: after a bundle that asks for a trap
    run: BSTART.STD FALL; B.CATR trap; setc.tgt a7; BSTART.ICALL 3, ->ra
    expect: {fault: BundlePostCommit}
