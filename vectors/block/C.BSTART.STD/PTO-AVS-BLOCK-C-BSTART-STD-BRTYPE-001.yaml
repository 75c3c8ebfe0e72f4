id: PTO-AVS-BLOCK-C-BSTART-STD-BRTYPE-001
summary: Each transfer of C.BSTART.STD
instruction: C.BSTART.STD
origin: avs fill, with the model's results
cases:
- rule: A start records its address, target, kind and transfer, and control goes on to the next word
  cases:
  - name: C.BSTART.STD FALL opens
    run: C.BSTART.STD FALL; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect:
    - {a0: 0x100, a1: 0x102, a2: 0x80}
    - {a0: 0x100, a1: 0x102}
  - name: C.BSTART.STD IND opens
    given: {a7: 0xa38}
    run: BSTART.STD FALL; setc.tgt a7; C.BSTART.STD IND; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect: {a0: 0x108, a1: 0xa38, a2: 0xd0}
  - name: C.BSTART.STD RET opens
    run: setret 0x49b, ->ra; C.BSTART.STD RET; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect: {a0: 0x104, a1: 0xa36, a2: 0xc0, ra: 0xa36}
  - name: C.BSTART.STD FALL across bit 32
    given: {tpc: 0x1fffffffe}
    run: C.BSTART.STD FALL; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
    expect:
    - {a0: 0x1fffffffe, a1: 0x200000000, a2: 0x80}
    - {a0: 0x1fffffffe, a1: 0x200000000}
  - name: C.BSTART.STD IND across bit 32
    given: {tpc: 0x1fffffffe, a7: 0xab4}
    run: |
      BSTART.STD FALL
      setc.tgt a7
      C.BSTART.STD IND
      lsrget 0, ->a0
      lsrget 2, ->a2
      lsrget 1, ->a1
      BSTOP
    expect: {tpc: 0xab4, a0: 0x200000006, a1: 0xab4, a2: 0xd0}
  - name: C.BSTART.STD RET across bit 32
    given: {tpc: 0x1fffffffe}
    run: setret 0x482, ->ra; C.BSTART.STD RET; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
    expect: {tpc: 0x200000902, a0: 0x200000002, a1: 0x200000902, a2: 0xc0, ra: 0x200000902}
- rule: The transfer happens when the bundle commits
  cases:
  - name: C.BSTART.STD FALL commits
    run: C.BSTART.STD FALL; BSTOP
    expect: {}
  - name: C.BSTART.STD IND commits
    given: {a7: 0xaf0}
    run: BSTART.STD FALL; setc.tgt a7; C.BSTART.STD IND; BSTOP
    expect: {tpc: 0xaf0}
  - name: C.BSTART.STD RET commits
    run: setret 0x4d1, ->ra; C.BSTART.STD RET; BSTOP
    expect: {tpc: 0xaa2, ra: 0xaa2}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: C.BSTART.STD FALL after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; C.BSTART.STD FALL; B.CATR aq; lsrget 0, ->a0; lsrget 2, ->a2
    expect:
    - {a0: 0x108, a2: 0x280}
    - {a0: 0x108, a2: 0x200}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: C.BSTART.STD FALL after a bundle that cannot commit
    run: BSTART.STD FALL; B.CATR dr; C.BSTART.STD FALL
    expect: {fault: BundleControl}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: C.BSTART.STD FALL after a bundle that asks for a trap
    run: BSTART.STD FALL; B.CATR trap; C.BSTART.STD FALL
    expect: {fault: BundlePostCommit}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: C.BSTART.STD IND after a bundle with attributes
    given: {a7: 0xbbc}
    run: |
      BSTART.STD FALL
      B.CATR far
      setc.tgt a7
      C.BSTART.STD IND
      B.CATR aq
      lsrget 0, ->a0
      lsrget 2, ->a2
    expect: {a0: 0x10c, a2: 0x2d0}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: C.BSTART.STD IND after a bundle that cannot commit
    given: {a7: 0xbbc}
    run: BSTART.STD FALL; B.CATR dr; setc.tgt a7; C.BSTART.STD IND
    expect: {fault: BundleControl}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: C.BSTART.STD IND after a bundle that asks for a trap
    given: {a7: 0xbbc}
    run: BSTART.STD FALL; B.CATR trap; setc.tgt a7; C.BSTART.STD IND
    expect: {fault: BundlePostCommit}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: C.BSTART.STD RET after a bundle with attributes
    run: |
      BSTART.STD FALL
      B.CATR far
      setret 0x4ec, ->ra
      C.BSTART.STD RET
      B.CATR aq
      lsrget 0, ->a0
      lsrget 2, ->a2
    expect: {a0: 0x10c, a2: 0x2c0, ra: 0xae0}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: C.BSTART.STD RET after a bundle that cannot commit
    run: BSTART.STD FALL; B.CATR dr; setret 0x4ec, ->ra; C.BSTART.STD RET
    expect: {fault: BundleControl, ra: 0xae0}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: C.BSTART.STD RET after a bundle that asks for a trap
    run: BSTART.STD FALL; B.CATR trap; setret 0x4ec, ->ra; C.BSTART.STD RET
    expect: {fault: BundlePostCommit, ra: 0xae0}
- rule: A return takes its target when it starts
  cases:
  - name: a later SETRET
    run: setret 0x480, ->ra; C.BSTART.STD RET; setret 0x500, ->ra; BSTOP
    expect:
    - {tpc: 0xa00, ra: 0xb06}
    - {tpc: 0xb06, ra: 0xb06}
- rule: An odd return address faults at the start
  breaks: target-even
  cases:
  - name: an odd return address
    given: {sp: 0x400, memory: {0x400: 210a}}
    run: FEXIT [ra ~ ra], sp!, 8; C.BSTART.STD RET
    expect:
    - {fault: InstructionPC, address: 0xa21, sp: 0x408, ra: 0xa21}
    - {sp: 0x408, ra: 0xa21}
- rule: A plain write of `ra` does not move the return address (E17)
  tags: [version-specific]
  cases:
  - name: a plain write of ra
    run: setret 0x480, ->ra; addi ra, 2, ->ra; C.BSTART.STD RET; BSTOP
    expect: {tpc: 0xa00, ra: 0xa02}
