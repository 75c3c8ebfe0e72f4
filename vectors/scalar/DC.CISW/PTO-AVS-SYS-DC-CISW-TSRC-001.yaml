id: PTO-AVS-SYS-DC-CISW-TSRC-001
summary: "DC.CISW: t sources"
instruction: DC.CISW
origin: avs fill, with the model's results
rule: The entry of T that it names is read and stays, and must be available
given: {tpc: 0xfc}
cases:
- name: t#1
  run: BSTART.SYS FALL; addi zero, 0xb3a, ->t; dc.cisw t#1
  expect: {t: [0xb3a]}
- name: no t#1
  breaks: queue-source-available
  run: BSTART.SYS FALL; addi zero, 2, ->u; dc.cisw t#1
  expect: {fault: IllegalInstruction, u: [2]}
- name: t#2
  given: {tpc: 0xf8}
  run: BSTART.SYS FALL; addi zero, 0xac6, ->t; addi zero, 2, ->t; dc.cisw t#2
  expect: {t: [2, 0xac6]}
- name: no t#2
  breaks: queue-source-available
  given: {tpc: 0xf4}
  run: BSTART.SYS FALL; addi zero, 2, ->t; (addi zero, 2, ->u)*2; dc.cisw t#2
  expect: {fault: IllegalInstruction, t: [2], u: [2, 2]}
- name: t#3
  given: {tpc: 0xf4}
  run: BSTART.SYS FALL; addi zero, 0xa28, ->t; (addi zero, 2, ->t)*2; dc.cisw t#3
  expect: {t: [2, 2, 0xa28]}
- name: no t#3
  breaks: queue-source-available
  given: {tpc: 0xec}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; (addi zero, 2, ->u)*3; dc.cisw t#3
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2, 2, 2]}
- name: t#4
  given: {tpc: 0xf0}
  run: BSTART.SYS FALL; addi zero, 0xa46, ->t; (addi zero, 2, ->t)*3; dc.cisw t#4
  expect: {t: [2, 2, 2, 0xa46]}
- name: no t#4
  breaks: queue-source-available
  given: {tpc: 0xe4}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*4; dc.cisw t#4
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2, 2, 2]}
