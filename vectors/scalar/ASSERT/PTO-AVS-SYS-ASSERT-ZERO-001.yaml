id: PTO-AVS-SYS-ASSERT-ZERO-001
summary: "ASSERT: false assertions"
instruction: ASSERT
origin: avs fill, with the model's results
run: BSTART.SYS FALL; c.movi 1, ->t; c.movi 2, ->u; assert zero
expect: {fault: Assert}
cases:
- rule: Zero fails the assertion
  cases:
  - name: a register that holds zero
    breaks: assertion-holds
    given: {a0: -1, a2: -1}
    run: BSTART.SYS FALL; assert a1
- rule: Ring 0 takes its own faults and ring 1 all others, each at its vector, and the numeric flags stay
  breaks: assertion-holds
  cases:
  - name: from ring 0
    given: {flags: underflow}
    expect: {fault: Assert, t: [1], u: [2]}
  - name: from ring 1
    given: {ring: 1, flags: underflow inexact}
    expect: {fault: Assert, t: [1], u: [2]}
  - name: from ring 2
    given: {ring: 2, flags: overflow underflow inexact}
    expect: {fault: Assert, t: [1], u: [2], ring: 1}
  - name: from ring 15
    given: {ring: 15, flags: divide-by-zero inexact}
    expect: {fault: Assert, t: [1], u: [2], ring: 1}
  - name: from a high address
    given: {tpc: 0x8000000000000100}
    run: BSTART.SYS FALL; assert zero
  - name: to a vector from ring 0
    given: {a0: 0xb24, a1: 0xb8e}
    run: &run1 BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; assert zero
    expect: {fault: Assert, tpc: 0xb24}
  - name: to a vector from ring 1
    given: {a0: 0xa56, a1: 0xb20, a2: 1}
    run: *run1
    expect: {fault: Assert, tpc: 0xb20, ring: 1}
  - name: to a vector from ring 2
    given: {a0: 0xa64, a1: 0xb64, a2: 2}
    run: *run1
    expect: {fault: Assert, tpc: 0xb64, ring: 1}
