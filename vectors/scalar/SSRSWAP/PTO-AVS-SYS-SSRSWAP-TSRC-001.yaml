id: PTO-AVS-SYS-SSRSWAP-TSRC-001
summary: "SSRSWAP: t sources"
instruction: SSRSWAP
origin: avs fill, with the model's results
rule: The entry of T that it names is read and stays, and must be available
given: {tpc: 0xfc, a0: -91, x3: 0x4387c1aaacca9ab0}
cases:
- name: t#1
  given: {x2: 0x7a8c467ff764c4fc}
  run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ0_ACR0; addi x2, 1, ->t; ssrswap t#1, EBARG_TQ0_ACR0, ->a0; hl.ssrget EBARG_TQ0_ACR0, ->x3
  expect: {a0: 0x4387c1aaacca9ab0, x3: 0x7a8c467ff764c4fd, t: [0x7a8c467ff764c4fd]}
- name: no t#1
  breaks: queue-source-available
  run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ0_ACR0; addi zero, 2, ->u; ssrswap t#1, EBARG_TQ0_ACR0, ->a0
  expect: {fault: IllegalInstruction, u: [2]}
- name: t#2
  given: {tpc: 0xf8, x2: 0x5fff1a650c0954b2, x3: 0x4b9701f8a0a7cb0d}
  run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ0_ACR0; addi x2, 1, ->t; addi zero, 2, ->t; ssrswap t#2, EBARG_UQ0_ACR0, ->a0; hl.ssrget EBARG_UQ0_ACR0, ->x3
  expect: {a0: 0x4b9701f8a0a7cb0d, x3: 0x5fff1a650c0954b3, t: [2, 0x5fff1a650c0954b3]}
- name: no t#2
  breaks: queue-source-available
  given: {tpc: 0xf4, x3: 0x4b9701f8a0a7cb0d}
  run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ0_ACR0; addi zero, 2, ->t; (addi zero, 2, ->u)*2; ssrswap t#2, EBARG_UQ0_ACR0, ->a0
  expect: {fault: IllegalInstruction, t: [2], u: [2, 2]}
- name: t#3
  given: {tpc: 0xf4, x2: 0x69811f435d2e77a1, x3: 0x5d6117b2c2ca6b30}
  run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ0_ACR0; addi x2, 1, ->t; (addi zero, 2, ->t)*2; ssrswap t#3, EBARG_TQ0_ACR0, ->a0; hl.ssrget EBARG_TQ0_ACR0, ->x3
  expect: {a0: 0x5d6117b2c2ca6b30, x3: 0x69811f435d2e77a2, t: [2, 2, 0x69811f435d2e77a2]}
- name: no t#3
  breaks: queue-source-available
  given: {tpc: 0xec, x3: 0x5d6117b2c2ca6b30}
  run: BSTART.SYS FALL; hl.ssrset x3, EBARG_TQ0_ACR0; (addi zero, 2, ->t)*2; (addi zero, 2, ->u)*3; ssrswap t#3, EBARG_TQ0_ACR0, ->a0
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2, 2, 2]}
- name: t#4
  given: {tpc: 0xf0, x2: 0x60fe8bd7fa0ddf74, x3: 0x4c7837ef1209e123}
  run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ1_ACR0; addi x2, 1, ->t; (addi zero, 2, ->t)*3; ssrswap t#4, EBARG_UQ1_ACR0, ->a0; hl.ssrget EBARG_UQ1_ACR0, ->x3
  expect: {a0: 0x4c7837ef1209e123, x3: 0x60fe8bd7fa0ddf75, t: [2, 2, 2, 0x60fe8bd7fa0ddf75]}
- name: no t#4
  breaks: queue-source-available
  given: {tpc: 0xe4, x3: 0x4c7837ef1209e123}
  run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ1_ACR0; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*4; ssrswap t#4, EBARG_UQ1_ACR0, ->a0
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2, 2, 2]}
