id: PTO-AVS-SYS-ASSERT-ZERO-001
summary: ASSERT traps on zero
instruction: ASSERT
origin: avs fill, with the model's results
run: BSTART.SYS FALL; assert zero
cases:
- rule: Zero fails the assertion
  breaks: assertion-holds
  cases:
  - name: a register that holds zero
    given: {a0: -1, a2: -1}
    run: BSTART.SYS FALL; assert a1
    expect: {fault: Assert}
- rule: Ring 0 takes its own faults and ring 1 all others, and the numeric flags stay
  breaks: assertion-holds
  cases:
  - name: from ring 0
    given: {t: [1], u: [2], flags: divide-by-zero overflow inexact}
    expect: {fault: Assert}
  - name: from ring 1
    given: {t: [1], u: [2], ring: 1, flags: invalid overflow}
    expect: {fault: Assert}
  - name: from ring 2
    given: {t: [1], u: [2], ring: 2, flags: invalid overflow}
    expect: {fault: Assert, ring: 1}
  - name: from ring 15
    given: {t: [1], u: [2], ring: 15, flags: divide-by-zero underflow inexact}
    expect: {fault: Assert, ring: 1}
  - name: from a high address
    given: {tpc: 0x8000000000000100}
    expect: {fault: Assert}
- rule: A trap goes to the vector of the ring that takes it
  breaks: assertion-holds
  run: |
    BSTART.SYS FALL
    ssrset a0, EVBASE_ACR0
    hl.ssrset a1, EVBASE_ACR1
    ssrset a2, CORE_STATE
    assert zero
  cases:
  - name: to a vector from ring 0
    given: {a0: 0xab4, a1: 0xbfe}
    expect: {fault: Assert, tpc: 0xab4}
  - name: to a vector from ring 1
    given: {a0: 0xb46, a1: 0xaf0, a2: 1}
    expect: {fault: Assert, tpc: 0xaf0, ring: 1}
  - name: to a vector from ring 2
    given: {a0: 0xa66, a1: 0xb62, a2: 2}
    expect: {fault: Assert, tpc: 0xb62, ring: 1}
