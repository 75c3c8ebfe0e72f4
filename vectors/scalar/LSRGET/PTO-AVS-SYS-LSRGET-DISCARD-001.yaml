id: PTO-AVS-SYS-LSRGET-DISCARD-001
summary: LSRGET can discard its result
instruction: LSRGET
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Destination codes 0 and 24 to 29 write no register and push no queue
  given: {t: [1], u: [2]}
  expect: {}
  cases:
  - name: code 0
    run: BSTART.SYS FALL; lsrget 0, ->zero
  - name: code 24
    run: BSTART.SYS FALL; lsrget 0, ->discard24
  - name: code 25
    run: BSTART.SYS FALL; lsrget 0, ->discard25
  - name: code 26
    run: BSTART.SYS FALL; lsrget 0, ->discard26
  - name: code 27
    run: BSTART.SYS FALL; lsrget 0, ->discard27
  - name: code 28
    run: BSTART.SYS FALL; lsrget 0, ->discard28
  - name: code 29
    run: BSTART.SYS FALL; lsrget 0, ->discard29
- rule: A discarded read is checked all the same
  cases:
  - name: an unknown register
    run: BSTART.SYS FALL; lsrget 3, ->zero
    expect: {fault: BundleControl}
