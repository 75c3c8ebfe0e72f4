id: PTO-AVS-SCALAR-C-SETC-TGT-ABS-001
summary: "C.SETC.TGT: new target, misplaced"
instruction: C.SETC.TGT
origin: avs fill, with the model's results
run: BSTART DIRECT, 64; c.setc.tgt a0; BSTOP
expect: {fault: BundleControl}
cases:
- rule: The register's value replaces the target of the open bundle
  expect: {tpc: 0x240}
  cases:
  - name: a direct bundle
    given: {a0: 0x240}
  - name: a floating bundle
    given: {a0: 0x240}
    run: BSTART.FP DIRECT, 64; c.setc.tgt a0; BSTOP
  - name: a condition that holds
    given: {a0: 0x240}
    run: BSTART COND, 64; c.setc.tgt a0; c.setc.eq zero, zero; BSTOP
  - name: a condition that fails
    given: {a0: 0x240}
    run: BSTART COND, 64; c.setc.tgt a0; c.setc.ne zero, zero; BSTOP
    expect: {}
  - name: a bundle that falls through
    given: {a0: 0x240}
    run: BSTART.STD FALL; c.setc.tgt a0; BSTOP
    expect: {}
  - name: the register changes afterwards
    given: {a0: 0x240}
    run: BSTART DIRECT, 64; c.setc.tgt a0; c.movi 2, ->a0; BSTOP
    expect: {tpc: 0x240, a0: 2}
  - name: the highest target
    given: {a0: -2}
    expect: {tpc: 0xfffffffffffffffe}
  - name: a target of zero
    expect: {tpc: 0x0}
- rule: Only a standard or a floating bundle has a target, and that is checked before the source
  breaks: bundle-has-target
  cases:
  - name: no bundle
    breaks: instruction-in-bundle
    given: {a0: 0x240}
    run: c.setc.tgt a0
  - name: a system bundle
    given: {a0: 0x240}
    run: BSTART.SYS FALL; c.setc.tgt a0
  - name: a tile bundle
    given: {a0: 0x240}
    run: BSTART.VEC TSEL, U8; c.setc.tgt a0
  - name: a system bundle and no source
    run: BSTART.SYS FALL; c.setc.tgt t#1
