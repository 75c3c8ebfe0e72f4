id: PTO-AVS-SYS-SSRSWAP-DISCARD-001
summary: "SSRSWAP: nowhere, lost results"
instruction: SSRSWAP
origin: avs fill, with the model's results
given: {a0: 0x48c7677d3f9ec479, x3: 0x56c1d4d1ff25ec48}
cases:
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, x3: 0x4ac91ce02c90097a}
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ0_ACR0; ssrswap zero, EBARG_TQ0_ACR0, ->a0; hl.ssrget EBARG_TQ0_ACR0, ->x3
    expect: {a0: 0x4ac91ce02c90097a, x3: 0}
  - name: RegDst is zero
    given: {a0: 0x4fecb597f4a1010a, x3: 0x48a6c3acd66dc528}
    run: BSTART.SYS FALL; hl.ssrset x3, ETEMP0_ACR0; ssrswap a0, ETEMP0_ACR0, ->zero; hl.ssrget ETEMP0_ACR0, ->x3
    expect: {x3: 0x4fecb597f4a1010a}
  - name: discard codes
    given: {tpc: 0xe0, a0: 0x49938be5ba6611e3, x3: 0x509bd1a9b0dcb08c}
    run: |
      BSTART.SYS FALL
      hl.ssrset x3, EBARG_TQ1_ACR0
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      ssrswap a0, EBARG_TQ1_ACR0, ->discard24
      ssrswap a0, EBARG_TQ1_ACR0, ->discard26
      ssrswap a0, EBARG_TQ1_ACR0, ->discard27
      ssrswap a0, EBARG_TQ1_ACR0, ->discard28
      ssrswap a0, EBARG_TQ1_ACR0, ->discard29
      ssrswap a0, EBARG_TQ1_ACR0, ->discard25
      hl.ssrget EBARG_TQ1_ACR0, ->x3
    expect: {x3: 0x49938be5ba6611e3, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
- rule: A read whose result is lost leaves zero as it is, and is checked all the same
  cases:
  - name: zero is read afterwards
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR0; ssrswap a0, EBARG_UQ3_ACR0, ->zero; addi zero, 0, ->t; hl.ssrget EBARG_UQ3_ACR0, ->x3
    expect: {x3: 0x48c7677d3f9ec479, t: [0]}
  - name: an unknown register
    breaks: system-register-exists
    run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ3_ACR0; ssrswap a0, 0x7ff, ->zero
    expect: {fault: IllegalInstruction}
