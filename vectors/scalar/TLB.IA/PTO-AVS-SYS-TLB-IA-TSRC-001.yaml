id: PTO-AVS-SYS-TLB-IA-TSRC-001
summary: "TLB.IA: t sources"
instruction: TLB.IA
origin: avs fill, with the model's results
rule: The entry of T that it names is read and stays, and must be available
given: {tpc: 0xf0}
cases:
- name: t#1
  given: {tpc: 0xfc, x3: 0x4159}
  run: BSTART.SYS FALL; addi x3, 1, ->t; tlb.ia t#1
  expect: {t: [0x415a]}
- name: only t#1 is refused
  breaks: asid-fits
  given: {x3: 0xffff}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; addi x3, 1, ->t; tlb.ia t#1
  expect: {fault: IllegalInstruction, t: [0x10000, 2, 2, 2]}
- name: no t#1
  breaks: queue-source-available
  given: {tpc: 0xfc}
  run: BSTART.SYS FALL; addi zero, 2, ->u; tlb.ia t#1
  expect: {fault: IllegalInstruction, u: [2]}
- name: t#2
  given: {tpc: 0xf8, x2: 0xffff, x3: 0x718e}
  run: BSTART.SYS FALL; addi x3, 1, ->t; addi x2, 1, ->t; tlb.ia t#2
  expect: {t: [0x10000, 0x718f]}
- name: only t#2 is refused
  breaks: asid-fits
  given: {x3: 0xffff}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; addi x3, 1, ->t; addi zero, 2, ->t; tlb.ia t#2
  expect: {fault: IllegalInstruction, t: [2, 0x10000, 2, 2]}
- name: no t#2
  breaks: queue-source-available
  given: {tpc: 0xf4}
  run: BSTART.SYS FALL; addi zero, 2, ->t; (addi zero, 2, ->u)*2; tlb.ia t#2
  expect: {fault: IllegalInstruction, t: [2], u: [2, 2]}
- name: t#3
  given: {tpc: 0xf4, x1: 0xffff, x2: 0xffff, x3: 0x6ec8}
  run: BSTART.SYS FALL; addi x3, 1, ->t; addi x2, 1, ->t; addi x1, 1, ->t; tlb.ia t#3
  expect: {t: [0x10000, 0x10000, 0x6ec9]}
- name: only t#3 is refused
  breaks: asid-fits
  given: {x3: 0xffff}
  run: BSTART.SYS FALL; addi zero, 2, ->t; addi x3, 1, ->t; (addi zero, 2, ->t)*2; tlb.ia t#3
  expect: {fault: IllegalInstruction, t: [2, 2, 0x10000, 2]}
- name: no t#3
  breaks: queue-source-available
  given: {tpc: 0xec}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; (addi zero, 2, ->u)*3; tlb.ia t#3
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2, 2, 2]}
- name: t#4
  given: {x0: 0xffff, x1: 0xffff, x2: 0xffff, x3: 0x549a}
  run: BSTART.SYS FALL; addi x3, 1, ->t; addi x2, 1, ->t; addi x1, 1, ->t; addi x0, 1, ->t; tlb.ia t#4
  expect: {t: [0x10000, 0x10000, 0x10000, 0x549b]}
- name: only t#4 is refused
  breaks: asid-fits
  given: {x3: 0xffff}
  run: BSTART.SYS FALL; addi x3, 1, ->t; (addi zero, 2, ->t)*3; tlb.ia t#4
  expect: {fault: IllegalInstruction, t: [2, 2, 2, 0x10000]}
- name: no t#4
  breaks: queue-source-available
  given: {tpc: 0xe4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*4; tlb.ia t#4
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2, 2, 2]}
