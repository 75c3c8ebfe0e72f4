id: PTO-AVS-SYS-ACRE-EXEC-001
summary: "ACRE: returns"
instruction: ACRE
origin: avs fill, with the model's results
given: {x3: 0x200, handled_traps: 1}
expect: {fault: BundleControl, address: 0x114, tpc: 0x200, core_state: 16}
cases:
- rule: ACRE restores TPC, CORE_STATE and both queues, and leaves the GPRs as the handler did
  tags: [after-trap]
  cases:
  - name: to ring 0
    given: {a3: 0xfaf447f1f7b3281b, flags: divide-by-zero overflow inexact}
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
      acre 0
    expect: {tpc: 0x124, a1: 9, a2: 0xebd11fc7decca06c, t: [0xebd11fc7decca06c, 0xf0dcd7d5e7197851, 0xf5e88fe3ef665036, 0xfaf447f1f7b3281b]}
  - name: to ring 1
    given: {a0: 1, a3: 0xb33d41ecc52c7e4c, x2: 0x900000001}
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
    expect: {tpc: 0x12e, a1: 9, a2: 0xccf507b314b1f930, t: [0x19b7c5c64f857ae4, 0x667a83d98a58fc98, 0xb33d41ecc52c7e4c], u: [0xccf507b314b1f930], ring: 1, flags: invalid underflow}
  - name: to ring 2
    given: {a0: 1, a3: 0x347008c9b0c56411, x2: 0x1600000002}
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
      acre 0
    expect: {tpc: 0x12e, a1: 9, a2: 0xd1c02326c3159044, t: [0x68e01193618ac822, 0x347008c9b0c56411], u: [0xd1c02326c3159044, 0x9d501a5d12502c33], ring: 2, flags: divide-by-zero overflow inexact}
  - name: to ring 15
    given: {a0: 1, a3: 0x34e35e1856698870, x2: 0x90000000f}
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
      acre 0
    expect: {tpc: 0x140, a1: 9, a2: 0x723792aa5ce2bb10, t: [0xd38d786159a621c0, 0x9eaa1a49033c9950, 0x69c6bc30acd310e0, 0x34e35e1856698870], u: [0x723792aa5ce2bb10, 0x3d543492067932a0, 0x870d679b00faa30], ring: 15, flags: invalid underflow}
- rule: The interrupted bundle is open again, as far as it had got
  tags: [after-trap]
  cases:
  - name: its addresses and attributes
    given: {a0: 0xab0}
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
    - {tpc: 0x124, ra: 0x214, s0: 0x10c, s1: 0xab0, s2: 0xa81, core_state: 16}
    - {tpc: 0x124, ra: 0x214, s0: 0x10c, s1: 0xab0, s2: 0xa01, core_state: 16}
  - name: its choice still open
    given: {a0: 0xb40}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART COND, 0x480; addi u#4, 0, ->zero; BSTART.SYS FALL; setret 8, ->ra; acre 0; setc.eq zero, zero; BSTOP
    expect: {tpc: 0xa0c, ra: 0x214, core_state: 16}
  - name: its header still open
    given: {a0: 0xbb2}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART.STD FALL; (B.DIM zero, 1, ->LB0)*2; BSTART.SYS FALL; setret 8, ->ra; acre 0; B.CATR rl; lsrget 2, ->s2
    expect:
    - {tpc: 0x11c, ra: 0x214, s2: 0x480}
    - {tpc: 0x11c, ra: 0x214, s2: 0x400}
  - name: the return address
    tags: [version-specific]
    given: {a0: 0xbd0}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; setret 0x480, ->ra; addi u#4, 0, ->zero; BSTART.SYS FALL; setret 8, ->ra; acre 0; BSTART.STD RET; lsrget 1, ->s1
    expect: {tpc: 0x118, ra: 0x214, s1: 0xa0c}
- rule: What the bundle had used up stays so, the handler's bundle is gone, and a context serves one return
  tags: [after-trap]
  cases:
  - name: its condition
    breaks: condition-set-once
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART COND, 0x480; setc.ne zero, zero; addi u#4, 0, ->zero; BSTART.SYS FALL; acre 0; setc.eq zero, zero
  - name: its target
    breaks: target-set-once
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART.STD FALL; c.setc.tgt zero; addi u#4, 0, ->zero; BSTART.SYS FALL; acre 0; c.setc.tgt zero
    expect: {fault: BundleControl, address: 0x112, tpc: 0x200, core_state: 16}
  - name: a dimension
    breaks: dimension-set-once
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART.STD FALL; B.DIM zero, 1, ->LB1; B.CATR; B.CATR; BSTART.SYS FALL; acre 0; B.DIM zero, 1, ->LB1
    expect: {fault: BundleControl, address: 0x118, tpc: 0x200}
  - name: its header
    breaks: header-before-body
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART.STD FALL; csel zero, zero, zero, ->zero; addi u#4, 0, ->zero; BSTART.SYS FALL; acre 0; B.CATR
  - name: no bundle
    breaks: bundle-open
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; addi u#4, 0, ->zero; BSTART.SYS FALL; acre 0; BSTOP
    expect: {fault: BundleControl, address: 0x10c, tpc: 0x200}
  - name: twice
    breaks: context-saved
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; addi u#4, 0, ->zero; (BSTART.SYS FALL; acre 0)*2
    expect: {fault: ExecutionStateCheck, address: 0x110, tpc: 0x200}
- rule: The return clears the valid bit of EBARG0
  tags: [after-trap]
  cases:
  - name: EBARG0
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART.STD FALL; addi u#4, 0, ->zero; BSTART.SYS FALL; acre 0; BSTART.SYS FALL; hl.ssrget EBARG0_ACR0, ->s0
    expect:
    - {tpc: 0x11a, s0: 0x4060, core_state: 16}
    - {tpc: 0x11a, s0: 96, core_state: 16}
