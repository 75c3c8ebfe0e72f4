id: PTO-AVS-SYS-HL-SSRGET-RING-001
summary: Which rings HL.SSRGET lets at which registers
instruction: HL.SSRGET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; hl.ssrget ECSTATE_ACR0, ->a1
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
    run: BSTART.SYS FALL; hl.ssrget DWVR3_ACR1, ->a1
    expect: {fault: IllegalInstruction}
  - name: ECSTATE_ACR0 from ring 2
    given: {ring: 2}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR2 from ring 2
    given: {ring: 2}
    run: BSTART.SYS FALL; hl.ssrget DWVR3_ACR2, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
  - name: ECSTATE_ACR0 from ring 4
    given: {ring: 4}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR4 from ring 4
    given: {ring: 4}
    run: BSTART.SYS FALL; hl.ssrget DWVR3_ACR4, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
  - name: ECSTATE_ACR0 from ring 8
    given: {ring: 8}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR8 from ring 8
    given: {ring: 8}
    run: BSTART.SYS FALL; hl.ssrget DWVR3_ACR8, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
  - name: ECSTATE_ACR0 from ring 15
    given: {ring: 15}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR15 from ring 15
    given: {ring: 15}
    run: BSTART.SYS FALL; hl.ssrget DWVR3_ACR15, ->a1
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
    given: {a0: 0x5ed43d0f284aa3aa, a1: 0x507d467f4c25075e, ring: 1}
    expect: {s0: 0x5ed43d0f284aa3aa, s1: 0x507d467f4c25075e}
  - name: the pointers from ring 2
    given: {a0: 0x5544edfa3c72b9b0, a1: 0x4f0e3bbb7f78b776, ring: 2}
    expect: {s0: 0x5544edfa3c72b9b0, s1: 0x4f0e3bbb7f78b776}
  - name: the pointers from ring 15
    given: {a0: 0x4a7311b012a551a8, a1: 0x557dab2a42a754b9, ring: 15}
    expect: {s0: 0x4a7311b012a551a8, s1: 0x557dab2a42a754b9}
  - name: CYCLE from ring 2
    given: {ring: 2}
    run: BSTART.SYS FALL; hl.ssrget CYCLE, ->a1
    expect: {a1: any}
