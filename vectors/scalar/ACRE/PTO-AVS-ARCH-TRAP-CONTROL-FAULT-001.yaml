id: PTO-AVS-ARCH-TRAP-CONTROL-FAULT-001
summary: "ACRE: returns"
instruction: ACRE
origin: avs fill, with the model's results
given: {x3: 0x200, handled_traps: 1}
cases:
- rule: The interrupted bundle is open again, as far as it had got
  tags: [after-trap]
  cases:
  - name: its choice still open
    given: {a0: 0xb6e}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART COND, 0x480; addi u#4, 0, ->zero; BSTART.SYS FALL; setret 8, ->ra; acre 0; setc.eq zero, zero; BSTOP
    expect: {tpc: 0xa0c, ra: 0x214, core_state: 16}
- rule: What the bundle had used up stays so, the handler's bundle is gone, and a context serves one return
  tags: [after-trap]
  cases:
  - name: its condition
    breaks: condition-set-once
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART COND, 0x480; setc.ne zero, zero; addi u#4, 0, ->zero; BSTART.SYS FALL; acre 0; setc.eq zero, zero
    expect: {fault: BundleControl, address: 0x114, tpc: 0x200, core_state: 16}
  - name: its target
    breaks: target-set-once
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART.STD FALL; c.setc.tgt zero; addi u#4, 0, ->zero; BSTART.SYS FALL; acre 0; c.setc.tgt zero
    expect: {fault: BundleControl, address: 0x112, tpc: 0x200, core_state: 16}
- rule: The interrupted bundle is open again, as far as it had got
  tags: [after-trap, version-specific]
  cases:
  - name: the return address
    given: {a0: 0xb20}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; setret 0x480, ->ra; addi u#4, 0, ->zero; BSTART.SYS FALL; setret 8, ->ra; acre 0; BSTART.STD RET; lsrget 1, ->s1
    expect: {tpc: 0x118, ra: 0x214, s1: 0xa0c}
