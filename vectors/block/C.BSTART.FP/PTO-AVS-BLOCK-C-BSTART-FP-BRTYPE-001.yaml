id: PTO-AVS-BLOCK-C-BSTART-FP-BRTYPE-001
summary: Each transfer of C.BSTART.FP
instruction: C.BSTART.FP
origin: avs fill, with the model's results
cases:
- rule: A start records its address, target, kind and transfer, and control goes on to the next word
  cases:
  - name: C.BSTART.FP FALL opens
    run: C.BSTART.FP FALL; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect:
    - {a0: 0x100, a1: 0x102, a2: 0x81}
    - {a0: 0x100, a1: 0x102, a2: 1}
  - name: C.BSTART.FP IND opens
    given: {a7: 0xa3c}
    run: BSTART.STD FALL; setc.tgt a7; C.BSTART.FP IND; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect: {a0: 0x108, a1: 0xa3c, a2: 0xd1}
  - name: C.BSTART.FP RET opens
    run: setret 0x49c, ->ra; C.BSTART.FP RET; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect: {a0: 0x104, a1: 0xa38, a2: 0xc1, ra: 0xa38}
  - name: C.BSTART.FP FALL across bit 32
    given: {tpc: 0x1fffffffe}
    run: C.BSTART.FP FALL; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
    expect:
    - {a0: 0x1fffffffe, a1: 0x200000000, a2: 0x81}
    - {a0: 0x1fffffffe, a1: 0x200000000, a2: 1}
  - name: C.BSTART.FP IND across bit 32
    given: {tpc: 0x1fffffffe, a7: 0xbe2}
    run: BSTART.STD FALL; setc.tgt a7; C.BSTART.FP IND; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
    expect: {tpc: 0xbe2, a0: 0x200000006, a1: 0xbe2, a2: 0xd1}
  - name: C.BSTART.FP RET across bit 32
    given: {tpc: 0x1fffffffe}
    run: setret 0x4ea, ->ra; C.BSTART.FP RET; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
    expect: {tpc: 0x2000009d2, a0: 0x200000002, a1: 0x2000009d2, a2: 0xc1, ra: 0x2000009d2}
- rule: The transfer happens when the bundle commits
  cases:
  - name: C.BSTART.FP FALL commits
    run: C.BSTART.FP FALL; BSTOP
    expect: {}
  - name: C.BSTART.FP IND commits
    given: {a7: 0xa0a}
    run: BSTART.STD FALL; setc.tgt a7; C.BSTART.FP IND; BSTOP
    expect: {tpc: 0xa0a}
  - name: C.BSTART.FP RET commits
    run: setret 0x4e8, ->ra; C.BSTART.FP RET; BSTOP
    expect: {tpc: 0xad0, ra: 0xad0}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: C.BSTART.FP FALL after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; C.BSTART.FP FALL; B.CATR aq; lsrget 0, ->a0; lsrget 2, ->a2
    expect:
    - {a0: 0x108, a2: 0x281}
    - {a0: 0x108, a2: 0x201}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: C.BSTART.FP FALL after a bundle that cannot commit
    run: BSTART.STD FALL; B.CATR dr; C.BSTART.FP FALL
    expect: {fault: BundleControl}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: C.BSTART.FP FALL after a bundle that asks for a trap
    run: BSTART.STD FALL; B.CATR trap; C.BSTART.FP FALL
    expect: {fault: BundlePostCommit}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: C.BSTART.FP IND after a bundle with attributes
    given: {a7: 0xa9a}
    run: BSTART.STD FALL; B.CATR far; setc.tgt a7; C.BSTART.FP IND; B.CATR aq; lsrget 0, ->a0; lsrget 2, ->a2
    expect: {a0: 0x10c, a2: 0x2d1}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: C.BSTART.FP IND after a bundle that cannot commit
    given: {a7: 0xa9a}
    run: BSTART.STD FALL; B.CATR dr; setc.tgt a7; C.BSTART.FP IND
    expect: {fault: BundleControl}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: C.BSTART.FP IND after a bundle that asks for a trap
    given: {a7: 0xa9a}
    run: BSTART.STD FALL; B.CATR trap; setc.tgt a7; C.BSTART.FP IND
    expect: {fault: BundlePostCommit}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: C.BSTART.FP RET after a bundle with attributes
    run: |
      BSTART.STD FALL
      B.CATR far
      setret 0x4f8, ->ra
      C.BSTART.FP RET
      B.CATR aq
      lsrget 0, ->a0
      lsrget 2, ->a2
    expect: {a0: 0x10c, a2: 0x2c1, ra: 0xaf8}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: C.BSTART.FP RET after a bundle that cannot commit
    run: BSTART.STD FALL; B.CATR dr; setret 0x4f8, ->ra; C.BSTART.FP RET
    expect: {fault: BundleControl, ra: 0xaf8}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: C.BSTART.FP RET after a bundle that asks for a trap
    run: BSTART.STD FALL; B.CATR trap; setret 0x4f8, ->ra; C.BSTART.FP RET
    expect: {fault: BundlePostCommit, ra: 0xaf8}
- rule: A return takes its target when it starts
  cases:
  - name: a later SETRET
    run: setret 0x480, ->ra; C.BSTART.FP RET; setret 0x500, ->ra; BSTOP
    expect:
    - {tpc: 0xa00, ra: 0xb06}
    - {tpc: 0xb06, ra: 0xb06}
- rule: An odd return address faults at the start
  breaks: target-even
  cases:
  - name: an odd return address
    given: {sp: 0x400, memory: {0x400: 6f0b}}
    run: FEXIT [ra ~ ra], sp!, 8; C.BSTART.FP RET
    expect:
    - {fault: InstructionPC, address: 0xb6f, sp: 0x408, ra: 0xb6f}
    - {sp: 0x408, ra: 0xb6f}
- rule: A plain write of `ra` does not move the return address (E17)
  tags: [version-specific]
  cases:
  - name: a plain write of ra
    run: setret 0x480, ->ra; addi ra, 2, ->ra; C.BSTART.FP RET; BSTOP
    expect: {tpc: 0xa00, ra: 0xa02}
