id: PTO-AVS-BLOCK-C-BSTOP-EXEC-001
summary: "C.BSTOP: commits, needless stops"
instruction: C.BSTOP
origin: avs fill, with the model's results
run: BSTART.STD FALL; C.BSTOP
expect: {}
cases:
- rule: A stop checks and commits the bundle, and control goes to its target or past the stop
  cases:
  - name: falling through
    given: {a0: 0xbd9}
  - name: a system bundle
    given: {a0: 0xa0d}
    run: BSTART.SYS FALL; C.BSTOP
  - name: direct
    given: {a0: 0xbbf}
    run: BSTART DIRECT, 0x480; C.BSTOP
    expect: {tpc: 0xa00}
  - name: taken
    given: {a0: 0xaef}
    run: BSTART COND, 0x480; setc.eq zero, zero; C.BSTOP
    expect: {tpc: 0xa00}
  - name: not taken
    given: {a0: 0xa43}
    run: BSTART COND, 0x480; C.BSTOP
  - name: a needless reduction
    breaks: reduction-applies
    given: {a0: 0xa1f}
    run: BSTART.STD FALL; B.CATR dr; C.BSTOP
    expect: {fault: BundleControl}
  - name: an odd target
    breaks: successor-even
    given: {a0: 0xa85}
    run: BSTART DIRECT, 8; setc.tgt a0; C.BSTOP
    expect: {fault: InstructionPC, address: 0xa85}
  - name: the trap that B.CATR asks for
    breaks: no-post-commit-trap
    given: {a0: 0xb97}
    run: BSTART.STD FALL; B.CATR trap; C.BSTOP
    expect: {fault: BundlePostCommit, address: 0x10a}
  - name: past the top
    given: {tpc: 0xfffffffffffffffa}
  - name: a tile bundle
    given: {a0: 0xdd377cafcee50004, a1: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: S16 | 4 3 2}}
- rule: A stop needs an open bundle
  breaks: bundle-open
  run: C.BSTOP
  expect: {fault: BundleControl}
  cases:
  - name: at reset
  - name: after a scalar instruction
    run: csel zero, zero, zero, ->zero; C.BSTOP
  - name: twice
    run: BSTART.STD FALL; C.BSTOP; C.BSTOP
  - name: in ring 2
    given: {ring: 2}
    expect: {fault: BundleControl, ring: 1}
