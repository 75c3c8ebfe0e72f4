id: PTO-AVS-SYS-TLB-IAV-TSRC-001
summary: "TLB.IAV: t sources"
instruction: TLB.IAV
origin: avs fill, with the model's results
cases:
- rule: The entry of T that it names is read and stays, and must be available
  cases:
  - name: t#1
    given: {tpc: 0xfc, x3: 0x71d2d762eaad}
    run: BSTART.SYS FALL; addi x3, 1, ->t; tlb.iav t#1
    expect: {t: [0x71d2d762eaae]}
- rule: The entry of T that it names is read and stays, and must be available
  tags: [memory-bound]
  breaks: address-canonical
  cases:
  - name: only t#1 is refused
    given: {tpc: 0xf0, x3: 0x7fffffffffff}
    run: |
      BSTART.SYS FALL
      addi zero, 2, ->t
      addi zero, 2, ->t
      addi zero, 2, ->t
      addi x3, 1, ->t
      tlb.iav t#1
    expect: {fault: DataPage, address: 0x800000000000, t: [0x800000000000, 2, 2, 2]}
- rule: The entry of T that it names is read and stays, and must be available
  cases:
  - name: no t#1
    breaks: queue-source-available
    given: {tpc: 0xfc}
    run: BSTART.SYS FALL; addi zero, 2, ->u; tlb.iav t#1
    expect: {fault: IllegalInstruction, u: [2]}
  - name: t#2
    given: {tpc: 0xf8, x2: 0x7fffffffffff, x3: 0x665d696afc12}
    run: BSTART.SYS FALL; addi x3, 1, ->t; addi x2, 1, ->t; tlb.iav t#2
    expect: {t: [0x800000000000, 0x665d696afc13]}
- rule: The entry of T that it names is read and stays, and must be available
  tags: [memory-bound]
  breaks: address-canonical
  cases:
  - name: only t#2 is refused
    given: {tpc: 0xf0, x3: 0x7fffffffffff}
    run: |
      BSTART.SYS FALL
      addi zero, 2, ->t
      addi zero, 2, ->t
      addi x3, 1, ->t
      addi zero, 2, ->t
      tlb.iav t#2
    expect: {fault: DataPage, address: 0x800000000000, t: [2, 0x800000000000, 2, 2]}
- rule: The entry of T that it names is read and stays, and must be available
  given: {tpc: 0xf4}
  cases:
  - name: no t#2
    breaks: queue-source-available
    run: BSTART.SYS FALL; addi zero, 2, ->t; addi zero, 2, ->u; addi zero, 2, ->u; tlb.iav t#2
    expect: {fault: IllegalInstruction, t: [2], u: [2, 2]}
  - name: t#3
    given: {x1: 0x7fffffffffff, x2: 0x7fffffffffff, x3: 0x4ee10e4c4fe6}
    run: BSTART.SYS FALL; addi x3, 1, ->t; addi x2, 1, ->t; addi x1, 1, ->t; tlb.iav t#3
    expect: {t: [0x800000000000, 0x800000000000, 0x4ee10e4c4fe7]}
- rule: The entry of T that it names is read and stays, and must be available
  tags: [memory-bound]
  breaks: address-canonical
  cases:
  - name: only t#3 is refused
    given: {tpc: 0xf0, x3: 0x7fffffffffff}
    run: |
      BSTART.SYS FALL
      addi zero, 2, ->t
      addi x3, 1, ->t
      addi zero, 2, ->t
      addi zero, 2, ->t
      tlb.iav t#3
    expect: {fault: DataPage, address: 0x800000000000, t: [2, 2, 0x800000000000, 2]}
- rule: The entry of T that it names is read and stays, and must be available
  cases:
  - name: no t#3
    breaks: queue-source-available
    given: {tpc: 0xec}
    run: |
      BSTART.SYS FALL
      addi zero, 2, ->t
      addi zero, 2, ->t
      addi zero, 2, ->u
      addi zero, 2, ->u
      addi zero, 2, ->u
      tlb.iav t#3
    expect: {fault: IllegalInstruction, t: [2, 2], u: [2, 2, 2]}
  - name: t#4
    given: {tpc: 0xf0, x0: 0x7fffffffffff, x1: 0x7fffffffffff, x2: 0x7fffffffffff, x3: 0x4f420a7d8450}
    run: BSTART.SYS FALL; addi x3, 1, ->t; addi x2, 1, ->t; addi x1, 1, ->t; addi x0, 1, ->t; tlb.iav t#4
    expect: {t: [0x800000000000, 0x800000000000, 0x800000000000, 0x4f420a7d8451]}
- rule: The entry of T that it names is read and stays, and must be available
  tags: [memory-bound]
  breaks: address-canonical
  cases:
  - name: only t#4 is refused
    given: {tpc: 0xf0, x3: 0x7fffffffffff}
    run: |
      BSTART.SYS FALL
      addi x3, 1, ->t
      addi zero, 2, ->t
      addi zero, 2, ->t
      addi zero, 2, ->t
      tlb.iav t#4
    expect: {fault: DataPage, address: 0x800000000000, t: [2, 2, 2, 0x800000000000]}
- rule: The entry of T that it names is read and stays, and must be available
  breaks: queue-source-available
  cases:
  - name: no t#4
    given: {tpc: 0xe4}
    run: |
      BSTART.SYS FALL
      addi zero, 2, ->t
      addi zero, 2, ->t
      addi zero, 2, ->t
      addi zero, 2, ->u
      addi zero, 2, ->u
      addi zero, 2, ->u
      addi zero, 2, ->u
      tlb.iav t#4
    expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2, 2, 2]}
