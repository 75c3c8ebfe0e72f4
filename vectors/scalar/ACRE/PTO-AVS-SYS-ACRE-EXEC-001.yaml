id: PTO-AVS-SYS-ACRE-EXEC-001
summary: ACRE returns from a trap
instruction: ACRE
origin: avs fill, with the model's results
given: {x3: 0x200, handled_traps: 1}
run: |
  BSTART.SYS FALL
  ssrset x3, EVBASE_ACR0
  hl.ssrset x3, EVBASE_ACR1
  ssrset x2, CORE_STATE
  BSTOP
  addi u#4, 0, ->zero
  BSTART.SYS FALL
  c.movi 7, ->t
  c.movi 8, ->u
  c.movi 9, ->a1
  ssrset a0, CORE_STATE
  acre 0
cases:
- rule: ACRE restores TPC, CORE_STATE and both queues, and leaves the GPRs as the handler did
  tags: [after-trap]
  cases:
  - name: to ring 0
    given: {t: [0x588b568d5a0e1d64, 0x529ad52b25dd8c39, 0x5d15dc5994aba74b, 0x4e2e983a6cc69b1e], flags: divide-by-zero overflow inexact}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      c.movi 7, ->t
      c.movi 8, ->u
      c.movi 9, ->a1
      ssrset a0, CORE_STATE
      acre 0
    expect:
    - {tpc: 0x10c, a1: 9}
    - {tpc: 0x10c, a1: 9, t: []}
    - {tpc: 0x10c, a1: 9, t: [0, 0, 0, 0]}
  - name: to ring 1
    given: {a0: 1, x2: 0x1600000001, t: [0x4900106b50cb94a7, 0x4f7469d10c9833c2, 0x5a44f0909644b635], u: [0x5d70bb3e0502dc7b]}
    expect:
    - {tpc: 0x116, a1: 9, ring: 1, flags: divide-by-zero overflow inexact}
    - {tpc: 0x116, a1: 9, t: [], u: [], ring: 1, flags: divide-by-zero overflow inexact}
    - {tpc: 0x116, a1: 9, t: [0, 0, 0], u: [0], ring: 1, flags: divide-by-zero overflow inexact}
  - name: to ring 2
    given: {a0: 1, x2: 0x1600000002, t: [0x54449efe89ec5e25, 0x479e6c5403bb6d33], u: [0x51d431b057040b16, 0x5bcfa11ba8cc3636]}
    expect:
    - {tpc: 0x116, a1: 9, ring: 2, flags: divide-by-zero overflow inexact}
    - {tpc: 0x116, a1: 9, t: [], u: [], ring: 2, flags: divide-by-zero overflow inexact}
    - {tpc: 0x116, a1: 9, t: [0, 0], u: [0, 0], ring: 2, flags: divide-by-zero overflow inexact}
  - name: to ring 15
    given: {a0: 1, x2: 0x160000000f, t: [0x583ffc9f874e53aa, 0x411af994b8eb671f, 0x49f1aaa289f8be75, 0x428575eac891ffbc], u: [0x51ec144617e77000, 0x42f041ec0150362c, 0x4987b992be753bd0]}
    expect:
    - {tpc: 0x116, a1: 9, ring: 15, flags: divide-by-zero overflow inexact}
    - {tpc: 0x116, a1: 9, t: [], u: [], ring: 15, flags: divide-by-zero overflow inexact}
    - {tpc: 0x116, a1: 9, t: [0, 0, 0, 0], u: [0, 0, 0], ring: 15, flags: divide-by-zero overflow inexact}
- rule: The interrupted bundle is open again, as far as it had got
  tags: [after-trap]
  cases:
  - name: its addresses and attributes
    given: {a0: 0xb54}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.FP FALL
      B.CATR aq, far
      setc.tgt a0
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      setret 8, ->ra
      acre 0
      lsrget 0, ->s0
      lsrget 1, ->s1
      lsrget 2, ->s2
    expect:
    - {tpc: 0x124, ra: 0x214, s0: 0x10c, s1: 0xb54, s2: 0xa81, core_state: 16}
    - {tpc: 0x124, ra: 0x214, s0: 0x10c, s1: 0xb54, s2: 0xa01, core_state: 16}
  - name: its choice still open
    given: {a0: 0xbf4}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART COND, 0x480
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      setret 8, ->ra
      acre 0
      setc.eq zero, zero
      BSTOP
    expect: {tpc: 0xa0c, ra: 0x214, core_state: 16}
  - name: its header still open
    given: {a0: 0xaa4}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB0
      BSTART.SYS FALL
      setret 8, ->ra
      acre 0
      B.CATR rl
      lsrget 2, ->s2
    expect:
    - {tpc: 0x11c, ra: 0x214, s2: 0x480}
    - {tpc: 0x11c, ra: 0x214, s2: 0x400}
- rule: The interrupted bundle is open again, as far as it had got
  tags: [after-trap, version-specific]
  cases:
  - name: the return address
    given: {a0: 0xbca}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      setret 0x480, ->ra
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      setret 8, ->ra
      acre 0
      BSTART.STD RET
      lsrget 1, ->s1
    expect: {tpc: 0x118, ra: 0x214, s1: 0xa0c}
- rule: What the bundle had used up stays so, and the handler's bundle is gone
  tags: [after-trap]
  cases:
  - name: its condition
    breaks: condition-set-once
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART COND, 0x480
      setc.ne zero, zero
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      acre 0
      setc.eq zero, zero
    expect: {fault: BundleControl, address: 0x114, tpc: 0x200, core_state: 16}
  - name: its target
    breaks: target-set-once
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL
      c.setc.tgt zero
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      acre 0
      c.setc.tgt zero
    expect: {fault: BundleControl, address: 0x112, tpc: 0x200, core_state: 16}
  - name: a dimension
    breaks: dimension-set-once
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL
      B.DIM zero, 1, ->LB1
      B.CATR
      B.CATR
      BSTART.SYS FALL
      acre 0
      B.DIM zero, 1, ->LB1
    expect: {fault: BundleControl, address: 0x118, tpc: 0x200}
  - name: its header
    breaks: header-before-body
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL
      csel zero, zero, zero, ->zero
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      acre 0
      B.CATR
    expect: {fault: BundleControl, address: 0x114, tpc: 0x200, core_state: 16}
  - name: no bundle
    breaks: bundle-open
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; addi u#4, 0, ->zero; BSTART.SYS FALL; acre 0; BSTOP
    expect: {fault: BundleControl, address: 0x10c, tpc: 0x200}
- rule: A context serves one return
  tags: [after-trap]
  breaks: context-saved
  cases:
  - name: twice
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      acre 0
      BSTART.SYS FALL
      acre 0
    expect: {fault: ExecutionStateCheck, address: 0x110, tpc: 0x200}
- rule: The return clears the valid bit of EBARG0
  tags: [after-trap]
  cases:
  - name: EBARG0
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.STD FALL
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      acre 0
      BSTART.SYS FALL
      hl.ssrget EBARG0_ACR0, ->s0
    expect:
    - {tpc: 0x11a, s0: 0x4060, core_state: 16}
    - {tpc: 0x11a, s0: 96, core_state: 16}
