id: PTO-AVS-SCALAR-SYS-EFFECTS-001
summary: "PROGRAM: SSRSWAP exchange, ASSERT false assertions, EBREAK breakpoints, FENCE.I fences"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: The old value is read before the new one is written
  cases:
  - name: SSRSWAP, one register as source and destination
    given: {a0: 0x54a8f1326459884e, a1: 0x42f0c67fc3d030c2}
    run: BSTART.SYS FALL; ssrset a1, THREAD_PTR; ssrswap a0, THREAD_PTR, ->a0; ssrget THREAD_PTR, ->a2
    expect: {a0: 0x42f0c67fc3d030c2, a2: 0x54a8f1326459884e}
- rule: Zero fails the assertion
  cases:
  - name: ASSERT, a register that holds zero
    breaks: assertion-holds
    given: {a0: -1, a2: -1}
    run: BSTART.SYS FALL; assert a1
    expect: {fault: Assert}
- rule: Every tag gives a breakpoint at the instruction's own address, and is recorded as its cause
  cases:
  - name: EBREAK, tag 1
    breaks: no-breakpoint
    run: BSTART.SYS FALL; ebreak 1
    expect: {fault: SoftwareBreakpoint}
- rule: A fence drops the reservation, so the store that follows fails
  cases:
  - name: FENCE.I, in ring 0
    run: BSTART.SYS FALL; lr.d [zero], ->zero; fence.i; sc.d zero, [zero], ->a0
    expect: {a0: 1}
