id: PTO-AVS-SYS-DC-ISW-USRC-001
summary: "DC.ISW: u sources"
instruction: DC.ISW
origin: avs fill, with the model's results
rule: The entry of U that it names is read and stays, and must be available
given: {tpc: 0xfc}
cases:
- name: u#1
  run: BSTART.SYS FALL; addi zero, 0xa22, ->u; dc.isw u#1
  expect: {u: [0xa22]}
- name: no u#1
  breaks: queue-source-available
  run: BSTART.SYS FALL; addi zero, 2, ->t; dc.isw u#1
  expect: {fault: IllegalInstruction, t: [2]}
- name: u#2
  given: {tpc: 0xf8}
  run: BSTART.SYS FALL; addi zero, 0xa0a, ->u; addi zero, 2, ->u; dc.isw u#2
  expect: {u: [2, 0xa0a]}
- name: no u#2
  breaks: queue-source-available
  given: {tpc: 0xf4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; addi zero, 2, ->u; dc.isw u#2
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2]}
- name: u#3
  given: {tpc: 0xf4}
  run: BSTART.SYS FALL; addi zero, 0xa8c, ->u; (addi zero, 2, ->u)*2; dc.isw u#3
  expect: {u: [2, 2, 0xa8c]}
- name: no u#3
  breaks: queue-source-available
  given: {tpc: 0xec}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*2; dc.isw u#3
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2]}
- name: u#4
  given: {tpc: 0xf0}
  run: BSTART.SYS FALL; addi zero, 0xbda, ->u; (addi zero, 2, ->u)*3; dc.isw u#4
  expect: {u: [2, 2, 2, 0xbda]}
- name: no u#4
  breaks: queue-source-available
  given: {tpc: 0xe4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*4; (addi zero, 2, ->u)*3; dc.isw u#4
  expect: {fault: IllegalInstruction, t: [2, 2, 2, 2], u: [2, 2, 2]}
