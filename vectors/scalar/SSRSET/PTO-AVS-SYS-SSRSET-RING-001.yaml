id: PTO-AVS-SYS-SSRSET-RING-001
summary: Which rings SSRSET lets at which registers
instruction: SSRSET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ssrset a0, ECSTATE_ACR0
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
    run: BSTART.SYS FALL; ssrset a0, DWVR3_ACR0
    expect: {fault: IllegalInstruction}
  - name: ECSTATE_ACR0 from ring 2
    given: {ring: 2}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR0 from ring 2
    given: {ring: 2}
    run: BSTART.SYS FALL; ssrset a0, DWVR3_ACR0
    expect: {fault: IllegalInstruction, ring: 1}
  - name: ECSTATE_ACR0 from ring 4
    given: {ring: 4}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR0 from ring 4
    given: {ring: 4}
    run: BSTART.SYS FALL; ssrset a0, DWVR3_ACR0
    expect: {fault: IllegalInstruction, ring: 1}
  - name: ECSTATE_ACR0 from ring 8
    given: {ring: 8}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR0 from ring 8
    given: {ring: 8}
    run: BSTART.SYS FALL; ssrset a0, DWVR3_ACR0
    expect: {fault: IllegalInstruction, ring: 1}
  - name: ECSTATE_ACR0 from ring 15
    given: {ring: 15}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR0 from ring 15
    given: {ring: 15}
    run: BSTART.SYS FALL; ssrset a0, DWVR3_ACR0
    expect: {fault: IllegalInstruction, ring: 1}
- rule: Every ring reaches the other registers
  run: |
    BSTART.SYS FALL
    ssrset a0, THREAD_PTR
    ssrset a1, GLOBAL_PTR
    hl.ssrget THREAD_PTR, ->s0
    hl.ssrget GLOBAL_PTR, ->s1
  cases:
  - name: the pointers from ring 1
    given: {a0: 0x4c6c102963babe9b, a1: 0x507a357595b5f247, ring: 1}
    expect: {s0: 0x4c6c102963babe9b, s1: 0x507a357595b5f247}
  - name: the pointers from ring 2
    given: {a0: 0x4811771542ff3fac, a1: 0x47b167ec084861ee, ring: 2}
    expect: {s0: 0x4811771542ff3fac, s1: 0x47b167ec084861ee}
  - name: the pointers from ring 15
    given: {a0: 0x516dbcea05e41601, a1: 0x54524e32680b611c, ring: 15}
    expect: {s0: 0x516dbcea05e41601, s1: 0x54524e32680b611c}
