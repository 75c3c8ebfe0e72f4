id: PTO-AVS-SYS-LSRGET-DISCARD-001
summary: "LSRGET: nowhere, lost results"
instruction: LSRGET
origin: avs fill, with the model's results
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst is zero
    run: BSTART.FP COND, 0x480; lsrget 2, ->zero
    expect: {}
  - name: discard codes
    given: {tpc: 0xe0}
    run: |
      BSTART.FP COND, 0x480
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      lsrget 2, ->discard24
      lsrget 2, ->discard27
      lsrget 2, ->discard28
      lsrget 2, ->discard26
      lsrget 2, ->discard29
      lsrget 2, ->discard25
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
- rule: A read whose result is lost leaves zero as it is, and is checked all the same
  cases:
  - name: zero is read afterwards
    run: BSTART.FP COND, 0x480; lsrget 1, ->zero; addi zero, 0, ->t
    expect: {t: [0]}
  - name: an unknown register
    breaks: local-register-assigned
    run: BSTART.FP COND, 0x480; lsrget 0x7ff, ->zero
    expect: {fault: BundleControl}
