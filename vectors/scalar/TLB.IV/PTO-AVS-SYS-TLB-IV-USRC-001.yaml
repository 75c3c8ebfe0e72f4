id: PTO-AVS-SYS-TLB-IV-USRC-001
summary: "TLB.IV: u sources"
instruction: TLB.IV
origin: avs fill, with the model's results
rule: The entry of U that it names is read and stays, and must be available
given: {tpc: 0xf0}
cases:
- name: u#1
  given: {tpc: 0xfc, x3: 0x4f3eca30f9ab}
  run: BSTART.SYS FALL; addi x3, 1, ->u; tlb.iv u#1
  expect: {u: [0x4f3eca30f9ac]}
- name: only u#1 is refused
  tags: [memory-bound]
  breaks: address-canonical
  given: {x3: 0x7fffffffffff}
  run: BSTART.SYS FALL; (addi zero, 2, ->u)*3; addi x3, 1, ->u; tlb.iv u#1
  expect: {fault: DataPage, address: 0x800000000000, u: [0x800000000000, 2, 2, 2]}
- name: no u#1
  breaks: queue-source-available
  given: {tpc: 0xfc}
  run: BSTART.SYS FALL; addi zero, 2, ->t; tlb.iv u#1
  expect: {fault: IllegalInstruction, t: [2]}
- name: u#2
  given: {tpc: 0xf8, x2: 0x7fffffffffff, x3: 0x7c4924ae171e}
  run: BSTART.SYS FALL; addi x3, 1, ->u; addi x2, 1, ->u; tlb.iv u#2
  expect: {u: [0x800000000000, 0x7c4924ae171f]}
- name: only u#2 is refused
  tags: [memory-bound]
  breaks: address-canonical
  given: {x3: 0x7fffffffffff}
  run: BSTART.SYS FALL; (addi zero, 2, ->u)*2; addi x3, 1, ->u; addi zero, 2, ->u; tlb.iv u#2
  expect: {fault: DataPage, address: 0x800000000000, u: [2, 0x800000000000, 2, 2]}
- name: no u#2
  breaks: queue-source-available
  given: {tpc: 0xf4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; addi zero, 2, ->u; tlb.iv u#2
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2]}
- name: u#3
  given: {tpc: 0xf4, x1: 0x7fffffffffff, x2: 0x7fffffffffff, x3: 0x412d0aac40de}
  run: BSTART.SYS FALL; addi x3, 1, ->u; addi x2, 1, ->u; addi x1, 1, ->u; tlb.iv u#3
  expect: {u: [0x800000000000, 0x800000000000, 0x412d0aac40df]}
- name: only u#3 is refused
  tags: [memory-bound]
  breaks: address-canonical
  given: {x3: 0x7fffffffffff}
  run: BSTART.SYS FALL; addi zero, 2, ->u; addi x3, 1, ->u; (addi zero, 2, ->u)*2; tlb.iv u#3
  expect: {fault: DataPage, address: 0x800000000000, u: [2, 2, 0x800000000000, 2]}
- name: no u#3
  breaks: queue-source-available
  given: {tpc: 0xec}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*2; tlb.iv u#3
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2]}
- name: u#4
  given: {x0: 0x7fffffffffff, x1: 0x7fffffffffff, x2: 0x7fffffffffff, x3: 0x7b6465d120e1}
  run: BSTART.SYS FALL; addi x3, 1, ->u; addi x2, 1, ->u; addi x1, 1, ->u; addi x0, 1, ->u; tlb.iv u#4
  expect: {u: [0x800000000000, 0x800000000000, 0x800000000000, 0x7b6465d120e2]}
- name: only u#4 is refused
  tags: [memory-bound]
  breaks: address-canonical
  given: {x3: 0x7fffffffffff}
  run: BSTART.SYS FALL; addi x3, 1, ->u; (addi zero, 2, ->u)*3; tlb.iv u#4
  expect: {fault: DataPage, address: 0x800000000000, u: [2, 2, 2, 0x800000000000]}
- name: no u#4
  breaks: queue-source-available
  given: {tpc: 0xe4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*4; (addi zero, 2, ->u)*3; tlb.iv u#4
  expect: {fault: IllegalInstruction, t: [2, 2, 2, 2], u: [2, 2, 2]}
