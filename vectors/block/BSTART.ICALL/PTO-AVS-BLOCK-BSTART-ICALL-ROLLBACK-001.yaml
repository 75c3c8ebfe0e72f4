id: PTO-AVS-BLOCK-BSTART-ICALL-ROLLBACK-001
summary: "BSTART.ICALL: successions"
instruction: BSTART.ICALL
origin: avs fill, with the model's results
given: {a7: 0xa90}
cases:
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.ICALL 3, ->ra after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; setc.tgt a7; BSTART.ICALL 3, ->ra; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect: {ra: 0x114, s0: 0x10c, s2: 0x2e0}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: BSTART.ICALL 3, ->ra after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; setc.tgt a7; BSTART.ICALL 3, ->ra
    expect: {fault: BundleControl}
  - name: BSTART.ICALL 3, ->ra after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; setc.tgt a7; BSTART.ICALL 3, ->ra
    expect: {fault: BundlePostCommit}
