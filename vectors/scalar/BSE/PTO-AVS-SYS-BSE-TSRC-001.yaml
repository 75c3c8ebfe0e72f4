id: PTO-AVS-SYS-BSE-TSRC-001
summary: "BSE: t sources"
instruction: BSE
origin: avs fill, with the model's results
rule: The entry of T that it names is read and stays, and must be available
given: {tpc: 0xfc}
cases:
- name: t#1
  run: BSTART.SYS FALL; addi zero, 0xa04, ->t; bse t#1
  expect: {t: [0xa04]}
- name: no t#1
  breaks: queue-source-available
  run: BSTART.SYS FALL; addi zero, 2, ->u; bse t#1
  expect: {fault: IllegalInstruction, u: [2]}
- name: t#2
  given: {tpc: 0xf8}
  run: BSTART.SYS FALL; addi zero, 0xbec, ->t; addi zero, 2, ->t; bse t#2
  expect: {t: [2, 0xbec]}
- name: no t#2
  breaks: queue-source-available
  given: {tpc: 0xf4}
  run: BSTART.SYS FALL; addi zero, 2, ->t; (addi zero, 2, ->u)*2; bse t#2
  expect: {fault: IllegalInstruction, t: [2], u: [2, 2]}
- name: t#3
  given: {tpc: 0xf4}
  run: BSTART.SYS FALL; addi zero, 0xa5a, ->t; (addi zero, 2, ->t)*2; bse t#3
  expect: {t: [2, 2, 0xa5a]}
- name: no t#3
  breaks: queue-source-available
  given: {tpc: 0xec}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; (addi zero, 2, ->u)*3; bse t#3
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2, 2, 2]}
- name: t#4
  given: {tpc: 0xf0}
  run: BSTART.SYS FALL; addi zero, 0xba2, ->t; (addi zero, 2, ->t)*3; bse t#4
  expect: {t: [2, 2, 2, 0xba2]}
- name: no t#4
  breaks: queue-source-available
  given: {tpc: 0xe4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*4; bse t#4
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2, 2, 2]}
