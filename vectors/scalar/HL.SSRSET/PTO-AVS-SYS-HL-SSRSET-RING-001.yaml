id: PTO-AVS-SYS-HL-SSRSET-RING-001
summary: Which rings HL.SSRSET lets at which registers
instruction: HL.SSRSET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; hl.ssrset a0, ECSTATE_ACR0
cases:
- rule: "Only ring 0 reaches the banks: no other reaches even its own"
  breaks: bank-from-ring-0
  given: {a0: 2, a1: 3}
  cases:
  - name: ECSTATE_ACR0 from ring 1
    given: {ring: 1}
    expect: {fault: IllegalInstruction}
  - name: DWVR3_ACR1 from ring 1
    given: {ring: 1}
    run: BSTART.SYS FALL; hl.ssrset a0, DWVR3_ACR1
    expect: {fault: IllegalInstruction}
  - name: ECSTATE_ACR0 from ring 2
    given: {ring: 2}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR2 from ring 2
    given: {ring: 2}
    run: BSTART.SYS FALL; hl.ssrset a0, DWVR3_ACR2
    expect: {fault: IllegalInstruction, ring: 1}
  - name: ECSTATE_ACR0 from ring 4
    given: {ring: 4}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR4 from ring 4
    given: {ring: 4}
    run: BSTART.SYS FALL; hl.ssrset a0, DWVR3_ACR4
    expect: {fault: IllegalInstruction, ring: 1}
  - name: ECSTATE_ACR0 from ring 8
    given: {ring: 8}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR8 from ring 8
    given: {ring: 8}
    run: BSTART.SYS FALL; hl.ssrset a0, DWVR3_ACR8
    expect: {fault: IllegalInstruction, ring: 1}
  - name: ECSTATE_ACR0 from ring 15
    given: {ring: 15}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR15 from ring 15
    given: {ring: 15}
    run: BSTART.SYS FALL; hl.ssrset a0, DWVR3_ACR15
    expect: {fault: IllegalInstruction, ring: 1}
- rule: Every ring reaches the other registers
  run: |
    BSTART.SYS FALL
    hl.ssrset a0, THREAD_PTR
    hl.ssrset a1, GLOBAL_PTR
    hl.ssrget THREAD_PTR, ->s0
    hl.ssrget GLOBAL_PTR, ->s1
  cases:
  - name: the pointers from ring 1
    given: {a0: 0x553f40ef0e1f4153, a1: 0x4972e747254807dc, ring: 1}
    expect: {s0: 0x553f40ef0e1f4153, s1: 0x4972e747254807dc}
  - name: the pointers from ring 2
    given: {a0: 0x576058878a644842, a1: 0x52f03e6002301d32, ring: 2}
    expect: {s0: 0x576058878a644842, s1: 0x52f03e6002301d32}
  - name: the pointers from ring 15
    given: {a0: 0x4b87e1ea82769afa, a1: 0x566bda88dfe5d66c, ring: 15}
    expect: {s0: 0x4b87e1ea82769afa, s1: 0x566bda88dfe5d66c}
