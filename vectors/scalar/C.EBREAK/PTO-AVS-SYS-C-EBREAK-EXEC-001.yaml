id: PTO-AVS-SYS-C-EBREAK-EXEC-001
summary: C.EBREAK traps, whatever its tag and ring
instruction: C.EBREAK
origin: avs fill, with the model's results
run: BSTART.SYS FALL; c.ebreak 7
cases:
- rule: Every tag gives a breakpoint at the instruction's own address
  breaks: no-breakpoint
  expect: {fault: SoftwareBreakpoint}
  cases:
  - name: tag 1
    run: BSTART.SYS FALL; c.ebreak 1
  - name: tag 2
    run: BSTART.SYS FALL; c.ebreak 2
  - name: tag 3
    run: BSTART.SYS FALL; c.ebreak 3
  - name: tag 4
    run: BSTART.SYS FALL; c.ebreak 4
  - name: tag 5
    run: BSTART.SYS FALL; c.ebreak 5
  - name: tag 6
    run: BSTART.SYS FALL; c.ebreak 6
  - name: tag 7
  - name: tag 8
    run: BSTART.SYS FALL; c.ebreak 8
  - name: tag 9
    run: BSTART.SYS FALL; c.ebreak 9
  - name: tag 10
    run: BSTART.SYS FALL; c.ebreak 10
  - name: tag 11
    run: BSTART.SYS FALL; c.ebreak 11
  - name: tag 12
    run: BSTART.SYS FALL; c.ebreak 12
  - name: tag 13
    run: BSTART.SYS FALL; c.ebreak 13
  - name: tag 14
    run: BSTART.SYS FALL; c.ebreak 14
  - name: tag 15
    run: BSTART.SYS FALL; c.ebreak 15
  - name: tag 16
    run: BSTART.SYS FALL; c.ebreak 16
  - name: tag 17
    run: BSTART.SYS FALL; c.ebreak 17
  - name: tag 18
    run: BSTART.SYS FALL; c.ebreak 18
  - name: tag 19
    run: BSTART.SYS FALL; c.ebreak 19
  - name: tag 20
    run: BSTART.SYS FALL; c.ebreak 20
  - name: tag 21
    run: BSTART.SYS FALL; c.ebreak 21
  - name: tag 22
    run: BSTART.SYS FALL; c.ebreak 22
  - name: tag 23
    run: BSTART.SYS FALL; c.ebreak 23
  - name: tag 24
    run: BSTART.SYS FALL; c.ebreak 24
  - name: tag 25
    run: BSTART.SYS FALL; c.ebreak 25
  - name: tag 26
    run: BSTART.SYS FALL; c.ebreak 26
  - name: tag 27
    run: BSTART.SYS FALL; c.ebreak 27
  - name: tag 28
    run: BSTART.SYS FALL; c.ebreak 28
  - name: tag 29
    run: BSTART.SYS FALL; c.ebreak 29
  - name: tag 30
    run: BSTART.SYS FALL; c.ebreak 30
  - name: tag 31
    run: BSTART.SYS FALL; c.ebreak 31
- rule: Ring 0 takes its own faults and ring 1 all others, and the numeric flags stay
  breaks: no-breakpoint
  cases:
  - name: from ring 0
    given: {t: [1], u: [2], flags: divide-by-zero inexact}
    expect: {fault: SoftwareBreakpoint}
  - name: from ring 1
    given: {t: [1], u: [2], ring: 1, flags: invalid overflow underflow inexact}
    expect: {fault: SoftwareBreakpoint}
  - name: from ring 2
    given: {t: [1], u: [2], ring: 2, flags: invalid overflow underflow inexact}
    expect: {fault: SoftwareBreakpoint, ring: 1}
  - name: from ring 15
    given: {t: [1], u: [2], ring: 15, flags: overflow}
    expect: {fault: SoftwareBreakpoint, ring: 1}
  - name: from a high address
    given: {tpc: 0x8000000000000100}
    expect: {fault: SoftwareBreakpoint}
- rule: A trap goes to the vector of the ring that takes it
  breaks: no-breakpoint
  run: |
    BSTART.SYS FALL
    ssrset a0, EVBASE_ACR0
    hl.ssrset a1, EVBASE_ACR1
    ssrset a2, CORE_STATE
    c.ebreak 7
  cases:
  - name: to a vector from ring 0
    given: {a0: 0xafe, a1: 0xb80}
    expect: {fault: SoftwareBreakpoint, tpc: 0xafe}
  - name: to a vector from ring 1
    given: {a0: 0xb6e, a1: 0xb1a, a2: 1}
    expect: {fault: SoftwareBreakpoint, tpc: 0xb1a, ring: 1}
  - name: to a vector from ring 2
    given: {a0: 0xabe, a1: 0xb46, a2: 2}
    expect: {fault: SoftwareBreakpoint, tpc: 0xb46, ring: 1}
