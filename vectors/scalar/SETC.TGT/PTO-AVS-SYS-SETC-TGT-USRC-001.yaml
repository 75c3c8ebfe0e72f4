id: PTO-AVS-SYS-SETC-TGT-USRC-001
summary: "SETC.TGT: u sources"
instruction: SETC.TGT
origin: avs fill, with the model's results
rule: The entry of U that it names is read and stays, and must be available
given: {tpc: 0xfc}
cases:
- name: u#1
  run: BSTART DIRECT, 8; addi zero, 0xbea, ->u; setc.tgt u#1; BSTOP
  expect: {tpc: 0xbea, u: [0xbea]}
- name: no u#1
  breaks: queue-source-available
  run: BSTART DIRECT, 8; addi zero, 2, ->t; setc.tgt u#1
  expect: {fault: IllegalInstruction, t: [2]}
- name: u#2
  given: {tpc: 0xf8}
  run: BSTART DIRECT, 8; addi zero, 0xa92, ->u; addi zero, 2, ->u; setc.tgt u#2; BSTOP
  expect: {tpc: 0xa92, u: [2, 0xa92]}
- name: no u#2
  breaks: queue-source-available
  given: {tpc: 0xf4}
  run: BSTART DIRECT, 8; (addi zero, 2, ->t)*2; addi zero, 2, ->u; setc.tgt u#2
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2]}
- name: u#3
  given: {tpc: 0xf4}
  run: BSTART DIRECT, 8; addi zero, 0xa6a, ->u; (addi zero, 2, ->u)*2; setc.tgt u#3; BSTOP
  expect: {tpc: 0xa6a, u: [2, 2, 0xa6a]}
- name: no u#3
  breaks: queue-source-available
  given: {tpc: 0xec}
  run: BSTART DIRECT, 8; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*2; setc.tgt u#3
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2]}
- name: u#4
  given: {tpc: 0xf0}
  run: BSTART DIRECT, 8; addi zero, 0xb84, ->u; (addi zero, 2, ->u)*3; setc.tgt u#4; BSTOP
  expect: {tpc: 0xb84, u: [2, 2, 2, 0xb84]}
- name: no u#4
  breaks: queue-source-available
  given: {tpc: 0xe4}
  run: BSTART DIRECT, 8; (addi zero, 2, ->t)*4; (addi zero, 2, ->u)*3; setc.tgt u#4
  expect: {fault: IllegalInstruction, t: [2, 2, 2, 2], u: [2, 2, 2]}
