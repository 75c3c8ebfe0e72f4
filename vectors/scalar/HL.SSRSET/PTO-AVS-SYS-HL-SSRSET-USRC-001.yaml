id: PTO-AVS-SYS-HL-SSRSET-USRC-001
summary: "HL.SSRSET: u sources"
instruction: HL.SSRSET
origin: avs fill, with the model's results
rule: The entry of U that it names is read and stays, and must be available
given: {tpc: 0xfc, x3: 0x62d36d97a2cb742c}
cases:
- name: u#1
  given: {x2: 0x465408ab1a28bf20}
  run: BSTART.SYS FALL; addi x2, 1, ->u; hl.ssrset u#1, EBARG_EXTCTX_PTR_ACR13; hl.ssrget EBARG_EXTCTX_PTR_ACR13, ->x3
  expect: {x3: 0x465408ab1a28bf21, u: [0x465408ab1a28bf21]}
- name: no u#1
  breaks: queue-source-available
  run: BSTART.SYS FALL; addi zero, 2, ->t; hl.ssrset u#1, EBARG_EXTCTX_PTR_ACR13
  expect: {fault: IllegalInstruction, t: [2]}
- name: u#2
  given: {tpc: 0xf8, x2: 0x4049e79be9c884ba, x3: 0x52eacfbeff0e16c2}
  run: BSTART.SYS FALL; addi x2, 1, ->u; addi zero, 2, ->u; hl.ssrset u#2, ETEMP_ACR11; hl.ssrget ETEMP_ACR11, ->x3
  expect: {x3: 0x4049e79be9c884bb, u: [2, 0x4049e79be9c884bb]}
- name: no u#2
  breaks: queue-source-available
  given: {tpc: 0xf4, x3: 0x52eacfbeff0e16c2}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; addi zero, 2, ->u; hl.ssrset u#2, ETEMP_ACR11
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2]}
- name: u#3
  given: {tpc: 0xf4, x2: 0x46789fe0b7dad118, x3: 0x6873e138c2df88b8}
  run: BSTART.SYS FALL; addi x2, 1, ->u; (addi zero, 2, ->u)*2; hl.ssrset u#3, EBARG_TQ3_ACR11; hl.ssrget EBARG_TQ3_ACR11, ->x3
  expect: {x3: 0x46789fe0b7dad119, u: [2, 2, 0x46789fe0b7dad119]}
- name: no u#3
  breaks: queue-source-available
  given: {tpc: 0xec, x3: 0x6873e138c2df88b8}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*2; hl.ssrset u#3, EBARG_TQ3_ACR11
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2]}
- name: u#4
  given: {tpc: 0xf0, x2: 0x5ab218bddc3c01a8, x3: 0x7b558842dfcf0eaf}
  run: BSTART.SYS FALL; addi x2, 1, ->u; (addi zero, 2, ->u)*3; hl.ssrset u#4, EBARG_EXTCTX_PTR_ACR0; hl.ssrget EBARG_EXTCTX_PTR_ACR0, ->x3
  expect: {x3: 0x5ab218bddc3c01a9, u: [2, 2, 2, 0x5ab218bddc3c01a9]}
- name: no u#4
  breaks: queue-source-available
  given: {tpc: 0xe4, x3: 0x7b558842dfcf0eaf}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*4; (addi zero, 2, ->u)*3; hl.ssrset u#4, EBARG_EXTCTX_PTR_ACR0
  expect: {fault: IllegalInstruction, t: [2, 2, 2, 2], u: [2, 2, 2]}
