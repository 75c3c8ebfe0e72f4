id: PTO-AVS-SYS-BWT-USRC-001
summary: "BWT: u sources"
instruction: BWT
origin: avs fill, with the model's results
rule: The entry of U that it names is read and stays, and must be available
given: {tpc: 0xfc}
cases:
- name: u#1
  run: BSTART.SYS FALL; addi zero, 0xaba, ->u; bwt u#1
  expect: {u: [0xaba]}
- name: no u#1
  breaks: queue-source-available
  run: BSTART.SYS FALL; addi zero, 2, ->t; bwt u#1
  expect: {fault: IllegalInstruction, t: [2]}
- name: u#2
  given: {tpc: 0xf8}
  run: BSTART.SYS FALL; addi zero, 0xbee, ->u; addi zero, 2, ->u; bwt u#2
  expect: {u: [2, 0xbee]}
- name: no u#2
  breaks: queue-source-available
  given: {tpc: 0xf4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; addi zero, 2, ->u; bwt u#2
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2]}
- name: u#3
  given: {tpc: 0xf4}
  run: BSTART.SYS FALL; addi zero, 0xb70, ->u; (addi zero, 2, ->u)*2; bwt u#3
  expect: {u: [2, 2, 0xb70]}
- name: no u#3
  breaks: queue-source-available
  given: {tpc: 0xec}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*2; bwt u#3
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2]}
- name: u#4
  given: {tpc: 0xf0}
  run: BSTART.SYS FALL; addi zero, 0xbcc, ->u; (addi zero, 2, ->u)*3; bwt u#4
  expect: {u: [2, 2, 2, 0xbcc]}
- name: no u#4
  breaks: queue-source-available
  given: {tpc: 0xe4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*4; (addi zero, 2, ->u)*3; bwt u#4
  expect: {fault: IllegalInstruction, t: [2, 2, 2, 2], u: [2, 2, 2]}
