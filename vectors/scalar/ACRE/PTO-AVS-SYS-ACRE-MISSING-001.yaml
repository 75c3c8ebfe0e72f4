id: PTO-AVS-SYS-ACRE-MISSING-001
summary: "ACRE: missing contexts"
instruction: ACRE
origin: avs fill, with the model's results
run: BSTART.SYS FALL; c.movi 1, ->t; c.movi 2, ->u; acre 0
expect: {fault: ExecutionStateCheck}
cases:
- rule: With no trap of its ring to return from, ACRE fails its state check
  breaks: context-saved
  cases:
  - name: type 0
    run: BSTART.SYS FALL; acre 0
  - name: type 1
    run: BSTART.SYS FALL; acre 1
  - name: before its bundle commits
    run: BSTART.SYS FALL; B.CATR trap; acre 0
- rule: Ring 0 takes its own faults and ring 1 all others, each at its vector, and the numeric flags stay
  breaks: context-saved
  cases:
  - name: from ring 0
    given: {flags: invalid overflow underflow}
    expect: {fault: ExecutionStateCheck, t: [1], u: [2]}
  - name: from ring 1
    given: {ring: 1, flags: divide-by-zero overflow underflow inexact}
    expect: {fault: ExecutionStateCheck, t: [1], u: [2]}
  - name: from ring 2
    given: {ring: 2, flags: invalid overflow inexact}
    expect: {fault: ExecutionStateCheck, t: [1], u: [2], ring: 1}
  - name: from ring 15
    given: {ring: 15, flags: invalid divide-by-zero overflow underflow inexact}
    expect: {fault: ExecutionStateCheck, t: [1], u: [2], ring: 1}
  - name: from a high address
    given: {tpc: 0x8000000000000100}
    run: BSTART.SYS FALL; acre 0
  - name: to a vector from ring 0
    given: {a0: 0xb20, a1: 0xa4e}
    run: &run1 BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; acre 0
    expect: {fault: ExecutionStateCheck, tpc: 0xb20}
  - name: to a vector from ring 1
    given: {a0: 0xaa4, a1: 0xb12, a2: 1}
    run: *run1
    expect: {fault: ExecutionStateCheck, tpc: 0xb12, ring: 1}
  - name: to a vector from ring 2
    given: {a0: 0xb62, a1: 0xa1e, a2: 2}
    run: *run1
    expect: {fault: ExecutionStateCheck, tpc: 0xa1e, ring: 1}
- rule: With no trap of its ring to return from, ACRE fails its state check
  breaks: context-saved
  cases:
  - name: a well-formed bank
    tags: [version-specific]
    given: {a0: 16, a1: 0xb02}
    run: BSTART.SYS FALL; ssrset a0, EBARG0_ACR0; ssrset a1, EBARG_TPC_ACR0; acre 0
  - name: another ring's
    tags: [after-trap]
    given: {a0: 1, x3: 0x200, handled_traps: 1}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; addi u#4, 0, ->zero; BSTART.SYS FALL; ssrset a0, CORE_STATE; acre 0
    expect: {fault: ExecutionStateCheck, address: 0x208, ring: 1}
