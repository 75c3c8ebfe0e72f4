id: PTO-AVS-ARCH-TRAP-ATTRIBUTES-FAULT-003
summary: "ACRE: returns"
instruction: ACRE
origin: avs fill, with the model's results
given: {x3: 0x200, handled_traps: 1}
cases:
- rule: The interrupted bundle is open again, as far as it had got
  tags: [after-trap]
  cases:
  - name: its addresses and attributes
    given: {a0: 0xb0e}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.FP FALL; B.CATR aq, far
      setc.tgt a0
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      setret 8, ->ra
      acre 0
      lsrget 0, ->s0
      lsrget 1, ->s1
      lsrget 2, ->s2
    expect:
    - {tpc: 0x124, ra: 0x214, s0: 0x10c, s1: 0xb0e, s2: 0xa81, core_state: 16}
    - {tpc: 0x124, ra: 0x214, s0: 0x10c, s1: 0xb0e, s2: 0xa01, core_state: 16}
- rule: ACRE restores TPC, CORE_STATE and both queues, and leaves the GPRs as the handler did
  tags: [after-trap]
  cases:
  - name: to ring 1
    given: {a0: 1, a3: 0x4e9fad981a6bab79, x2: 0x900000001}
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
      acre 0
    expect: {tpc: 0x12e, a1: 9, a2: 0x3a7eb66069aeade4, t: [0xebdf08c84f43026b, 0x9d3f5b3034d756f2, 0x4e9fad981a6bab79], u: [0x3a7eb66069aeade4], ring: 1, flags: invalid underflow}
