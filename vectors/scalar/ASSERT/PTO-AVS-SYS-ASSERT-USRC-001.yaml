id: PTO-AVS-SYS-ASSERT-USRC-001
summary: "ASSERT: u sources"
instruction: ASSERT
origin: avs fill, with the model's results
rule: The entry of U that it names is read and stays, and must be available
given: {tpc: 0xf0}
cases:
- name: u#1
  given: {tpc: 0xfc, x3: 0x74cdec94316833c8}
  run: BSTART.SYS FALL; addi x3, 1, ->u; assert u#1
  expect: {u: [0x74cdec94316833c9]}
- name: only u#1 is refused
  breaks: assertion-holds
  run: BSTART.SYS FALL; (addi zero, 2, ->u)*3; addi zero, 0, ->u; assert u#1
  expect: {fault: Assert, u: [0, 2, 2, 2]}
- name: no u#1
  breaks: queue-source-available
  given: {tpc: 0xfc}
  run: BSTART.SYS FALL; addi zero, 2, ->t; assert u#1
  expect: {fault: IllegalInstruction, t: [2]}
- name: u#2
  given: {tpc: 0xf8, x3: 0x675b36ed68b922c9}
  run: BSTART.SYS FALL; addi x3, 1, ->u; addi zero, 0, ->u; assert u#2
  expect: {u: [0, 0x675b36ed68b922ca]}
- name: only u#2 is refused
  breaks: assertion-holds
  run: BSTART.SYS FALL; (addi zero, 2, ->u)*2; addi zero, 0, ->u; addi zero, 2, ->u; assert u#2
  expect: {fault: Assert, u: [2, 0, 2, 2]}
- name: no u#2
  breaks: queue-source-available
  given: {tpc: 0xf4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; addi zero, 2, ->u; assert u#2
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2]}
- name: u#3
  given: {tpc: 0xf4, x3: 0x5183e6f0bdbf3e67}
  run: BSTART.SYS FALL; addi x3, 1, ->u; (addi zero, 0, ->u)*2; assert u#3
  expect: {u: [0, 0, 0x5183e6f0bdbf3e68]}
- name: only u#3 is refused
  breaks: assertion-holds
  run: BSTART.SYS FALL; addi zero, 2, ->u; addi zero, 0, ->u; (addi zero, 2, ->u)*2; assert u#3
  expect: {fault: Assert, u: [2, 2, 0, 2]}
- name: no u#3
  breaks: queue-source-available
  given: {tpc: 0xec}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*2; assert u#3
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2]}
- name: u#4
  given: {x3: 0x485e809b0e8989c6}
  run: BSTART.SYS FALL; addi x3, 1, ->u; (addi zero, 0, ->u)*3; assert u#4
  expect: {u: [0, 0, 0, 0x485e809b0e8989c7]}
- name: only u#4 is refused
  breaks: assertion-holds
  run: BSTART.SYS FALL; addi zero, 0, ->u; (addi zero, 2, ->u)*3; assert u#4
  expect: {fault: Assert, u: [2, 2, 2, 0]}
- name: no u#4
  breaks: queue-source-available
  given: {tpc: 0xe4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*4; (addi zero, 2, ->u)*3; assert u#4
  expect: {fault: IllegalInstruction, t: [2, 2, 2, 2], u: [2, 2, 2]}
