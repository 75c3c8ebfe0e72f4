id: PTO-AVS-SYS-SSRSWAP-RING-001
summary: Which rings SSRSWAP lets at which registers
instruction: SSRSWAP
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ssrswap a0, ECSTATE_ACR0, ->a1
cases:
- rule: "Only ring 0 reaches the banks: no other reaches even its own"
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  cases:
  - name: ECSTATE_ACR0 from ring 1
    given: {ring: 1}
    expect: {fault: IllegalInstruction}
  - name: DWVR3_ACR0 from ring 1
    given: {ring: 1}
    run: BSTART.SYS FALL; ssrswap a0, DWVR3_ACR0, ->a1
    expect: {fault: IllegalInstruction}
  - name: ECSTATE_ACR0 from ring 2
    given: {ring: 2}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR0 from ring 2
    given: {ring: 2}
    run: BSTART.SYS FALL; ssrswap a0, DWVR3_ACR0, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
  - name: ECSTATE_ACR0 from ring 4
    given: {ring: 4}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR0 from ring 4
    given: {ring: 4}
    run: BSTART.SYS FALL; ssrswap a0, DWVR3_ACR0, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
  - name: ECSTATE_ACR0 from ring 8
    given: {ring: 8}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR0 from ring 8
    given: {ring: 8}
    run: BSTART.SYS FALL; ssrswap a0, DWVR3_ACR0, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
  - name: ECSTATE_ACR0 from ring 15
    given: {ring: 15}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR0 from ring 15
    given: {ring: 15}
    run: BSTART.SYS FALL; ssrswap a0, DWVR3_ACR0, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
- rule: Every ring reaches the other registers
  run: |
    BSTART.SYS FALL
    ssrswap a0, THREAD_PTR, ->zero
    ssrswap a1, GLOBAL_PTR, ->zero
    ssrswap zero, THREAD_PTR, ->s0
    ssrswap zero, GLOBAL_PTR, ->s1
  cases:
  - name: the pointers from ring 1
    given: {a0: 0x56e3a358b9e93cb0, a1: 0x4b93ab037ed2f59b, ring: 1}
    expect: {s0: 0x56e3a358b9e93cb0, s1: 0x4b93ab037ed2f59b}
  - name: the pointers from ring 2
    given: {a0: 0x5df624e3bda9851f, a1: 0x5c756c41db6d9359, ring: 2}
    expect: {s0: 0x5df624e3bda9851f, s1: 0x5c756c41db6d9359}
  - name: the pointers from ring 15
    given: {a0: 0x519d6cfa153a5954, a1: 0x5ed0e64dac168672, ring: 15}
    expect: {s0: 0x519d6cfa153a5954, s1: 0x5ed0e64dac168672}
