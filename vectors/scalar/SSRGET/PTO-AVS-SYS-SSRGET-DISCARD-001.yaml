id: PTO-AVS-SYS-SSRGET-DISCARD-001
summary: "SSRGET: nowhere, lost results"
instruction: SSRGET
origin: avs fill, with the model's results
given: {x3: 0x4eba70d06d80c121}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst is zero
    given: {x3: 0x4c79e88ef09df4b7}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ1_ACR0; ssrget EBARG_UQ1_ACR0, ->zero
    expect: {}
  - name: discard codes
    given: {tpc: 0xe0, x3: 0x74de409b92988d5a}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG_LB_ACR0
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrget EBARG_LB_ACR0, ->discard28
      ssrget EBARG_LB_ACR0, ->discard25
      ssrget EBARG_LB_ACR0, ->discard24
      ssrget EBARG_LB_ACR0, ->discard29
      ssrget EBARG_LB_ACR0, ->discard27
      ssrget EBARG_LB_ACR0, ->discard26
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
- rule: A read whose result is lost leaves zero as it is, and is checked all the same
  cases:
  - name: zero is read afterwards
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP0_ACR0; ssrget ETEMP0_ACR0, ->zero; addi zero, 0, ->t
    expect: {t: [0]}
  - name: an unknown register
    breaks: system-register-exists
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP0_ACR0; ssrget 0x7ff, ->zero
    expect: {fault: IllegalInstruction}
