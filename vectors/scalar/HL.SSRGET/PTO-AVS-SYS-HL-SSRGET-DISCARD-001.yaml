id: PTO-AVS-SYS-HL-SSRGET-DISCARD-001
summary: "HL.SSRGET: nowhere, lost results"
instruction: HL.SSRGET
origin: avs fill, with the model's results
given: {x3: 0x6d222c1484f93bb4}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst is zero
    given: {x3: 0x6f4ddfe514bc7d70}
    run: BSTART.SYS FALL; hl.ssrset x3, TIMER_TIMECMP_ACR4; hl.ssrget TIMER_TIMECMP_ACR4, ->zero
    expect: {}
  - name: discard codes
    given: {tpc: 0xe0, x3: 0x6881dd1bd65b6d10}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, ECSTATE_ACR4
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      hl.ssrget ECSTATE_ACR4, ->discard25
      hl.ssrget ECSTATE_ACR4, ->discard27
      hl.ssrget ECSTATE_ACR4, ->discard24
      hl.ssrget ECSTATE_ACR4, ->discard29
      hl.ssrget ECSTATE_ACR4, ->discard26
      hl.ssrget ECSTATE_ACR4, ->discard28
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
- rule: A read whose result is lost leaves zero as it is, and is checked all the same
  cases:
  - name: zero is read afterwards
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ0_ACR8; hl.ssrget EBARG_TQ0_ACR8, ->zero; addi zero, 0, ->t
    expect: {t: [0]}
  - name: an unknown register
    breaks: system-register-exists
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ0_ACR8; hl.ssrget 0x7ff, ->zero
    expect: {fault: IllegalInstruction}
