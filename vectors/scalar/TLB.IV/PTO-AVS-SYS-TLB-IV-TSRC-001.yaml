id: PTO-AVS-SYS-TLB-IV-TSRC-001
summary: "TLB.IV: t sources"
instruction: TLB.IV
origin: avs fill, with the model's results
cases:
- rule: The entry of T that it names is read and stays, and must be available
  cases:
  - name: t#1
    given: {tpc: 0xfc, x3: 0x7594f2108163}
    run: BSTART.SYS FALL; addi x3, 1, ->t; tlb.iv t#1
    expect: {t: [0x7594f2108164]}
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
      tlb.iv t#1
    expect: {fault: DataPage, address: 0x800000000000, t: [0x800000000000, 2, 2, 2]}
- rule: The entry of T that it names is read and stays, and must be available
  cases:
  - name: no t#1
    breaks: queue-source-available
    given: {tpc: 0xfc}
    run: BSTART.SYS FALL; addi zero, 2, ->u; tlb.iv t#1
    expect: {fault: IllegalInstruction, u: [2]}
  - name: t#2
    given: {tpc: 0xf8, x2: 0x7fffffffffff, x3: 0x4ffc893a0359}
    run: BSTART.SYS FALL; addi x3, 1, ->t; addi x2, 1, ->t; tlb.iv t#2
    expect: {t: [0x800000000000, 0x4ffc893a035a]}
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
      tlb.iv t#2
    expect: {fault: DataPage, address: 0x800000000000, t: [2, 0x800000000000, 2, 2]}
- rule: The entry of T that it names is read and stays, and must be available
  given: {tpc: 0xf4}
  cases:
  - name: no t#2
    breaks: queue-source-available
    run: BSTART.SYS FALL; addi zero, 2, ->t; addi zero, 2, ->u; addi zero, 2, ->u; tlb.iv t#2
    expect: {fault: IllegalInstruction, t: [2], u: [2, 2]}
  - name: t#3
    given: {x1: 0x7fffffffffff, x2: 0x7fffffffffff, x3: 0x6c8f450f4ba9}
    run: BSTART.SYS FALL; addi x3, 1, ->t; addi x2, 1, ->t; addi x1, 1, ->t; tlb.iv t#3
    expect: {t: [0x800000000000, 0x800000000000, 0x6c8f450f4baa]}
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
      tlb.iv t#3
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
      tlb.iv t#3
    expect: {fault: IllegalInstruction, t: [2, 2], u: [2, 2, 2]}
  - name: t#4
    given: {tpc: 0xf0, x0: 0x7fffffffffff, x1: 0x7fffffffffff, x2: 0x7fffffffffff, x3: 0x6ac743d9b941}
    run: BSTART.SYS FALL; addi x3, 1, ->t; addi x2, 1, ->t; addi x1, 1, ->t; addi x0, 1, ->t; tlb.iv t#4
    expect: {t: [0x800000000000, 0x800000000000, 0x800000000000, 0x6ac743d9b942]}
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
      tlb.iv t#4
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
      tlb.iv t#4
    expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2, 2, 2]}
