id: PTO-AVS-SYS-BC-IVA-USRC-001
summary: "BC.IVA: u sources"
instruction: BC.IVA
origin: avs fill, with the model's results
rule: The entry of U that it names is read and stays, and must be available
given: {tpc: 0xfc}
cases:
- name: u#1
  run: BSTART.SYS FALL; addi zero, 0xb06, ->u; bc.iva u#1
  expect: {u: [0xb06]}
- name: no u#1
  breaks: queue-source-available
  run: BSTART.SYS FALL; addi zero, 2, ->t; bc.iva u#1
  expect: {fault: IllegalInstruction, t: [2]}
- name: u#2
  given: {tpc: 0xf8}
  run: BSTART.SYS FALL; addi zero, 0xa70, ->u; addi zero, 2, ->u; bc.iva u#2
  expect: {u: [2, 0xa70]}
- name: no u#2
  breaks: queue-source-available
  given: {tpc: 0xf4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; addi zero, 2, ->u; bc.iva u#2
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2]}
- name: u#3
  given: {tpc: 0xf4}
  run: BSTART.SYS FALL; addi zero, 0xae0, ->u; (addi zero, 2, ->u)*2; bc.iva u#3
  expect: {u: [2, 2, 0xae0]}
- name: no u#3
  breaks: queue-source-available
  given: {tpc: 0xec}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*2; bc.iva u#3
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2]}
- name: u#4
  given: {tpc: 0xf0}
  run: BSTART.SYS FALL; addi zero, 0xbb8, ->u; (addi zero, 2, ->u)*3; bc.iva u#4
  expect: {u: [2, 2, 2, 0xbb8]}
- name: no u#4
  breaks: queue-source-available
  given: {tpc: 0xe4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*4; (addi zero, 2, ->u)*3; bc.iva u#4
  expect: {fault: IllegalInstruction, t: [2, 2, 2, 2], u: [2, 2, 2]}
