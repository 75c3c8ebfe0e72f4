id: PTO-AVS-BLOCK-TESTBUNDLEFAULTS-FAULT-001
summary: "PROGRAM: BSTOP needless stops, BSTART odd targets"
instruction: PROGRAM
origin: avs fill, with the model's results
expect: {fault: BundleControl}
cases:
- rule: A stop needs an open bundle
  breaks: bundle-open
  cases:
  - name: BSTOP, at reset
    run: BSTOP
  - name: BSTOP, twice
    run: BSTART.STD FALL; BSTOP; BSTOP
- rule: The commit faults at an odd target, if that is the final one and is taken
  given: {a0: 0xa65, a1: 0xa1c}
  expect: {fault: InstructionPC, address: 0xa65}
  cases:
  - name: BSTART, direct
    breaks: successor-even
    run: BSTART DIRECT, 8; setc.tgt a0; BSTOP
  - name: BSTART, taken
    breaks: successor-even
    run: BSTART COND, 8; setc.tgt a0; setc.eq zero, zero; BSTOP
  - name: BSTART, not taken
    run: BSTART COND, 8; setc.tgt a0; BSTOP
    expect: {}
