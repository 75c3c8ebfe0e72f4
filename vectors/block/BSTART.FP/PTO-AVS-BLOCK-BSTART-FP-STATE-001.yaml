id: PTO-AVS-BLOCK-BSTART-FP-STATE-001
summary: Each transfer of BSTART.FP
instruction: BSTART.FP
origin: avs fill, with the model's results
run: BSTART.STD FALL; B.CATR dr; setc.tgt a7; BSTART.FP IND
cases:
- rule: A start records its address, target, kind and transfer, and control goes on to the next word
  cases:
  - name: BSTART.FP FALL opens
    run: BSTART.FP FALL; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect:
    - {a0: 0x100, a1: 0x104, a2: 0x81}
    - {a0: 0x100, a1: 0x104, a2: 1}
  - name: BSTART.FP IND opens
    given: {a7: 0xaee}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.FP IND; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect: {a0: 0x108, a1: 0xaee, a2: 0xd1}
  - name: BSTART.FP RET opens
    run: setret 0x4da, ->ra; BSTART.FP RET; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect: {a0: 0x104, a1: 0xab4, a2: 0xc1, ra: 0xab4}
  - name: BSTART.FP DIRECT, 0x480 opens
    run: BSTART.FP DIRECT, 0x480; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect: {a0: 0x100, a1: 0xa00, a2: 0x91}
  - name: BSTART.FP COND, -0x40 opens
    run: BSTART.FP COND, -64; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect: {a0: 0x100, a1: 0x80, a2: 33}
  - name: BSTART.FP FALL across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART.FP FALL; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
    expect:
    - {a0: 0x1fffffffe, a1: 0x200000002, a2: 0x81}
    - {a0: 0x1fffffffe, a1: 0x200000002, a2: 1}
  - name: BSTART.FP IND across bit 32
    given: {tpc: 0x1fffffffe, a7: 0xbb4}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.FP IND; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
    expect: {tpc: 0xbb4, a0: 0x200000006, a1: 0xbb4, a2: 0xd1}
  - name: BSTART.FP RET across bit 32
    given: {tpc: 0x1fffffffe}
    run: setret 0x4ee, ->ra; BSTART.FP RET; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
    expect: {tpc: 0x2000009da, a0: 0x200000002, a1: 0x2000009da, a2: 0xc1, ra: 0x2000009da}
  - name: BSTART.FP DIRECT, 0x480 across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART.FP DIRECT, 0x480; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
    expect: {tpc: 0x2000008fe, a0: 0x1fffffffe, a1: 0x2000008fe, a2: 0x91}
  - name: BSTART.FP COND, -0x40 across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART.FP COND, -64; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
    expect: {a0: 0x1fffffffe, a1: 0x1ffffff7e, a2: 33}
