id: PTO-AVS-SYS-EBREAK-EXEC-001
summary: EBREAK traps, whatever its tag and ring
instruction: EBREAK
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ebreak 7
cases:
- rule: Every tag gives a breakpoint at the instruction's own address
  breaks: no-breakpoint
  expect: {fault: SoftwareBreakpoint}
  cases:
  - name: tag 1
    run: BSTART.SYS FALL; ebreak 1
  - name: tag 2
    run: BSTART.SYS FALL; ebreak 2
  - name: tag 3
    run: BSTART.SYS FALL; ebreak 3
  - name: tag 4
    run: BSTART.SYS FALL; ebreak 4
  - name: tag 5
    run: BSTART.SYS FALL; ebreak 5
  - name: tag 6
    run: BSTART.SYS FALL; ebreak 6
  - name: tag 7
  - name: tag 8
    run: BSTART.SYS FALL; ebreak 8
  - name: tag 9
    run: BSTART.SYS FALL; ebreak 9
  - name: tag 10
    run: BSTART.SYS FALL; ebreak 10
  - name: tag 11
    run: BSTART.SYS FALL; ebreak 11
  - name: tag 12
    run: BSTART.SYS FALL; ebreak 12
  - name: tag 13
    run: BSTART.SYS FALL; ebreak 13
  - name: tag 14
    run: BSTART.SYS FALL; ebreak 14
  - name: tag 15
    run: BSTART.SYS FALL; ebreak 15
- rule: Ring 0 takes its own faults and ring 1 all others, and the numeric flags stay
  breaks: no-breakpoint
  cases:
  - name: from ring 0
    given: {t: [1], u: [2], flags: invalid divide-by-zero overflow inexact}
    expect: {fault: SoftwareBreakpoint}
  - name: from ring 1
    given: {t: [1], u: [2], ring: 1, flags: divide-by-zero underflow}
    expect: {fault: SoftwareBreakpoint}
  - name: from ring 2
    given: {t: [1], u: [2], ring: 2, flags: inexact}
    expect: {fault: SoftwareBreakpoint, ring: 1}
  - name: from ring 15
    given: {t: [1], u: [2], ring: 15, flags: divide-by-zero inexact}
    expect: {fault: SoftwareBreakpoint, ring: 1}
  - name: from a high address
    given: {tpc: 0x8000000000000100}
    expect: {fault: SoftwareBreakpoint}
- rule: A trap goes to the vector of the ring that takes it
  breaks: no-breakpoint
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; ebreak 7
  cases:
  - name: to a vector from ring 0
    given: {a0: 0xaa4, a1: 0xa2a}
    expect: {fault: SoftwareBreakpoint, tpc: 0xaa4}
  - name: to a vector from ring 1
    given: {a0: 0xaa4, a1: 0xbc8, a2: 1}
    expect: {fault: SoftwareBreakpoint, tpc: 0xbc8, ring: 1}
  - name: to a vector from ring 2
    given: {a0: 0xb42, a1: 0xa5e, a2: 2}
    expect: {fault: SoftwareBreakpoint, tpc: 0xa5e, ring: 1}
