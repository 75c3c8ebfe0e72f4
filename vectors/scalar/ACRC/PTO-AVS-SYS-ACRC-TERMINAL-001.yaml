id: PTO-AVS-SYS-ACRC-TERMINAL-001
summary: Only its bundle's end follows ACRC
instruction: ACRC
origin: avs fill, with the model's results
given: {x2: 0x1600000002, x3: 0x200, handled_traps: 1}
run: |
  BSTART.SYS FALL
  ssrset x3, EVBASE_ACR0
  hl.ssrset x3, EVBASE_ACR1
  ssrset x2, CORE_STATE
  BSTOP
  BSTART.SYS FALL
  acrc 0
  BSTART.SYS FALL
  acre 0
  BSTOP
cases:
- rule: The return is to the word after ACRC, where the bundle may end
  tags: [after-trap]
  cases:
  - name: BSTOP
    expect: {tpc: 0x122, core_state: 0x1600000012}
  - name: C.BSTOP
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 1
      BSTART.SYS FALL
      acre 0
      C.BSTOP
    expect: {tpc: 0x120, core_state: 0x1600000012}
  - name: L.BSTOP
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 2
      BSTART.SYS FALL
      acre 0
      L.BSTOP
    expect: {tpc: 0x126, core_state: 0x1600000012}
  - name: BSTART.STD FALL
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 0
      BSTART.SYS FALL
      acre 0
      BSTART.STD FALL
    expect: {tpc: 0x122, core_state: 0x1600000012}
  - name: C.BSTART.SYS FALL
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 1
      BSTART.SYS FALL
      acre 0
      C.BSTART.SYS FALL
    expect: {tpc: 0x120, core_state: 0x1600000012}
- rule: Nothing else may follow ACRC
  tags: [after-trap]
  breaks: acrc-ends-bundle
  expect: {fault: BundleControl, address: 0x11e, tpc: 0x200, core_state: 0x1600000011}
  cases:
  - name: acrc 1
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 0
      BSTART.SYS FALL
      acre 0
      acrc 1
  - name: c.movi 1, ->a0
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 1
      BSTART.SYS FALL
      acre 0
      c.movi 1, ->a0
  - name: MSET [zero, zero, zero]
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 2
      BSTART.SYS FALL
      acre 0
      MSET [zero, zero, zero]
  - name: B.IOT T#1, mask=0000
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 0
      BSTART.SYS FALL
      acre 0
      B.IOT T#1, mask=0000
- rule: The return is to the word after ACRC, where the bundle may end
  tags: [after-trap]
  cases:
  - name: at a high address
    given: {tpc: 0x8000000000000000}
    expect: {tpc: 0x8000000000000022, core_state: 0x1600000012}
- rule: A request that is refused does not close the bundle
  tags: [after-trap]
  cases:
  - name: type 3
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 3
      BSTART.SYS FALL
      acre 0
      c.movi 1, ->a0
    expect: {tpc: 0x11c, a0: 1, core_state: 0x1600000012}
