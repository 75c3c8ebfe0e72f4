id: AVS-PROGRAM-TRAP-EDIT-001
summary: A handler changes the context that it returns to
instruction: PROGRAM
origin: avs fill, with the model's results
given: {x3: 0x200, handled_traps: 1}
cases:
- rule: ACRE takes the context from the bank, where the handler may change it
  tags: [after-trap]
  cases:
  - name: EBARG_TPC as 0x426ed4505650fe0a
    given: {a0: 0x426ed4505650fe0a, t: [1, 2], u: [3]}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ssrset a0, EBARG_TPC_ACR0
      acre 0
    expect:
    - {tpc: 0x426ed4505650fe0a, core_state: 16}
    - {tpc: 0x426ed4505650fe0a, t: [], u: [], core_state: 16}
    - {tpc: 0x426ed4505650fe0a, t: [0, 0], u: [0], core_state: 16}
  - name: EBARG_BPC_CUR as 0xa36
    given: {a0: 0xa36, t: [1, 2], u: [3]}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ssrset a0, EBARG_BPC_CUR_ACR0
      acre 0
      lsrget 0, ->s0
      lsrget 1, ->s1
      lsrget 2, ->s2
    expect:
    - {tpc: 0x11c, s0: 0xa36, s1: 0x110, s2: 0x80, core_state: 16}
    - {tpc: 0x11c, s0: 0xa36, s1: 0x110, s2: 0x80, t: [], u: [], core_state: 16}
    - {tpc: 0x11c, s0: 0xa36, s1: 0x110, core_state: 16}
    - {tpc: 0x11c, s0: 0xa36, s1: 0x110, s2: 0x80, t: [0, 0], u: [0], core_state: 16}
    - {tpc: 0x11c, s0: 0xa36, s1: 0x110, t: [], u: [], core_state: 16}
    - {tpc: 0x11c, s0: 0xa36, s1: 0x110, t: [0, 0], u: [0], core_state: 16}
  - name: EBARG_BPC_TGT as 0x5235447b4ee351ad
    given: {a0: 0x5235447b4ee351ad, t: [1, 2], u: [3]}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ssrset a0, EBARG_BPC_TGT_ACR0
      acre 0
      lsrget 0, ->s0
      lsrget 1, ->s1
      lsrget 2, ->s2
    expect:
    - {tpc: 0x11c, s0: 0x10c, s1: 0x5235447b4ee351ad, s2: 0x80, core_state: 16}
    - {tpc: 0x11c, s0: 0x10c, s1: 0x5235447b4ee351ad, s2: 0x80, t: [], u: [], core_state: 16}
    - {tpc: 0x11c, s0: 0x10c, s1: 0x5235447b4ee351ad, core_state: 16}
    - {tpc: 0x11c, s0: 0x10c, s1: 0x5235447b4ee351ad, s2: 0x80, t: [0, 0], u: [0], core_state: 16}
    - {tpc: 0x11c, s0: 0x10c, s1: 0x5235447b4ee351ad, t: [], u: [], core_state: 16}
    - {tpc: 0x11c, s0: 0x10c, s1: 0x5235447b4ee351ad, t: [0, 0], u: [0], core_state: 16}
  - name: ECSTATE as 0x900000000
    given: {a0: 0x900000000, t: [1, 2], u: [3]}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ssrset a0, ECSTATE_ACR0
      acre 0
    expect:
    - {tpc: 0x110, flags: invalid underflow}
    - {tpc: 0x110, t: [], u: [], flags: invalid underflow}
    - {tpc: 0x110, t: [0, 0], u: [0], flags: invalid underflow}
  - name: EBARG_TQ1 as 0x4bbe103d5f96c264
    given: {a0: 0x4bbe103d5f96c264, t: [1, 2], u: [3]}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ssrset a0, EBARG_TQ1_ACR0
      acre 0
    expect:
    - {tpc: 0x110, t: [1, 0x4bbe103d5f96c264], core_state: 16}
    - {tpc: 0x110, t: [], u: [], core_state: 16}
    - {tpc: 0x110, t: [0, 0x4bbe103d5f96c264], u: [0], core_state: 16}
  - name: EBARG_UQ0 as 0x5f17f0653612c59b
    given: {a0: 0x5f17f0653612c59b, t: [1, 2], u: [3]}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ssrset a0, EBARG_UQ0_ACR0
      acre 0
    expect:
    - {tpc: 0x110, u: [0x5f17f0653612c59b], core_state: 16}
    - {tpc: 0x110, t: [], u: [], core_state: 16}
    - {tpc: 0x110, t: [0, 0], u: [0x5f17f0653612c59b], core_state: 16}
  - name: EBARG0 as 0x50f0
    given: {a0: 0x50f0, t: [1, 2], u: [3]}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ssrset a0, EBARG0_ACR0
      acre 0
      lsrget 0, ->s0
      lsrget 1, ->s1
      lsrget 2, ->s2
      BSTOP
    expect: {tpc: 0x110, s0: 0x10c, s1: 0x110, s2: 0xa1, core_state: 16}
  - name: EBARG0 as 0x1030
    given: {a0: 0x1030, t: [1, 2], u: [3]}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ssrset a0, EBARG0_ACR0
      acre 0
      B.CATR aq
      lsrget 0, ->s0
      lsrget 1, ->s1
      lsrget 2, ->s2
    expect:
    - {tpc: 0x120, s0: 0x10c, s1: 0x110, s2: 0x220, core_state: 16}
    - {tpc: 0x120, s0: 0x10c, s1: 0x110, s2: 0x220, t: [], u: [], core_state: 16}
    - {tpc: 0x120, s0: 0x10c, s1: 0x110, s2: 0x220, t: [0, 0], u: [0], core_state: 16}
  - name: a bundle that it closes
    breaks: bundle-open
    given: {a0: 16}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ssrset a0, EBARG0_ACR0
      acre 0
      BSTOP
    expect: {fault: BundleControl, address: 0x110, tpc: 0x200, core_state: 16}
- rule: EBARG_LRA becomes the return address, whatever ra holds (E17)
  tags: [after-trap, version-specific]
  cases:
  - name: a return
    given: {a0: 0xa64}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      ssrset a0, EBARG_LRA_ACR0
      acre 0
      BSTART.STD RET
      BSTOP
    expect: {tpc: 0xa64}
