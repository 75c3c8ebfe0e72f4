id: PTO-AVS-ARCH-TRAP-BINDINGS-FAULT-002
summary: "ACRE: returns"
instruction: ACRE
origin: avs fill, with the model's results
given: {x3: 0x200, handled_traps: 1}
cases:
- rule: The interrupted bundle is open again, as far as it had got
  tags: [after-trap]
  cases:
  - name: its header still open
    given: {a0: 0xb62}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART.STD FALL; (B.DIM zero, 1, ->LB0)*2; BSTART.SYS FALL; setret 8, ->ra; acre 0; B.CATR rl; lsrget 2, ->s2
    expect:
    - {tpc: 0x11c, ra: 0x214, s2: 0x480}
    - {tpc: 0x11c, ra: 0x214, s2: 0x400}
- rule: What the bundle had used up stays so, the handler's bundle is gone, and a context serves one return
  tags: [after-trap]
  cases:
  - name: its header
    breaks: header-before-body
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART.STD FALL; csel zero, zero, zero, ->zero; addi u#4, 0, ->zero; BSTART.SYS FALL; acre 0; B.CATR
    expect: {fault: BundleControl, address: 0x114, tpc: 0x200, core_state: 16}
  - name: a dimension
    breaks: dimension-set-once
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART.STD FALL; B.DIM zero, 1, ->LB1; B.CATR; B.CATR; BSTART.SYS FALL; acre 0; B.DIM zero, 1, ->LB1
    expect: {fault: BundleControl, address: 0x118, tpc: 0x200}
