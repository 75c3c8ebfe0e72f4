id: PTO-AVS-BLOCK-BSTART-STD-STATE-001
summary: Each transfer of BSTART.STD
instruction: BSTART.STD
origin: avs fill, with the model's results
run: BSTART.STD FALL; B.CATR dr; setc.tgt a7; BSTART.STD IND
cases:
- rule: A start records its address, target, kind and transfer, and control goes on to the next word
  cases:
  - name: BSTART.STD FALL opens
    run: BSTART.STD FALL; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect:
    - {a0: 0x100, a1: 0x104, a2: 0x80}
    - {a0: 0x100, a1: 0x104}
  - name: BSTART.STD IND opens
    given: {a7: 0xb14}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.STD IND; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect: {a0: 0x108, a1: 0xb14, a2: 0xd0}
  - name: BSTART.STD RET opens
    run: setret 0x4af, ->ra; BSTART.STD RET; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect: {a0: 0x104, a1: 0xa5e, a2: 0xc0, ra: 0xa5e}
  - name: BSTART.STD DIRECT, 0x480 opens
    run: BSTART.STD DIRECT, 0x480; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect: {a0: 0x100, a1: 0xa00, a2: 0x90}
  - name: BSTART.STD COND, -0x40 opens
    run: BSTART.STD COND, -64; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect: {a0: 0x100, a1: 0x80, a2: 32}
  - name: BSTART.STD FALL across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART.STD FALL; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
    expect:
    - {a0: 0x1fffffffe, a1: 0x200000002, a2: 0x80}
    - {a0: 0x1fffffffe, a1: 0x200000002}
  - name: BSTART.STD IND across bit 32
    given: {tpc: 0x1fffffffe, a7: 0xa80}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.STD IND; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
    expect: {tpc: 0xa80, a0: 0x200000006, a1: 0xa80, a2: 0xd0}
  - name: BSTART.STD RET across bit 32
    given: {tpc: 0x1fffffffe}
    run: setret 0x4bb, ->ra; BSTART.STD RET; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
    expect: {tpc: 0x200000974, a0: 0x200000002, a1: 0x200000974, a2: 0xc0, ra: 0x200000974}
  - name: BSTART.STD DIRECT, 0x480 across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART.STD DIRECT, 0x480; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
    expect: {tpc: 0x2000008fe, a0: 0x1fffffffe, a1: 0x2000008fe, a2: 0x90}
  - name: BSTART.STD COND, -0x40 across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART.STD COND, -64; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
    expect: {a0: 0x1fffffffe, a1: 0x1ffffff7e, a2: 32}
