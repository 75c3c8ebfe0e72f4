id: PTO-AVS-SYS-SETC-TGT-TSRC-001
summary: "SETC.TGT: t sources"
instruction: SETC.TGT
origin: avs fill, with the model's results
rule: The entry of T that it names is read and stays, and must be available
given: {tpc: 0xfc}
cases:
- name: t#1
  run: BSTART DIRECT, 8; addi zero, 0xbda, ->t; setc.tgt t#1; BSTOP
  expect: {tpc: 0xbda, t: [0xbda]}
- name: no t#1
  breaks: queue-source-available
  run: BSTART DIRECT, 8; addi zero, 2, ->u; setc.tgt t#1
  expect: {fault: IllegalInstruction, u: [2]}
- name: t#2
  given: {tpc: 0xf8}
  run: BSTART DIRECT, 8; addi zero, 0xa86, ->t; addi zero, 2, ->t; setc.tgt t#2; BSTOP
  expect: {tpc: 0xa86, t: [2, 0xa86]}
- name: no t#2
  breaks: queue-source-available
  given: {tpc: 0xf4}
  run: BSTART DIRECT, 8; addi zero, 2, ->t; (addi zero, 2, ->u)*2; setc.tgt t#2
  expect: {fault: IllegalInstruction, t: [2], u: [2, 2]}
- name: t#3
  given: {tpc: 0xf4}
  run: BSTART DIRECT, 8; addi zero, 0xbe6, ->t; (addi zero, 2, ->t)*2; setc.tgt t#3; BSTOP
  expect: {tpc: 0xbe6, t: [2, 2, 0xbe6]}
- name: no t#3
  breaks: queue-source-available
  given: {tpc: 0xec}
  run: BSTART DIRECT, 8; (addi zero, 2, ->t)*2; (addi zero, 2, ->u)*3; setc.tgt t#3
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2, 2, 2]}
- name: t#4
  given: {tpc: 0xf0}
  run: BSTART DIRECT, 8; addi zero, 0xa8c, ->t; (addi zero, 2, ->t)*3; setc.tgt t#4; BSTOP
  expect: {tpc: 0xa8c, t: [2, 2, 2, 0xa8c]}
- name: no t#4
  breaks: queue-source-available
  given: {tpc: 0xe4}
  run: BSTART DIRECT, 8; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*4; setc.tgt t#4
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2, 2, 2]}
