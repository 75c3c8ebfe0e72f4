id: PTO-AVS-SYS-LSRGET-DISCARD-001
summary: LSRGET can discard its result
instruction: LSRGET
origin: avs fill, with the model's results
cases:
- rule: Destination codes 0 and 24 to 29 write no register and push no queue
  cases:
  - name: code 0
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; lsrget 0, ->zero
    expect: {}
  - name: code 24
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; lsrget 0, ->discard24
    expect: {}
  - name: code 25
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; lsrget 0, ->discard25
    expect: {}
  - name: code 26
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; lsrget 0, ->discard26
    expect: {}
  - name: code 27
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; lsrget 0, ->discard27
    expect: {}
  - name: code 28
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; lsrget 0, ->discard28
    expect: {}
  - name: code 29
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART.SYS FALL; lsrget 0, ->discard29
    expect: {}
  - name: zero is read afterwards
    run: BSTART.SYS FALL; lsrget 0, ->zero; csel zero, zero, zero, ->t
    expect: {t: [0]}
- rule: A discarded read is checked all the same
  breaks: local-register-assigned
  cases:
  - name: an unknown register
    run: BSTART.SYS FALL; lsrget 3, ->zero
    expect: {fault: BundleControl}