- rule: The transfer happens when the bundle commits
  cases:
  - name: BSTART.STD FALL commits
    run: BSTART.STD FALL; BSTOP
    expect: {}
  - name: BSTART.STD IND commits
    given: {a7: 0xa8e}
    run: BSTART.STD FALL; setc.tgt a7; BSTART.STD IND; BSTOP
    expect: {tpc: 0xa8e}
  - name: BSTART.STD RET commits
    run: setret 0x4e4, ->ra; BSTART.STD RET; BSTOP
    expect: {tpc: 0xac8, ra: 0xac8}
  - name: BSTART.STD DIRECT, 0x480 commits
    run: BSTART.STD DIRECT, 0x480; BSTOP
    expect: {tpc: 0xa00}
  - name: BSTART.STD COND, -0x40 commits
    run: BSTART.STD COND, -64; BSTOP
    expect: {}
  - name: BSTART.STD COND, -0x40 commits, taken
    run: BSTART.STD COND, -64; setc.eq zero, zero; BSTOP
    expect: {tpc: 0x80}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.STD FALL after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.STD FALL; B.CATR aq; lsrget 0, ->a0; lsrget 2, ->a2
    expect:
    - {a0: 0x108, a2: 0x280}
    - {a0: 0x108, a2: 0x200}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: BSTART.STD FALL after a bundle that cannot commit
    run: BSTART.STD FALL; B.CATR dr; BSTART.STD FALL
    expect: {fault: BundleControl}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: BSTART.STD FALL after a bundle that asks for a trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.STD FALL
    expect: {fault: BundlePostCommit}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.STD IND after a bundle with attributes
    given: {a7: 0xa00}
    run: BSTART.STD FALL; B.CATR far; setc.tgt a7; BSTART.STD IND; B.CATR aq; lsrget 0, ->a0; lsrget 2, ->a2
    expect: {a0: 0x10c, a2: 0x2d0}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: BSTART.STD IND after a bundle that cannot commit
    given: {a7: 0xa00}
    expect: {fault: BundleControl}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: BSTART.STD IND after a bundle that asks for a trap
    given: {a7: 0xa00}
    run: BSTART.STD FALL; B.CATR trap; setc.tgt a7; BSTART.STD IND
    expect: {fault: BundlePostCommit}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.STD RET after a bundle with attributes
    run: |
      BSTART.STD FALL
      B.CATR far
      setret 0x4fa, ->ra
      BSTART.STD RET
      B.CATR aq
      lsrget 0, ->a0
      lsrget 2, ->a2
    expect: {a0: 0x10c, a2: 0x2c0, ra: 0xafc}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: BSTART.STD RET after a bundle that cannot commit
    run: BSTART.STD FALL; B.CATR dr; setret 0x4fa, ->ra; BSTART.STD RET
    expect: {fault: BundleControl, ra: 0xafc}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: BSTART.STD RET after a bundle that asks for a trap
    run: BSTART.STD FALL; B.CATR trap; setret 0x4fa, ->ra; BSTART.STD RET
    expect: {fault: BundlePostCommit, ra: 0xafc}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.STD DIRECT, 0x480 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.STD DIRECT, 0x480; B.CATR aq; lsrget 0, ->a0; lsrget 2, ->a2
    expect: {a0: 0x108, a2: 0x290}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: BSTART.STD DIRECT, 0x480 after a bundle that cannot commit
    run: BSTART.STD FALL; B.CATR dr; BSTART.STD DIRECT, 0x480
    expect: {fault: BundleControl}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: BSTART.STD DIRECT, 0x480 after a bundle that asks for a trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.STD DIRECT, 0x480
    expect: {fault: BundlePostCommit}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART.STD COND, -0x40 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART.STD COND, -64; B.CATR aq; lsrget 0, ->a0; lsrget 2, ->a2
    expect: {a0: 0x108, a2: 0x220}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: BSTART.STD COND, -0x40 after a bundle that cannot commit
    run: BSTART.STD FALL; B.CATR dr; BSTART.STD COND, -64
    expect: {fault: BundleControl}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: BSTART.STD COND, -0x40 after a bundle that asks for a trap
    run: BSTART.STD FALL; B.CATR trap; BSTART.STD COND, -64
    expect: {fault: BundlePostCommit}
- rule: An indirect start takes the target of the standard or floating bundle that it ends
  given: {ra: 1}
  cases:
  - name: from a floating bundle
    given: {a7: 0xb1c}
    run: BSTART.FP FALL; setc.tgt a7; BSTART.STD IND; BSTOP
    expect: {tpc: 0xb1c}
  - name: from a bundle that is not taken
    given: {a7: 0xac4}
    run: BSTART COND, 0x480; BSTART.STD IND; BSTOP
    expect: {tpc: 0xa00}
- rule: An odd target faults there, before that bundle commits
  breaks: target-even
  cases:
  - name: an odd target
    given: {a7: 0xba3, ra: 1}
    expect: {fault: InstructionPC, address: 0xba3}
- rule: With no such bundle open it is a bundle control fault
  given: {ra: 1}
  expect: {fault: BundleControl}
  cases:
  - name: from no bundle
    breaks: instruction-in-bundle
    run: BSTART.STD IND
  - name: from a bundle that has ended
    breaks: instruction-in-bundle
    run: BSTART.STD FALL; BSTOP; BSTART.STD IND
  - name: from a system bundle
    breaks: bundle-has-target
    run: BSTART.SYS FALL; BSTART.STD IND
  - name: from a system bundle that asks for a trap
    breaks: bundle-has-target
    run: BSTART.SYS FALL; B.CATR trap; BSTART.STD IND
  - name: from a tile bundle
    breaks: bundle-has-target
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; BSTART.STD IND
- rule: A return takes its target when it starts
  cases:
  - name: a later SETRET
    run: setret 0x480, ->ra; BSTART.STD RET; setret 0x500, ->ra; BSTOP
    expect:
    - {tpc: 0xa00, ra: 0xb08}
    - {tpc: 0xb08, ra: 0xb08}
- rule: An odd return address faults at the start
  breaks: target-even
  cases:
  - name: an odd return address
    given: {sp: 0x400, memory: {0x400: 7d0b}}
    run: FEXIT [ra ~ ra], sp!, 8; BSTART.STD RET
    expect:
    - {fault: InstructionPC, address: 0xb7d, sp: 0x408, ra: 0xb7d}
    - {sp: 0x408, ra: 0xb7d}
- rule: A plain write of `ra` does not move the return address (E17)
  tags: [version-specific]
  cases:
  - name: a plain write of ra
    run: setret 0x480, ->ra; addi ra, 2, ->ra; BSTART.STD RET; BSTOP
    expect: {tpc: 0xa00, ra: 0xa02}
