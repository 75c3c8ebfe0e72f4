id: PTO-AVS-SYS-HL-SSRSET-TSRC-001
summary: "HL.SSRSET: t sources"
instruction: HL.SSRSET
origin: avs fill, with the model's results
rule: The entry of T that it names is read and stays, and must be available
given: {tpc: 0xfc, x3: 0x52ebebbb58a49990}
cases:
- name: t#1
  given: {x2: 0x4cca8668570e289d}
  run: BSTART.SYS FALL; addi x2, 1, ->t; hl.ssrset t#1, EBARG_EXTCTX_META_ACR10; hl.ssrget EBARG_EXTCTX_META_ACR10, ->x3
  expect: {x3: 0x4cca8668570e289e, t: [0x4cca8668570e289e]}
- name: no t#1
  breaks: queue-source-available
  run: BSTART.SYS FALL; addi zero, 2, ->u; hl.ssrset t#1, EBARG_EXTCTX_META_ACR10
  expect: {fault: IllegalInstruction, u: [2]}
- name: t#2
  given: {tpc: 0xf8, x2: 0x5f1fce2346fef7de, x3: 0x6d6c94a037dcc05b}
  run: BSTART.SYS FALL; addi x2, 1, ->t; addi zero, 2, ->t; hl.ssrset t#2, EVBASE_ACR10; hl.ssrget EVBASE_ACR10, ->x3
  expect: {x3: 0x5f1fce2346fef7df, t: [2, 0x5f1fce2346fef7df]}
- name: no t#2
  breaks: queue-source-available
  given: {tpc: 0xf4, x3: 0x6d6c94a037dcc05b}
  run: BSTART.SYS FALL; addi zero, 2, ->t; (addi zero, 2, ->u)*2; hl.ssrset t#2, EVBASE_ACR10
  expect: {fault: IllegalInstruction, t: [2], u: [2, 2]}
- name: t#3
  given: {tpc: 0xf4, x2: 0x6f020b71c9a7f1e3, x3: 0x740b2ea5d197f39c}
  run: BSTART.SYS FALL; addi x2, 1, ->t; (addi zero, 2, ->t)*2; hl.ssrset t#3, ETEMP0_ACR0; hl.ssrget ETEMP0_ACR0, ->x3
  expect: {x3: 0x6f020b71c9a7f1e4, t: [2, 2, 0x6f020b71c9a7f1e4]}
- name: no t#3
  breaks: queue-source-available
  given: {tpc: 0xec, x3: 0x740b2ea5d197f39c}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; (addi zero, 2, ->u)*3; hl.ssrset t#3, ETEMP0_ACR0
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2, 2, 2]}
- name: t#4
  given: {tpc: 0xf0, x2: 0x7ce4e791c46c6915, x3: 0x5776cac290267a5e}
  run: BSTART.SYS FALL; addi x2, 1, ->t; (addi zero, 2, ->t)*3; hl.ssrset t#4, ETEMP0_ACR7; hl.ssrget ETEMP0_ACR7, ->x3
  expect: {x3: 0x7ce4e791c46c6916, t: [2, 2, 2, 0x7ce4e791c46c6916]}
- name: no t#4
  breaks: queue-source-available
  given: {tpc: 0xe4, x3: 0x5776cac290267a5e}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*4; hl.ssrset t#4, ETEMP0_ACR7
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2, 2, 2]}
