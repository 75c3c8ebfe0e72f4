id: PTO-AVS-SYS-TLB-IAV-USRC-001
summary: "TLB.IAV: u sources"
instruction: TLB.IAV
origin: avs fill, with the model's results
rule: The entry of U that it names is read and stays, and must be available
given: {tpc: 0xf0}
cases:
- name: u#1
  given: {tpc: 0xfc, x3: 0x5eb29de65eb7}
  run: BSTART.SYS FALL; addi x3, 1, ->u; tlb.iav u#1
  expect: {u: [0x5eb29de65eb8]}
- name: only u#1 is refused
  tags: [memory-bound]
  breaks: address-canonical
  given: {x3: 0x7fffffffffff}
  run: BSTART.SYS FALL; (addi zero, 2, ->u)*3; addi x3, 1, ->u; tlb.iav u#1
  expect: {fault: DataPage, address: 0x800000000000, u: [0x800000000000, 2, 2, 2]}
- name: no u#1
  breaks: queue-source-available
  given: {tpc: 0xfc}
  run: BSTART.SYS FALL; addi zero, 2, ->t; tlb.iav u#1
  expect: {fault: IllegalInstruction, t: [2]}
- name: u#2
  given: {tpc: 0xf8, x2: 0x7fffffffffff, x3: 0x78207a8aa1ed}
  run: BSTART.SYS FALL; addi x3, 1, ->u; addi x2, 1, ->u; tlb.iav u#2
  expect: {u: [0x800000000000, 0x78207a8aa1ee]}
- name: only u#2 is refused
  tags: [memory-bound]
  breaks: address-canonical
  given: {x3: 0x7fffffffffff}
  run: BSTART.SYS FALL; (addi zero, 2, ->u)*2; addi x3, 1, ->u; addi zero, 2, ->u; tlb.iav u#2
  expect: {fault: DataPage, address: 0x800000000000, u: [2, 0x800000000000, 2, 2]}
- name: no u#2
  breaks: queue-source-available
  given: {tpc: 0xf4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; addi zero, 2, ->u; tlb.iav u#2
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2]}
- name: u#3
  given: {tpc: 0xf4, x1: 0x7fffffffffff, x2: 0x7fffffffffff, x3: 0x6751e33b7a53}
  run: BSTART.SYS FALL; addi x3, 1, ->u; addi x2, 1, ->u; addi x1, 1, ->u; tlb.iav u#3
  expect: {u: [0x800000000000, 0x800000000000, 0x6751e33b7a54]}
- name: only u#3 is refused
  tags: [memory-bound]
  breaks: address-canonical
  given: {x3: 0x7fffffffffff}
  run: BSTART.SYS FALL; addi zero, 2, ->u; addi x3, 1, ->u; (addi zero, 2, ->u)*2; tlb.iav u#3
  expect: {fault: DataPage, address: 0x800000000000, u: [2, 2, 0x800000000000, 2]}
- name: no u#3
  breaks: queue-source-available
  given: {tpc: 0xec}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*2; tlb.iav u#3
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2]}
- name: u#4
  given: {x0: 0x7fffffffffff, x1: 0x7fffffffffff, x2: 0x7fffffffffff, x3: 0x4c78e5fd5f8b}
  run: BSTART.SYS FALL; addi x3, 1, ->u; addi x2, 1, ->u; addi x1, 1, ->u; addi x0, 1, ->u; tlb.iav u#4
  expect: {u: [0x800000000000, 0x800000000000, 0x800000000000, 0x4c78e5fd5f8c]}
- name: only u#4 is refused
  tags: [memory-bound]
  breaks: address-canonical
  given: {x3: 0x7fffffffffff}
  run: BSTART.SYS FALL; addi x3, 1, ->u; (addi zero, 2, ->u)*3; tlb.iav u#4
  expect: {fault: DataPage, address: 0x800000000000, u: [2, 2, 2, 0x800000000000]}
- name: no u#4
  breaks: queue-source-available
  given: {tpc: 0xe4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*4; (addi zero, 2, ->u)*3; tlb.iav u#4
  expect: {fault: IllegalInstruction, t: [2, 2, 2, 2], u: [2, 2, 2]}
