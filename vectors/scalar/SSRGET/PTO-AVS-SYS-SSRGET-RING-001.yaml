id: PTO-AVS-SYS-SSRGET-RING-001
summary: Which rings SSRGET lets at which registers
instruction: SSRGET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ssrget ECSTATE_ACR0, ->a1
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
    run: BSTART.SYS FALL; ssrget DWVR3_ACR0, ->a1
    expect: {fault: IllegalInstruction}
  - name: ECSTATE_ACR0 from ring 2
    given: {ring: 2}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR0 from ring 2
    given: {ring: 2}
    run: BSTART.SYS FALL; ssrget DWVR3_ACR0, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
  - name: ECSTATE_ACR0 from ring 4
    given: {ring: 4}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR0 from ring 4
    given: {ring: 4}
    run: BSTART.SYS FALL; ssrget DWVR3_ACR0, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
  - name: ECSTATE_ACR0 from ring 8
    given: {ring: 8}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR0 from ring 8
    given: {ring: 8}
    run: BSTART.SYS FALL; ssrget DWVR3_ACR0, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
  - name: ECSTATE_ACR0 from ring 15
    given: {ring: 15}
    expect: {fault: IllegalInstruction, ring: 1}
  - name: DWVR3_ACR0 from ring 15
    given: {ring: 15}
    run: BSTART.SYS FALL; ssrget DWVR3_ACR0, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
- rule: Every ring reaches the other registers
  run: |
    BSTART.SYS FALL
    hl.ssrset a0, THREAD_PTR
    hl.ssrset a1, GLOBAL_PTR
    ssrget THREAD_PTR, ->s0
    ssrget GLOBAL_PTR, ->s1
  cases:
  - name: the pointers from ring 1
    given: {a0: 0x45a168be2f893e05, a1: 0x542a5a5c5305aa0b, ring: 1}
    expect: {s0: 0x45a168be2f893e05, s1: 0x542a5a5c5305aa0b}
  - name: the pointers from ring 2
    given: {a0: 0x5d9fa58b9c1188b5, a1: 0x5cef999e673e1a51, ring: 2}
    expect: {s0: 0x5d9fa58b9c1188b5, s1: 0x5cef999e673e1a51}
  - name: the pointers from ring 15
    given: {a0: 0x40cce79a3058c5ce, a1: 0x48f073c347158f17, ring: 15}
    expect: {s0: 0x40cce79a3058c5ce, s1: 0x48f073c347158f17}
  - name: CYCLE from ring 2
    given: {ring: 2}
    run: BSTART.SYS FALL; ssrget CYCLE, ->a1
    expect: {a1: any}
