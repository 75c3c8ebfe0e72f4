id: PTO-AVS-SYS-SSRSET-TSRC-001
summary: "SSRSET: t sources"
instruction: SSRSET
origin: avs fill, with the model's results
rule: The entry of T that it names is read and stays, and must be available
given: {tpc: 0xfc, x3: 0x47173c0b2871fbed}
cases:
- name: t#1
  given: {x2: 0x79b60301e6fb5382}
  run: BSTART.SYS FALL; addi x2, 1, ->t; ssrset t#1, EBARG_UQ3_ACR0; hl.ssrget EBARG_UQ3_ACR0, ->x3
  expect: {x3: 0x79b60301e6fb5383, t: [0x79b60301e6fb5383]}
- name: no t#1
  breaks: queue-source-available
  run: BSTART.SYS FALL; addi zero, 2, ->u; ssrset t#1, EBARG_UQ3_ACR0
  expect: {fault: IllegalInstruction, u: [2]}
- name: t#2
  given: {tpc: 0xf8, x2: 0x4c5ac20f89430b0e, x3: 0x6e482e00151c180d}
  run: BSTART.SYS FALL; addi x2, 1, ->t; addi zero, 2, ->t; ssrset t#2, TIMER_TIMECMP_ACR0; hl.ssrget TIMER_TIMECMP_ACR0, ->x3
  expect: {x3: 0x4c5ac20f89430b0f, t: [2, 0x4c5ac20f89430b0f]}
- name: no t#2
  breaks: queue-source-available
  given: {tpc: 0xf4, x3: 0x6e482e00151c180d}
  run: BSTART.SYS FALL; addi zero, 2, ->t; (addi zero, 2, ->u)*2; ssrset t#2, TIMER_TIMECMP_ACR0
  expect: {fault: IllegalInstruction, t: [2], u: [2, 2]}
- name: t#3
  given: {tpc: 0xf4, x2: 0x77c264604f91869a, x3: 0x56fbd2591d7c896e}
  run: BSTART.SYS FALL; addi x2, 1, ->t; (addi zero, 2, ->t)*2; ssrset t#3, EBARG_TPLFLAGS_ACR0; hl.ssrget EBARG_TPLFLAGS_ACR0, ->x3
  expect: {x3: 0x77c264604f91869b, t: [2, 2, 0x77c264604f91869b]}
- name: no t#3
  breaks: queue-source-available
  given: {tpc: 0xec, x3: 0x56fbd2591d7c896e}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*2; (addi zero, 2, ->u)*3; ssrset t#3, EBARG_TPLFLAGS_ACR0
  expect: {fault: IllegalInstruction, t: [2, 2], u: [2, 2, 2]}
- name: t#4
  given: {tpc: 0xf0, x2: 0x63f7da2a38906afd, x3: 0x70d8f84e23d0fb3e}
  run: BSTART.SYS FALL; addi x2, 1, ->t; (addi zero, 2, ->t)*3; ssrset t#4, ETEMP_ACR0; hl.ssrget ETEMP_ACR0, ->x3
  expect: {x3: 0x63f7da2a38906afe, t: [2, 2, 2, 0x63f7da2a38906afe]}
- name: no t#4
  breaks: queue-source-available
  given: {tpc: 0xe4, x3: 0x70d8f84e23d0fb3e}
  run: BSTART.SYS FALL; (addi zero, 2, ->t)*3; (addi zero, 2, ->u)*4; ssrset t#4, ETEMP_ACR0
  expect: {fault: IllegalInstruction, t: [2, 2, 2], u: [2, 2, 2, 2]}
