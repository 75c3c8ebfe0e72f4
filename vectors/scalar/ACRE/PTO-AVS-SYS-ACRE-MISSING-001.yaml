id: PTO-AVS-SYS-ACRE-MISSING-001
summary: ACRE needs a saved context
instruction: ACRE
origin: avs fill, with the model's results
run: BSTART.SYS FALL; acre 0
cases:
- rule: With no trap to return from, ACRE fails its state check
  breaks: context-saved
  expect: {fault: ExecutionStateCheck}
  cases:
  - name: type 0
  - name: type 1
    run: BSTART.SYS FALL; acre 1
  - name: before its bundle commits
    run: BSTART.SYS FALL; B.CATR trap; acre 0
- rule: Ring 0 takes its own faults and ring 1 all others, and the numeric flags stay
  breaks: context-saved
  cases:
  - name: from ring 0
    given: {t: [1], u: [2], flags: invalid overflow inexact}
    expect: {fault: ExecutionStateCheck}
  - name: from ring 1
    given: {t: [1], u: [2], ring: 1, flags: divide-by-zero overflow underflow inexact}
    expect: {fault: ExecutionStateCheck}
  - name: from ring 2
    given: {t: [1], u: [2], ring: 2, flags: inexact}
    expect: {fault: ExecutionStateCheck, ring: 1}
  - name: from ring 15
    given: {t: [1], u: [2], ring: 15, flags: invalid divide-by-zero overflow}
    expect: {fault: ExecutionStateCheck, ring: 1}
  - name: from a high address
    given: {tpc: 0x8000000000000100}
    expect: {fault: ExecutionStateCheck}
- rule: A trap goes to the vector of the ring that takes it
  breaks: context-saved
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acre 0
  cases:
  - name: to a vector from ring 0
    given: {a0: 0xa00, a1: 0xb8c}
    expect: {fault: ExecutionStateCheck, tpc: 0xa00}
  - name: to a vector from ring 1
    given: {a0: 0xbac, a1: 0xb48, a2: 1}
    expect: {fault: ExecutionStateCheck, tpc: 0xb48, ring: 1}
  - name: to a vector from ring 2
    given: {a0: 0xaa8, a1: 0xad4, a2: 2}
    expect: {fault: ExecutionStateCheck, tpc: 0xad4, ring: 1}
- rule: Writing the bank does not make a saved context
  tags: [version-specific]
  breaks: context-saved
  cases:
  - name: a well-formed bank
    given: {a0: 16, a1: 0xaa0}
    run: BSTART.SYS FALL; ssrset a0, EBARG0_ACR0; ssrset a1, EBARG_TPC_ACR0; acre 0
    expect: {fault: ExecutionStateCheck}
