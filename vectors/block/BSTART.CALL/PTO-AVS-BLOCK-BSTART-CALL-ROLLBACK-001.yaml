id: PTO-AVS-BLOCK-BSTART-CALL-ROLLBACK-001
summary: "BSTART.CALL: successions"
instruction: BSTART.CALL
origin: avs fill, with the model's results
cases:
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.CALL 0x480, 3, ->ra after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.CALL 0x480, 3, ->ra; B.CATR aq; lsrget 0, ->s0; lsrget 2, ->s2
    expect:
    - {ra: 0x110, s0: 0x108, s2: 0x2b0}
    - {ra: 0x110, s0: 0x108, s2: 0x290}
- rule: If that commit faults or traps, the new bundle does not open, and ra is not written
  cases:
  - name: BSTART.CALL 0x480, 3, ->ra after a bundle that cannot commit
    breaks: reduction-applies
    run: BSTART.STD FALL; B.CATR dr; BSTART.CALL 0x480, 3, ->ra
    expect: {fault: BundleControl}
  - name: BSTART.CALL 0x480, 3, ->ra after a bundle that traps
    breaks: no-post-commit-trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.CALL 0x480, 3, ->ra
    expect: {fault: BundlePostCommit}
  - name: BSTART.CALL 0x480, 3, ->ra after a bundle with an odd target
    breaks: successor-even
    run: BSTART DIRECT, 8; addi zero, 0x481, ->s8; setc.tgt s8; BSTART.CALL 0x480, 3, ->ra
    expect: {fault: InstructionPC, address: 0x481, s8: 0x481}
