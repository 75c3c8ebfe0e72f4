id: PTO-AVS-SYS-TLB-IA-USRC-001
summary: "TLB.IA: u sources"
instruction: TLB.IA
origin: avs fill, with the model's results
rule: The entry of U that it names is read and stays, and must be available
given: {tpc: 0xf0}
cases:
- name: u#1
  given: {tpc: 0xfc, x3: 0x5aae}
  run: BSTART.SYS FALL; addi x3, 1, ->u; tlb.ia u#1
  expect: {u: [0x5aaf]}
- name: only u#1 is refused
  breaks: asid-fits
  given: {x3: 0xffff}
  run: BSTART.SYS FALL; (addi zero, 2, ->u)*3; addi x3, 1, ->u; tlb.ia u#1
  expect: {fault: IllegalInstruction, u: [0x10000, 2, 2, 2]}
- name: no u#1
  breaks: queue-source-available
  given: {tpc: 0xfc}
  run: BSTART.SYS FALL; addi zero, 2, ->t; tlb.ia u#1
  expect: {fault: IllegalInstruction, t: [2]}
- name: u#2
  given: {tpc: 0xf8, x2: 0xffff, x3: 0x6900}
  run: BSTART.SYS FALL; addi x3, 1, ->u; addi x2, 1, ->u; tlb.ia u#2
  expect: {u: [0x10000, 0x6901]}
- name: only u#2 is refused
  breaks: asid-fits
  given: {x3: 0xffff}
  run: BSTART.SYS FALL; (addi zero, 2, ->u)*2; addi x3, 1, ->u; addi zero, 2, ->u; tlb.ia u#2
  expect: {fault: IllegalInstruction, u: [2, 0x10000, 2, 2]}
- name: no u#2
  breaks: queue-source-available
  given: {tpc: 0xf4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; addi zero, 2, ->u; tlb.ia u#2
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2]}
- name: u#3
  given: {tpc: 0xf4, x1: 0xffff, x2: 0xffff, x3: 0x4b2e}
  run: BSTART.SYS FALL; addi x3, 1, ->u; addi x2, 1, ->u; addi x1, 1, ->u; tlb.ia u#3
  expect: {u: [0x10000, 0x10000, 0x4b2f]}
- name: only u#3 is refused
  breaks: asid-fits
  given: {x3: 0xffff}
  run: BSTART.SYS FALL; addi zero, 2, ->u; addi x3, 1, ->u; (addi zero, 2, ->u)*2; tlb.ia u#3
  expect: {fault: IllegalInstruction, u: [2, 2, 0x10000, 2]}
- name: no u#3
  breaks: queue-source-available
  given: {tpc: 0xec}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*2; tlb.ia u#3
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2]}
- name: u#4
  given: {x0: 0xffff, x1: 0xffff, x2: 0xffff, x3: 0x45f4}
  run: BSTART.SYS FALL; addi x3, 1, ->u; addi x2, 1, ->u; addi x1, 1, ->u; addi x0, 1, ->u; tlb.ia u#4
  expect: {u: [0x10000, 0x10000, 0x10000, 0x45f5]}
- name: only u#4 is refused
  breaks: asid-fits
  given: {x3: 0xffff}
  run: BSTART.SYS FALL; addi x3, 1, ->u; (addi zero, 2, ->u)*3; tlb.ia u#4
  expect: {fault: IllegalInstruction, u: [2, 2, 2, 0x10000]}
- name: no u#4
  breaks: queue-source-available
  given: {tpc: 0xe4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*4; (addi zero, 2, ->u)*3; tlb.ia u#4
  expect: {fault: IllegalInstruction, t: [2, 2, 2, 2], u: [2, 2, 2]}
