id: PTO-AVS-SYS-BWE-TSRC-001
summary: "BWE: t sources"
instruction: BWE
origin: avs fill, with the model's results
rule: The entry of T that it names is read and stays, and must be available
given: {tpc: 0xfc}
cases:
- name: t#1
  run: BSTART.SYS FALL; addi zero, 0xa62, ->t; bwe t#1
  expect: {t: [0xa62]}
- name: no t#1
  breaks: queue-source-available
  run: BSTART.SYS FALL; addi zero, 2, ->u; bwe t#1
  expect: {fault: IllegalInstruction, u: [2]}
- name: t#2
  given: {tpc: 0xf8}
  run: BSTART.SYS FALL; addi zero, 0xb6a, ->t; addi zero, 2, ->t; bwe t#2
  expect: {t: [2, 0xb6a]}
- name: no t#2
  breaks: queue-source-available
  given: {tpc: 0xf4}
  run: BSTART.SYS FALL; addi zero, 2, ->t; (addi zero, 2, ->u)*2; bwe t#2
  expect: {fault: IllegalInstruction, t: [2], u: [2, 2]}
- name: t#3
  given: {tpc: 0xf4}
  run: BSTART.SYS FALL; addi zero, 0xa90, ->t; (addi zero, 2, ->t)*2; bwe t#3
  expect: {t: [2, 2, 0xa90]}
- name: no t#3
  breaks: queue-source-available
  given: {tpc: 0xec}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; (addi zero, 2, ->u)*3; bwe t#3
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2, 2, 2]}
- name: t#4
  given: {tpc: 0xf0}
  run: BSTART.SYS FALL; addi zero, 0xbb8, ->t; (addi zero, 2, ->t)*3; bwe t#4
  expect: {t: [2, 2, 2, 0xbb8]}
- name: no t#4
  breaks: queue-source-available
  given: {tpc: 0xe4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*4; bwe t#4
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2, 2, 2]}
