id: PTO-AVS-SYS-ACRE-ALIAS-001
summary: "ACRE: returns of type 1"
instruction: ACRE
origin: avs fill, with the model's results
given: {x3: 0x200, handled_traps: 1}
expect: {fault: BundleControl, address: 0x114, tpc: 0x200, core_state: 16}
cases:
- rule: Type 1 restores what type 0 does
  tags: [after-trap]
  cases:
  - name: to ring 0
    given: {a3: 0xb365f9c182e66f74, flags: divide-by-zero overflow inexact}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      (add a2, a3, ->a2; c.movr a2, ->t)*4
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      c.movi 7, ->t
      c.movi 8, ->u
      c.movi 9, ->a1
      ssrset a0, CORE_STATE
      acre 1
    expect: {tpc: 0x124, a1: 9, a2: 0xcd97e7060b99bdd0, t: [0xcd97e7060b99bdd0, 0x1a31ed4488b34e5c, 0x66cbf38305ccdee8, 0xb365f9c182e66f74]}
  - name: to ring 1
    given: {a0: 1, a3: 0x92b731441441b066, x2: 0x900000001}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      (add a2, a3, ->a2; c.movr a2, ->t)*3
      add a2, a3, ->a2
      c.movr a2, ->u
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      c.movi 7, ->t
      c.movi 8, ->u
      c.movi 9, ->a1
      ssrset a0, CORE_STATE
      acre 1
    expect: {tpc: 0x12e, a1: 9, a2: 0x4adcc5105106c198, t: [0xb82593cc3cc51132, 0x256e6288288360cc, 0x92b731441441b066], u: [0x4adcc5105106c198], ring: 1, flags: invalid underflow}
  - name: to ring 2
    given: {a0: 1, a3: 0x650731505bdccc4, x2: 0x1600000002}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      (add a2, a3, ->a2; c.movr a2, ->t)*2
      (add a2, a3, ->a2; c.movr a2, ->u)*2
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      c.movi 7, ->t
      c.movi 8, ->u
      c.movi 9, ->a1
      ssrset a0, CORE_STATE
      acre 1
    expect: {tpc: 0x12e, a1: 9, a2: 0x1941cc5416f73310, t: [0xca0e62a0b7b9988, 0x650731505bdccc4], u: [0x1941cc5416f73310, 0x12f1593f1139664c], ring: 2, flags: divide-by-zero overflow inexact}
  - name: to ring 15
    given: {a0: 1, a3: 0x3c52b8f2e410122, x2: 0x90000000f}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      (add a2, a3, ->a2; c.movr a2, ->t)*4
      (add a2, a3, ->a2; c.movr a2, ->u)*3
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      c.movi 7, ->t
      c.movi 8, ->u
      c.movi 9, ->a1
      ssrset a0, CORE_STATE
      acre 1
    expect: {tpc: 0x140, a1: 9, a2: 0x1a6430ea43c707ee, t: [0xf14ae3cb9040488, 0xb4f82ad8ac30366, 0x78a571e5c820244, 0x3c52b8f2e410122], u: [0x1a6430ea43c707ee, 0x169f055b158606cc, 0x12d9d9cbe74505aa], ring: 15, flags: invalid underflow}
- rule: The interrupted bundle is open again, as far as it had got
  tags: [after-trap]
  cases:
  - name: its addresses and attributes
    given: {a0: 0xa8c}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.FP FALL; B.CATR aq, far
      setc.tgt a0
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      setret 8, ->ra
      acre 1
      lsrget 0, ->s0
      lsrget 1, ->s1
      lsrget 2, ->s2
    expect:
    - {tpc: 0x124, ra: 0x214, s0: 0x10c, s1: 0xa8c, s2: 0xa81, core_state: 16}
    - {tpc: 0x124, ra: 0x214, s0: 0x10c, s1: 0xa8c, s2: 0xa01, core_state: 16}
  - name: its choice still open
    given: {a0: 0xbba}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART COND, 0x480; addi u#4, 0, ->zero; BSTART.SYS FALL; setret 8, ->ra; acre 1; setc.eq zero, zero; BSTOP
    expect: {tpc: 0xa0c, ra: 0x214, core_state: 16}
  - name: its header still open
    given: {a0: 0xa3a}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART.STD FALL; (B.DIM zero, 1, ->LB0)*2; BSTART.SYS FALL; setret 8, ->ra; acre 1; B.CATR rl; lsrget 2, ->s2
    expect:
    - {tpc: 0x11c, ra: 0x214, s2: 0x480}
    - {tpc: 0x11c, ra: 0x214, s2: 0x400}
  - name: the return address
    tags: [version-specific]
    given: {a0: 0xa30}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; setret 0x480, ->ra; addi u#4, 0, ->zero; BSTART.SYS FALL; setret 8, ->ra; acre 1; BSTART.STD RET; lsrget 1, ->s1
    expect: {tpc: 0x118, ra: 0x214, s1: 0xa0c}
- rule: What the bundle had used up stays so, the handler's bundle is gone, and a context serves one return
  tags: [after-trap]
  cases:
  - name: its condition
    breaks: condition-set-once
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART COND, 0x480; setc.ne zero, zero; addi u#4, 0, ->zero; BSTART.SYS FALL; acre 1; setc.eq zero, zero
  - name: its target
    breaks: target-set-once
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART.STD FALL; c.setc.tgt zero; addi u#4, 0, ->zero; BSTART.SYS FALL; acre 1; c.setc.tgt zero
    expect: {fault: BundleControl, address: 0x112, tpc: 0x200, core_state: 16}
  - name: a dimension
    breaks: dimension-set-once
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART.STD FALL; B.DIM zero, 1, ->LB1; B.CATR; B.CATR; BSTART.SYS FALL; acre 1; B.DIM zero, 1, ->LB1
    expect: {fault: BundleControl, address: 0x118, tpc: 0x200}
  - name: its header
    breaks: header-before-body
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART.STD FALL; csel zero, zero, zero, ->zero; addi u#4, 0, ->zero; BSTART.SYS FALL; acre 1; B.CATR
  - name: no bundle
    breaks: bundle-open
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; addi u#4, 0, ->zero; BSTART.SYS FALL; acre 1; BSTOP
    expect: {fault: BundleControl, address: 0x10c, tpc: 0x200}
  - name: twice
    breaks: context-saved
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; addi u#4, 0, ->zero; (BSTART.SYS FALL; acre 1)*2
    expect: {fault: ExecutionStateCheck, address: 0x110, tpc: 0x200}
- rule: The return clears the valid bit of EBARG0
  tags: [after-trap]
  cases:
  - name: EBARG0
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART.STD FALL; addi u#4, 0, ->zero; BSTART.SYS FALL; acre 1; BSTART.SYS FALL; hl.ssrget EBARG0_ACR0, ->s0
    expect:
    - {tpc: 0x11a, s0: 0x4060, core_state: 16}
    - {tpc: 0x11a, s0: 96, core_state: 16}
