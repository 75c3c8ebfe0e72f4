id: PTO-AVS-SYS-ASSERT-TSRC-001
summary: "ASSERT: t sources"
instruction: ASSERT
origin: avs fill, with the model's results
rule: The entry of T that it names is read and stays, and must be available
given: {tpc: 0xf0}
cases:
- name: t#1
  given: {tpc: 0xfc, x3: 0x69657f2dfb9b234b}
  run: BSTART.SYS FALL; addi x3, 1, ->t; assert t#1
  expect: {t: [0x69657f2dfb9b234c]}
- name: only t#1 is refused
  breaks: assertion-holds
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; addi zero, 0, ->t; assert t#1
  expect: {fault: Assert, t: [0, 2, 2, 2]}
- name: no t#1
  breaks: queue-source-available
  given: {tpc: 0xfc}
  run: BSTART.SYS FALL; addi zero, 2, ->u; assert t#1
  expect: {fault: IllegalInstruction, u: [2]}
- name: t#2
  given: {tpc: 0xf8, x3: 0x6fc4fa29d72da3a3}
  run: BSTART.SYS FALL; addi x3, 1, ->t; addi zero, 0, ->t; assert t#2
  expect: {t: [0, 0x6fc4fa29d72da3a4]}
- name: only t#2 is refused
  breaks: assertion-holds
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; addi zero, 0, ->t; addi zero, 2, ->t; assert t#2
  expect: {fault: Assert, t: [2, 0, 2, 2]}
- name: no t#2
  breaks: queue-source-available
  given: {tpc: 0xf4}
  run: BSTART.SYS FALL; addi zero, 2, ->t; (addi zero, 2, ->u)*2; assert t#2
  expect: {fault: IllegalInstruction, t: [2], u: [2, 2]}
- name: t#3
  given: {tpc: 0xf4, x3: 0x5949ab2687451135}
  run: BSTART.SYS FALL; addi x3, 1, ->t; (addi zero, 0, ->t)*2; assert t#3
  expect: {t: [0, 0, 0x5949ab2687451136]}
- name: only t#3 is refused
  breaks: assertion-holds
  run: BSTART.SYS FALL; addi zero, 2, ->t; addi zero, 0, ->t; (addi zero, 2, ->t)*2; assert t#3
  expect: {fault: Assert, t: [2, 2, 0, 2]}
- name: no t#3
  breaks: queue-source-available
  given: {tpc: 0xec}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; (addi zero, 2, ->u)*3; assert t#3
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2, 2, 2]}
- name: t#4
  given: {x3: 0x4b39624c775cce30}
  run: BSTART.SYS FALL; addi x3, 1, ->t; (addi zero, 0, ->t)*3; assert t#4
  expect: {t: [0, 0, 0, 0x4b39624c775cce31]}
- name: only t#4 is refused
  breaks: assertion-holds
  run: BSTART.SYS FALL; addi zero, 0, ->t; (addi zero, 2, ->t)*3; assert t#4
  expect: {fault: Assert, t: [2, 2, 2, 0]}
- name: no t#4
  breaks: queue-source-available
  given: {tpc: 0xe4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*4; assert t#4
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2, 2, 2]}
