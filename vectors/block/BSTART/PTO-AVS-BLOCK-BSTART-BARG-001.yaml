id: PTO-AVS-BLOCK-BSTART-BARG-001
summary: BSTART defers its transfer
instruction: BSTART
origin: avs fill, with the model's results
cases:
- rule: A start records its address, target, kind and transfer, and control goes on to the next word
  cases:
  - name: BSTART COND, 0x480 opens
    run: BSTART COND, 0x480; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect: {a0: 0x100, a1: 0xa00, a2: 32}
  - name: BSTART DIRECT, 0x500 opens
    run: BSTART DIRECT, 0x500; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1
    expect: {a0: 0x100, a1: 0xb00, a2: 0x90}
  - name: BSTART COND, 0x480 across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART COND, 0x480; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
    expect: {a0: 0x1fffffffe, a1: 0x2000008fe, a2: 32}
  - name: BSTART DIRECT, 0x500 across bit 32
    given: {tpc: 0x1fffffffe}
    run: BSTART DIRECT, 0x500; lsrget 0, ->a0; lsrget 2, ->a2; lsrget 1, ->a1; BSTOP
    expect: {tpc: 0x2000009fe, a0: 0x1fffffffe, a1: 0x2000009fe, a2: 0x90}
- rule: The transfer happens when the bundle commits
  cases:
  - name: BSTART COND, 0x480 commits
    run: BSTART COND, 0x480; BSTOP
    expect: {}
  - name: BSTART COND, 0x480 commits, taken
    run: BSTART COND, 0x480; setc.eq zero, zero; BSTOP
    expect: {tpc: 0xa00}
  - name: BSTART DIRECT, 0x500 commits
    run: BSTART DIRECT, 0x500; BSTOP
    expect: {tpc: 0xb00}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART COND, 0x480 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART COND, 0x480; B.CATR aq; lsrget 0, ->a0; lsrget 2, ->a2
    expect: {a0: 0x108, a2: 0x220}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: BSTART COND, 0x480 after a bundle that cannot commit
    run: BSTART.STD FALL; B.CATR dr; BSTART COND, 0x480
    expect: {fault: BundleControl}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: BSTART COND, 0x480 after a bundle that asks for a trap
    run: BSTART.STD FALL; B.CATR trap; BSTART COND, 0x480
    expect: {fault: BundlePostCommit}
- rule: A start commits the open bundle, and inherits nothing of its header
  cases:
  - name: BSTART DIRECT, 0x500 after a bundle with attributes
    run: BSTART.STD FALL; B.CATR far; BSTART DIRECT, 0x500; B.CATR aq; lsrget 0, ->a0; lsrget 2, ->a2
    expect: {a0: 0x108, a2: 0x290}
- rule: If that commit faults, the new bundle does not open, and `ra` is not written
  breaks: reduction-applies
  cases:
  - name: BSTART DIRECT, 0x500 after a bundle that cannot commit
    run: BSTART.STD FALL; B.CATR dr; BSTART DIRECT, 0x500
    expect: {fault: BundleControl}
- rule: So too if it traps once committed
  breaks: no-post-commit-trap
  cases:
  - name: BSTART DIRECT, 0x500 after a bundle that asks for a trap
    run: BSTART.STD FALL; B.CATR trap; BSTART DIRECT, 0x500
    expect: {fault: BundlePostCommit}
- rule: The offset is signed, in halfwords, from the start's own address
  given: {tpc: 0x102}
  cases:
  - name: DIRECT by 0
    run: BSTART DIRECT, 0; BSTOP
    expect: {tpc: 0x102}
  - name: COND by 0
    run: BSTART COND, 0; setc.eq zero, zero; BSTOP
    expect: {tpc: 0x102}
  - name: DIRECT by 1
    run: BSTART DIRECT, 1; BSTOP
    expect: {tpc: 0x104}
  - name: COND by 1
    run: BSTART COND, 1; setc.eq zero, zero; BSTOP
    expect: {tpc: 0x104}
  - name: DIRECT by -1
    run: BSTART DIRECT, -1; BSTOP
    expect: {tpc: 0x100}
  - name: COND by -1
    run: BSTART COND, -1; setc.eq zero, zero; BSTOP
    expect: {tpc: 0x100}
  - name: DIRECT by 16777215
    run: BSTART DIRECT, 0xffffff; BSTOP
    expect: {tpc: 0x2000100}
  - name: COND by 16777215
    run: BSTART COND, 0xffffff; setc.eq zero, zero; BSTOP
    expect: {tpc: 0x2000100}
  - name: DIRECT by -16777216
    run: BSTART DIRECT, -0x1000000; BSTOP
    expect: {tpc: 0xfffffffffe000102}
  - name: COND by -16777216
    run: BSTART COND, -0x1000000; setc.eq zero, zero; BSTOP
    expect: {tpc: 0xfffffffffe000102}