- rule: The transfer happens when the bundle commits
  cases:
  - name: BSTART.FP FALL commits
    run: BSTART.FP FALL; BSTOP
    expect: {}
  - name: BSTART.FP IND commits
    given: {a7: 0xaf6}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.FP IND; BSTOP
    expect: {tpc: 0xaf6}
  - name: BSTART.FP RET commits
    run: setret 0x48b, ->ra; BSTART.FP RET; BSTOP
    expect: {tpc: 0xa16, ra: 0xa16}
  - name: BSTART.FP DIRECT, 0x480 commits
    run: BSTART.FP DIRECT, 0x480; BSTOP
    expect: {tpc: 0xa00}
  - name: BSTART.FP COND, -0x40 commits
    run: BSTART.FP COND, -64; BSTOP
    expect: {}
  - name: BSTART.FP COND, -0x40 commits, taken
    run: BSTART.FP COND, -64; setc.eq zero, zero; BSTOP
    expect: {tpc: 0x80}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.FP FALL after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.FP FALL; B.CATR aq; lsrget 0, ->a0; lsrget 2, ->a2
    expect:
    - {a0: 0x108, a2: 0x281}
    - {a0: 0x108, a2: 0x201}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: BSTART.FP FALL after a bundle that cannot commit
    run: BSTART.STD FALL; B.CATR dr; BSTART.FP FALL
    expect: {fault: BundleControl}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: BSTART.FP FALL after a bundle that asks for a trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.FP FALL
    expect: {fault: BundlePostCommit}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.FP IND after a bundle with attributes
    given: {a7: 0xad6}
    run: BSTART.STD FALL; B.CATR far; setc.tgt a7; BSTART.FP IND; B.CATR aq; lsrget 0, ->a0; lsrget 2, ->a2
    expect: {a0: 0x10c, a2: 0x2d1}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: BSTART.FP IND after a bundle that cannot commit
    given: {a7: 0xad6}
    expect: {fault: BundleControl}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: BSTART.FP IND after a bundle that asks for a trap
    given: {a7: 0xad6}
    run: BSTART.STD FALL; B.CATR trap; setc.tgt a7; BSTART.FP IND
    expect: {fault: BundlePostCommit}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.FP RET after a bundle with attributes
    run: |
      BSTART.STD FALL
      B.CATR far
      setret 0x4df, ->ra
      BSTART.FP RET
      B.CATR aq
      lsrget 0, ->a0
      lsrget 2, ->a2
    expect: {a0: 0x10c, a2: 0x2c1, ra: 0xac6}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: BSTART.FP RET after a bundle that cannot commit
    run: BSTART.STD FALL; B.CATR dr; setret 0x4df, ->ra; BSTART.FP RET
    expect: {fault: BundleControl, ra: 0xac6}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: BSTART.FP RET after a bundle that asks for a trap
    run: BSTART.STD FALL; B.CATR trap; setret 0x4df, ->ra; BSTART.FP RET
    expect: {fault: BundlePostCommit, ra: 0xac6}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.FP DIRECT, 0x480 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.FP DIRECT, 0x480; B.CATR aq; lsrget 0, ->a0; lsrget 2, ->a2
    expect: {a0: 0x108, a2: 0x291}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: BSTART.FP DIRECT, 0x480 after a bundle that cannot commit
    run: BSTART.STD FALL; B.CATR dr; BSTART.FP DIRECT, 0x480
    expect: {fault: BundleControl}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: BSTART.FP DIRECT, 0x480 after a bundle that asks for a trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.FP DIRECT, 0x480
    expect: {fault: BundlePostCommit}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.FP COND, -0x40 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.FP COND, -64; B.CATR aq; lsrget 0, ->a0; lsrget 2, ->a2
    expect: {a0: 0x108, a2: 0x221}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: BSTART.FP COND, -0x40 after a bundle that cannot commit
    run: BSTART.STD FALL; B.CATR dr; BSTART.FP COND, -64
    expect: {fault: BundleControl}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: BSTART.FP COND, -0x40 after a bundle that asks for a trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.FP COND, -64
    expect: {fault: BundlePostCommit}
- rule: An indirect start takes the target of the standard or floating bundle that it ends
  given: {ra: 1}
  cases:
  - name: from a floating bundle
    given: {a7: 0xa08}
    run: BSTART.FP FALL; setc.tgt a7; BSTART.FP IND; BSTOP
    expect: {tpc: 0xa08}
  - name: from a bundle that is not taken
    given: {a7: 0xa28}
    run: BSTART COND, 0x480; BSTART.FP IND; BSTOP
    expect: {tpc: 0xa00}
- rule: An odd target faults there, before that bundle commits
  breaks: target-even
  cases:
  - name: an odd target
    given: {a7: 0xb09, ra: 1}
    expect: {fault: InstructionPC, address: 0xb09}
- rule: With no such bundle open it is a bundle control fault
  given: {ra: 1}
  expect: {fault: BundleControl}
  cases:
  - name: from no bundle
    breaks: instruction-in-bundle
    run: BSTART.FP IND
  - name: from a bundle that has ended
    breaks: instruction-in-bundle
    run: BSTART.STD FALL; BSTOP; BSTART.FP IND
  - name: from a system bundle
    breaks: bundle-has-target
    run: BSTART.SYS FALL; BSTART.FP IND
  - name: from a system bundle that asks for a trap
    breaks: bundle-has-target
    run: BSTART.SYS FALL; B.CATR trap; BSTART.FP IND
  - name: from a tile bundle
    breaks: bundle-has-target
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; BSTART.FP IND
- rule: A return takes its target when it starts
  cases:
  - name: a later SETRET
    run: setret 0x480, ->ra; BSTART.FP RET; setret 0x500, ->ra; BSTOP
    expect:
    - {tpc: 0xa00, ra: 0xb08}
    - {tpc: 0xb08, ra: 0xb08}
- rule: An odd return address faults at the start
  breaks: target-even
  cases:
  - name: an odd return address
    given: {sp: 0x400, memory: {0x400: eb0a}}
    run: FEXIT [ra ~ ra], sp!, 8; BSTART.FP RET
    expect:
    - {fault: InstructionPC, address: 0xaeb, sp: 0x408, ra: 0xaeb}
    - {sp: 0x408, ra: 0xaeb}
- rule: A plain write of `ra` does not move the return address (E17)
  tags: [version-specific]
  cases:
  - name: a plain write of ra
    run: setret 0x480, ->ra; addi ra, 2, ->ra; BSTART.FP RET; BSTOP
    expect: {tpc: 0xa00, ra: 0xa02}
