id: PTO-AVS-SYS-SSRSWAP-USRC-001
summary: "SSRSWAP: u sources"
instruction: SSRSWAP
origin: avs fill, with the model's results
rule: The entry of U that it names is read and stays, and must be available
given: {tpc: 0xfc, a0: -91, x3: 0x5ebc7f29046740ca}
cases:
- name: u#1
  given: {x2: 0x476e4f23a8834822}
  run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR0; addi x2, 1, ->u; ssrswap u#1, EBARG_BPC_CUR_ACR0, ->a0; hl.ssrget EBARG_BPC_CUR_ACR0, ->x3
  expect: {a0: 0x5ebc7f29046740ca, x3: 0x476e4f23a8834823, u: [0x476e4f23a8834823]}
- name: no u#1
  breaks: queue-source-available
  run: BSTART.SYS FALL; hl.ssrset x3, EBARG_BPC_CUR_ACR0; addi zero, 2, ->t; ssrswap u#1, EBARG_BPC_CUR_ACR0, ->a0
  expect: {fault: IllegalInstruction, t: [2]}
- name: u#2
  given: {tpc: 0xf8, x2: 0x5dbd830f0913fff8, x3: 0x596d2c2a4b1ccd51}
  run: BSTART.SYS FALL; hl.ssrset x3, EVBASE_ACR0; addi x2, 1, ->u; addi zero, 2, ->u; ssrswap u#2, EVBASE_ACR0, ->a0; hl.ssrget EVBASE_ACR0, ->x3
  expect: {a0: 0x596d2c2a4b1ccd51, x3: 0x5dbd830f0913fff9, u: [2, 0x5dbd830f0913fff9]}
- name: no u#2
  breaks: queue-source-available
  given: {tpc: 0xf4, x3: 0x596d2c2a4b1ccd51}
  run: BSTART.SYS FALL; hl.ssrset x3, EVBASE_ACR0; (addi zero, 2, ->t)*2; addi zero, 2, ->u; ssrswap u#2, EVBASE_ACR0, ->a0
  expect: {fault: IllegalInstruction, tpc: 0x596d2c2a4b1ccd51, t: [2, 2], u: [2]}
- name: u#3
  given: {tpc: 0xf4, x2: 0x45f1f3672ad8659d, x3: 0x70f16fd0e5aad6ea}
  run: |
    BSTART.SYS FALL
    hl.ssrset x3, EBARG_EXTCTX_META_ACR0
    addi x2, 1, ->u
    (addi zero, 2, ->u)*2
    ssrswap u#3, EBARG_EXTCTX_META_ACR0, ->a0
    hl.ssrget EBARG_EXTCTX_META_ACR0, ->x3
  expect: {a0: 0x70f16fd0e5aad6ea, x3: 0x45f1f3672ad8659e, u: [2, 2, 0x45f1f3672ad8659e]}
- name: no u#3
  breaks: queue-source-available
  given: {tpc: 0xec, x3: 0x70f16fd0e5aad6ea}
  run: BSTART.SYS FALL; hl.ssrset x3, EBARG_EXTCTX_META_ACR0; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*2; ssrswap u#3, EBARG_EXTCTX_META_ACR0, ->a0
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2]}
- name: u#4
  given: {tpc: 0xf0, x2: 0x61c5c8dc21a737f1, x3: 0x6377cf8fb3439fc3}
  run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ2_ACR0; addi x2, 1, ->u; (addi zero, 2, ->u)*3; ssrswap u#4, EBARG_UQ2_ACR0, ->a0; hl.ssrget EBARG_UQ2_ACR0, ->x3
  expect: {a0: 0x6377cf8fb3439fc3, x3: 0x61c5c8dc21a737f2, u: [2, 2, 2, 0x61c5c8dc21a737f2]}
- name: no u#4
  breaks: queue-source-available
  given: {tpc: 0xe4, x3: 0x6377cf8fb3439fc3}
  run: BSTART.SYS FALL; hl.ssrset x3, EBARG_UQ2_ACR0; (addi zero, 2, ->t)*4; (addi zero, 2, ->u)*3; ssrswap u#4, EBARG_UQ2_ACR0, ->a0
  expect: {fault: IllegalInstruction, t: [2, 2, 2, 2], u: [2, 2, 2]}
