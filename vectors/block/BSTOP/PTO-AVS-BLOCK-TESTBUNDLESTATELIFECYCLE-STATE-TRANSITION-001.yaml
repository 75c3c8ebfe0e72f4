id: PTO-AVS-BLOCK-TESTBUNDLESTATELIFECYCLE-STATE-TRANSITION-001
summary: "BSTOP: commits, forgetting"
instruction: BSTOP
origin: avs fill, with the model's results
cases:
- rule: A stop checks and commits the bundle, and control goes to its target or past the stop
  cases:
  - name: falling through
    given: {a0: 0xb13}
    run: BSTART.STD FALL; BSTOP
    expect: {}
  - name: direct
    given: {a0: 0xacd}
    run: BSTART DIRECT, 0x480; BSTOP
    expect: {tpc: 0xa00}
  - name: a needless reduction
    breaks: reduction-applies
    given: {a0: 0xabb}
    run: BSTART.STD FALL; B.CATR dr; BSTOP
    expect: {fault: BundleControl}
  - name: the trap that B.CATR asks for
    breaks: no-post-commit-trap
    given: {a0: 0xbef}
    run: BSTART.STD FALL; B.CATR trap; BSTOP
    expect: {fault: BundlePostCommit, address: 0x10c}
- rule: Nothing of a bundle outlives its stop
  cases:
  - name: its header
    given: {a0: 0xe9f9e2b5ec8f0009}
    run: |
      BSTART.STD FALL; B.CATR atomic, aq, rl, far; B.DATR Max, sat; B.HINT BR.likely, TEMP.hot, 4; B.DIM zero, 9, ->LB0; B.DIM zero, 9, ->LB1; B.DIM zero, 9, ->LB2; B.IOR; B.IOS S1, mask=1100; B.IOT T#1, mask=1100, <last>; BSTOP
      BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | 9 10 11}}
