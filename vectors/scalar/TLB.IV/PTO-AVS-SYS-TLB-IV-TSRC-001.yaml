id: PTO-AVS-SYS-TLB-IV-TSRC-001
summary: "TLB.IV: t sources"
instruction: TLB.IV
origin: avs fill, with the model's results
rule: The entry of T that it names is read and stays, and must be available
given: {tpc: 0xf0}
cases:
- name: t#1
  given: {tpc: 0xfc, x3: 0x7594f2108163}
  run: BSTART.SYS FALL; addi x3, 1, ->t; tlb.iv t#1
  expect: {t: [0x7594f2108164]}
- name: only t#1 is refused
  tags: [memory-bound]
  breaks: address-canonical
  given: {x3: 0x7fffffffffff}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; addi x3, 1, ->t; tlb.iv t#1
  expect: {fault: DataPage, address: 0x800000000000, t: [0x800000000000, 2, 2, 2]}
- name: no t#1
  breaks: queue-source-available
  given: {tpc: 0xfc}
  run: BSTART.SYS FALL; addi zero, 2, ->u; tlb.iv t#1
  expect: {fault: IllegalInstruction, u: [2]}
- name: t#2
  given: {tpc: 0xf8, x2: 0x7fffffffffff, x3: 0x4ffc893a0359}
  run: BSTART.SYS FALL; addi x3, 1, ->t; addi x2, 1, ->t; tlb.iv t#2
  expect: {t: [0x800000000000, 0x4ffc893a035a]}
- name: only t#2 is refused
  tags: [memory-bound]
  breaks: address-canonical
  given: {x3: 0x7fffffffffff}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; addi x3, 1, ->t; addi zero, 2, ->t; tlb.iv t#2
  expect: {fault: DataPage, address: 0x800000000000, t: [2, 0x800000000000, 2, 2]}
- name: no t#2
  breaks: queue-source-available
  given: {tpc: 0xf4}
  run: BSTART.SYS FALL; addi zero, 2, ->t; (addi zero, 2, ->u)*2; tlb.iv t#2
  expect: {fault: IllegalInstruction, t: [2], u: [2, 2]}
- name: t#3
  given: {tpc: 0xf4, x1: 0x7fffffffffff, x2: 0x7fffffffffff, x3: 0x6c8f450f4ba9}
  run: BSTART.SYS FALL; addi x3, 1, ->t; addi x2, 1, ->t; addi x1, 1, ->t; tlb.iv t#3
  expect: {t: [0x800000000000, 0x800000000000, 0x6c8f450f4baa]}
- name: only t#3 is refused
  tags: [memory-bound]
  breaks: address-canonical
  given: {x3: 0x7fffffffffff}
  run: BSTART.SYS FALL; addi zero, 2, ->t; addi x3, 1, ->t; (addi zero, 2, ->t)*2; tlb.iv t#3
  expect: {fault: DataPage, address: 0x800000000000, t: [2, 2, 0x800000000000, 2]}
- name: no t#3
  breaks: queue-source-available
  given: {tpc: 0xec}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; (addi zero, 2, ->u)*3; tlb.iv t#3
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2, 2, 2]}
- name: t#4
  given: {x0: 0x7fffffffffff, x1: 0x7fffffffffff, x2: 0x7fffffffffff, x3: 0x6ac743d9b941}
  run: BSTART.SYS FALL; addi x3, 1, ->t; addi x2, 1, ->t; addi x1, 1, ->t; addi x0, 1, ->t; tlb.iv t#4
  expect: {t: [0x800000000000, 0x800000000000, 0x800000000000, 0x6ac743d9b942]}
- name: only t#4 is refused
  tags: [memory-bound]
  breaks: address-canonical
  given: {x3: 0x7fffffffffff}
  run: BSTART.SYS FALL; addi x3, 1, ->t; (addi zero, 2, ->t)*3; tlb.iv t#4
  expect: {fault: DataPage, address: 0x800000000000, t: [2, 2, 2, 0x800000000000]}
- name: no t#4
  breaks: queue-source-available
  given: {tpc: 0xe4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*4; tlb.iv t#4
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2, 2, 2]}
