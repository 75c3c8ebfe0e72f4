id: PTO-AVS-BLOCK-L-BSTOP-EXEC-001
summary: "L.BSTOP: commits, needless stops"
instruction: L.BSTOP
origin: avs fill, with the model's results
run: BSTART.STD FALL; L.BSTOP
expect: {}
cases:
- rule: A stop checks and commits the bundle, and control goes to its target or past the stop
  cases:
  - name: falling through
    given: {a0: 0xb49}
  - name: a system bundle
    given: {a0: 0xab7}
    run: BSTART.SYS FALL; L.BSTOP
  - name: direct
    given: {a0: 0xbad}
    run: BSTART DIRECT, 0x480; L.BSTOP
    expect: {tpc: 0xa00}
  - name: taken
    given: {a0: 0xb3b}
    run: BSTART COND, 0x480; setc.eq zero, zero; L.BSTOP
    expect: {tpc: 0xa00}
  - name: not taken
    given: {a0: 0xa83}
    run: BSTART COND, 0x480; L.BSTOP
  - name: a needless reduction
    breaks: reduction-applies
    given: {a0: 0xbdb}
    run: BSTART.STD FALL; B.CATR dr; L.BSTOP
    expect: {fault: BundleControl}
  - name: an odd target
    breaks: successor-even
    given: {a0: 0xb87}
    run: BSTART DIRECT, 8; setc.tgt a0; L.BSTOP
    expect: {fault: InstructionPC, address: 0xb87}
  - name: the trap that B.CATR asks for
    breaks: no-post-commit-trap
    given: {a0: 0xb43}
    run: BSTART.STD FALL; B.CATR trap; L.BSTOP
    expect: {fault: BundlePostCommit, address: 0x110}
  - name: past the top
    given: {tpc: 0xfffffffffffffffa}
  - name: a tile bundle
    given: {a0: 0x3993fb8b7ec3ffef, a1: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; L.BSTOP
    expect: {tiles: {T#1: S16 | -17 -18 -19}}
- rule: A stop needs an open bundle
  breaks: bundle-open
  run: L.BSTOP
  expect: {fault: BundleControl}
  cases:
  - name: at reset
  - name: after a scalar instruction
    run: csel zero, zero, zero, ->zero; L.BSTOP
  - name: twice
    run: BSTART.STD FALL; L.BSTOP; L.BSTOP
  - name: in ring 2
    given: {ring: 2}
    expect: {fault: BundleControl, ring: 1}
